"""Play: points arriving one by one."""

from PySide6.QtCore import QObject, QTimer

from pacgui.scene import edits
from pacgui.scene.checks import point_limit
from pacgui.ui.session.session import Session

_SLOWEST_MS, _FASTEST_MS = 260, 40


class Player(QObject):
    """The first points come slowly enough to be talked over. A whole Play is one undo step."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        session.interrupted.connect(self.stop)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def toggle(self) -> None:
        if self.playing:
            self.stop()
        else:
            self._session.interrupt()
            self._session.begin(self)
            self._advance()

    def stop(self) -> None:
        self._timer.stop()
        self._session.end(self)

    def _advance(self) -> None:
        scene = self._session.scene
        size, most = scene.sample.size, point_limit(scene) - len(scene.sample.placed)
        if size >= most:
            self.stop()
            return
        self._timer.start(max(_FASTEST_MS, _SLOWEST_MS - 4 * size))
        if not self._session.working:
            # Among thousands, a single point changes nothing that can be seen.
            self._session.edit(edits.resize(scene, min(most, size + max(1, size // 500))))

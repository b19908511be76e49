"""Play: edits that follow one another in time. A whole Play is one undo step."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from pacgui.scene.model import Scene
from pacgui.ui.session.session import Session


class Player(QObject):
    def __init__(
        self, session: Session, advance: Callable[[bool], tuple[Scene, int] | None]
    ) -> None:
        """`advance(first)` gives the next scene and its milliseconds, or None at the end."""
        super().__init__(session)
        self._session, self._next = session, advance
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
            self._advance(first=True)

    def stop(self) -> None:
        self._timer.stop()
        self._session.end(self)

    def _advance(self, first: bool = False) -> None:
        if (found := self._next(first)) is None:
            self.stop()
            return
        self._timer.start(found[1])
        if not self._session.working:
            self._session.edit(found[0])

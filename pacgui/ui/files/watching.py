"""Notices when another program has saved the open lesson."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from pacgui.ui.session.session import Session

_EVERY_MS = 700


class Watcher(QObject):
    """It asks the disk now and then, since an editor that replaces a file ends any watch on it."""

    def __init__(self, session: Session, changed: Callable[[Path], bool]) -> None:
        """`changed` returns False to be told again later."""
        super().__init__(session.parent())
        self._session, self._changed = session, changed
        self._seen: object = None
        self.timer = QTimer(self, interval=_EVERY_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        origin = self._session.state.lesson_origin
        if self._session.lesson is None or origin.path is None or self._session.in_gesture:
            return
        try:
            status = origin.path.stat()
        except OSError:  # it may be in the middle of being replaced
            return
        seen = origin.path, status.st_mtime_ns, status.st_size
        if seen != self._seen and self._changed(origin.path):
            self._seen = seen

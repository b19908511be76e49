"""Files that macOS hands to the running app. Other systems put them on the command line."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Finder(QObject):
    """It filters every event of the application, which slows drags: make one only on macOS."""

    def __init__(self, app: QApplication, parent: QObject, opens: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._opens = opens
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._opens(Path(event.file()))
            return True
        return False

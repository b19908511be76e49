"""Keeps the focus from wandering during a lecture."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from pacgui.ui.canvas.canvas import Canvas
from pacgui.ui.presenting.presenter import Presenter


class FocusKeeper(QObject):
    """When a step or the blank screen hides what has the focus, Qt passes it on as Tab would.

    A slider would then take stray keys, and the picture would show its crosshair.
    """

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._presenter = presenter
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, before: QWidget | None, now: QWidget | None) -> None:
        if now and before and not before.isVisible() and self._presenter.active:
            now.clearFocus()
            if isinstance(now, Canvas):
                now.setFocus()

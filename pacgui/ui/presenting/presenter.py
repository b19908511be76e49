"""Presenter mode: full screen, the keys of a remote, and a blank screen."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pacgui.ui.session.preferences import Preferences

_REMOTE_KEYS = {
    Qt.Key[f"Key_{name}"]
    for name in (
        "B",
        "Period",
        "Escape",
        "PageUp",
        "PageDown",
        "Left",
        "Right",
        "Up",
        "Down",
        "Space",
    )
}


class Blank(QWidget):
    """Black over the whole window. It stays above anything that comes up meanwhile."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("blank_screen")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def toggle(self) -> None:
        self.setGeometry(self.window().rect())
        self.setVisible(self.isHidden())
        self.raise_()
        if self.isVisible():
            self.setFocus()
        for sibling in self.window().children():
            if sibling is not self and sibling.isWidgetType():
                sibling.installEventFilter(self)

    def event(self, event: QEvent) -> bool:
        """Only a remote's keys work meanwhile: any other would change the scene unseen."""
        if isinstance(event, QKeyEvent) and event.key() not in _REMOTE_KEYS:
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ZOrderChange and self.isVisible():
            self.raise_()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Presenter(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self._geometry = window.saveGeometry()
        self.blank = Blank(window)
        self.active = False

    @property
    def desk(self) -> QWidget:
        """The window that the lecturer looks at: the console, if there is one."""
        return self._window

    def start(self) -> None:
        window = self._window
        if self.active:
            return
        self._geometry = window.saveGeometry()
        chosen = (
            each for each in QGuiApplication.screens() if each.name() == self._preferences.display
        )
        screen = next(chosen, window.screen())
        self.active = True
        if screen is not window.screen():
            window.showNormal()
            window.setScreen(screen)
            window.move(screen.geometry().topLeft())
        window.showFullScreen()
        self.changed.emit()

    def leave(self) -> None:
        if self.active:
            self.active = False
            self.blank.hide()
            self._window.showNormal()
            self._window.restoreGeometry(self._geometry)
            self.changed.emit()

"""What lies over the presented window: black, or a still of it with the lecturer's pointer."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.painting.paths import polygon
from pacgui.ui.kit.painting.surface import surface_on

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
_POINTER = 28  # pixels high
_ARROW = np.array([0, 0.87j, 0.21 + 0.68j, 0.35 + 1j, 0.5 + 0.93j, 0.36 + 0.62j, 0.63 + 0.62j])
_RESTING_MS = 3_000  # after which a pointer that lies still is hidden from the class


class _Over(Scaled, QWidget):
    """It stays above anything that comes up meanwhile."""

    rank = 0  # of two, the higher stays on top

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def showEvent(self, event: QEvent) -> None:
        self.setGeometry(self.window().rect())
        self.raise_()
        self.window().installEventFilter(self)  # no sooner, as it sees each change of an action
        for sibling in self.window().children():
            if sibling.isWidgetType() and getattr(sibling, "rank", -1) < self.rank:
                sibling.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self.parent():
            self.setGeometry(self.window().rect())
        elif event.type() == QEvent.Type.ZOrderChange and self.isVisible():
            self.raise_()
        return False


class Blank(_Over):
    rank = 1
    toggled = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("blank_screen")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
        if self.isVisible():
            self.setFocus()

    def event(self, event: QEvent) -> bool:
        """Only a remote's keys work meanwhile: any other would change the scene unseen."""
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.toggled.emit()
        if isinstance(event, QKeyEvent) and event.key() not in _REMOTE_KEYS:
            event.accept()
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Glass(_Over):
    """Since it is clear, Qt has it painted wherever anything below it is: so it sees each change.

    Frozen, it shows the class a still, while the window below it goes on.
    """

    painted = Signal(QRegion)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.copying = False  # while the console takes its copy, which is of what lies below
        self._still: QPixmap | None = None
        self._pointer: QPoint | None = None
        self._resting = QTimer(self, singleShot=True, interval=_RESTING_MS)
        self._resting.timeout.connect(lambda: self.point_at(None))

    @property
    def frozen(self) -> bool:
        return self._still is not None

    def freeze(self, frozen: bool) -> None:
        self.point_at(None)
        self._still = self.window().grab() if frozen else None
        self.update()

    def point_at(self, place: QPoint | None) -> None:
        """The lecturer's own pointer is on the laptop, where the class cannot see it."""
        around = QRect(QPoint(-1, -1) * self.px(3), QPoint(1, 1) * self.px(_POINTER + 3))
        for each in (self._pointer, place):
            if each is not None:
                self.update(around.translated(each))
        self._pointer = place
        if place is not None:
            self._resting.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.copying:
            return
        self.painted.emit(event.region())
        if self._still is not None:
            with QPainter(self) as painter:
                area = self.rect()  # which has other proportions once the displays are swapped
                area.setSize(
                    self._still.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                )
                area.moveCenter(self.rect().center())
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                painter.drawPixmap(area, self._still)
        elif self._pointer is not None:
            corners = complex(self._pointer.x(), self._pointer.y()) + _ARROW * self.px(_POINTER)
            with surface_on(self) as surface:
                surface.fill(shape := polygon(corners.real, corners.imag), "card")
                surface.outline(shape, "ink", 1.8)

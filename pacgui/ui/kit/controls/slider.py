"""A slider over a list of round values, which can mark one value on its track."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.words import tr

_HANDLE = 9


class Slider(Scaled, QSlider):
    chosen = Signal(float)

    def __init__(self, name: str, words: str, stops: Sequence[float], marked: bool = False) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._words, self._stops, self._marked = words, list(stops), marked
        self._shown: float | None = None
        self._mark: tuple[float, str] | None = None
        self.setRange(0, len(stops) - 1)
        self.actionTriggered.connect(self._stepped)

    def apply_look(self) -> None:
        self.setFixedHeight(self.px(44 if self._marked else 26))
        self.setMinimumWidth(self.px(50))
        self.setAccessibleName(tr(self._words))

    def show_value(self, value: float) -> None:
        if value != self._shown:
            self._shown = value
            self.setValue(round(self._position(value)))
            self.update()

    def show_mark(self, mark: tuple[float, str] | None) -> None:
        """A value with its caption. Sliding snaps to it."""
        if mark != self._mark:
            self._mark = mark
            self.update()

    def x_of(self, value: float) -> float:
        margin = self.px(_HANDLE + 3)
        return margin + self._position(value) / self.maximum() * (self.width() - 2 * margin)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            if abs(event.position().x() - self.x_of(self._shown or 0)) > self.px(_HANDLE):
                self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.isSliderDown():
            return
        x, start, end = event.position().x(), self.x_of(-np.inf), self.x_of(np.inf)
        value = self._stops[round(np.clip((x - start) / (end - start), 0, 1) * self.maximum())]
        mark = self._mark[0] if self._mark else np.inf
        if mark <= self._stops[-1] and abs(self.x_of(mark) - x) <= self.px(2):
            value = mark
        self.chosen.emit(value)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        px, y = self.px, self.height() - self.px(13)
        start, end, x = self.x_of(-np.inf), self.x_of(np.inf), self.x_of(self._shown or 0)
        with surface_on(self) as surface:
            if self.appearance.medium == "paper":  # dots lead from the name to the number
                if self._mark:
                    words = f"({self._mark[1]})"
                    start = surface.text(words, start, y, "bound", 0, 0.55, size=13.5).right()
                surface.line(start, y + px(4), max(start, end), y + px(4), "muted", 1, (1, 4))
                return
            surface.fill(QRectF(start, y - px(2.5), end - start, px(5)), "track")
            surface.fill(QRectF(start, y - px(2.5), x - start, px(5)), "ink")
            if self._mark:
                at = self.x_of(self._mark[0])
                surface.line(at, y - px(11), at, y + px(10), "bound", 3)
                surface.text(self._mark[1], at, y - px(11), "bound", 0.5, 1, size=13.5, bold=True)
            rim = "hypothesis" if self.hasFocus() else "ink"
            surface.circle(QPointF(x, y), _HANDLE, rim, 3 if self.hasFocus() else 2, "card")

    def _position(self, value: float) -> float:
        return float(np.interp(value, self._stops, range(len(self._stops))))

    def _stepped(self) -> None:
        self.chosen.emit(self._stops[self.sliderPosition()])

"""One scale with the errors, ε and the bound on it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from pacgui.caching import cached_property
from pacgui.scene.charts.curves import round_up
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.painting.placing import Placer
from pacgui.ui.kit.painting.surface import DASHED, Layer, Surface, surface_on
from pacgui.ui.kit.words import stated_percent, tooltip, tr

_MIDDLE = 13


@dataclass(frozen=True)
class Reading:
    epsilon: float
    bound: float | None
    training: float | None = None
    test: float | None = None
    test_interval: tuple[float, float] = (0.0, 0.0)
    true: float | None = None

    @cached_property
    def reach(self) -> float:
        marks = [
            self.bound if self.bound != 1 else None,
            self.training,
            self.test_interval[1],
            self.true,
        ]
        return min(1.0, round_up(max(2.5 * self.epsilon, *(1.05 * (mark or 0) for mark in marks))))


class Gauge(Scaled, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("gauge")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.reading = Reading(0.1, None)
        self._scale = Layer()
        self._track = 0, 0  # its start and length
        self._pictured: object = None

    def apply_look(self) -> None:
        self.setFixedHeight(self.px(44))
        self.resizeEvent(None)
        self.setAccessibleName(tr("The errors, ε and the bound on one scale"))
        legend = tr("Bar: true error. Circle with whiskers: test error. Diamond: training error.")
        self.setToolTip(tooltip(legend))

    def show_reading(self, reading: Reading) -> None:
        """With many points, a drag seldom moves a mark by as much as a pixel."""
        self.reading = reading
        if (picture := self._picture) != self._pictured:
            self._pictured = picture
            self.update()

    def x_of(self, value: float) -> int:
        start, length = self._track
        return start + round(min(1.0, value / self.reading.reach) * length)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._track = self.px(7), self.width() - 2 * self.px(7)
        self._pictured = self._picture

    @property
    def _picture(self) -> object:
        """All of the reading that can be seen."""
        reading = self.reading
        marks = reading.training, reading.test, *reading.test_interval, reading.true
        places = [None if mark is None else self.x_of(mark) for mark in marks]
        return reading.epsilon, reading.bound, reading.reach, places

    def paintEvent(self, event: QPaintEvent) -> None:
        reading, x, y = self.reading, self.x_of, self.px(_MIDDLE)
        with surface_on(self) as surface:
            key = reading.epsilon, reading.bound, reading.reach
            self._scale.paint(surface, surface.bounds, key, self._paint_scale)
            if reading.true is not None:
                surface.fill(self._bar(reading.true), "error")
            if reading.bound is not None:
                surface.line(x(reading.bound), 0, x(reading.bound), 2 * y, "bound", 4)
            surface.line(x(reading.epsilon), 0, x(reading.epsilon), 2 * y, "ink", 2, DASHED)
            if reading.test is not None:
                low, high = map(x, reading.test_interval)
                surface.line(low - 1, y, high + 1, y, "card", 5)
                surface.line(low, y, high, y, "test", 3)
                surface.circle(QPointF(x(reading.test), y), 5.5, "card", 1.5, "test")
            if reading.training is not None:
                surface.diamond(QPointF(x(reading.training), y), 6.5, "card", 1.5, "hypothesis")

    def _bar(self, value: float) -> QRectF:
        start, half = self.x_of(0), self.px(7)
        return QRectF(start, self.px(_MIDDLE) - half, self.x_of(value) - start, 2 * half)

    def _paint_scale(self, surface: Surface) -> None:
        epsilon, bound, reach = self.reading.epsilon, self.reading.bound, self.reading.reach
        surface.fill(self._bar(1), "track")
        labels, top = Placer(surface, np.empty((2, 0)), backed=False), 2 * surface.px(_MIDDLE)
        texts = [(epsilon, "ε = " + stated_percent(epsilon), "ink")]
        if bound is not None:
            texts.append((bound, tr("bound") + " →" * (bound > reach), "bound"))
        for value, text, role in texts:
            away = -1 if value < epsilon else 1
            shifts = [way * away * shift for way in (1, -1) for shift in range(0, 240, 10)]
            spots = [(self.x_of(value) + shift * surface.scale, top, 0.5, 0.0) for shift in shifts]
            labels.label(text, role, spots, 14, bold=role != "ink")

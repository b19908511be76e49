"""Cards, rows and columns, with gaps that follow the window's scale."""

from typing import Self, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from pacgui.ui.kit.appearance import Medium, Scaled
from pacgui.ui.kit.look import look

_WAYS = {True: QBoxLayout.Direction.TopToBottom, False: QBoxLayout.Direction.LeftToRight}
W = TypeVar("W", bound=QWidget)
Item = QWidget | tuple[QWidget, int] | None  # a widget, one with its stretch, or empty space


class Panel(Scaled, QWidget):
    """Widgets side by side, or one above another."""

    # What a `FittingColumn` goes by.
    least_height = 0  # at scale 1; with 0, what its parts need
    priority = 0  # the lowest is left out first, and one with 0 never
    wanted = True  # set this in place of the visibility of a panel that has a priority

    def __init__(
        self, upright: bool = False, gap: int = 6, margins: tuple[int, int] = (0, 0)
    ) -> None:
        super().__init__()
        self.items = QBoxLayout(_WAYS[upright], self)
        self._gap, self._margins = gap, margins
        self.upright = upright
        self.parts: list[QWidget] = []
        self._media: tuple[Medium, ...] = ()

    def only_on(self, *media: Medium) -> Self:
        self._media = media
        return self

    def turn(self, upright: bool) -> None:
        self.upright = upright
        self.items.setDirection(_WAYS[upright])

    def share(self, *stretches: int) -> None:
        for index, stretch in enumerate(stretches):
            self.items.setStretch(index, stretch)

    def add(self, *items: Item) -> "Panel":
        for item in items:
            if item is None:
                self.items.addStretch(1)
            else:
                widget, stretch = item if isinstance(item, tuple) else (item, 0)
                self.items.addWidget(widget, stretch)
                self.parts.append(widget)
        return self

    def apply_look(self) -> None:
        if self._media:
            self.setVisible(self.appearance.medium in self._media)
        across, down = (round(margin * self.appearance.scale) for margin in self._margins)
        self.items.setContentsMargins(across, down, across, down)
        self.items.setSpacing(round(self._gap * self.appearance.scale))


def named(widget: W, name: str) -> W:
    widget.setObjectName(name)
    return widget


def row(*items: Item, gap: int = 6) -> Panel:
    return Panel(gap=gap).add(*items)


def column(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> Panel:
    return Panel(True, gap, margins).add(*items)


class Card(Panel):
    def __init__(
        self, gap: int = 4, margins: tuple[int, int] = (13, 8), upright: bool = True
    ) -> None:
        super().__init__(upright, gap, margins)
        self.rim = "border"

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.px(7)
        with QPainter(self) as painter:
            if self.rect().adjusted(2, radius, -2, -radius).contains(event.rect()):
                painter.fillRect(event.rect(), look.colour("card"))
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(look.colour(self.rim))
            painter.setBrush(look.colour("card"))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius
            )

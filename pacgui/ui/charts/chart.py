"""What the charts share: following the session at a pace, and values under the pointer."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from pacgui.scene.charts.curves import DRAG_BUDGET, FULL_BUDGET
from pacgui.theory.arrays import Floats
from pacgui.ui.kit.painting.placing import Anchor
from pacgui.ui.kit.painting.plot import Frame, Plot
from pacgui.ui.kit.painting.surface import Dashes, Surface
from pacgui.ui.kit.words import tooltip
from pacgui.ui.session.session import Session

_DRAG_PACE_MS = 250
ValueLine = tuple[str, str, str]  # what it is, its value, and its colour


class Follower(QObject):
    """Calls `refresh` on every change while the page is in view, but at a slow pace in a drag."""

    def __init__(self, session: Session, page: QWidget, refresh: Callable[[], object]) -> None:
        super().__init__(page)
        self._session, self._page, self._refresh = session, page, refresh
        self._pace = QTimer(self, singleShot=True, interval=_DRAG_PACE_MS)
        self._pace.timeout.connect(self.catch_up)
        session.changed.connect(self._changed)

    @property
    def budget(self) -> int:
        return DRAG_BUDGET if self._session.in_gesture else FULL_BUDGET

    def catch_up(self) -> None:
        self._pace.stop()
        if self._page.isVisible() and not self._session.view.hidden:
            self._refresh()

    def _changed(self) -> None:
        if not self._session.in_gesture:
            if not self._session.working:  # or it would set to work on a scene that is gone
                self.catch_up()
        elif not self._pace.isActive() and self._page.isVisible():
            self._pace.start()


class Chart(Plot):
    """The pointer, or the arrow keys, show the values at one place along the x axis."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hover: float | None = None  # in pixels
        self.tips: list[tuple[QRectF, str]] = []

    def draw_data(self, surface: Surface, frame: Frame) -> None:
        raise NotImplementedError

    def values_at(self, x: float) -> list[ValueLine]:
        raise NotImplementedError

    def activate(self, x: float) -> None:
        """A click, or Enter, at this place."""

    def hovered_values(self) -> list[ValueLine]:
        return (
            [] if self.hover is None else self.values_at(self.frame.data(QPointF(self.hover, 0))[0])
        )

    def draw(self, surface: Surface, frame: Frame) -> None:
        self.tips = []
        self.draw_data(surface, frame)
        if self.hover is not None and (rows := self.hovered_values()):
            area, gap = frame.area, surface.px(10)
            surface.line(self.hover, area.top(), self.hover, area.bottom(), "muted", 1)
            left = self.hover > area.center().x()
            table(
                surface,
                rows,
                (self.hover + (-gap if left else gap), area.top() + 2, left, 0),
                framed=True,
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        tip = next((text for rect, text in self.tips if rect.contains(at)), "")
        self.viewport().setToolTip(tooltip(tip) if tip else "")
        self._point_at(at.x() if self.frame.area.contains(at) and not tip else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.frame.area.contains(
            event.position()
        ):
            self.activate(self.frame.data(event.position())[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        area = self.frame.area
        at = area.center().x() if self.hover is None else self.hover
        if step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key())):
            self._point_at(min(max(at + step * area.width() / 80, area.left()), area.right()))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activate(self.frame.data(QPointF(at, 0))[0])
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point_at(self.frame.area.center().x())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def _point_at(self, x: float | None) -> None:
        if x != self.hover:
            self.hover = x
            self.setAccessibleDescription(
                "; ".join(f"{what} {value}" for what, value, _ in self.hovered_values())
            )
            self.redraw()


def table(
    surface: Surface,
    rows: Sequence[ValueLine],
    spot: Anchor,
    framed: bool = False,
    keys: Sequence[Dashes | None] = (),
) -> list[QRectF]:
    """Names and values in two columns, each row after a piece of its line if `keys` are given."""
    px, size = surface.px, 13.5
    indent = px(34 if keys else 5)

    def width_at(size: float) -> float:
        return (
            indent
            + px(14)
            + max(
                surface.text_box(what, 0, 0, size=size).width()
                + surface.text_box(value, 0, 0, size=size, bold=True).width()
                for what, value, _ in rows
            )
        )

    size *= min(
        1.0,
        surface.bounds.width() * 0.96 / width_at(size),
        surface.bounds.height() / (len(rows) * px(18) + px(8)),
    )
    width, line = width_at(size), size * 1.3 * surface.scale
    height = len(rows) * line + px(6)
    x, y, across, down = spot
    left = max(surface.bounds.left(), min(x - across * width, surface.bounds.right() - width))
    box = QRectF(left, y - down * height, width, height)
    surface.fill(box, "card", 0.96 if framed else 0.8)
    if framed:
        surface.outline(box, "muted", 1)
    places = []
    for index, (what, value, role) in enumerate(rows):
        top = box.top() + px(3) + index * line
        if keys and (dashes := keys[index]) is not None:
            surface.line(
                left + px(4), top + line / 2, left + px(30), top + line / 2, role, 2.2, dashes
            )
        surface.text(what, left + indent, top, role, size=size)
        surface.text(value, box.right() - px(4), top, role, 1, size=size, bold=True)
        places.append(QRectF(left, top, width, line))
    return places


def trace(
    surface: Surface, frame: Frame, x: Floats, y: Floats, role: str, width: float, dashes: Dashes
) -> Floats:
    """Draw a curve, and return pixels along it for labels to keep clear of."""
    area = frame.area
    across = frame.x(x)
    down = np.clip(frame.y(y), area.top() - area.height(), area.bottom() + area.height())
    seen = (down >= area.top() - 5) & (down <= area.bottom() + 5)
    near = seen | np.append(seen[1:], False) | np.append(False, seen[:-1])
    if not near.any():
        return np.empty((2, 0))
    part = slice(int(near.argmax()), len(near) - int(near[::-1].argmax()))
    across, down = across[part], down[part]
    surface.curve(across, down, role, width, dashes)
    lengths = np.append(0, np.hypot(np.diff(across), np.diff(down)).cumsum())
    steps = np.arange(0, lengths[-1] + 1, surface.px(6))
    return np.array([np.interp(steps, lengths, across), np.interp(steps, lengths, down)])


def along(pixels: Floats, frame: Frame) -> list[Anchor]:
    """Places for a label above a falling curve, the middle of it first."""
    area = frame.area
    x, y = pixels[:, (pixels[1] > area.top() + frame.px(22)) & (pixels[1] < area.bottom())]
    if not len(x):
        return []
    picks = [
        int(share * (len(x) - 1))
        for share in (0.35, 0.25, 0.45, 0.55, 0.15, 0.65, 0.75, 0.05, 0.85, 0.95)
    ]
    gap = frame.px(5)
    over: list[Anchor] = [(x[i] + gap, y[i] - gap, 0, 1) for i in picks]
    return [*over, (area.right(), y[-1] - 2 * gap, 1, 1)]  # at the edge, curves have levelled off

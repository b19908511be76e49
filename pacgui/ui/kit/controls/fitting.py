"""A column that leaves out its least important panels when it is short of height."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacgui.ui.kit.controls.cards import Panel

_SQUEEZE = 4  # so little is taken from the margins, where nobody misses it


class FittingColumn(Panel):
    """It takes the room it is given. Any panel within it that has a `priority` may give way."""

    resized = Signal()

    def __init__(self) -> None:
        super().__init__(upright=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def fits(self, left_out: Collection[Panel] = ()) -> bool:
        return _least_height(self, left_out) <= self.height() + self.px(_SQUEEZE)

    def fit(self) -> None:
        optional = [each for each in self.findChildren(Panel) if each.priority]
        left_out: list[Panel] = []
        for panel in sorted(optional, key=lambda each: each.priority):
            if self.fits(left_out):
                break
            left_out.append(panel)
        for panel in optional:
            panel.setVisible(panel.wanted and panel not in left_out)


def _least_height(widget: QWidget, left_out: Collection[Panel]) -> int:
    """Qt's own hints lag behind a change, and to ask them a panel would have to be shown."""
    if not isinstance(widget, Panel):
        return widget.minimumHeight()
    if widget.least_height:
        return widget.px(widget.least_height)
    heights = [
        _least_height(part, left_out)
        for part in widget.parts
        if part not in left_out
        and (part.wanted if isinstance(part, Panel) and part.priority else not part.isHidden())
    ]
    stacked = sum(heights) + widget.items.spacing() * max(0, len(heights) - 1)
    margins = widget.items.contentsMargins()
    return (stacked if widget.upright else max(heights, default=0)) + 2 * margins.top()

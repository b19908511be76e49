"""A table below a chart: a row for each curve, with its key, its name and some figures."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from pacgui.ui.charts.legend import Tip
from pacgui.ui.kit.painting.surface import Dashes, Surface

# At scale 1.
_ROW, _ABOVE = 18, 5
_SIZE, _KEY, _LEAST_GAP, _WIDEST_GAP = 13.5, 44, 8, 28


class Row(NamedTuple):
    cells: Sequence[str]  # the name, and then the figures
    role: str
    dashes: Dashes
    mark: Callable[[Surface, QPointF], None]
    tip: str = ""
    short: str = ""  # in the place of a name that has no room


def table_height(rows: int) -> int:
    """With the headings, at scale 1."""
    return _ABOVE + _ROW * (rows + 1) if rows else 0


def draw_rows(surface: Surface, headings: Sequence[str], rows: Sequence[Row]) -> list[Tip]:
    """The first heading is a note, which is left out where it has no room."""
    px, room = surface.px, surface.bounds.adjusted(0, surface.px(_ABOVE), 0, 0)

    def measured(table: list[list[str]]) -> tuple[list[float], float]:
        """The width of each column, and the gap that the room leaves between two."""
        widths = [
            max(surface.text_box(text, 0, 0, size=_SIZE).width() for text in column)
            for column in zip(headings, *table, strict=True)
        ]
        return widths, (room.width() - px(_KEY + 4) - sum(widths)) / (len(widths) - 1)

    table = [list(row.cells) for row in rows]
    if measured(table)[1] < px(_LEAST_GAP):
        headings = "", *headings[1:]
    if measured(table)[1] < px(_LEAST_GAP):
        table = [[row.short or row.cells[0], *row.cells[1:]] for row in rows]
    widths, gap = measured(table)
    gap = min(gap, px(_WIDEST_GAP))
    total = px(_KEY) + sum(widths) + gap * (len(widths) - 1)
    left, height = room.center().x() - total / 2, room.height() / (len(rows) + 1)

    def write(cells: Sequence[str], y: float, role: str) -> None:
        x = left + px(_KEY)
        for index, (text, width) in enumerate(zip(cells, widths, strict=True)):
            surface.text(text, x + width * (index > 0), y, role, index > 0, 0.5, _SIZE)
            x += width + gap

    write(headings, room.top() + height / 2, "muted")
    tips = []
    for number, (row, cells) in enumerate(zip(rows, table, strict=True), 1):
        box = QRectF(left, room.top() + number * height, total, height)
        y, end = box.center().y(), left + px(_KEY - 6)
        surface.line(left, y, end, y, row.role, 2.2, row.dashes)
        row.mark(surface, QPointF((left + end) / 2, y))
        write(cells, y, row.role)
        tips.append((box, row.tip))
    return tips

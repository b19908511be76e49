"""Chosen columns as a scene's table, and the columns and label that are offered first."""

import re
from decimal import Decimal

from msgspec.structs import replace

from pacgui.scene.distributions import Table
from pacgui.tables.columns import Chosen, cells_of, meaning
from pacgui.tables.model import OPENING_ROWS, text_of
from pacgui.tables.numbers import counts_up, is_number
from pacgui.tables.sheet import Sheet

_INDEX_NAME = re.compile(r"column 1|unnamed.*|#|(row ?)?(id|no|nr|index|names?)\.?", re.IGNORECASE)
_POSITIVES = Decimal(1), "+", "true", "yes", "y", "positive", "wahr", "ja", "ใช่"


def filled(table: Table, sheet: Sheet, chosen: Chosen) -> Table:
    """The table with the chosen rows, and with its names as the sheet spells them."""
    keys = [key for key in ("x", "y", "label") if getattr(table, key) is not None]
    line = ",".join(["%r"] * len(keys)) + "\n"
    return replace(
        table,
        **dict(zip(keys, chosen.names, strict=True)),
        positive=chosen.positive,
        data="".join([line % row for row in chosen.rows]),
        left_out=len(sheet.rows) - len(chosen.rows),
    )


def suggested_axes(sheet: Sheet) -> tuple[int, int | None]:
    """One or two columns of measurements, rather than of labels, dates or the rows' numbers."""
    measured, counted = list[int](), list[int]()
    for at in sheet.numeric:
        cells = list(map(text_of, cells_of(sheet, at, OPENING_ROWS)))
        counts = counts_up(cells)
        two_valued = len(set(cells)) <= 2 < len(cells)
        index = _INDEX_NAME.fullmatch(sheet.names[at]) and (counts or sheet.choices.header)
        if any(map(is_number, cells)) and not two_valued and not index:
            (counted if counts else measured).append(at)
    x, *y = sorted([*measured, *counted][:2]) or sheet.numeric[-1:] or [0]
    return x, y[0] if y else None


def suggested_positive(values: list[str]) -> str | None:
    """One that usually means yes, or else the first."""
    usual = (value for value in values if meaning(value.lower()) in _POSITIVES)
    return next(usual, values[0] if values else None)

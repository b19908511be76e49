"""Numbers as tables spell them. A column has one decimal mark, which is never guessed blindly."""

import re
from collections.abc import Iterable

from pacgui.tables.model import SPACE

OTHER = {".": ",", ",": "."}
_GAPS = " \u00a0\u2009\u202f'’"
FITS = {
    mark: re.compile(
        rf"[-+−]?(?:(?:\d++(?:[{mark}]\d++|{ending})|[{mark}]\d++)(?:[eE][-+−]?\d++)?"
        rf"|[1-9]\d?\d?([{OTHER[mark]}{_GAPS}])\d{{3}}(?:\1\d{{3}})*+(?:[{mark}]\d++)?)"
    ).fullmatch
    for mark, ending in ((".", "[.]?"), (",", ""))  # "5." is a number, and "5," is not
}
_two_ways = re.compile(r"[-+−]?[1-9]\d?\d?[.,]\d{3}").fullmatch  # 1,234 or 1.234
_small_count = re.compile(r"[-+−]?[1-9]\d\d?").fullmatch
# Spreadsheets turn to semicolons where the comma is decimal, and programs group no thousands.
_USUAL: dict[str | None, str] = {",": ".", SPACE: ".", ";": ","}


def is_number(cell: str) -> bool:
    return bool(FITS["."](cell) or FITS[","](cell))


def counts_up(cells: list[str], starts: tuple[int, ...] = (0, 1)) -> bool:
    """Whether the cells go up by one from one of `starts`, as numbers of rows or columns do."""
    return cells in ([str(n + start) for n in range(len(cells))] for start in starts)


def values(cells: list[str], mark: str) -> Iterable[float]:
    to_python = str.maketrans(f"{mark}−", ".-", OTHER[mark] + _GAPS)
    return map(float, "\n".join(cells).translate(to_python).split())


def marks_shown(cells: Iterable[str]) -> Iterable[str]:
    """The decimal mark of each cell that can be read in one way only."""
    return (m for cell in cells for m in OTHER if FITS[m](cell) and not FITS[OTHER[m]](cell))


def decimal_mark(cells: list[str], separator: str | None, elsewhere: set[str]) -> tuple[str, str]:
    """The mark for a column, and a cell that leaves it in doubt if there is one."""
    doubtful = list(filter(_two_ways, cells))
    if mark := next(iter(marks_shown(cells)), None):
        # Beside 1.5, the cell 2,500 may be a slip, but not beside 1,234.5.
        grouped = [cell for cell in cells if OTHER[mark] in cell]
        return mark, grouped[0] if grouped and all(map(_two_ways, grouped)) else ""
    mark = doubtful[0][-4] if doubtful else "."
    like_counts = separator != "," and any(map(_small_count, cells))  # 75 beside 1.250
    usual = not elsewhere and not like_counts and _USUAL.get(separator) == mark
    sure = (usual or elsewhere == {mark}) and all(mark in cell for cell in doubtful)
    return mark, doubtful[0] if doubtful and not sure else ""

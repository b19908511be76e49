"""A table as named columns of cells, read by the choices that were made and by proposals."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from pacgui.refusal import MAX_ROWS, Refusal
from pacgui.tables import text, workbook
from pacgui.tables.layout import Shape
from pacgui.tables.model import (
    OPENING_ROWS,
    TOO_MANY_ROWS,
    Choices,
    Question,
    Row,
    folded,
    gathered,
    quoted,
    tidy,
)
from pacgui.tables.numbers import is_number

Source = bytes | dict[str, list[Row]]  # a text, or the sheets of a workbook
_NO_ROWS = "expected rows of data, got nothing; see the `header`, `first_row` and `encoding`"


class Sheet(NamedTuple):
    choices: Choices  # as they were used; the decimal mark is found column by column
    names: list[str]
    numeric: list[int]  # the columns that seem to hold numbers
    rows: list[Row]  # of data
    all_rows: list[Row]
    questions: list[Question]  # until they are answered, all this is a proposal


def source_of(data: bytes) -> Source:
    return workbook.read_workbook(data) if data.startswith(workbook.SIGNATURES) else data


def read(source: Source, given: Choices, wanted: Collection[str] = ()) -> Sheet:
    """The names that a scene wants can settle which sheet and which row are meant."""
    if isinstance(source, bytes):
        lines = text.lines_of(source, encoding := given.encoding or text.proposed_encoding(source))
        separator, questions = given.separator, list[Question]()
        if separator is None:
            separator, questions = text.proposed_separator(lines, (given.header or 1) - 1)
        rows = gathered(text.split(lines, separator), given.last_row)
        used = replace(given, encoding=encoding, separator=separator)
    else:
        titles = _sheets_meant(source, given.sheet, wanted)
        questions = [Question("sheet", 0, "", [{"sheet": t} for t in titles])] * (len(titles) > 1)
        rows, used = source.get(titles[0], []), replace(given, sheet=titles[0], separator=None)
    # Where the header is chosen, the shape is that of the data alone, whatever stands above it.
    top = 0 if given.header is None else max(given.first_row or 0, given.header + 1)
    if not (within := [row for row in rows if top <= row.number <= (given.last_row or row.number)]):
        raise Refusal(_NO_ROWS)
    shape = Shape(within)
    header, doubts = shape.header(wanted) if given.header is None else (given.header, [])
    if given.header is None and given.first_row:
        header, doubts = header * (header < given.first_row), []
    first = given.first_row or (doubts[0].answers[0].get("first_row") if doubts else None)
    first = max(first or (0 if header else shape.first_row()), header + 1)
    last, more = (given.last_row, []) if given.last_row else shape.last_row()
    data = [row for row in within if first <= row.number <= last]
    if not 0 < len(data) <= MAX_ROWS:
        raise Refusal(TOO_MANY_ROWS if data else _NO_ROWS)
    cells = next((shape.names(row) for row in rows if row.number == header), [])
    names = [tidy("".join(cells[at : at + 1])) or f"column {at + 1}" for at in range(shape.width)]
    used = replace(used, header=header, first_row=first, last_row=last)
    return Sheet(used, names, shape.numeric, data, rows, questions + doubts + more)


def _sheets_meant(
    sheets: dict[str, list[Row]], asked: object, wanted: Collection[str]
) -> list[str]:
    if asked is not None:
        found = [title for title in sheets if folded(title) == folded(str(asked))]
        if found := found or [title for n, title in enumerate(sheets, 1) if n == asked]:
            return found[:1]
        raise Refusal(f"sheet: expected one of {quoted(*sheets)}")
    cells = {t: {folded(c) for row in sheets[t][:OPENING_ROWS] for c in row.texts} for t in sheets}
    found = [title for title in sheets if any(map(is_number, cells[title]))]
    return [t for t in found if {*map(folded, wanted)} <= cells[t]] or found or [*sheets, ""][:1]

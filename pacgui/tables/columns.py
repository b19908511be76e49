"""Choosing a sheet's columns, to make the rows of numbers that a scene holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pacgui.refusal import MAX_COORDINATE, Refusal
from pacgui.tables import numbers
from pacgui.tables.model import (
    MISSING,
    MISSING_LABELS,
    OPENING_ROWS,
    Question,
    folded,
    quoted,
    text_of,
    tidy,
)
from pacgui.tables.sheet import Sheet

_PLAIN_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?([eE][-+]?\d{1,3})?")
Column = list[float | None]  # None where a value is missing


class Chosen(NamedTuple):
    names: list[str]  # of x, y and the labels, as the sheet spells them
    positive: str | None
    rows: list[tuple[float, ...]]  # that have a value in every chosen column; a label is 1 or 0
    questions: list[Question]


def choose(sheet: Sheet, axes: Sequence[str], label: str | None, positive: str | None) -> Chosen:
    places = [_find(sheet, name) for name in (*axes, label) if name is not None]
    if odd := next((row for row in sheet.rows if len(row.cells) != len(sheet.names)), None):
        raise Refusal(  # its cells may have shifted
            f"row {odd.number}: expected {len(sheet.names)} cells as in the other rows, got "
            f"{len(odd.cells)}; mend it, or choose another `separator`, `first_row` or `last_row`"
        )
    opening = (cell for at in sheet.numeric for cell in cells_of(sheet, at, OPENING_ROWS))
    shown = {*numbers.marks_shown(cell for cell in opening if isinstance(cell, str))}
    questions: list[Question] = []
    columns = [_numbers(sheet, at, shown, questions) for at in places[: len(axes)]]
    if label is not None:
        positive, flags = _flags(sheet, places[-1], positive)
        columns.append(flags)
    elif positive is not None:
        raise Refusal("expected `label`, the column that holds the positive value")
    rows = [row for row in zip(*columns, strict=True) if None not in row]
    if not rows or (positive and not any(row[-1] for row in rows)):
        raise Refusal(f"no {'positive ' * bool(rows)}row has a value in every chosen column")
    return Chosen([sheet.names[at] for at in places], positive, rows, questions)


def cells_of(sheet: Sheet, at: int, count: int | None = None) -> list[str | float]:
    """A workbook's numbers stay numbers."""
    cells = (row.cells[at] for row in sheet.rows[:count] if at < len(row.cells))
    return [cell if isinstance(cell, float) else str(cell).strip() for cell in cells]


def label_values(sheet: Sheet, at: int) -> list[str]:
    """The commonest first."""
    found = (tidy(text_of(cell)) for cell, _ in Counter(cells_of(sheet, at)).most_common(100))
    return [value for value in dict.fromkeys(found) if value.lower() not in MISSING_LABELS]


def meaning(label: str) -> Decimal | str:
    """1, 1.0 and 1.0e+00 are one label."""
    number = _PLAIN_NUMBER.fullmatch(label)
    return Decimal(label.replace(",", ".")) if number else unicodedata.normalize("NFC", label)


def _find(sheet: Sheet, name: str) -> int:
    alike = [at for at, each in enumerate(sheet.names) if each == tidy(name)]
    alike = alike or [at for at, each in enumerate(sheet.names) if folded(each) == folded(name)]
    if len(alike) != 1:
        raise Refusal(
            f"{'more than one' if alike else 'no'} column is named {quoted(name)}; the columns are "
            f"{quoted(*sheet.names)}, unless another `header`, `separator` or `encoding` is meant"
        )
    return alike[0]


def _numbers(sheet: Sheet, at: int, shown: set[str], questions: list[Question]) -> Column:
    cells, mark = cells_of(sheet, at), sheet.choices.decimal
    texts = [c for c in dict.fromkeys(cells) if isinstance(c, str) and c.lower() not in MISSING]
    if mark is None:
        mark, doubtful = numbers.decimal_mark(texts, sheet.choices.separator, shown)
        if doubtful:
            answers = [{"decimal": mark}, {"decimal": numbers.OTHER[mark]}]
            row = sheet.rows[cells.index(doubtful)].number
            questions.append(Question("decimal", row, doubtful, answers))
    if bad := next((text for text in texts if not numbers.FITS[mark](text)), None):
        problem = "is not a number; if its row is no data, choose a `first_row` or `last_row`"
        other = f"does not have the column's `decimal` mark, {quoted(mark)}"
        raise _bad(sheet, at, cells.index(bad), other if numbers.is_number(bad) else problem)
    read = dict(zip(texts, numbers.values(texts, mark), strict=True))
    values = [read.get(cell) if isinstance(cell, str) else cell for cell in cells]
    if huge := next((value for value in values if not abs(value or 0) <= MAX_COORDINATE), None):
        raise _bad(sheet, at, values.index(huge), f"is beyond the limit of ±{MAX_COORDINATE:g}")
    return values


def _flags(sheet: Sheet, at: int, positive: str | None) -> tuple[str, Column]:
    """The positive value as the sheet spells it, and 1, 0 or None for each row."""
    cells, wanted = cells_of(sheet, at), _roughly(positive or "")
    labels = {cell: tidy(text_of(cell)) for cell in dict.fromkeys(cells)}
    matches = [cell for cell, label in labels.items() if label and _roughly(label) == wanted]
    if not matches:
        lack = "expected `positive`" if positive is None else f"no label is {quoted(positive)}"
        raise Refusal(f"{lack}; {quoted(sheet.names[at])} has {quoted(*label_values(sheet, at))}")
    spelling = labels[matches[0]]
    for cell in matches:  # "Yes" and "yes" are one label, but the genotypes "Aa" and "aa" are two
        if meaning(labels[cell]) != meaning(spelling):
            problem = f"and {quoted(spelling)} are nearly alike; spell them alike, or rename one"
            raise _bad(sheet, at, cells.index(cell), problem)
    flags = {cell: 0 for cell, label in labels.items() if label.lower() not in MISSING_LABELS}
    return spelling, list(map((flags | dict.fromkeys(matches, 1)).get, cells))


def _roughly(label: str) -> Decimal | str:
    return meaning(folded(label).rstrip("."))


def _bad(sheet: Sheet, at: int, index: int, problem: str) -> Refusal:
    row, name = sheet.rows[index], quoted(sheet.names[at])
    return Refusal(f"row {row.number}, column {name}: {quoted(row.texts[at])} {problem}")

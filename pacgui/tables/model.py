"""Rows of cells, the choices in reading them, and the questions that a file can leave open."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from json import dumps
from typing import Any, NamedTuple

from pacgui.refusal import MAX_ROWS, Refusal
from pacgui.theory.stopping import checkpoint

SPACE = "space"  # as a separator: any run of spaces and tabs
MAX_COLUMNS = 1_000
OPENING_ROWS = 200  # show how a table is laid out; the header is among them
TOO_MANY_ROWS = f"more rows than the limit of {MAX_ROWS:,}; a `last_row` can leave some out"
# "-" and "none" are missing numbers, but ordinary labels.
MISSING_LABELS = frozenset({"", "?", "na", "n/a", "n.a.", "nan", "null", "<na>", "#n/a", "#nv"})
MISSING = MISSING_LABELS | {"-", "--", "–", "—", ".", "..", "-nan", "none", "missing"}
_INVISIBLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]+")
_toml = partial(dumps, ensure_ascii=False)  # numbers and strings are the same in JSON
_DOUBTS = {
    "sheet": "more than one sheet could be meant",
    "separator": "row {}: {} can be split in more than one way",
    "header": "row {}: {} may or may not name the columns",
    "last_row": "row {}: {} could be totals or data",
    "decimal": "row {}: {} could have a decimal mark or a thousands separator",
}


@dataclass(frozen=True)
class Choices:
    """A scene's keys of the same names. None leaves it to the reader."""

    sheet: str | int | None = None
    encoding: str | None = None
    separator: str | None = None
    header: int | None = None
    first_row: int | None = None
    last_row: int | None = None
    decimal: str | None = None


class Row(NamedTuple):
    number: int  # the line on which it starts, or the row of the sheet
    cells: Sequence[object]  # text, or what a workbook holds
    quoted: bool = False  # whether its first cell is

    @property
    def texts(self) -> list[str]:
        return list(map(text_of, self.cells))

    @property
    def example(self) -> str:
        return " | ".join(self.texts)


class Question(NamedTuple):
    """Plausible readings that give different numbers. The first answer is the proposal."""

    key: str
    row: int
    example: str
    answers: list[dict[str, Any]]  # each has the choices that settle it

    def __str__(self) -> str:
        pairs = ([f"{key} = {_toml(each[key])}" for key in each] for each in self.answers[:6])
        doubt = _DOUBTS[self.key].format(self.row, quoted(self.example))
        return f"{doubt}; give the table {', or '.join(map(' and '.join, pairs))}"


def text_of(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell).strip()


def tidy(text: str) -> str:
    """A name or a label on one line, with single spaces inside and none around."""
    return _INVISIBLE.sub(" ", text).strip()


def folded(name: str) -> str:
    """What stays of a name whatever its letter case, and whether or not it is a comment."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().removeprefix("# ")


def quoted(*texts: str) -> str:
    """Texts from a table, fit for a message of one line."""
    shown = [f'"{tidy(text[:60])}{"…" * (len(text) > 60)}"' for text in texts[:12]]
    return ", ".join(shown or ["nothing"]) + " and more" * (len(texts) > 12)


def gathered(rows: Iterable[Row], last_row: int | None = None) -> list[Row]:
    """Those that hold anything, within the limits."""
    kept: list[Row] = []
    for row in filter(lambda row: any(map(text_of, row.cells)), rows):
        checkpoint()
        if any(row.cells[MAX_COLUMNS:]):
            raise Refusal(f"row {row.number}: more columns than the limit of {MAX_COLUMNS:,}")
        if len(kept) == MAX_ROWS + OPENING_ROWS:
            if last_row and row.number > last_row:
                break
            raise Refusal(TOO_MANY_ROWS)
        kept.append(row)
    return kept

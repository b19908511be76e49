"""Which rows are the header and the data, and which are titles above them or notes below."""

import re
from collections.abc import Collection
from contextlib import suppress
from math import isclose
from statistics import mode

from pacgui.tables.model import MISSING, OPENING_ROWS, Question, Row, folded, text_of
from pacgui.tables.numbers import counts_up

# Loose on purpose: a date or a mistyped number is data to be refused, and never a name.
_is_figure = re.compile(r"(?=\W*+\d)[\d\W_e]++|[-+]?inf(inity)?", re.IGNORECASE).fullmatch
_is_comment = re.compile(r"#( |$)|@(relation|attribute|data)\b", re.IGNORECASE).match  # Weka's too
_is_year = re.compile(r"(19|20)\d\d").fullmatch
_TOTALS = re.compile(
    r"(grand )?totals?|sum(me)?|(ins)?gesamt|all|mean|average|mittel\w*|รวม.*|.*เฉลี่ย"
)


class Shape:
    """The width and the columns of numbers, as the lower half of the opening rows has them."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows, opening = rows, rows[:OPENING_ROWS]
        lower = [row.texts for row in opening if any(map(_is_figure, row.texts))] or [rows[0].texts]
        self._widths, lower = set(map(len, lower)), lower[-max(5, len(lower) // 2) :]
        self.width = mode(map(len, reversed(lower)))
        body = zip(*(row for row in lower if len(row) == self.width), strict=True)
        columns = [[bool(_is_figure(c)) for c in each if c.lower() not in MISSING] for each in body]
        self.numeric = [at for at, each in enumerate(columns) if 2 * sum(each) >= len(each) > 0]
        self._used = max((at + 1 for at, each in enumerate(columns) if each), default=1)
        self._start = next((at for at, row in enumerate(opening) if self._is_data(row)), 0)
        self.headers = list(filter(self._could_name, opening[: self._start]))

    def names(self, row: Row) -> list[str]:
        """NumPy writes the header as a comment, and R gives the column of row names no name."""
        names = row.texts[row.texts[0] == "#" and len(row.cells) > self.width :]
        names[0] = names[0].removeprefix("# ")
        return ["", *names] if len(names) + 1 == self.width == self._used else names

    def header(self, wanted: Collection[str]) -> tuple[int, list[Question]]:
        """Its row, or 0 for none. A row that has the `wanted` names is meant as one."""
        first = self._rows[self._start]
        # Beside a row of words alone, one with numbers in it is data with a slip.
        worded = [row for row in self.headers if not any(map(_is_figure, self._figures(row)))]
        above = [row for row in self.headers if row in worded or self._has(row, wanted)]
        row = (above := above or self.headers)[-1] if self.headers else first
        # Unless the first column plainly names the rows, the name that lacks may be another's.
        indexed = first.quoted or first.texts[0] in ("0", "1")
        short = len(row.cells) < self._used and not indexed
        if self._has(row, wanted) and not short:
            return row.number, []
        answers = [{"header": row.number}, *[{"header": 0, "first_row": row.number}] * (not short)]
        if len(above) > 1 and above[-2].number == row.number - 1:
            answers = [{"header": each.number, "first_row": first.number} for each in above]
        elif not (short or row not in worded if above else self._may_be_names(row)):
            return row.number if above else 0, []
        elif above:
            answers.append({"header": 0, "first_row": first.number})
        return answers[0]["header"], [Question("header", row.number, row.example, answers)]

    def first_row(self) -> int:
        """Where there is no header."""
        return next((row for row in self._rows if not self._is_note(row)), self._rows[0]).number

    def last_row(self) -> tuple[int, list[Question]]:
        rows = self._rows[self._start :]
        while len(rows) > 1 and self._is_note(rows[-1], rows[-1].number > rows[-2].number + 1):
            rows.pop()
        for at in range(max(2, len(rows) - 4), len(rows)):  # a mean may be followed by a spread
            if self._is_total(rows[at], rows[:at]):
                answers = [{"last_row": rows[at - 1].number}, {"last_row": rows[-1].number}]
                question = Question("last_row", rows[at].number, rows[at].example, answers)
                return rows[at - 1].number, [question]
        return rows[-1].number, []

    def _is_total(self, row: Row, above: list[Row]) -> bool:
        names = {*row.texts[: min([2, *self.numeric[-1:]])]}
        names = names.difference(*(each.texts[:2] for each in above[-OPENING_ROWS:]))
        with suppress(ValueError, IndexError):  # then it has no sum to go by
            cells = (text_of(each.cells[self.numeric[-1]]) for each in (*above, row))
            *parts, whole = (float(cell.replace(",", ".")) for cell in cells)
            if row is self._rows[-1] and sum(map(bool, parts)) > 3 and isclose(sum(parts), whole):
                return whole > max(parts)
        return any(_TOTALS.fullmatch(folded(name).rstrip(":")) for name in names)

    def _may_be_names(self, row: Row) -> bool:
        """Numbers name columns where they count, are years above others, or leave a corner."""
        figures, last = self._figures(row), self._rows[-1]
        starts = (0, 1) if len(figures) > 3 else (0,)
        counting = counts_up(figures, starts)
        years = all(map(_is_year, figures)) and not all(map(_is_year, self._figures(last)))
        return counting or years or (not row.texts[0] and bool(last.texts[0]))

    def _has(self, row: Row, names: Collection[str]) -> bool:
        return bool(names) and {*map(folded, names)} <= {*map(folded, self.names(row))}

    def _figures(self, row: Row) -> list[str]:
        """What the row has in the columns of numbers."""
        cells = (text_of(row.cells[at]) for at in self.numeric if at < len(row.cells))
        return [cell for cell in cells if cell.lower() not in MISSING]

    def _is_lone(self, row: Row) -> bool:
        return self._used > 1 and not any(row.texts[1:])

    def _is_data(self, row: Row) -> bool:
        whole = len(row.cells) == self.width and not self._is_lone(row)
        return whole and bool(figures := self._figures(row)) and all(map(_is_figure, figures))

    def _could_name(self, row: Row) -> bool:
        """A comment, or a row that is a name short, can do so only just above the data."""
        names, short = self.names(row), len(row.cells) < self._used
        wider = len(names) in self._widths and not any(map(_is_figure, names))  # as some rows are
        fits = len(names) >= self._used and (wider or not any(names[self.width :]))
        words = not all(map(_is_figure, self._figures(row._replace(cells=names))))
        placed = row is self._rows[self._start - 1] or not (short or _is_comment(row.texts[0]))
        return fits and placed and ((row.quoted and short) or (words and not self._is_lone(row)))

    def _is_note(self, row: Row, apart: bool = False) -> bool:
        """A row of the wrong width with a number in it may be data, unless it stands apart."""
        figures = any(map(_is_figure, self._figures(row) if apart else row.texts))
        worded = row.texts[0].lower() not in MISSING and not figures
        odd = apart or len(row.cells) != self.width
        return bool(_is_comment(row.texts[0])) or (odd and worded)

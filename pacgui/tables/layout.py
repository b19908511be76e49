"""Which rows are the header and the data, and which are titles above them or notes below."""

import re
from collections.abc import Collection
from statistics import mode

from pacgui.tables.model import MISSING, OPENING_ROWS, Question, Row, folded

# Loose on purpose: a date or a mistyped number is data to be refused, and never a name.
_is_figure = re.compile(r"(?=\W*+\d)[\d\W_e]++|[-+]?inf(inity)?", re.IGNORECASE).fullmatch
_is_year = re.compile(r"(19|20)\d\d").fullmatch
_TOTALS = re.compile(r"((grand )?totals?|sum(me)?|(ins)?gesamt|mean|average|mittelwert|รวม):?")


class Shape:
    """The width and the columns of numbers, as the lower half of the opening rows has them."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows, opening = rows, rows[:OPENING_ROWS]
        lower = [row.texts for row in opening if any(map(_is_figure, row.texts))] or [rows[0].texts]
        lower = lower[-max(5, len(lower) // 2) :]
        self.width = mode(map(len, reversed(lower)))
        body = zip(*(row for row in lower if len(row) == self.width), strict=True)
        columns = [
            [bool(_is_figure(c)) for c in cells if c.lower() not in MISSING] for cells in body
        ]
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
        above = [row for row in self.headers if len(row.cells) >= self._used]
        above = above or [row for row in self.headers if row is self._rows[self._start - 1]]
        # Beside a row of words alone, one with numbers in it is data with a slip.
        worded = [row for row in above if not any(map(_is_figure, self._figures(row)))]
        above = [row for row in above if row in worded or self._has(row, wanted)] or above
        row = above[-1] if above else first
        figures, example = self._figures(row), " | ".join(row.texts)
        # Without R's quotes around the row names, the missing name may be the last column's.
        short = len(row.cells) < self._used and not first.quoted
        if self._has(row, wanted) and not short:
            return row.number, []
        if len(above) > 1 and above[-2].number == row.number - 1:
            answers = [{"header": each.number, "first_row": first.number} for each in above]
            return above[0].number, [Question("header", row.number, example, answers)]
        if (short or any(map(_is_figure, figures))) if above else self._may_be_names(first):
            answers = [{"header": row.number}, {"header": 0, "first_row": row.number + short}]
            return row.number, [Question("header", row.number, example, answers)]
        return row.number if above else 0, []

    def first_row(self) -> int:
        """Where there is no header."""
        return next((row for row in self._rows if not self._is_note(row)), self._rows[0]).number

    def last_row(self) -> tuple[int, list[Question]]:
        *rows, last = self._rows[-OPENING_ROWS:]
        while rows and self._is_note(last, apart=last.number > rows[-1].number + 1):
            last = rows.pop()
        new = {*last.texts[:2]}.difference(*(row.texts[:2] for row in rows))
        if len(rows) > 1 and any(_TOTALS.fullmatch(folded(cell)) for cell in new):
            answers = [{"last_row": rows[-1].number}, {"last_row": last.number}]
            example = " | ".join(last.texts)
            return rows[-1].number, [Question("last_row", last.number, example, answers)]
        return last.number, []

    def _may_be_names(self, row: Row) -> bool:
        """Numbers name columns where they count, are years above others, or leave a corner."""
        figures, last = self._figures(row), self._rows[-1]
        starts = (0, 1) if len(figures) > 3 else (0,)
        counting = figures in ([str(n + start) for n in range(len(figures))] for start in starts)
        years = all(map(_is_year, figures)) and not all(map(_is_year, self._figures(last)))
        return counting or years or (not row.texts[0] and bool(last.texts[0]))

    def _has(self, row: Row, names: Collection[str]) -> bool:
        return bool(names) and {*map(folded, names)} <= {*map(folded, self.names(row))}

    def _figures(self, row: Row) -> list[str]:
        """What the row has in the columns of numbers."""
        texts = row.texts
        return [
            texts[at] for at in self.numeric if at < len(texts) and texts[at].lower() not in MISSING
        ]

    def _is_lone(self, row: Row) -> bool:
        return self._used > 1 and not any(row.texts[1:])

    def _is_data(self, row: Row) -> bool:
        whole = len(row.cells) == self.width and not self._is_lone(row)
        return whole and bool(figures := self._figures(row)) and all(map(_is_figure, figures))

    def _could_name(self, row: Row) -> bool:
        names = self.names(row)
        fits = len(names) >= self._used and not any(names[self.width :])
        words = not all(map(_is_figure, self._figures(row._replace(cells=names))))
        words = words or (row.quoted and len(row.cells) < self.width)
        return fits and words and (row.quoted or not self._is_lone(row))

    def _is_note(self, row: Row, apart: bool = False) -> bool:
        odd = apart or len(row.cells) != self.width or self._is_lone(row)
        worded = row.texts[0].lower() not in MISSING and not any(
            map(_is_figure, self._figures(row))
        )
        return row.texts[0].startswith("# ") or (odd and worded)

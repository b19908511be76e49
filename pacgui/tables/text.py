"""From the bytes of a text file to its rows. Libraries propose the encoding and the separator."""

import codecs
import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf

from pacgui.refusal import Refusal
from pacgui.tables.layout import Shape
from pacgui.tables.model import OPENING_ROWS, SPACE, Question, Row, quoted
from pacgui.tables.numbers import is_number

# Added to the mess found in a reading: bytes are seldom UTF-8 by chance, and most pass for Thai.
_HANDICAP = {"utf_8": -3, "utf_16": 0, "utf_16_le": 0, "utf_16_be": 0, "cp1252": 0, "cp874": 1}
# Python's other codecs are not for files, and some of them take hours on a large one.
_FOR_FILES = re.compile(r"utf|ascii|cp|iso8859|mac|koi|tis|gb|big5|shift|euc")
_DECLARED = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)  # on the first line, for Excel
# clevercsv takes seconds over a long cell, and would try these three characters as quotes.
_DISTRACTING = re.compile(r"""(?<=[^,;\t\n"]{40})[^,;\t\n"]+|['~\\]""")


def proposed_encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table is not prose, so no reading is dropped for looking messy. Its words are at the top.
    found = from_bytes(
        data, 1, threshold=inf, cp_isolation=[*_HANDICAP], preemptive_behaviour=False
    )
    best = min(found, key=lambda each: each.chaos + _HANDICAP.get(each.encoding, 0), default=None)
    return best.encoding if best else "utf_8"


def lines_of(data: bytes, encoding: str) -> list[str]:
    try:
        codec = codecs.lookup(encoding.lower().replace("windows-", "cp")).name
        text = data.decode(codec if _FOR_FILES.match(codec) else "unknown")
    except (LookupError, ValueError) as error:
        raise Refusal(f"not text in {quoted(encoding)}; choose another `encoding`") from error
    if "\0" in text:
        raise Refusal("expected a scene, a table or a workbook, got binary data")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def split(lines: list[str], separator: str) -> Iterator[Row]:
    if separator != SPACE and (len(separator) != 1 or separator in '"\r\n\0'):
        raise Refusal(f'separator: expected one character or "space", got {quoted(separator)}')
    if separator in (SPACE, " "):  # R puts a backslash before a quote, where spreadsheets double it
        lines = [line.replace("\t", " ").replace('\\"', '""').strip(" ") for line in lines]
    # Unless strict, a quote that never closes would swallow the rest of the table.
    ended, mark = (line + "\n" for line in lines), " " if separator == SPACE else separator
    reader, number = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            if cells and (number > 1 or not _DECLARED.fullmatch(lines[0])):
                yield Row(number, cells, lines[number - 1].startswith('"'))
            number = reader.line_num + 1
    except csv.Error as error:
        problem = "a cell is too long, or its quote does not end at a `separator`"
        raise Refusal(f"row {number}: {problem}") from error


def proposed_separator(lines: list[str], skipped: int) -> tuple[str, list[Question]]:
    """The library's, set against the two readings that it does not know: blanks, and one column."""
    from clevercsv import Detector, Error

    if declared := _DECLARED.fullmatch(lines[0]):
        return declared[1], []
    opening = list(islice(filter(str.strip, lines[skipped:]), OPENING_ROWS)) or [""]
    proposed, sample = "\t", _DISTRACTING.sub("_", "\n".join(opening)[:16_000])
    with suppress(Error):
        dialect = Detector().detect(sample, delimiters=",;\t", method="consistency")
        proposed = (dialect and dialect.delimiter) or proposed
    readings = {each: _reading(opening, each) for each in (proposed, "\t", SPACE)}
    least = max(1, readings[proposed][0])
    merits = {each: merit for each, (digits, merit, _) in readings.items() if digits >= least}
    best = [each for each in merits if merits[each] == max(merits.values())] or [proposed]
    distinct = {readings[each][2]: each for each in reversed(best)}.values()
    line, answers = opening[len(opening) // 2], [{"separator": e} for e in best if e in distinct]
    question = Question("separator", lines.index(line) + 1 if line else 0, line, answers)
    return best[0], [question] * (len(answers) > 1)


def _reading(lines: list[str], separator: str) -> tuple[int, tuple[int, ...], str]:
    """The digits that it reads as numbers; how well header and rows fit; and those numbers."""
    rows: list[Row] = []
    with suppress(Refusal):  # the rows before a quote that does not close are enough to go by
        rows.extend(split(lines, separator))
    shape, margin = Shape(rows or [Row(1, [""])]), len(lines) // 4  # for titles and notes
    regular = [row for row in rows if len(row.cells) == shape.width]
    cells = [c for row in regular if margin < row.number <= len(lines) - margin for c in row.texts]
    numbers = [cell for cell in cells if is_number(cell) and (shape.width > 1 or " " not in cell)]
    fitting = (row.texts for row in shape.headers if len(row.cells) >= shape.width)
    header = min(shape.width, 2) * any(shape.width > 1 or "," not in names[0] for names in fitting)
    unsplit = any(" " in c and all(map(is_number, c.split())) for c in {*cells} - {*numbers})
    read = "|".join(numbers)
    return sum(map(str.isdigit, read)), (header, len(regular), not unsplit), read

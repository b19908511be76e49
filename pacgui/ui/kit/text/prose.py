"""Wrapped text with formulas between $ signs. It is laid out as plain text and never as HTML."""

import re
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout, QTextOption

from pacgui.ui.kit.text import formulas
from pacgui.ui.kit.text.formulas import Broken, Formula
from pacgui.ui.kit.words import tr

_FORMULA = re.compile(r"(?<!\\)\$((?:[^$\\]|\\.)+)\$", re.DOTALL)
_WITHIN_NUMBER = re.compile(r"\d[\d.,\u202f]|[.,\u202f]\d")
_STAND_IN = "\u00a0"  # holds the place of a formula in the line, stretched to its width


def latex_in(text: str) -> list[formulas.Source]:
    return [formulas.Source(formulas.in_notation(latex)) for latex in _FORMULA.findall(text)]


@dataclass(frozen=True)
class _Placed:
    formula: Formula
    position: int


class Prose:
    """A paragraph at one font and width. A formula that is not typeset yet is left blank."""

    def __init__(
        self, text: str, font: QFont, width: float, with_formulas: bool, centred: bool = False
    ) -> None:
        plain, placed = _split(text) if with_formulas else (text, [])
        # The text face has a large x-height, which formulas match by being a little larger.
        self._em = font.pixelSize() * (1.0 if font.family().startswith("STIX") else 1.12)
        self._layout = layout = QTextLayout(plain.replace("\n", "\u2028"), font)
        option = QTextOption(
            Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        )
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setFormats([self._room_for(each, font) for each in placed])

        self._spots: list[tuple[Formula, float, float]] = []
        self.height = self.width = 0.0
        size = font.pixelSize()
        thai = bool(re.search(r"[\u0e00-\u0e7f]", plain))  # its marks stack above and below
        units = plain.encode("utf-16-le")  # in which Qt counts
        self.overflows = any(each.formula.width * self._em > width for each in placed)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            span = range(line.textStart(), line.textStart() + line.textLength())
            own = [each for each in placed if each.position in span]
            ascent = max(
                [size * (1.04 if thai else 0.97), *(self._em * e.formula.ascent + 1 for e in own)]
            )
            descent = max([size * 0.29, *(self._em * e.formula.descent + 1 for e in own)])
            baseline = self.height + ascent
            line.setPosition(QPointF(0, baseline - line.ascent()))
            for each in own:
                x, _ = cast("tuple[float, int]", line.cursorToX(each.position))
                self._spots.append((each.formula, x, baseline))
            self.height = baseline + descent
            self.width = max(self.width, line.naturalTextWidth())
            around = units[2 * span.stop - 2 : 2 * span.stop + 2].decode("utf-16-le", "ignore")
            self.overflows |= bool(_WITHIN_NUMBER.fullmatch(around))
        layout.endLayout()

    def paint(self, painter: QPainter, at: QPointF) -> None:
        self._layout.draw(painter, at)
        for formula, x, baseline in self._spots:
            formulas.paint(painter, formula, at.x() + x, at.y() + baseline, self._em)

    def _room_for(self, placed: _Placed, font: QFont) -> QTextLayout.FormatRange:
        style = QTextCharFormat()
        style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        own_width = QFontMetricsF(font).horizontalAdvance(_STAND_IN)
        style.setFontLetterSpacing(placed.formula.width * self._em - own_width)
        room = QTextLayout.FormatRange()
        room.start, room.length, room.format = placed.position, 1, style
        return room


def _split(text: str) -> tuple[str, list[_Placed]]:
    plain, placed = "", []
    for index, piece in enumerate(_FORMULA.split(text)):
        if index % 2 == 0:
            plain += piece.replace("\\$", "$").replace("/", "/\u2060")  # no break within 4/100
            continue
        formula = formulas.ready(formulas.Source(formulas.in_notation(piece)))
        if isinstance(formula, Broken):
            plain += tr(
                "[${source}$ cannot be typeset: {reason}]", source=piece, reason=formula.reason
            )
        elif formula:
            placed.append(_Placed(formula, len(plain.encode("utf-16-le")) // 2))
            plain += _STAND_IN
    return plain, placed

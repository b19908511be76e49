"""LaTeX to outlines. Typesetting is slow, so it is cached and done off the window's thread."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from pacgui.ui.kit.look import look
from pacgui.ui.kit.text.mathjax import svg_of
from pacgui.ui.kit.text.outlines import EM, numbers_in, shapes_in

MAX_LENGTH = 2_000
_KEPT = 2_000
_WIDEST, _TALLEST = 200, 50  # ems
_lock = Lock()


class Source(NamedTuple):
    latex: str
    display: bool = True  # TeX's display style, or else its style for running text
    macros: tuple[tuple[str, str], ...] = ()  # names without the backslash, and bodies with #1…#9


@dataclass(frozen=True)
class Formula:
    """Sizes are in ems. The shapes are in thousandths of an em, with the baseline at y = 0."""

    shapes: tuple[QPainterPath, ...] = field(hash=False, repr=False)
    width: float
    ascent: float
    descent: float


@dataclass(frozen=True)
class Broken:
    reason: str


_typeset: dict[Source, Formula | Broken] = {}


def in_notation(latex: str, own: Container[str] = ()) -> str:
    """Fill in the commands that differ between courses, unless a lesson has its `own`."""
    notation = look.notation
    meanings = {
        "target": notation.target,
        "err": notation.error,
        "poslabel": notation.label(True),
        "neglabel": notation.label(False),
    }
    return re.sub(
        r"\\\\|\\(target|err|poslabel|neglabel)(?![a-zA-Z])",
        lambda match: f"{{{meanings[match[1]]}}}" if match[1] and match[1] not in own else match[0],
        latex,
    )


def ready(source: Source) -> Formula | Broken | None:
    return _typeset.get(_as_meant(source))


def typeset(source: Source) -> Formula | Broken:
    """Any thread may call this."""
    source = _as_meant(source)
    if known := _typeset.get(source):
        return known
    with _lock:
        if source not in _typeset:
            if len(_typeset) >= _KEPT:
                del _typeset[next(iter(_typeset))]
            try:
                _typeset[source] = _formula(source)
            except RecursionError:
                _typeset[source] = Broken("nested too deeply")
            except Exception as error:  # a ValueError, unless the typesetter itself is at fault
                _typeset[source] = Broken(str(error)[:80])
        return _typeset[source]


def paint(painter: QPainter, formula: Formula, x: float, y: float, size: float) -> None:
    """In the painter's pen colour, with the baseline starting at (x, y)."""
    ink = painter.pen().color()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(x, y)
    painter.scale(size / EM, size / EM)
    for shape in formula.shapes:
        painter.fillPath(shape, ink)
    painter.restore()


def _as_meant(source: Source) -> Source:
    """The key of the cache, which thereby follows the notation."""
    own = dict(source.macros)
    macros = tuple((name, in_notation(body, own)) for name, body in source.macros)
    return Source(in_notation(source.latex, own), source.display, macros)


def _with_full_bars(latex: str) -> str:
    """Around a small letter, MathJax would stretch double bars to half their usual height."""
    return re.sub(r"\\left\\(\||l?Vert\b)", lambda bars: bars[0] + r"\mathstrut ", latex)


def _formula(source: Source) -> Formula:
    if len(source.latex) > MAX_LENGTH:
        raise ValueError(f"longer than {MAX_LENGTH:,} characters")
    if re.search(r"\d(\\,|[ ~])?%.*\Z", source.latex):  # a comment would hide the rest unnoticed
        raise ValueError(r"write \% for per cent")
    macros = [(name, _with_full_bars(body)) for name, body in source.macros]
    svg = svg_of(_with_full_bars(source.latex), source.display, macros)
    frame = numbers_in(svg[1].get("viewBox"))
    if len(frame) != 4:  # one of them is infinite
        raise ValueError("too large")
    _, top, width, height = (size / EM for size in frame)
    if width > _WIDEST or height > _TALLEST:
        raise ValueError("too large")
    shapes = tuple(shape for shape in shapes_in(svg, QTransform()) if not shape.isEmpty())
    room = QRectF(-_WIDEST * EM, -_TALLEST * EM, 2 * _WIDEST * EM, 2 * _TALLEST * EM)
    for box in (shape.controlPointRect() for shape in shapes):  # \smash and \rlap hide their size
        if not (room.contains(box.topLeft()) and room.contains(box.bottomRight())):
            raise ValueError("too large")
    return Formula(shapes, max(0.0, width), -top, top + height)

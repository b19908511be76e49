"""LaTeX to outlines. Typesetting is slow, so it is cached and done off the window's thread."""

import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from typing import Any, NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from pacgui.ui.kit.look import look

MAX_LENGTH = 400
_SIZE = 100.0
_KEPT = 2_000
_MOST_STEPS = 5_000_000  # of Python; a long formula of an ordinary kind takes a fifth of that
_SHAPES = {"path", "rect", "ellipse", "line"}
_GEOMETRY = {"d", "x", "y", "width", "height", "cx", "cy", "rx", "ry", "x1", "x2", "y1", "y2"}
_lock = Lock()  # ziamath keeps state between calls


class Source(NamedTuple):
    latex: str
    display: bool = True  # TeX's display style, or else its style for running text
    macros: tuple[tuple[str, str], ...] = ()  # names without the backslash, and bodies with #1…#9


@dataclass(frozen=True)
class Formula:
    """Outlines for a font size of 1, with the baseline at y = 0."""

    svg: str
    width: float
    ascent: float
    descent: float


@dataclass(frozen=True)
class Broken:
    reason: str


_typeset: dict[Source, Formula | Broken] = {}
_renderers: dict[tuple[Formula, str], QSvgRenderer] = {}


def in_notation(latex: str) -> str:
    """Fill in the commands that stand for what differs between courses."""
    notation = look.notation
    meanings = {
        "target": notation.target,
        "err": notation.error,
        "poslabel": notation.label(True),
        "neglabel": notation.label(False),
    }
    return re.sub(
        r"\\(target|err|poslabel|neglabel)(?![a-zA-Z])", lambda m: f"{{{meanings[m[1]]}}}", latex
    )


def ready(source: Source) -> Formula | Broken | None:
    return _typeset.get(source)


def typeset(source: Source) -> Formula | Broken:
    """Any thread may call this."""
    with _lock:
        if source not in _typeset:
            if len(_typeset) >= _KEPT:
                del _typeset[next(iter(_typeset))]
            try:
                _typeset[source] = _outlines(source.latex)
            except Exception as error:  # the parser raises all sorts
                name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(error).__name__).lower()
                _typeset[source] = Broken(str(error)[:80] if type(error) is ValueError else name)
        return _typeset[source]


def paint(painter: QPainter, formula: Formula, x: float, y: float, size: float) -> None:
    """In the painter's pen colour, with the baseline starting at (x, y)."""
    key = formula, painter.pen().color().name()
    if key not in _renderers:
        if len(_renderers) >= 200:
            _renderers.clear()
        _renderers[key] = QSvgRenderer(QByteArray(formula.svg.replace("INK", key[1]).encode()))
    height = (formula.ascent + formula.descent) * size
    _renderers[key].render(
        painter, QRectF(x, y - formula.ascent * size, formula.width * size, height)
    )


class _Runaway(BaseException):
    """Not an Exception, so that no handler inside the typesetter can swallow it."""


@contextmanager
def _limited_work() -> Iterator[None]:
    """ziamath's time doubles with each nested bracket, and has no end for a huge brace.

    Steps are counted rather than seconds, so that a busy computer takes the same formulas.
    """
    steps, before = 0, sys.gettrace()

    def count(frame: object, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > _MOST_STEPS:
            raise _Runaway
        return count

    sys.settrace(count)
    try:
        yield
    except _Runaway:
        raise ValueError("too large, or nested too deeply") from None
    finally:
        sys.settrace(before)


def _outlines(latex: str) -> Formula:
    # ziamath finds its font by a call that Python has deprecated.
    warnings.filterwarnings("ignore", "path is deprecated", DeprecationWarning)
    import ziamath
    from latex2mathml.converter import convert_to_element

    if len(latex) > MAX_LENGTH:
        raise ValueError(f"longer than {MAX_LENGTH} characters")
    braces = re.sub(r"\\.", "", latex)
    if braces.count("{") != braces.count("}"):
        raise ValueError("unbalanced braces")
    if re.search(r"[\u0e00-\u0e7f]", latex):
        raise ValueError("Thai belongs outside the $ signs")
    ziamath.config.svg2 = False  # Qt draws nothing of SVG 2's <symbol>
    with _limited_work():
        for word in convert_to_element(latex).itertext():
            if re.match(r"\\[a-zA-Z]", word):
                raise ValueError(f"unknown command {word}")
        source = ziamath.Latex(latex, size=_SIZE).svgxml()
    left, top, width, height = map(float, source.attrib["viewBox"].split())
    if not 0 < width < 200 * _SIZE or not 0 < height < 20 * _SIZE:
        raise ValueError("too large")

    # Bare shapes are copied and nothing else, so no link, image or colour can come through.
    svg = ElementTree.Element("svg", viewBox=f"{left} {top} {width} {height}")
    for shape in source.iter():
        if shape.tag in _SHAPES:
            drawn = {name: value for name, value in shape.attrib.items() if name in _GEOMETRY}
            outlined = {"fill": "none", "stroke": "INK", "stroke-width": "5"}
            ink = outlined if "stroke" in shape.attrib else {"fill": "INK"}
            ElementTree.SubElement(svg, shape.tag, drawn | ink)
    text = ElementTree.tostring(svg, encoding="unicode")
    return Formula(text, width / _SIZE, -top / _SIZE, (top + height) / _SIZE)

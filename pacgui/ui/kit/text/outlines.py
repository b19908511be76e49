"""From MathJax's SVG to bare shapes. Only geometry is read: no link, image, colour or style."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPainterPath,
    QPainterPathStroker,
    QRawFont,
    QTransform,
)

from pacgui.ui.kit.look import font_of

Node: TypeAlias = tuple[str, dict[str, Any], list["Node"]]  # a tag, attributes and children
EM = 1000  # in MathJax's units
_RULE = 40  # the lines of an array, which MathJax leaves to a style sheet
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")


def numbers_in(text: object) -> list[float]:
    return [float(number) for number in _NUMBER.findall(str(text))]


def shapes_in(node: Node, outer: QTransform) -> Iterator[QPainterPath]:
    """What is to be filled, for all that this node holds."""
    for child in node[2]:
        tag, keys, _ = child
        place = _transform(keys.get("transform", "")) * outer
        if tag == "svg":
            yield from map(place.map, _stretched(child))
        elif tag == "path":
            yield place.map(_path(keys["d"]))
        elif tag in ("rect", "line"):
            # A background would hide what is on it, but \rule is a space with a background.
            if "data-bgcolor" not in keys or node[1].get("data-mml-node") == "mspace":
                yield place.map(_rule(tag, keys))
        else:
            yield from shapes_in(child, place)


def borrowed_glyph(text: str) -> tuple[float, float, float, dict[str, str]]:
    """What TeX's fonts lack, such as ß or Thai, from the app's fonts and in MathJax's form."""
    if QGuiApplication.instance() is None:  # without one, Qt ends the process at the first font
        raise ValueError(f"no font has {text}")
    font = font_of(EM, maths=True)
    own = (QRawFont.fromFont(QFont(family)) for family in font.families())
    if not any(all(each.supportsCharacter(ord(letter)) for letter in text) for each in own):
        raise ValueError(f"no font has {text if text.isprintable() else ascii(text)}")
    path = QPainterPath()
    path.addText(0, 0, font, text)
    contours = (
        "L".join(f"{point.x():.0f} {-point.y():.0f}" for point in contour.toList())
        for contour in path.toSubpathPolygons(QTransform())
    )
    box, width = path.boundingRect(), QFontMetricsF(font).horizontalAdvance(text)
    return -box.top() / EM, box.bottom() / EM, width / EM, {"p": "ZM".join(contours)}


def _sizes(keys: dict[str, Any], names: str) -> list[float]:
    return [(numbers_in(keys.get(name)) or [0.0])[0] for name in names.split()]


def _transform(text: str) -> QTransform:
    transform = QTransform()
    for kind, arguments in re.findall(r"(\w+)\(([^)]*)\)", text):
        numbers = numbers_in(arguments)
        if kind == "translate":
            transform.translate(*[*numbers, 0, 0][:2])
        elif kind == "scale":
            transform.scale(numbers[0], numbers[-1])
    return transform


def _stretched(node: Node) -> Iterator[QPainterPath]:
    """The straight middle of a tall bracket or a long arrow: a glyph, drawn out and then cut."""
    window = QRectF(*_sizes(node[1], "x y width height"))
    left, top, *_ = numbers_in(node[1].get("viewBox", "0 0"))
    for shape in shapes_in(node, QTransform.fromTranslate(window.x() - left, window.y() - top)):
        for index in range(shape.elementCount()):
            point: Any = shape.elementAt(index)
            x = min(max(point.x, window.left()), window.right())
            y = min(max(point.y, window.top()), window.bottom())
            shape.setElementPositionAt(index, x, y)
        yield shape


def _rule(tag: str, keys: dict[str, Any]) -> QPainterPath:
    path = QPainterPath()
    if tag == "line":
        line = QLineF(*_sizes(keys, "x1 y1 x2 y2"))
        path.moveTo(line.p1())
        path.lineTo(line.p2())
    else:
        path.addRect(QRectF(*_sizes(keys, "x y width height")))
        if keys.get("fill") != "none" and "data-frame" not in keys:
            return path
    pen = QPainterPathStroker()
    pen.setWidth(_sizes(keys, "stroke-width")[0] or _RULE)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return pen.createStroke(path)


@lru_cache(maxsize=2_000)
def _path(data: str) -> QPainterPath:
    """Qt has no public reader of SVG paths. These are the commands that MathJax's glyphs use."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    control = QPointF()
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", data):
        here = path.currentPosition()
        match command, numbers_in(arguments):
            case "M", [x, y]:
                path.moveTo(x, y)
            case "L", [x, y]:
                path.lineTo(x, y)
            case "H", [x]:
                path.lineTo(x, here.y())
            case "V", [y]:
                path.lineTo(here.x(), y)
            case "Q", [control_x, control_y, x, y]:
                control = QPointF(control_x, control_y)
                path.quadTo(control, QPointF(x, y))
            case "T", [x, y]:
                control = here * 2 - control
                path.quadTo(control, QPointF(x, y))
            case "Z", _:
                path.closeSubpath()
        if command not in "QT":
            control = path.currentPosition()
    return path

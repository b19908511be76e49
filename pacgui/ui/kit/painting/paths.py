"""Areas in pixels, as Qt paints and clips them."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from pacgui.theory.arrays import Floats

Shape = QRectF | QPolygonF | QPainterPath
_FEW_CORNERS = 12
_UNSEEN = 0.15  # pixels


def polygon(x: Floats, y: Floats) -> QPolygonF:
    return QPolygonF(list(map(QPointF, x.tolist(), y.tolist())))


def thinned(corners: list[complex]) -> list[complex]:
    """A convex polygon without the corners that nobody could see, as a large sample's hull has."""
    if len(corners) <= _FEW_CORNERS:
        return corners
    kept, first = corners[:1], 0j
    for corner, after in pairwise([*corners[1:], corners[0]]):
        first, last, chord = first or corner - kept[-1], after - corner, after - kept[-1]
        # What a chord cuts off lies within the triangle of it, the first edge and the last.
        gentle = first and last and (last / first).real > 0
        if not gentle or min(_off(chord, first), _off(chord, last)) > _UNSEEN:
            kept.append(corner)
            first = 0j
    return kept


def _off(way: complex, line: complex) -> float:
    return abs((way / line).imag * line)


def region(*shapes: Shape) -> QPainterPath:
    """What an odd number of the shapes cover."""
    path = QPainterPath()
    for shape in shapes:
        if isinstance(shape, QRectF):
            path.addRect(shape)
        elif isinstance(shape, QPainterPath):
            path.addPath(shape)
        else:
            path.addPolygon(shape)
            path.closeSubpath()
    return path


def union(shapes: list[Shape]) -> QPainterPath:
    path = region(*shapes)
    if len(shapes) < 2:
        return path
    path.setFillRule(Qt.FillRule.WindingFill)
    return path.simplified()

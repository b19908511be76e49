"""Areas in pixels, as Qt paints and clips them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from pacgui.theory.arrays import Floats

Shape = QRectF | QPolygonF


def polygon(x: Floats, y: Floats) -> QPolygonF:
    return QPolygonF(list(map(QPointF, x.tolist(), y.tolist())))


def region(*shapes: Shape) -> QPainterPath:
    """What an odd number of the shapes cover."""
    path = QPainterPath()
    for shape in shapes:
        if isinstance(shape, QRectF):
            path.addRect(shape)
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

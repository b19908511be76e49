"""The part of a picture that must be painted again after shapes have moved in it."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QPainter, QPen, QRegion, QTransform

from pacgui.ui.kit.painting.paths import Shape, region


def damage(
    area: QRect, moves: Iterable[tuple[Shape, Shape]], boxes: Iterable[QRectF], reach: int
) -> QRegion:
    """What lies in just one shape of a pair, in a box, or within `reach` of any of their edges.

    It is found in whole tiles, by painting all that on a bitmap with one pixel for each.
    """
    tile = reach
    spare = reach + 0.75 * tile  # a tile is painted if its centre is, which is so near to all of it
    tiles = QBitmap(area.width() // tile + 1, area.height() // tile + 1)
    tiles.clear()
    to_pixels = QTransform(tile, 0, 0, tile, area.left(), area.top())
    with QPainter(tiles) as painter:
        painter.setTransform(to_pixels.inverted()[0])
        pen = QPen(Qt.GlobalColor.color1, 2 * spare)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        painter.setBrush(Qt.GlobalColor.color1)
        for pair in moves:
            painter.drawPath(region(*pair))
        for box in boxes:
            wider = box.normalized().adjusted(-spare, -spare, spare, spare)
            painter.fillRect(wider, Qt.GlobalColor.color1)
    return to_pixels.map(QRegion(tiles)) & area

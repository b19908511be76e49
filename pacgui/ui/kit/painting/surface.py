"""Drawing in the look's colours and a window's sizes, alike on the screen and in vector files."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from pacgui.theory.arrays import Floats
from pacgui.ui.kit.appearance import Appearance, appearance_of
from pacgui.ui.kit.look import look, text_width
from pacgui.ui.kit.painting.paths import Shape, polygon, region

SOLID: tuple[float, ...] = ()
DASHED = (3.5, 1.5)
DOTTED = (1.0, 1.5)
DASH_DOT = (5.0, 1.5, 1.0, 1.5)
Dashes = tuple[float, ...]
_HATCH = 8
_SMOOTH = QPainter.RenderHint.Antialiasing


class Words(NamedTuple):
    text: str
    box: QRectF
    role: str
    size: float
    bold: bool
    backed: bool


class Sheet:
    """Room in which text can be placed before there is anything to paint it on."""

    def __init__(self, bounds: QRectF, appearance: Appearance) -> None:
        self.bounds = bounds  # text stays within them
        self.appearance, self.px, self.scale = appearance, appearance.px, appearance.scale
        self.written: list[Words] = []

    def text_box(
        self, text: str, x: float, y: float, across: float = 0, down: float = 0,
        size: float = 15, bold: bool = False,
    ) -> QRectF:  # fmt: skip
        """Where text goes if (x, y) is `across` of the way along it and `down` of the way down."""
        font, bounds = self.appearance.font(size, bold), self.bounds
        width, height = text_width(text, font) + 4, font.pixelSize() * 1.3
        left = max(bounds.left(), min(x - across * width, bounds.right() - width))
        top = max(bounds.top(), min(y - down * height, bounds.bottom() - height))
        return QRectF(left, top, width, height)

    def write(self, words: Words) -> None:
        self.written.append(words)


class Surface(Sheet):
    """Colours are palette roles; widths, radii and font sizes grow with the scale."""

    def __init__(self, painter: QPainter, bounds: QRectF, appearance: Appearance) -> None:
        super().__init__(bounds, appearance)
        self.painter = painter
        self.vector = painter.paintEngine().type() != QPaintEngine.Type.Raster
        self.sharpness = painter.deviceTransform().m11()  # device pixels to a logical one
        self._in_sprite = False

    def within(self, bounds: QRectF) -> "Surface":
        return Surface(self.painter, bounds, self.appearance)

    @contextmanager
    def clipped(self, area: Shape | QRegion) -> Iterator[None]:
        area = region(area) if isinstance(area, QPolygonF) else area
        self.painter.save()
        if isinstance(area, QRectF):
            self.painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        elif isinstance(area, QRegion):
            self.painter.setClipRegion(area, Qt.ClipOperation.IntersectClip)
        else:
            self.painter.setClipPath(area, Qt.ClipOperation.IntersectClip)
        try:
            yield
        finally:
            self.painter.restore()

    def fill(self, shape: Shape, role: str, alpha: float = 1.0) -> None:
        shape = region(shape) if isinstance(shape, QPolygonF) else shape
        self.painter.setRenderHint(_SMOOTH, False)
        if isinstance(shape, QRectF):
            self.painter.fillRect(shape, look.colour(role, alpha))
        else:
            self.painter.fillPath(shape, look.colour(role, alpha))

    def tint(self, alpha: NDArray[np.uint8], rect: QRectF, role: str, smooth: bool = False) -> None:
        """Stretch a grid of opacities, the top row first, over the rectangle."""
        grid = np.ascontiguousarray(alpha)
        height, width = grid.shape
        image = QImage(grid.data, width, height, width, QImage.Format.Format_Indexed8)
        rgb = look.colour(role).rgb() & 0xFFFFFF
        image.setColorTable([level << 24 | rgb for level in range(256)])
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        self.painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self.painter.drawImage(rect, image.convertToFormat(QImage.Format.Format_ARGB32))
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)

    def ellipse(self, rect: QRectF, role: str, width: float, dashes: Dashes = SOLID) -> None:
        self._stroke(role, width, dashes, smooth=True)
        self.painter.drawEllipse(rect)

    def hatch(self, shape: QPainterPath, role: str, tint: float = 0.25) -> None:
        self.fill(shape, role, tint)
        if not self.vector:
            self.painter.fillPath(
                shape, _hatch_brush(role, self.sharpness, self.appearance, look.theme)
            )
            return
        box = shape.boundingRect()
        with self.clipped(shape):
            for x in range(int(box.left() - box.height()), int(box.right()), self.px(_HATCH)):
                self.line(x, box.bottom(), x + box.height(), box.top(), role, 0.9)

    def line(
        self, x1: float, y1: float, x2: float, y2: float,
        role: str, width: float, dashes: Dashes = SOLID,
    ) -> None:  # fmt: skip
        self._stroke(role, width, dashes, smooth=bool(x1 != x2 and y1 != y2))
        self.painter.drawLine(QLineF(x1, y1, x2, y2))

    def outline(self, shape: Shape, role: str, width: float, dashes: Dashes = SOLID) -> None:
        self._stroke(role, width, dashes, smooth=isinstance(shape, QPolygonF))
        if isinstance(shape, QRectF):
            self.painter.drawRect(shape)
        elif isinstance(shape, QPainterPath):
            self.painter.drawPath(shape)
        elif self.vector or shape.size() < 3:
            self.painter.drawPolygon(shape)
        else:
            self._edge_by_edge(shape.toList())

    def _edge_by_edge(self, corners: list[QPointF]) -> None:
        """Qt draws wide single lines five to ten times as fast as a polygon of them."""
        painter, edges = self.painter, list(map(QLineF, corners, corners[1:] + corners[:1]))
        pen = painter.pen()
        if pen.style() == Qt.PenStyle.SolidLine:
            painter.drawLines(edges)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            painter.drawPoints(corners)  # the joins
            return
        way, width = 0.0, pen.widthF()
        for edge in edges:
            pen.setDashOffset(way / width)
            painter.setPen(pen)
            painter.drawLine(edge)
            way += edge.length()

    def arrow(self, start: QPointF, tip: QPointF, role: str, width: float) -> None:
        way = complex(tip.x() - start.x(), tip.y() - start.y())
        if not way:
            return
        head = way / abs(way) * min(abs(way), self.px(4.5 * width))
        corners = complex(tip.x(), tip.y()) + head * np.array([0, -1 + 0.42j, -1 - 0.42j, -0.8])
        self.line(start.x(), start.y(), corners[3].real, corners[3].imag, role, width)
        self._stroke(role, 0.5, SOLID, smooth=True, inside=role)
        self.painter.drawPolygon(polygon(corners.real[:3], corners.imag[:3]))

    def curve(self, x: Floats, y: Floats, role: str, width: float, dashes: Dashes = SOLID) -> None:
        self._stroke(role, width, dashes, smooth=True)
        points = polygon(x, y)
        if dashes or self.vector:
            self.painter.drawPolyline(points)
        else:  # a wide, jagged polyline takes Qt many times longer than its segments do
            pen = self.painter.pen()
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            self.painter.setPen(pen)
            self.painter.drawLines([QLineF(a, b) for a, b in pairwise(points.toList())])

    def circle(
        self, centre: QPointF, radius: float, role: str, width: float, inside: str | None = None
    ) -> None:
        self.stamp([centre], radius + width, _circle, radius, role, width, inside)

    def dots(self, centres: Iterable[QPointF], radius: float, role: str) -> None:
        self.stamp(centres, radius + 1, _circle, radius, role, 1, role)

    def diamond(self, centre: QPointF, radius: float, role: str, width: float, inside: str) -> None:
        self.stamp([centre], radius + width, _diamond, radius, role, width, inside)

    def handles(self, centres: Iterable[QPointF], role: str, size: int = 12) -> None:
        self.stamp(centres, 8, _handle, role, size)

    def stamp(
        self, centres: Iterable[QPointF], reach: float, draw: Callable[..., None], *style: Hashable
    ) -> None:
        """Repeat the small shape that `draw(surface, centre, *style)` paints within `reach`."""
        if self.vector or self._in_sprite:
            for centre in centres:
                draw(self, centre, *style)
            return
        sprite = _sprite(reach, draw, style, self.sharpness, self.appearance, look.theme)
        half = sprite.width() / self.sharpness / 2
        self.painter.translate(-half, -half)
        for centre in centres:
            self.painter.drawPixmap(centre, sprite)
        self.painter.translate(half, half)

    def text(
        self, text: str, x: float, y: float, role: str, across: float = 0, down: float = 0,
        size: float = 15, bold: bool = False, backed: bool = False,
    ) -> QRectF:  # fmt: skip
        box = self.text_box(text, x, y, across, down, size, bold)
        self.write(Words(text, box, role, size, bold, backed))
        return box

    def write(self, words: Words) -> None:
        box, font = words.box, self.appearance.font(words.size, words.bold)
        if words.backed:
            self.fill(box, "card", 0.8)
        self.painter.setFont(font)
        self.painter.setPen(look.colour(words.role))
        foot = QPointF(box.left() + 2, round(box.top() + font.pixelSize()))
        self.painter.drawText(foot, words.text)

    def _stroke(
        self, role: str, width: float, dashes: Dashes, smooth: bool, inside: str | None = None
    ) -> None:
        pen, brush = _tools(role, width, dashes, smooth, inside, self.appearance, look.theme)
        self.painter.setPen(pen)
        self.painter.setBrush(brush)
        self.painter.setRenderHint(_SMOOTH, smooth)


@contextmanager
def surface_on(widget: QWidget) -> Iterator[Surface]:
    """For a widget's `paintEvent`."""
    with QPainter(widget) as painter:
        yield Surface(painter, QRectF(widget.rect()), appearance_of(widget))


@lru_cache(maxsize=256)
def _tools(
    role: str,
    width: float,
    dashes: Dashes,
    smooth: bool,
    inside: str | None,
    appearance: Appearance,
    _theme: str,
) -> tuple[QPen, QBrush]:
    pen = QPen(look.colour(role), appearance.stroke(width))
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin if smooth else Qt.PenJoinStyle.MiterJoin)
    if dashes:
        pen.setDashPattern(dashes)
    return pen, QBrush(look.colour(inside)) if inside else QBrush()


def _circle(
    surface: Surface, centre: QPointF, radius: float, role: str, width: float, inside: str | None
) -> None:
    surface._stroke(role, width, SOLID, smooth=True, inside=inside)
    surface.painter.drawEllipse(centre, radius * surface.scale, radius * surface.scale)


def _diamond(
    surface: Surface, centre: QPointF, radius: float, role: str, width: float, inside: str
) -> None:
    surface._stroke(role, width, SOLID, smooth=True, inside=inside)
    x, y = np.array([(1, 0, -1, 0), (0, 1, 0, -1)]) * radius * surface.scale
    surface.painter.drawPolygon(polygon(centre.x() + x, centre.y() + y))


def _handle(surface: Surface, centre: QPointF, role: str, size: int) -> None:
    half = surface.px(size / 2)
    surface._stroke(role, 2, SOLID, smooth=False, inside="card")
    surface.painter.drawRect(QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half))


@lru_cache(maxsize=256)
def _sprite(
    reach: float,
    draw: Callable[..., None],
    style: tuple[Hashable, ...],
    sharpness: float,
    appearance: Appearance,
    _theme: str,
) -> QPixmap:
    def paint(surface: Surface) -> None:
        surface._in_sprite = True
        draw(surface, QPointF(), *style)

    half = appearance.px(reach) + 1
    return QPixmap.fromImage(
        picture(QRectF(-half, -half, 2 * half, 2 * half), sharpness, appearance, paint)
    )


def picture(
    area: QRectF,
    sharpness: float,
    appearance: Appearance,
    draw: Callable[[Surface], object],
    opaque: bool = False,
) -> QImage:
    """What `draw` paints within `area`, on a clear ground or on that of a card."""
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage((area.size() * sharpness).toSize(), kind)
    image.setDevicePixelRatio(sharpness)
    image.fill(look.colour("card", float(opaque)))
    if not image.isNull():
        with QPainter(image) as painter:
            painter.translate(-area.topLeft())
            draw(Surface(painter, area, appearance))
    return image


class Layer:
    """An opaque ground that is painted again only when its key changes."""

    def __init__(self) -> None:
        self._key: object = None
        self._image = QImage()

    def paint(
        self, surface: Surface, area: QRectF, key: object, draw: Callable[[Surface], object]
    ) -> None:
        if surface.vector:
            draw(surface)
            return
        key = key, area, surface.sharpness, surface.appearance.key
        if key != self._key:
            self._key, self._image = (
                key,
                picture(area, surface.sharpness, surface.appearance, draw, opaque=True),
            )
        surface.painter.drawImage(area.topLeft(), self._image)


@lru_cache(maxsize=16)
def _hatch_brush(role: str, sharpness: float, appearance: Appearance, _theme: str) -> QBrush:
    side = max(2, round(appearance.px(_HATCH) * sharpness)) / sharpness

    def draw(surface: Surface) -> None:
        for x in (-side, 0, side):
            surface.line(x - side, 2 * side, x + 2 * side, -side, role, 0.9)

    tile = picture(QRectF(0, 0, side, side), sharpness, appearance, draw)
    tile.setDevicePixelRatio(1)
    brush = QBrush(tile)
    brush.setTransform(QTransform.fromScale(1 / sharpness, 1 / sharpness))
    return brush

"""The points with one labelling, drawn alike on the board and in each small picture."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from pacgui.labs.shattering import ROOM, Survey
from pacgui.scene.model import Spot
from pacgui.theory.classes.finite import FiniteClass
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.regions import Region
from pacgui.theory.geometry.unions import boxes_of
from pacgui.ui.kit.painting.plot import Frame
from pacgui.ui.kit.painting.surface import DASHED, SOLID, Surface
from pacgui.ui.labs.marks import cross, dot

_MARGIN = ROOM + 0.05  # around 0..1, so that every shape ends inside the picture
_CLOSEST = 3  # pixels between lines that can be told apart
_SPAN = 1 + 2 * _MARGIN
_SHOWN = Box((-_MARGIN,) * 2, (1 + _MARGIN,) * 2)


@dataclass(frozen=True)
class Sketch:
    survey: Survey
    area: QRectF
    radius: float  # of a point, in pixels

    @property
    def on_line(self) -> bool:
        return self.survey.concept_class.dims == 1

    def x(self, value: float) -> float:
        return self.area.left() + min(1.0, (value + _MARGIN) / _SPAN) * self.area.width()

    def y(self, value: float) -> float:
        return self.area.bottom() - (value + _MARGIN) / _SPAN * self.area.height()

    def spot(self, at: QPointF) -> Spot:
        across = (at.x() - self.area.left()) / self.area.width()
        up = (self.area.bottom() - at.y()) / self.area.height()
        return across * _SPAN - _MARGIN, up * _SPAN - _MARGIN if not self.on_line else 0.5

    def centres(self) -> list[QPointF]:
        """On the line, points in one place are stacked, so that none hides another."""
        xs = self.survey.points[0].tolist()
        if not self.on_line:
            ys = self.survey.points[1].tolist()
            return [QPointF(self.x(x), self.y(y)) for x, y in zip(xs, ys, strict=True)]
        centres = []
        for index, x in enumerate(xs):
            step = min(2.6 * self.radius, 0.7 * self.area.height() / xs.count(x))
            level = xs[:index].count(x) - (xs.count(x) - 1) / 2
            centres.append(QPointF(self.x(x), self.area.center().y() + level * step))
        return centres

    def _pieces(self, shapes: tuple[Region, ...]) -> list[Region]:
        """On the line, a union is drawn interval by interval."""
        drawn = [each for each in shapes if not each.empty]
        return [box for each in drawn for box in boxes_of(each)] if self.on_line else drawn

    def draw_grid(self, surface: Surface) -> None:
        """The lines on which a finite class has its sides, or a shade if they are too close."""
        own = self.survey.concept_class
        if not isinstance(own, FiniteClass):
            return
        whole = QRectF(QPointF(self.x(0), self.y(1)), QPointF(self.x(1), self.y(0)))
        if whole.width() / own.grid.n < surface.px(_CLOSEST):
            surface.fill(whole, "muted", 0.1)
            return
        width = surface.px(1)
        for at in own.grid.lines[0].tolist():
            x, y = self.x(at) - width / 2, self.y(at) - width / 2
            surface.fill(QRectF(x, whole.top(), width, whole.height()), "muted", 0.3)
            if not self.on_line:
                surface.fill(QRectF(whole.left(), y, whole.width(), width), "muted", 0.3)

    def draw_axis(self, surface: Surface) -> None:
        if self.on_line:
            y = self.area.center().y()
            surface.line(self.area.left(), y, self.area.right(), y, "muted", 1)

    def draw_labelling(self, surface: Surface, index: int) -> None:
        """A solid shape realises it. Dashed ones show why none can, with the points at fault."""
        labelling = self.survey.labellings[index]
        role, dashes = ("hypothesis", SOLID) if labelling.realisable else ("error", DASHED)
        width = min(3.0, max(1.0, self.radius / surface.scale / 3))
        frame = Frame(self.area, _SHOWN, surface.appearance)
        with surface.clipped(self.area):
            for region in self._pieces(labelling.shapes):
                shape = frame.shape(region)
                if self.on_line:
                    shape = frame.rect(Box.of(region.bounds.spans[0], (0.05, 0.95)))
                if isinstance(shape, QPolygonF) and shape.size() == 2:  # or its dashes overlap
                    start, end = shape.toList()
                    surface.line(start.x(), start.y(), end.x(), end.y(), role, width, dashes)
                    continue
                surface.fill(shape, role, 0.2 if labelling.realisable else 0.06)
                surface.outline(shape, role, width, dashes)
        centres = self.centres()
        for point in labelling.forbidding:  # behind the point, whose label must stay plain to see
            cross(surface, centres[point], 1.8 * self.radius, "error")
        for centre, positive in zip(centres, labelling.labels, strict=True):
            dot(surface, centre, self.radius, positive)

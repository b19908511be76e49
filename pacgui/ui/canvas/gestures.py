"""What the pointer does at each place on the canvas. Hits are tested in pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, Qt

from pacgui.scene import edits
from pacgui.scene.edits.brush import Stroke
from pacgui.scene.edits.clusters import (
    add_cluster,
    footprint,
    movable_parts,
    move_cluster,
    remove_cluster,
)
from pacgui.scene.framing import rounded
from pacgui.scene.model import Scene
from pacgui.scene.problem import labelled_table
from pacgui.scene.records import Point
from pacgui.scene.targets import pieces
from pacgui.theory.geometry.boxes import BOTTOM, INTERVAL, LEFT, RECTANGLE, RIGHT, TOP, Box, Side
from pacgui.ui.canvas import line_layout
from pacgui.ui.canvas.dots import Dots
from pacgui.ui.canvas.visible import Visible
from pacgui.ui.kit.painting.plot import Frame
from pacgui.ui.session.state import Tool

Cursor = Qt.CursorShape
Edit = Callable[[Scene], Scene]
Drag = Callable[[Scene, QPointF], Scene]
WOBBLE = 9  # pixels that a click may wander
_REACH = 9  # pixels within which an edge is caught
_CORNERS = {(LEFT, TOP), (RIGHT, BOTTOM)}


@dataclass(frozen=True)
class Grip:
    """What a press at some place would do. Without `click`, a drag starts at once."""

    cursor: Cursor
    drag: Drag | None = None
    click: Edit | None = None


@dataclass(frozen=True)
class Gestures:
    """Edits go to the newest scene, which is ahead of the picture while a slow learner works."""

    visible: Visible
    frame: Frame
    dots: Dots
    limits: Box  # how far an edge or a point can be dragged

    def grip(self, at: QPointF) -> Grip:
        visible, scene = self.visible, self.visible.newest
        if visible.tool in (Tool.BRUSH, Tool.ERASER):
            return self._brush()
        if visible.tool is Tool.CLUSTERS:
            sides = (RECTANGLE if scene.concept_class.dims == 2 else INTERVAL).sides
            grips = [
                self._box_grip(at, box, sides, partial(_move_cluster, index), None)
                for index, box in self._clusters_smallest_first()
            ]
            add = partial(add_cluster, centre=self._point(at))
            return next(filter(None, grips), Grip(Cursor.CrossCursor, click=add))

        if (index := self._placed_at(at)) is not None:
            return Grip(Cursor.PointingHandCursor, partial(self._carry, index), lambda same: same)
        place = None if labelled_table(scene) else partial(edits.place, point=self._point(at))
        if visible.view.hidden:
            guess = pieces(scene.guess)[0] if scene.guess else edits.first_guess(scene)
            grips = [self._box_grip(at, guess, scene.concept_class.sides, edits.move_guess, place)]
        else:
            grips = [
                self._box_grip(
                    at, box, scene.concept_class.sides, partial(_move_target, index), place
                )
                for index, box in enumerate(pieces(scene.target) if place else ())
            ]
        edges_first = sorted(
            filter(None, grips), key=lambda grip: grip.cursor == Cursor.OpenHandCursor
        )
        return next(
            iter(edges_first),
            Grip(Cursor.CrossCursor if place else Cursor.ArrowCursor, click=place),
        )

    def removal(self, at: QPointF) -> Edit | None:
        if self.visible.tool is Tool.CLUSTERS:
            reach = self.frame.px(_REACH)
            for index, box in self._clusters_smallest_first():
                if self.frame.rect(box).adjusted(-reach, -reach, reach, reach).contains(at):
                    return partial(remove_cluster, index=index)
            return None
        position = self.dots.at(at)
        return (
            None
            if position is None
            else partial(edits.remove, points=self.dots.points, position=position)
        )

    def flip(self, at: QPointF) -> Edit | None:
        position = self.dots.at(at)
        return (
            None
            if position is None
            else partial(edits.flip, points=self.dots.points, position=position)
        )

    def _placed_at(self, at: QPointF) -> int | None:
        if (position := self.dots.at(at, placed_only=True)) is None:
            return None
        index = position - self.dots.points.drawn
        shown, newest = self.visible.scene.sample.placed, self.visible.newest.sample.placed
        return index if newest[index : index + 1] == (shown[index],) else None

    def _clusters_smallest_first(self) -> list[tuple[int, Box]]:
        def size(numbered: tuple[int, Box]) -> float:
            rect = self.frame.rect(numbered[1])
            return rect.width() * rect.height()

        boxes = map(footprint, movable_parts(self.visible.newest))
        return sorted(enumerate(boxes), key=size)

    def _brush(self) -> Grip:
        strokes: list[Stroke] = []

        def drag(scene: Scene, at: QPointF) -> Scene:
            if not strokes:
                strokes.append(Stroke(scene, erasing=self.visible.tool is Tool.ERASER))
            x, y = self.frame.data(at)
            if scene.concept_class.dims == 1:
                y = (y - line_layout.DENSITY_BASE) / (
                    line_layout.DENSITY_TOP - line_layout.DENSITY_BASE
                )
            return strokes[0].to(scene, (x, y))

        return Grip(Cursor.CrossCursor, drag)

    def _box_grip(
        self,
        at: QPointF,
        box: Box,
        sides: tuple[Side, ...],
        apply: Callable[[Scene, Box], Scene],
        click: Edit | None,
    ) -> Grip | None:
        rect, reach = self.frame.rect(box), self.frame.px(_REACH)
        if not rect.adjusted(-reach, -reach, reach, reach).contains(at):
            return None
        depths = {
            LEFT: at.x() - rect.left(), RIGHT: rect.right() - at.x(),
            BOTTOM: rect.bottom() - at.y(), TOP: at.y() - rect.top(),
        }  # fmt: skip
        caught = []
        for axis, size in enumerate((rect.width(), rect.height())[: len(box.low)]):
            nearest = min((side for side in sides if side.axis == axis), key=depths.__getitem__)
            if depths[nearest] <= min(reach, size / 4):  # a small box keeps an inside to hold
                caught.append(nearest)
        if not caught:
            return Grip(
                Cursor.OpenHandCursor,
                lambda scene, to: apply(scene, self._shifted(box, at, to)),
                click,
            )
        if len(caught) == 2:
            cursor = Cursor.SizeFDiagCursor if tuple(caught) in _CORNERS else Cursor.SizeBDiagCursor
        else:
            cursor = Cursor.SizeVerCursor if caught[0].axis else Cursor.SizeHorCursor
        return Grip(cursor, lambda scene, to: apply(scene, self._stretched(box, caught, at, to)))

    def _stretched(self, box: Box, sides: list[Side], start: QPointF, end: QPointF) -> Box:
        """An edge that passes its opposite becomes that one."""
        way = (
            (end.x() - start.x()) * self.frame.pixel[0],
            (start.y() - end.y()) * self.frame.pixel[1],
        )
        for side in sides:
            if way[side.axis]:
                edge, (low, high) = box.edge(side), self.limits.spans[side.axis]
                to = rounded(edge + way[side.axis], self.frame.pixel[side.axis])
                box = box.with_edge(side, min(max(to, min(low, edge)), max(high, edge)))
        return Box.spanning(box.low, box.high)

    def _shifted(self, box: Box, start: QPointF, end: QPointF) -> Box:
        ways = zip(self.frame.data(start), self.frame.data(end), self.frame.pixel, strict=True)
        spans = [
            [float(f"{edge + rounded(to - origin, pixel):.14g}") for edge in span]
            for span, (origin, to, pixel) in zip(box.spans, ways, strict=False)
        ]
        return Box(*zip(*spans, strict=True))

    def _carry(self, index: int, scene: Scene, to: QPointF) -> Scene:
        return edits.move_placed(scene, index, self._point(to))

    def _point(self, at: QPointF) -> Point:
        values = map(rounded, self.frame.data(at), self.frame.pixel)
        return tuple(values)[: self.visible.scene.concept_class.dims]


def _move_target(index: int, scene: Scene, box: Box) -> Scene:
    return edits.move_target(scene, index, box)


def _move_cluster(index: int, scene: Scene, box: Box) -> Scene:
    return move_cluster(scene, index, box)

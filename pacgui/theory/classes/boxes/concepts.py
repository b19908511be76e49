"""Boxes as a scene records them."""

from functools import partial
from math import inf
from typing import ClassVar, Self

from pacgui.caching import cached_property
from pacgui.phrases import translatable
from pacgui.refusal import Refusal
from pacgui.theory.arrays import Point
from pacgui.theory.classes.concept import Concept, Parameter
from pacgui.theory.classes.handles import Grip, Handle, Viewport, box_grip, box_handles
from pacgui.theory.geometry.boxes import SIDES, Box, Side
from pacgui.theory.records import Coordinate, Pair, Record

_TITLES = (
    translatable("Left side"),
    translatable("Right side"),
    translatable("Bottom side"),
    translatable("Top side"),
)


class Piece(Record, frozen=True):
    """A second box, which takes the target out of the class."""

    x: Pair
    y: Pair | None = None


class BoxConcept(Concept, frozen=True):
    sides: ClassVar[tuple[Side, ...]]  # those that are free

    @classmethod
    def of(cls, box: Box, second: Box | None = None) -> Self:
        raise NotImplementedError

    @property
    def pieces(self) -> tuple[Box, ...]:
        raise NotImplementedError

    @property
    def landmarks(self) -> list[Point]:
        return [corner for box in self.pieces for corner in (box.low, box.high)]

    def check(self) -> None:
        plane = len(self.sides) > 2
        for box, prefix in zip(self.pieces, ("", "second."), strict=False):
            if (len(box.low) == 2) != plane:
                expected = "a y in the plane" if plane else "no y on the line"
                raise Refusal(f"{prefix}y: expected {expected}")
            for name, (low, high) in zip("xy", box.spans, strict=False):
                if low > high:
                    expected = f"the smaller end first, got [{low}, {high}]"
                    raise Refusal(f"{prefix}{name}: expected {expected}")

    def handles(self, view: Viewport) -> list[Handle]:
        return [handle for box in self.pieces for handle in box_handles(box, self.sides)]

    def grip(self, at: Point, view: Viewport) -> Grip[Concept] | None:
        grips = [
            grip.then(partial(self._with, index))
            for index, box in enumerate(self.pieces)
            if (grip := box_grip(box, self.sides, at, view))
        ]
        return min(grips, key=lambda grip: grip.hold == "whole", default=None)

    def parameters(self) -> list[list[Parameter | str]]:
        left, *rest = (
            Parameter(side.name, title, self.pieces[0].edge(side))
            for side, title in zip(self.sides, _TITLES, strict=False)
        )
        across: list[Parameter | str] = [left, "≤ x ≤", rest[0]] if rest else [left, "≤ x"]
        return [across, [rest[1], "≤ y ≤", rest[2]]] if len(rest) == 3 else [across]

    def typed(self, name: str, value: float) -> Self:
        """Past its opposite, a side takes that one along, so the next field typed completes it."""
        side = next(each for each in self.sides if each.name == name)
        box = self.pieces[0].with_edge(side, value)
        return self._with(0, box.with_edge(side.opposite, value) if box.empty else box)

    def _with(self, index: int, box: Box) -> Self:
        boxes = list(self.pieces)
        boxes[index] = box
        return self.of(*boxes)


class Threshold(BoxConcept, frozen=True, tag="threshold"):
    at: Coordinate
    sides = SIDES[:1]

    @classmethod
    def of(cls, box: Box, second: Box | None = None) -> Self:
        return cls(box.low[0])

    @property
    def pieces(self) -> tuple[Box, ...]:
        return (Box((self.at,), (inf,)),)


class Interval(BoxConcept, frozen=True, tag="interval"):
    x: Pair
    second: Piece | None = None
    sides = SIDES[:2]

    @classmethod
    def of(cls, box: Box, second: Box | None = None) -> Self:
        return cls(box.spans[0], Piece(*second.spans) if second else None)

    @cached_property
    def pieces(self) -> tuple[Box, ...]:
        return Box.of(self.x), *_boxes(self.second)


class Rectangle(BoxConcept, frozen=True, tag="rectangle"):
    x: Pair
    y: Pair
    second: Piece | None = None
    sides = SIDES

    @classmethod
    def of(cls, box: Box, second: Box | None = None) -> Self:
        return cls(box.spans[0], box.spans[1], Piece(*second.spans) if second else None)

    @cached_property
    def pieces(self) -> tuple[Box, ...]:
        return Box.of(self.x, self.y), *_boxes(self.second)


def _boxes(piece: Piece | None) -> list[Box]:
    return [Box.of(piece.x, piece.y)] if piece else []

"""Thresholds, intervals and rectangles are all closed boxes, with 1, 2 or 4 free sides."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple, Self

import numpy as np

from pacgui.theory.arrays import Bools, Floats


class Side(NamedTuple):
    name: str
    axis: int
    upper: bool


LEFT = Side("left", 0, False)
RIGHT = Side("right", 0, True)
BOTTOM = Side("bottom", 1, False)
TOP = Side("top", 1, True)


@dataclass(frozen=True)
class ConceptClass:
    name: str
    dims: int
    sides: tuple[Side, ...]

    @property
    def k(self) -> int:
        """The number of free sides, which is also the VC dimension."""
        return len(self.sides)


THRESHOLD = ConceptClass("threshold", 1, (LEFT,))
INTERVAL = ConceptClass("interval", 1, (LEFT, RIGHT))
RECTANGLE = ConceptClass("rectangle", 2, (LEFT, RIGHT, BOTTOM, TOP))
CLASSES = {concept_class.name: concept_class for concept_class in (THRESHOLD, INTERVAL, RECTANGLE)}


@dataclass(frozen=True)
class Box:
    """The points with low ≤ x ≤ high on every axis. Sides may be infinite."""

    low: tuple[float, ...]
    high: tuple[float, ...]

    @classmethod
    def nothing(cls, dims: int) -> Self:
        return cls((inf,) * dims, (-inf,) * dims)

    @classmethod
    def spanning(cls, a: tuple[float, ...], b: tuple[float, ...]) -> Self:
        """The box with two opposite corners at a and b, in either order."""
        return cls(tuple(map(min, a, b)), tuple(map(max, a, b)))

    @property
    def empty(self) -> bool:
        return any(low > high for low, high in self.spans)

    @property
    def spans(self) -> tuple[tuple[float, float], ...]:
        """(low, high) for each axis."""
        return tuple(zip(self.low, self.high, strict=True))

    @property
    def batch(self) -> "Boxes":
        return Boxes(np.array(self.low, float)[:, None], np.array(self.high, float)[:, None])

    def edge(self, side: Side) -> float:
        return (self.high if side.upper else self.low)[side.axis]

    def with_edge(self, side: Side, at: float) -> "Box":
        corner = list(self.high if side.upper else self.low)
        corner[side.axis] = at
        return Box(self.low, tuple(corner)) if side.upper else Box(tuple(corner), self.high)

    def contains(self, points: Floats) -> Bools:
        inside = np.ones(points.shape[1:], bool)
        for values, (low, high) in zip(points, self.spans, strict=True):
            inside &= values >= low
            if high < inf:
                inside &= values <= high
        return inside

    def __and__(self, other: "Box") -> "Box":
        return Box(tuple(map(max, self.low, other.low)), tuple(map(min, self.high, other.high)))


@dataclass(frozen=True, eq=False)
class Boxes:
    """Many boxes at once: `low` and `high` have the shape (axes, boxes)."""

    low: Floats
    high: Floats

    @classmethod
    def of(cls, boxes: list[Box]) -> Self:
        return cls(
            np.array([box.low for box in boxes], float).T,
            np.array([box.high for box in boxes], float).T,
        )

    def __len__(self) -> int:
        return int(self.low.shape[1])

    def __getitem__(self, index: int) -> Box:
        return Box(tuple(self.low[:, index].tolist()), tuple(self.high[:, index].tolist()))

    def __and__(self, box: Box) -> "Boxes":
        other = box.batch
        return Boxes(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    @property
    def empty(self) -> Bools:
        return np.asarray((self.low > self.high).any(axis=0))

    def within(self, box: Box) -> bool:
        other = box.batch
        return bool((self.low >= other.low).all() and (self.high <= other.high).all())

    def contain(self, points: Floats) -> Bools:
        """For points of shape (axes, boxes, m): which of each box's own m points it holds."""
        inside = (points >= self.low[..., None]) & (points <= self.high[..., None])
        return np.asarray(inside.all(axis=0))

    def in_class(self, concept_class: ConceptClass) -> "Boxes":
        """A threshold has no right side: send that of each box that is not empty to infinity."""
        if RIGHT in concept_class.sides:
            return self
        return Boxes(self.low, np.where(self.empty, -inf, inf)[None])

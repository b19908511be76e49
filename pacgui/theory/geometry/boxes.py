"""Closed boxes with sides along the axes, on the line or in the plane."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, Self

import numpy as np

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.geometry.outlines import Outlines
from pacgui.theory.geometry.regions import Region


class Side(NamedTuple):
    name: str
    axis: int
    upper: bool

    @property
    def opposite(self) -> "Side":
        return SIDES[2 * self.axis + (not self.upper)]


LEFT = Side("left", 0, False)
RIGHT = Side("right", 0, True)
BOTTOM = Side("bottom", 1, False)
TOP = Side("top", 1, True)
SIDES = LEFT, RIGHT, BOTTOM, TOP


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

    @classmethod
    def of(cls, *spans: tuple[float, float] | None) -> Self:
        """From (low, high) along x and, unless it is None, along y."""
        low, high = zip(*filter(None, spans), strict=True)
        return cls(low, high)

    @property
    def box(self) -> Self:
        return self

    @property
    def bounds(self) -> Self:
        return self

    @property
    def lines(self) -> Floats:
        if self.empty:
            return np.array([[0.0], [0.0], [-1.0]])
        (left, right), (bottom, top) = self.spans
        lines = [(1, 0, -left), (-1, 0, right), (0, 1, -bottom), (0, -1, top)]
        return np.array([line for line in lines if line[2] < inf], float).reshape(-1, 3).T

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
    def joined(cls, batches: Sequence[Self]) -> Self:
        return cls(np.hstack([b.low for b in batches]), np.hstack([b.high for b in batches]))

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

    def within(self, region: Region) -> bool:
        if region.box is None:
            return False
        other = region.box.batch
        return bool((self.low >= other.low).all() and (self.high <= other.high).all())

    def contain(self, points: Floats) -> Bools:
        """For points of shape (axes, boxes, m): which of each box's own m points it holds."""
        inside = (points >= self.low[..., None]) & (points <= self.high[..., None])
        return np.asarray(inside.all(axis=0))

    def outlines(self, frame: Box) -> Outlines:
        cut = self & frame
        owners = np.flatnonzero(~cut.empty)
        (left, bottom), (right, top) = cut.low[:, owners], cut.high[:, owners]
        corners = np.array([left, right, right, left]) + 1j * np.array([bottom, bottom, top, top])
        return Outlines(corners.T.ravel(), owners.repeat(4), len(self))

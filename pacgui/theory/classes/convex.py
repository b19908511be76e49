"""Convex sets: polygons as targets, and the convex hull as the learner."""

from cmath import phase
from functools import partial
from itertools import pairwise
from math import cos, pi, sin
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta

from pacgui.caching import cached_property
from pacgui.phrases import translatable
from pacgui.refusal import Refusal
from pacgui.theory.arrays import Bools, Floats, Ints, Point, Vectors, vectors
from pacgui.theory.classes.concept import Concept, Parameter
from pacgui.theory.classes.concept_class import (
    DIAMOND,
    DIAMOND_WITH_CENTRE,
    Arrangement,
    ConceptClass,
)
from pacgui.theory.classes.handles import Grip, Handle, Viewport, share_of
from pacgui.theory.classes.learner import Learner
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.convex import Hull, Polygons
from pacgui.theory.geometry.hulls import hull, hulls
from pacgui.theory.geometry.regions import Region
from pacgui.theory.growth import counting
from pacgui.theory.records import Pair

MOST_CORNERS = 1_000
_STRAIGHT = 1e-9  # radians; a smaller turn is rounding
_MOST_RINGS = 40  # around the hull's corners; more would hide the hull
_ROOM_TO_ADD = 4  # an edge shorter than so many reaches of the pointer has no handle of its own


class Polygon(Concept, frozen=True, tag="polygon"):
    corners: Annotated[tuple[Pair, ...], Meta(min_length=3, max_length=MOST_CORNERS)]
    hint = translatable("Pull a small handle to add a corner, right-click a corner to remove it.")

    @cached_property
    def pieces(self) -> tuple[Hull]:
        corners, turns = self._turns
        return (Hull(np.array(corners if sum(turns) > 0 else corners[::-1], complex)),)

    @cached_property
    def _turns(self) -> tuple[list[complex], list[float]]:
        """The corners without repeats, and the angle by which the outline turns at each."""
        given = [complex(*corner) for corner in self.corners]
        corners = [z for z, before in zip(given, given[-1:] + given, strict=False) if z != before]
        x, y = zip(*self.corners, strict=True)
        width, height = max(x) - min(x) or 1.0, max(y) - min(y) or 1.0
        edges = [  # whatever the axes' units are
            complex((end - start).real / width, (end - start).imag / height)
            for start, end in pairwise([*corners[-1:], *corners, *corners[:1]])
        ]
        return corners, [phase(after * before.conjugate()) for before, after in pairwise(edges)]

    @property
    def landmarks(self) -> list[Point]:
        return list(self.corners)

    def check(self) -> None:
        corners, turns = self._turns
        expected = "corners: expected a convex polygon"
        if len(corners) < 3 or max(map(abs, turns)) > pi - _STRAIGHT:
            raise Refusal(f"{expected}, got one that has no area or doubles back on itself")
        if abs(abs(total := sum(turns)) - 2 * pi) > 1:
            raise Refusal(f"{expected} with its corners in order, got edges that cross")
        dents = [(turn if total > 0 else -turn) < -_STRAIGHT for turn in turns]
        if any(dents):
            dent = corners[dents.index(True)]
            raise Refusal(f"{expected}, got one that bends inwards at [{dent.real}, {dent.imag}]")

    def handles(self, view: Viewport) -> list[Handle]:
        middles = [
            Handle(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), "add")
            for a, b in zip(self.corners, self.corners[1:] + self.corners[:1], strict=True)
            if view.distance(a, b) > _ROOM_TO_ADD * view.reach
        ]
        return [*map(Handle, self.corners), *middles * (len(self.corners) < MOST_CORNERS)]

    def grip(self, at: Point, view: Viewport) -> Grip[Concept] | None:
        handles = self.handles(view)
        if (index := view.nearest([handle.at for handle in handles], at)) is not None:
            start = handles[index].at
            others = [corner for corner in self.corners if corner != start]
            return Grip("point", lambda to: _around([*others, view.carried(start, at, to)]))
        if self.pieces[0].contains(np.array(at)[:, None])[0]:
            return Grip("whole", partial(self._shifted, view, at))
        return None

    def without(self, at: Point, view: Viewport) -> Self | None:
        if (index := view.nearest(list(self.corners), at)) is None:
            return None
        rest = self.corners[:index] + self.corners[index + 1 :]
        if _around(list(rest)) is None:
            raise Refusal(translatable("A polygon needs three corners."))
        return type(self)(rest)

    def parameters(self) -> list[list[Parameter | str]]:
        across, up = translatable("x of the corner"), translatable("y of the corner")
        return [
            ["x", Parameter(f"x{n}", across, x), "y", Parameter(f"y{n}", up, y)]
            for n, (x, y) in enumerate(self.corners, 1)
        ]

    def typed(self, name: str, value: float) -> Self:
        corners, index = list(self.corners), int(name[1:]) - 1
        x, y = corners[index]
        corners[index] = (value, y) if name[0] == "x" else (x, value)
        changed = type(self)(tuple(corners))
        try:
            changed.check()
        except Refusal as refusal:
            raise Refusal(translatable("The polygon would not be convex.")) from refusal
        return changed

    def _shifted(self, view: Viewport, start: Point, end: Point) -> Self:
        moved = (view.shifted(corner, start, end) for corner in self.corners)
        return type(self)(tuple((x, y) for x, y in moved))


def _around(points: list[Point]) -> Polygon | None:
    """The hull of the points, if it has an area. A corner that is pushed inside it goes."""
    corners = hull(np.array(points).T).corners.tolist()
    return Polygon(tuple((z.real, z.imag) for z in corners)) if len(corners) > 2 else None


class ConvexHull(Learner):
    name, title = "tightest", translatable("Convex hull")
    rule = translatable("The smallest convex set that holds every positive point.")
    inside_target, needs, call_cost = True, "positive hull", 20_000

    def cost(self, m: int, clean: bool) -> float:
        return 100 + (4 if clean else 8) * m

    def fit(self, points: Floats, labels: Bools) -> Polygons:
        return hulls(points, labels)

    def support(self, hypothesis: Region, points: Floats, labels: Bools) -> Ints:
        corners = _corners(hypothesis)
        if len(corners) > _MOST_RINGS:
            return np.empty(0, np.int64)
        level = np.flatnonzero(np.isin(points[0], corners.real, kind="sort") & labels)
        places, first = np.unique(vectors(points[:, level]), return_index=True)
        return np.asarray(level[first[np.isin(places, corners)]])


def _corners(hypothesis: Region) -> Vectors:
    return hypothesis.batch.outlines(hypothesis.bounds).corners


def _polygon(area: Box, shares: list[tuple[float, float]]) -> Concept:
    polygon = _around([share_of(area, *share) for share in shares])
    assert polygon is not None
    return polygon


def _on_circle(turns: list[float], radius: float) -> list[tuple[float, float]]:
    return [(0.5 + radius * cos(2 * pi * t), 0.5 + radius * sin(2 * pi * t)) for t in turns]


class ConvexClass(ConceptClass, frozen=True, tag="convex"):
    concept, dims, vc_dimension, learners = Polygon, 2, None, (ConvexHull(),)
    title = translatable("Convex set")
    arrangements = (
        Arrangement(
            "circle",
            translatable("On a circle"),
            ((0.9, 0.5), (0.7, 0.85), (0.3, 0.85), (0.1, 0.5), (0.3, 0.15), (0.7, 0.15)),
        ),
        DIAMOND,
        DIAMOND_WITH_CENTRE,
    )
    obstruction_key = translatable("a negative point in the hull of the positives")
    vc_argument = translatable(
        "Convex sets have infinite VC dimension. Points on a circle are shattered, however many: "
        "the hull of some of them holds none of the others."
    )

    def labellings(self, points: Floats) -> int | None:
        return counting.by_convex_sets(points)

    def member(self, region: Region) -> Region:
        return region

    def describe(self, hypothesis: Region) -> dict[str, Any]:
        return {"corners": [[z.real, z.imag] for z in _corners(hypothesis).tolist()]}

    def usual_target(self, area: Box) -> Concept:
        """The preset `ring` lies inside it."""
        return _polygon(
            area, [(0.22, 0.18), (0.72, 0.14), (0.88, 0.55), (0.55, 0.88), (0.14, 0.66)]
        )

    def random_target(self, area: Box, rng: np.random.Generator) -> Concept:
        count, start, size, *jitter = rng.random(9).tolist()
        count = 3 + int(4 * count)
        turns = [start + (i + 0.5 * jitter[i]) / count for i in range(count)]
        return _polygon(area, _on_circle(turns, 0.34 + 0.12 * size))

    def first_guess(self, area: Box) -> Concept:
        return _polygon(area, _on_circle([0, 0.25, 0.5, 0.75], 0.12))

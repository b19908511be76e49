"""The three classes of boxes. The number of free sides is also the VC dimension."""

from math import inf, isfinite
from typing import Any, ClassVar

import numpy as np

from pacgui.phrases import translatable
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.bounds.formulas import ConsistentThreshold
from pacgui.theory.classes.boxes.concepts import BoxConcept, Interval, Rectangle, Threshold
from pacgui.theory.classes.boxes.fewest_mistakes import FewestMistakes
from pacgui.theory.classes.boxes.tightest import Tightest
from pacgui.theory.classes.boxes.version_space import reachable
from pacgui.theory.classes.boxes.widest import Middle, Widest
from pacgui.theory.classes.concept import Concept
from pacgui.theory.classes.concept_class import (
    DIAMOND,
    DIAMOND_WITH_CENTRE,
    Arrangement,
    ConceptClass,
    VersionSpace,
)
from pacgui.theory.classes.handles import share_of
from pacgui.theory.classes.learner import Learner
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.regions import Region
from pacgui.theory.growth import counting
from pacgui.theory.growth.arrangements import RECTANGLE_GROWTH, Spots, on_two_diagonals

_ON_THE_LINE = (
    Arrangement("one_point", translatable("One point"), ((0.5, 0.5),)),
    Arrangement("two_points", translatable("Two points"), ((0.3, 0.4), (0.7, 0.6))),
    Arrangement("three_points", translatable("Three points"), ((0.2, 0.3), (0.5, 0.8), (0.8, 0.4))),
)


def _learners(concept: type[BoxConcept]) -> tuple[Learner, ...]:
    return tuple(each(concept.sides) for each in (Tightest, Widest, Middle, FewestMistakes))


def _share(area: Box, across: tuple[float, float], up: tuple[float, float]) -> Box:
    return Box(*(share_of(area, *corner) for corner in zip(across, up, strict=True)))


class BoxClass(ConceptClass, frozen=True):
    concept: ClassVar[type[BoxConcept]]
    usual: ClassVar[tuple[float, float]]  # the usual target's shares of the area, along x
    along_axes = has_version_space = True
    obstruction_key = translatable("a negative point that comes with the positives")

    def member(self, region: Region) -> Box | None:
        return region.box

    def version_space(self, points: Floats, labels: Bools) -> VersionSpace:
        tightest = self.learners[0].run(points, labels).hypothesis.bounds
        return VersionSpace(reachable(self.concept.sides, tightest, points, labels), [tightest])

    def describe(self, hypothesis: Region) -> dict[str, Any]:
        spans = [[end if isfinite(end) else None for end in s] for s in hypothesis.bounds.spans]
        return dict(zip("xy", spans, strict=False))

    def usual_target(self, area: Box) -> Concept:
        return self.concept.of(_share(area, self.usual, (0.25, 0.75)))

    def random_target(self, area: Box, rng: np.random.Generator) -> Concept:
        width, start = rng.random((2, 2))
        width = 0.3 + 0.35 * width
        start = 0.05 + (0.9 - width) * start
        start += width / 2 * (self.concept is Threshold)
        return self.concept.of(
            Box(*(share_of(area, *at.tolist()) for at in (start, start + width)))
        )

    def first_guess(self, area: Box) -> Concept:
        return self.concept.of(_share(area, (0.42, 0.58), (0.42, 0.58)))

    def two_pieces(self, area: Box) -> Concept | None:
        first, second = ((0.1, 0.45), (0.15, 0.65)), ((0.68, 0.9), (0.55, 0.88))
        return self.concept.of(_share(area, *first), _share(area, *second))

    def recorded(self, region: Region) -> Concept:
        return self.concept.of(region.bounds)


class ThresholdClass(BoxClass, frozen=True, tag="threshold"):
    concept, dims, vc_dimension, learners = Threshold, 1, 1, _learners(Threshold)
    title, usual, arrangements = translatable("Threshold"), (0.4, 1.0), _ON_THE_LINE
    consistent_bound = ConsistentThreshold()
    vc_argument = translatable(
        "Thresholds have VC dimension 1. One point can be shattered, but no two: "
        "a threshold that holds the left one holds the right one too."
    )

    def labellings(self, points: Floats) -> int | None:
        return counting.on_the_line(points, self.vc_dimension)

    def member(self, region: Region) -> Box | None:
        return region.box if region.bounds.high[0] == inf else None

    def describe(self, hypothesis: Region) -> dict[str, Any]:
        return {"at": super().describe(hypothesis)["x"][0]}

    def first_guess(self, area: Box) -> Concept:
        return Threshold(*share_of(area, 0.5))

    def two_pieces(self, area: Box) -> None:
        return None


class IntervalClass(BoxClass, frozen=True, tag="interval"):
    """Sauer's bound on its growth is exact."""

    concept, dims, vc_dimension, learners = Interval, 1, 2, _learners(Interval)
    title, usual, arrangements = translatable("Interval"), (0.3, 0.75), _ON_THE_LINE
    vc_argument = translatable(
        "Intervals have VC dimension 2. Two points can be shattered, but no three: "
        "an interval that holds the outer two holds the middle one too."
    )

    def labellings(self, points: Floats) -> int | None:
        return counting.on_the_line(points, self.vc_dimension)


class RectangleClass(BoxClass, frozen=True, tag="rectangle"):
    concept, dims, vc_dimension, learners = Rectangle, 2, 4, _learners(Rectangle)
    title, usual = translatable("Rectangle"), (0.2, 0.8)
    arrangements = (
        DIAMOND,
        Arrangement(
            "diagonal", translatable("Diagonal"), tuple((at, at) for at in (0.14, 0.38, 0.62, 0.86))
        ),
        DIAMOND_WITH_CENTRE,
    )
    vc_argument = translatable(
        "Rectangles have VC dimension 4. A diamond can be shattered, but no five points: "
        "a rectangle that holds a leftmost, a rightmost, a lowest and a highest one holds all five."
    )

    def labellings(self, points: Floats) -> int | None:
        return counting.by_rectangles(points)

    def growth(self, n: int) -> int:
        return RECTANGLE_GROWTH[n] if n < len(RECTANGLE_GROWTH) else super().growth(n)

    def best_points(self, n: int) -> Spots:
        return on_two_diagonals(n)

"""The line that keeps furthest from the nearest point."""

from functools import partial
from math import isfinite

import numpy as np

from pacgui.phrases import Phrase, translatable
from pacgui.theory.arrays import Bools, Floats, Ints, vectors
from pacgui.theory.bounds.formulas import Bound, Sharp
from pacgui.theory.classes.half_planes.lines import chord
from pacgui.theory.classes.half_planes.perceptron import History
from pacgui.theory.classes.learner import Learner, Mark, Result
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.convex import HalfPlanes
from pacgui.theory.geometry.regions import Region
from pacgui.theory.geometry.separation import Separation, separate

# Where no line separates, the perceptron gets so many updates on so many of the first points.
_FALLBACK_UPDATES = _FALLBACK_POINTS = 1_000
_MOST_RINGS = 24  # more points than two or three are on the margin only by a tie
_CONDITIONS = translatable(
    "Holds for the maximum margin and every distribution, if the target is a half-plane that was "
    "fixed before the m points were drawn, and no other points are added."
)
_NO_LINE = Phrase(
    translatable("No line separates the points, so h is the perceptron’s best line so far.")
)


class MaxMargin(Learner):
    name, title = "max-margin", translatable("Maximum margin")
    rule = translatable("The separating line that keeps furthest from the nearest point.")
    needs, points_at_once, call_cost = "both hulls", 1 << 16, 25_000

    def cost(self, m: int, clean: bool) -> float:
        return 20 + 2 * m if clean else 300_000 + 2 * m

    def fit(self, points: Floats, labels: Bools) -> HalfPlanes:
        return HalfPlanes(_lines(points, labels).lines)

    def run(self, points: Floats, labels: Bools) -> Result:
        lines, margins = _lines(points[:, None], labels[None])
        hypothesis, margin = HalfPlanes(lines)[0], float(margins[0])
        if not margin or not isfinite(margin):
            return Result(hypothesis, margin > 0, {"margin": None}, [_NO_LINE] * (not margin))
        marks = partial(_band, lines[:, 0], margin)
        return Result(hypothesis, figures={"margin": margin}, marks=marks)

    def support(self, hypothesis: Region, points: Floats, labels: Bools) -> Ints:
        a, b, c = hypothesis.lines[:, 0]
        heights = a * points[0] + b * points[1] + c
        if a == b == 0 or ((heights > 0) != labels).any():
            return np.empty(0, np.int64)
        distances = np.abs(heights)
        nearest = np.flatnonzero(distances <= distances.min() * (1 + 1e-7) + 1e-14 * abs(c))
        first = np.unique(vectors(points[:, nearest]), return_index=True)[1]
        return np.asarray(nearest[first][:_MOST_RINGS])

    def theorems(self, eta: float) -> tuple[Bound, ...]:
        """It solves a convex program in three variables."""
        return (Sharp(3, conditions=_CONDITIONS),)


def _lines(points: Floats, labels: Bools) -> Separation:
    found = separate(points, labels)
    for i in np.flatnonzero(found.margins == 0):
        first = slice(_FALLBACK_POINTS)
        history = History(points[:, i, first], labels[i, first], _FALLBACK_UPDATES)
        found.lines[:, i] = history.best_line()
    return found


def _band(line: Floats, margin: float, shown: Box) -> list[Mark]:
    a, b, c = line.tolist()
    # In an area so wide that both edges cross it, however the picture is zoomed.
    wide = Box(
        tuple(at - 2 * margin for at in shown.low), tuple(at + 2 * margin for at in shown.high)
    )
    upper, lower = (chord((a, b, c + side), wide) for side in (-margin, margin))
    if not (upper and lower):
        return [Mark("line", upper or lower, "hypothesis")]
    return [Mark("band", [*upper, *lower[::-1]], "hypothesis", translatable("margin"))]

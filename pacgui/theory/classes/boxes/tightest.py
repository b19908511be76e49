"""The tightest fit: the smallest box of the class that holds every positive point."""

from dataclasses import dataclass

import numpy as np

from pacgui.phrases import translatable
from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.bounds.formulas import Bound, Sharp, Textbook
from pacgui.theory.classes.boxes.exact_failure import product_rectangle_failure
from pacgui.theory.classes.boxes.strips import strips
from pacgui.theory.classes.boxes.version_space import holding
from pacgui.theory.classes.learner import Learner, Strip
from pacgui.theory.distributions.mixture import Mixture
from pacgui.theory.geometry.boxes import RIGHT, Boxes, Side
from pacgui.theory.geometry.regions import Region
from pacgui.theory.simulation.extremes import ExtremeSampler


def bounding_boxes(points: Floats, chosen: Bools, starts: Ints) -> Boxes:
    """The box around the chosen points in each run of `points`; the runs begin at `starts`."""
    index = np.flatnonzero(chosen)
    first = np.searchsorted(index, starts)
    filled = first < np.append(first[1:], len(index))
    low = np.full((len(points), len(starts)), np.inf)
    high = -low
    if len(index):
        for axis, values in enumerate(points):
            kept = values.take(index)
            low[axis, filled] = np.minimum.reduceat(kept, first[filled])
            high[axis, filled] = np.maximum.reduceat(kept, first[filled])
    return Boxes(low, high)


@dataclass(frozen=True)
class BoxLearner(Learner):
    """Each of them starts from the tightest fit."""

    sides: tuple[Side, ...]  # those that are free

    def tightest(self, points: Floats, labels: Bools) -> Boxes:
        samples, m = labels.shape
        runs = points.reshape(len(points), samples * m)
        return self.in_class(bounding_boxes(runs, labels.ravel(), np.arange(samples) * m))

    def in_class(self, boxes: Boxes) -> Boxes:
        """A threshold has no right side: send that of each box that is not empty to infinity."""
        if RIGHT in self.sides:
            return boxes
        return Boxes(boxes.low, np.where(boxes.empty, -np.inf, np.inf)[None])

    def support(self, hypothesis: Region, points: Floats, labels: Bools) -> Ints:
        if len(found := holding(self.sides, hypothesis.bounds, points, labels)):
            return found
        return holding(self.sides, self.tightest(points[:, None], labels[None])[0], points, labels)


class Tightest(BoxLearner):
    name, title = "tightest", translatable("Tightest fit")
    rule = translatable("The smallest box that holds every positive point.")
    inside_target = has_strips = True
    needs = "positive hull"

    def fit(self, points: Floats, labels: Bools) -> Boxes:
        return self.tightest(points, labels)

    def theorems(self, eta: float) -> tuple[Bound, ...]:
        return Textbook(len(self.sides), eta), Sharp(len(self.sides), eta)

    def path(self, points: Floats, labels: Bools, sizes: Ints) -> Boxes:
        last = sizes[-1]
        runs = bounding_boxes(points[:, :last], labels[:last], np.append(0, sizes[:-1]))
        low, high = np.minimum.accumulate(runs.low, 1), np.maximum.accumulate(runs.high, 1)
        return self.in_class(Boxes(low, high))

    def sampler(self, distribution: Mixture, target: Region) -> ExtremeSampler:
        return ExtremeSampler(distribution, target.bounds, self.in_class)

    def exact_failure(
        self, distribution: Mixture, p: float, m: int, epsilon: float
    ) -> float | None:
        if distribution.has_atoms:
            return None
        if distribution.dims == 1:
            return Sharp(len(self.sides)).delta(m, epsilon)
        return product_rectangle_failure(m, p, epsilon) if len(distribution.weights) == 1 else None

    def strips(self, distribution: Mixture, target: Region, epsilon: float) -> tuple[Strip, ...]:
        return strips(self.sides, distribution, target.bounds, epsilon)

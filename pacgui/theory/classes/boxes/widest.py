"""The widest fit, which grows until negative points stop it, and the fit halfway to it."""

import numpy as np

from pacgui.phrases import Phrase, translatable
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.boxes.tightest import BoxLearner, bounding_boxes
from pacgui.theory.classes.learner import Result
from pacgui.theory.geometry.boxes import Boxes

_FALLBACK = Phrase(translatable("No box is consistent, so h is the tightest fit."))


def grown(tight: Boxes, points: Floats, labels: Bools) -> Boxes:
    """Grow along x, then along y. A box that is empty or holds a negative point stays as it is."""
    samples, m = labels.shape
    starts = np.arange(samples) * m
    low, high = tight.low.copy(), tight.high.copy()
    free = ~tight.empty & ~(tight.contain(points) & ~labels).any(axis=1)
    for axis, values in enumerate(points):
        in_the_way = ~labels
        for other in set(range(len(points))) - {axis}:
            in_the_way &= points[other] >= low[other, :, None]
            in_the_way &= points[other] <= high[other, :, None]
        before = values < low[axis, :, None]
        run = values.reshape(1, samples * m)
        below = bounding_boxes(run, (in_the_way & before).ravel(), starts).high[0]
        above = bounding_boxes(run, (in_the_way & ~before).ravel(), starts).low[0]
        low[axis, free] = _just_short(below, np.inf)[free]
        high[axis, free] = _just_short(above, -np.inf)[free]
    return Boxes(low, high)


def _just_short(blocker: Floats, towards: float) -> Floats:
    return np.where(np.isfinite(blocker), np.nextafter(blocker, towards), blocker)


class Widest(BoxLearner):
    name, title = "widest", translatable("Widest fit")
    rule = translatable(
        "The tightest fit, grown first along x and then along y until negative points stop it."
    )

    def fit(self, points: Floats, labels: Bools) -> Boxes:
        return grown(self.tightest(points, labels), points, labels)

    def run(self, points: Floats, labels: Bools) -> Result:
        box = self.fit(points[:, None], labels[None])[0]
        return Result(box, remarks=[_FALLBACK] if (box.contains(points) != labels).any() else [])


class Middle(Widest):
    name, title = "middle", translatable("Middle fit")
    rule = translatable(
        "Halfway between the tightest and the widest fit; a side that nothing stops stays tight."
    )

    def fit(self, points: Floats, labels: Bools) -> Boxes:
        tight = self.tightest(points, labels)
        wide = grown(tight, points, labels)
        return Boxes(_halfway(tight.low, wide.low), _halfway(tight.high, wide.high))


def _halfway(tight: Floats, wide: Floats) -> Floats:
    return (tight + np.where(np.isfinite(wide), wide, tight)) / 2

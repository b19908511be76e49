"""The widest fit: the tightest, grown until each side stops just short of a negative point."""

import numpy as np

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.learner import Learner
from pacgui.theory.classes.tightest import bounding_boxes, tightest_fit
from pacgui.theory.geometry.boxes import Boxes, ConceptClass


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


def widest_fit(concept_class: ConceptClass, points: Floats, labels: Bools) -> Boxes:
    return grown(tightest_fit(concept_class, points, labels), points, labels)


WIDEST = Learner(
    name="widest",
    title="Widest fit",
    rule="The tightest fit, grown first along x and then along y until negative points stop it.",
    fit=widest_fit,
)

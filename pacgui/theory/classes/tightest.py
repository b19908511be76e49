"""The tightest fit: the smallest box of the class that holds every positive point."""

import numpy as np

from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.classes.learner import Learner
from pacgui.theory.geometry.boxes import Boxes, ConceptClass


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


def tightest_fit(concept_class: ConceptClass, points: Floats, labels: Bools) -> Boxes:
    samples, m = labels.shape
    runs = points.reshape(len(points), samples * m)
    return bounding_boxes(runs, labels.ravel(), np.arange(samples) * m).in_class(concept_class)


def tightest_path(concept_class: ConceptClass, points: Floats, labels: Bools, sizes: Ints) -> Boxes:
    """The tightest fit to the first m points of one sample, for each m of the rising `sizes`."""
    last = sizes[-1]
    runs = bounding_boxes(points[:, :last], labels[:last], np.append(0, sizes[:-1]))
    low, high = np.minimum.accumulate(runs.low, 1), np.maximum.accumulate(runs.high, 1)
    return Boxes(low, high).in_class(concept_class)


TIGHTEST = Learner(
    name="tightest",
    title="Tightest fit",
    rule="The smallest box that holds every positive point.",
    fit=tightest_fit,
)

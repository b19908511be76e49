"""A second opinion on grids: every hypothesis is listed, and tested on every point."""

from itertools import combinations, product
from math import inf

import numpy as np


def listed(kind, n):
    """Each as its (low, high) along each axis, after None for the empty set."""
    lines = [i / n for i in range(n + 1)]
    spans = [(at, inf) for at in lines] if kind == "threshold" else list(combinations(lines, 2))
    return [None, *product(spans, repeat=2 if kind == "rectangle" else 1)]


def holds(box, points):
    if box is None:
        return np.zeros(points.shape[1], bool)
    return np.all([(a <= x) & (x <= b) for (a, b), x in zip(box, points, strict=True)], axis=0)


def mistakes(boxes, points, labels):
    return np.array([(holds(box, points) != labels).sum() for box in boxes])


def uniform_errors(boxes, pieces):
    """The volumes within the unit square on which each differs from these disjoint pieces."""

    def volume(*all_of):
        if None in all_of:
            return 0.0
        axes = zip(*all_of, strict=True)
        return np.prod(
            [max(0, min(1, *(b for _, b in s)) - max(0, *(a for a, _ in s))) for s in axes]
        )

    return np.array(
        [
            volume(box) + sum(volume(each) - 2 * volume(box, each) for each in pieces)
            for box in boxes
        ]
    )

"""The line that parts two sets of points most widely, for many samples at once.

It is the bisector of the closest points of their convex hulls. Their difference is the point
nearest to the origin in the hull of all differences p − q, which the iteration of Gilbert,
Johnson and Keerthi finds in a few passes over the points.
"""

from typing import NamedTuple

import numpy as np

from pacgui.theory.arrays import Bools, Floats, Vectors, cross
from pacgui.theory.stopping import checkpoint

_ROUNDING = 2 * np.finfo(float).eps
_MOST_PASSES = 200  # it takes about eight; this ends a cycle that rounding might cause


class Separation(NamedTuple):
    lines: Floats  # columns (a, b, c) with a² + b² = 1, or with a = b = 0 for one label only
    margins: Floats  # to the nearest point: infinite for one label only, 0 if no line parts them


def separate(points: Floats, labels: Bools) -> Separation:
    """`points` has the shape (2, samples, m). The positive ones have ax + by + c > 0."""
    some_positive = labels.any(axis=1)
    lines, margins = np.zeros((3, len(labels))), np.full(len(labels), np.inf)
    lines[2] -= ~some_positive
    active = np.flatnonzero(some_positive & ~labels.all(axis=1))
    if not len(active):
        return Separation(lines, margins)
    x, y = points
    if len(active) < len(labels):
        x, y, labels = x[active], y[active], labels[active]
    reach_x, reach_y = (_ROUNDING * np.abs(values).max(axis=1) for values in (x, y))
    # Added to the heights, these leave only one label to be the lowest or the highest.
    hide_negatives, hide_positives = ~labels * 1e300, labels * -1e300
    rows = np.arange(len(active))
    p, q = labels.argmax(axis=1), labels.argmin(axis=1)
    nearest = x[rows, p] - x[rows, q] + 1j * (y[rows, p] - y[rows, q])
    segment = np.array([nearest, nearest])  # of differences, on which `nearest` lies
    for turn in range(_MOST_PASSES):
        checkpoint()
        distance = np.abs(nearest)
        normal = nearest / np.maximum(distance, 1e-300)
        a, b = normal.real, normal.imag
        heights = a[:, None] * x
        heights += b[:, None] * y
        p, q = (heights + hide_negatives).argmin(axis=1), (heights + hide_positives).argmax(axis=1)
        low, high = heights[rows, p], heights[rows, q]
        gap, unclear = low - high, np.abs(a) * reach_x + np.abs(b) * reach_y
        done = (gap >= distance - unclear) | (turn == _MOST_PASSES - 1)
        new = x[rows, p] - x[rows, q] + 1j * (y[rows, p] - y[rows, q])
        segment, nearest = _nearer(segment, new)
        if done.any():
            lines[:, active[done]] = a[done], b[done], -(low + high)[done] / 2
            margins[active[done]] = np.where(gap > 2 * unclear, gap / 2, 0.0)[done]
            if done.all():
                break
            left = np.flatnonzero(~done)
            nearest, active = nearest[left], active[left]
            x, y, hide_negatives, hide_positives, reach_x, reach_y = (
                each[left] for each in (x, y, hide_negatives, hide_positives, reach_x, reach_y)
            )
            segment, rows = segment[:, left], rows[: len(left)]
    return Separation(lines, margins)


def _nearer(segment: Vectors, new: Vectors) -> tuple[Vectors, Vectors]:
    """In the triangle of a segment and a new corner: the side and point nearest the origin."""
    ways = new - segment
    squares = np.maximum(ways.real**2 + ways.imag**2, 1e-300)
    shares = -(segment.real * ways.real + segment.imag * ways.imag) / squares
    turns = cross(segment, new)
    # The foot of the perpendicular. As a point along the side, its direction would lose digits.
    feet = ways * (-1j * (turns / squares))
    nearest = np.where(shares >= 1, new, np.where(shares <= 0, segment, feet))
    second = np.abs(nearest[1]) < np.abs(nearest[0])
    turn = cross(segment[0], segment[1])
    encloses = (turn * turns[1] > 0) & (turn * turns[0] < 0)
    kept = np.array([np.where(second, segment[1], segment[0]), new])
    return kept, np.where(second, nearest[1], nearest[0]) * ~encloses

"""The exact number of labellings of given points, without trying each one.

Equal points always share a label, so they count as one. Past its limit, a count is None.
"""

from fractions import Fraction
from math import lcm

import numpy as np

from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.bounds.vc import sauer

MOST_ON_LINE = 100_000
MOST_IN_PLANE = 50  # the work grows with the third or fourth power of it


def on_the_line(points: Floats, vc_dimension: int) -> int | None:
    """For thresholds and unions of intervals, which meet Sauer's bound on any distinct points."""
    if points.shape[1] > MOST_ON_LINE:
        return None
    return sauer(len(np.unique(points[0])), vc_dimension)


def by_rectangles(points: Floats) -> int | None:
    """One for each rectangle with a point on every side, and one for the empty set."""
    if points.shape[1] > MOST_IN_PLANE:
        return None
    (xs, columns), (ys, rows) = (np.unique(axis, return_inverse=True) for axis in points)
    taken = np.zeros((len(xs), len(ys) + 1), bool)  # with an empty row above all
    taken[columns, rows] = True
    # For each column and each bottom row, the least top row that takes in a point of the column.
    heights = np.where(taken, np.arange(len(ys) + 1), len(ys))
    least_top = np.minimum.accumulate(heights[:, ::-1], axis=1)[:, ::-1]
    total = 1
    for left in range(len(xs)):
        # For each right column, the rows that can be the bottom or the top.
        usable = np.logical_or.accumulate(taken[left:])
        usable_from = usable[:, ::-1].cumsum(axis=1)[:, ::-1]
        tops = np.take_along_axis(usable_from, np.maximum(least_top[left], least_top[left:]), 1)
        total += int(tops[usable].sum())
    return total


def by_half_planes(points: Floats) -> int | None:
    """Turn a parting line anticlockwise until it touches both labels. It then runs through two
    points with none between them, and each such pair stops one line. Either side of the line may
    be the positive one, and two more labellings give all points the same label.
    """
    if points.shape[1] > MOST_IN_PLANE:
        return None
    turns = _turns(points)
    n = len(turns)
    i, j, k = np.ogrid[:n, :n, :n]
    blocked = ((turns == 0) & (i < j) & (j < k)).any(axis=1)
    return 2 * (n * (n - 1) // 2 - int(blocked.sum())) + 2 if n else 1


def by_convex_sets(points: Floats) -> int | None:
    """One for each set of points that are all corners of their hull.

    From its first corner to its last, a hull has a lower chain and an upper chain, and any two
    such chains make a hull.
    """
    if points.shape[1] > MOST_IN_PLANE:
        return None
    turns = _turns(points)
    lower, upper = (_chains((turns == way).astype(np.int64)) for way in (1, -1))
    return 1 + len(turns) + int((lower * upper).sum())


def _chains(allowed: Ints) -> Ints:
    """For each first and last point, the paths from left to right with only allowed turns."""
    n = len(allowed)
    paths = np.zeros((n, n, n), np.int64)  # by their first point, the last but one, and the last
    for j in range(n):
        paths[:j, j, j + 1 :] = paths[:j, :j, j] @ allowed[:j, j, j + 1 :]
        paths[j, j, j + 1 :] = 1
    return np.asarray(paths.sum(axis=1))


def _turns(points: Floats) -> Ints:
    """For the distinct points from left to right: whether the way i, j, k turns left (1), turns
    right (−1) or is straight (0).

    Coordinates count as the decimals that they are written as, and the arithmetic is exact. So
    (0.1, 0.1), (0.2, 0.4) and (0.3, 0.7) are on one line, which as binary numbers they are not.
    """
    distinct = sorted(set(map(tuple, points.T.tolist())))
    decimals = [Fraction(repr(value)) for point in distinct for value in point]
    unit = lcm(*(each.denominator for each in decimals))
    whole = [each.numerator * (unit // each.denominator) for each in decimals]
    small = max(map(abs, whole), default=0) < 2**30
    x, y = np.array(whole, np.int64 if small else object).reshape(-1, 2).T
    areas = np.outer(x, y) - np.outer(y, x)
    return np.asarray(np.sign(areas[:, :, None] + areas[None] + areas.T[:, None]), np.int64)

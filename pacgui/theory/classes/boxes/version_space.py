"""What a sample pins down: the points that hold a box, and how far a consistent box can reach."""

from itertools import product
from math import inf, isfinite, nextafter

import numpy as np

from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.geometry.boxes import RIGHT, Box, Side


def holding(sides: tuple[Side, ...], box: Box, points: Floats, labels: Bools) -> Ints:
    """For each free side, a positive point on it, or else a negative point just beyond it."""
    found = []
    for side in sides:
        edge = box.edge(side)
        if not isfinite(edge):
            continue
        beyond = nextafter(edge, inf if side.upper else -inf)
        for at, positive in ((edge, True), (beyond, False)):
            level = np.flatnonzero(points[side.axis] == at)
            touching = box.with_edge(side, at).contains(points[:, level])
            if len(holders := level[touching & (labels[level] == positive)]):
                found.append(holders[0])
                break
    return np.unique(np.array(found, np.int64))


def reachable(sides: tuple[Side, ...], tightest: Box, points: Floats, labels: Bools) -> list[Box]:
    """Boxes whose insides together are the points that some consistent hypothesis calls positive.

    Such a point can be added to the positives with no negative point in their tightest fit.
    """
    negatives = points.compress(~labels, axis=1)
    if tightest.empty:
        start = float(negatives.max(initial=-inf)) if RIGHT not in sides else -inf
        return [Box((start,) * len(points), (inf,) * len(points))]
    if tightest.contains(negatives).any():
        return []
    low, high = zip(
        *(_free_span(tightest, negatives, axis) for axis in range(len(points))), strict=True
    )
    around = Box(low, high)
    if len(points) == 1:
        return [around]
    near = negatives[:, around.contains(negatives)]
    return [
        box for signs in product((-1.0, 1.0), repeat=2) for box in _stairs(tightest, near, signs)
    ]


def _free_span(tightest: Box, negatives: Floats, axis: int) -> tuple[float, float]:
    """How far the tightest fit can grow along one axis alone."""
    lane = Box(
        tuple(-inf if other == axis else end for other, end in enumerate(tightest.low)),
        tuple(inf if other == axis else end for other, end in enumerate(tightest.high)),
    )
    values = negatives[axis, lane.contains(negatives)]
    before = values < tightest.low[axis]
    return float(values[before].max(initial=-inf)), float(values[~before].min(initial=inf))


def _stairs(tightest: Box, negatives: Floats, signs: tuple[float, ...]) -> list[Box]:
    """The largest boxes that grow from the tightest fit into one quadrant."""
    mirror = np.array(signs)[:, None]
    ends = np.sort(mirror * np.array(tightest.spans), axis=1)
    mirrored = mirror * negatives
    x, y = np.maximum(mirrored[:, (mirrored >= ends[:, :1]).all(axis=0)], ends[:, 1:])
    order = np.lexsort((y, x))
    walls, ceilings = np.append(x[order], inf), np.minimum.accumulate(np.append(inf, y[order]))
    corners = np.append(ceilings[1:] < ceilings[:-1], True)
    anchor = tuple((mirror[:, 0] * ends[:, 0]).tolist())
    return [
        Box.spanning(anchor, (signs[0] * wall, signs[1] * ceiling))
        for wall, ceiling in zip(walls[corners].tolist(), ceilings[corners].tolist(), strict=True)
        if wall > ends[0, 1] and ceiling > ends[1, 1]
    ]

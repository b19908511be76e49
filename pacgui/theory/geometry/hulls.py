"""The convex hulls of many samples at once, by Quickhull (Eddy; Bykat)."""

import numpy as np

from pacgui.theory.arrays import Bools, Floats, cross, vectors
from pacgui.theory.geometry.convex import Hull, Polygons
from pacgui.theory.geometry.outlines import Outlines, slack
from pacgui.theory.stopping import checkpoint


def hull(points: Floats) -> Hull:
    return hulls(points[:, None], np.ones((1, points.shape[1]), bool))[0]


def hulls(points: Floats, chosen: Bools) -> Polygons:
    """Of the chosen points of each sample. `points` has the shape (2, samples, m).

    Each hull starts as the segment between its first and last point from left to right. In each
    round, every edge with points outside it gains the furthest of them as a corner.
    """
    samples, m = chosen.shape
    index = np.flatnonzero(chosen)
    rest = vectors(points.reshape(2, samples * m).take(index, axis=1))
    counts = np.count_nonzero(chosen, axis=1)
    owners = np.flatnonzero(counts)
    starts = counts.cumsum()[owners] - counts[owners]
    # NumPy orders complex numbers by x and then by y.
    first, last = np.minimum.reduceat(rest, starts), np.maximum.reduceat(rest, starts)
    shapes = Outlines(np.array([first, last]).T.ravel(), owners.repeat(2), samples)
    edges = (2 * np.arange(len(owners))).repeat(counts[owners])
    while len(rest):
        checkpoint()
        corners, ends = shapes.corners, shapes.corners[shapes.following]
        ways, unclear = ends - corners, slack(corners, ends) / 2
        # A point that was outside an old edge can be outside one of the two that replace it.
        edges += cross(ways[edges], rest - corners[edges]) >= 0
        heights = cross(rest - corners[edges], ways[edges])
        outside = np.flatnonzero(heights > unclear[edges])
        rest, edges, heights = rest[outside], edges[outside], heights[outside]
        most = np.zeros(len(corners))
        np.maximum.at(most, edges, heights)
        # Of several that are equally far, only the first and the last are corners.
        furthest = heights >= (most - unclear / 2)[edges]
        apexes = np.full(len(corners), -np.inf, complex)
        np.maximum.at(apexes, edges[furthest], rest[furthest])
        copies = 1 + (most > 0)
        places, grown = copies.cumsum() - copies, corners.repeat(copies)
        grown[places[most > 0] + 1] = apexes[most > 0]
        shapes, edges = Outlines(grown, shapes.owners.repeat(copies), samples), places[edges]
    single = np.zeros(len(shapes.owners), bool)
    single[shapes.owners.searchsorted(owners[first == last])] = True
    return Polygons(Outlines(shapes.corners[~single], shapes.owners[~single], samples))

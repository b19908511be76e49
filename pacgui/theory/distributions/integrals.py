"""The mass of a polygon under one part of a mixture, as a sum over its edges.

By Green's theorem it is −∮ F(y) dG(x) anticlockwise, where G and F are the part's distribution
functions along x and y. The functions here take edges in the part's standard units, from
`starts` to `ends`, and return what each adds.
"""

import numpy as np

from pacgui.theory.arrays import Floats, Ints, Vectors, cross
from pacgui.theory.distributions.marginals import LAWS, Family
from pacgui.theory.special import owens_t

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(12)
_FAR = 9  # standard deviations, beyond which there is less than 1e-18


def edge_masses(across: Family, up: Family, starts: Vectors, ends: Vectors) -> Floats:
    if across == up == Family.UNIFORM:
        return _in_unit_square(starts, ends)
    if across == up == Family.NORMAL:
        return _under_bell(starts, ends)
    # Gauss–Legendre, on pieces so short that both laws are nearly polynomials there.
    edges, first, last = split(starts, ends, LAWS[across].knots, LAWS[up].knots)
    halves = (last - first) / 2
    nodes = (first + halves)[:, None] + halves[:, None] * _NODES
    heights = LAWS[across].density(nodes.real) * LAWS[up].cumulative(nodes.imag)
    return np.bincount(edges, -halves.real * (heights @ _WEIGHTS), len(starts)).astype(float)


def split(starts: Vectors, ends: Vectors, xs: Floats, ys: Floats) -> tuple[Ints, Vectors, Vectors]:
    """Cut edges at these x and y. For each piece within the xs: its edge, start and end."""
    ways = ends - starts
    shares = [np.zeros((len(ways), 1)), np.ones((len(ways), 1))]
    for knots, start, way in ((xs, starts.real, ways.real), (ys, starts.imag, ways.imag)):
        shares.append((knots - start[:, None]) / np.where(abs(way) > 1e-200, way, np.inf)[:, None])
    cuts = np.sort(np.clip(np.hstack(shares), 0, 1), axis=1)
    edges, pieces = np.nonzero(cuts[:, 1:] > cuts[:, :-1])
    first, last = (starts[edges] + ways[edges] * cuts[edges, pieces + k] for k in (0, 1))
    middles = (first.real + last.real) / 2
    kept = (middles > xs[0]) & (middles < xs[-1])
    return edges[kept], first[kept], last[kept]


def _in_unit_square(starts: Vectors, ends: Vectors) -> Floats:
    """Minus the area of the square below the edge."""
    x, ways = np.array([starts.real, ends.real]), ends - starts
    within = x.clip(0, 1)
    width = within[1] - within[0]
    y = starts.imag + ways.imag * ((within - x[0]) / np.where(width != 0, ways.real, np.inf))
    y.sort(axis=0)
    (low, high), (floor, ceiling) = y, y.clip(0, 1)
    # The integral of y, held between 0 and 1, over the range from low to high.
    area = (ceiling - floor) * (ceiling + floor) / 2 + np.maximum(high - np.maximum(low, 1), 0)
    return np.asarray(-width * np.divide(area, high - low, out=floor, where=high - low > 1e-100))


def _under_bell(starts: Vectors, ends: Vectors) -> Floats:
    """The mass of the triangle of the edge and the mean: its angle's, less Owen's T beyond it."""
    ways = ends - starts
    ways /= np.maximum(np.abs(ways), 1e-300)
    distance = cross(starts, ways)
    along = (np.array([starts, ends]) * ways.conj()).real
    slopes = along / np.where(abs(distance) > 1e-100, distance, np.inf)
    masses = np.arctan(slopes) / (2 * np.pi)
    near = np.flatnonzero(abs(distance) < _FAR)
    masses[:, near] -= owens_t(distance[near], slopes[:, near])
    return np.asarray(masses[1] - masses[0])

"""The k runs with the largest sum in a row of numbers, for every k at once.

The best k + 1 runs come from the best k by turning one stretch over: a new run in a gap, or a new
gap in a run. That is a shortest augmenting path in the problem's flow network. So one list of
stretches, the most gainful first, holds the answer for every k.

The list is found from its far end. Join neighbours of one sign into blocks. A block that weighs no
more than either neighbour is the last thing there that is worth an interval, so it is noted, and
the three become one block. (Engineers know this as rainflow counting.)
"""

from typing import NamedTuple

import numpy as np

from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.stopping import checkpoint

BREAK = -np.inf  # stands before, between and after the rows; no run can cross it


class Stretches(NamedTuple):
    """Each is `weights[start:stop]`. Those of rank below k make the best k runs of their row."""

    starts: Ints
    stops: Ints
    gains: Floats  # all above 0, so no run is used that does not help
    rows: Ints
    ranks: Ints

    def runs(self, ks: Ints) -> tuple[Ints, Ints, Ints, Ints]:
        """For each best run: the position of its k in `ks`, its row, its start and its stop."""
        used = np.flatnonzero(self.ranks < ks.max())
        ends = np.concatenate([self.starts[used], self.stops[used]])
        order = np.argsort(ends)
        ends, stretches = ends[order], np.tile(used, 2)[order]
        which, places = np.nonzero(self.ranks[stretches] < ks[:, None])
        return which[::2], self.rows[stretches[places[::2]]], ends[places[::2]], ends[places[1::2]]

    def forgone(self, most: int, rows: int) -> Floats:
        """Of shape (most, rows): what more than k runs would add to the sum, for k from 1."""
        cells = np.minimum(self.ranks, most) * rows + self.rows
        gains = np.bincount(cells, self.gains, (most + 1) * rows).reshape(most + 1, rows)
        return np.asarray(gains[::-1].cumsum(axis=0)[-2::-1], float)


def stretches(weights: Floats) -> Stretches:
    """For one or more rows, with a `BREAK` at each end of each."""
    positive = weights > 0
    starts = np.append(0, np.flatnonzero(positive[1:] != positive[:-1]) + 1)
    sizes = np.abs(np.add.reduceat(weights, starts))
    found = [(starts[:0], starts[:0], sizes[:0])]
    while len(sizes) > 1:
        checkpoint()
        light = _lightest(sizes)
        found.append((starts[light], starts[light + 1], sizes[light]))
        sizes[light] *= -1
        kept = np.ones(len(sizes), bool)
        kept[light] = kept[light + 1] = False
        starts, sizes = starts[kept], np.add.reduceat(sizes, np.flatnonzero(kept))

    # Of equal gains the one that was found last comes first, since it may hold the others.
    starts, stops, gains = (np.concatenate(each) for each in zip(*found[::-1], strict=True))
    rows = np.searchsorted(np.flatnonzero(weights == BREAK), starts) - 1
    order = np.lexsort((-gains, rows))
    order = order[gains[order] > 0]
    rows = rows[order]
    ranks = np.arange(len(rows)) - np.searchsorted(rows, rows)
    return Stretches(starts[order], stops[order], gains[order], rows, ranks)


def _lightest(sizes: Floats) -> Ints:
    """The blocks that weigh no more than their neighbours; of several in a row, every other one."""
    inner = sizes[1:-1]
    light = np.flatnonzero((inner <= sizes[:-2]) & (inner <= sizes[2:])) + 1
    counted = np.arange(len(light))
    first = np.maximum.accumulate(np.where(np.diff(light, prepend=-1) > 1, counted, 0))
    return np.asarray(light[(counted - first) % 2 == 0])

"""A large sample sorted into a grid, which finds the few points that can shape a convex fit."""

from math import sqrt

import numpy as np

from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.geometry.regions import Region

_MOST_COLUMNS = 256  # so that a bucket's number fits 16 bits, which NumPy sorts fastest


class Buckets:
    def __init__(self, points: Floats) -> None:
        self._side = side = min(_MOST_COLUMNS, round(sqrt(points.shape[1]) / 3))
        low, high = points.min(axis=1), points.max(axis=1)
        widths = np.maximum(high - low, 1e-30) / (side - 0.01)
        self._centres = low[:, None] + widths[:, None] * (np.arange(side) + 0.5)
        # A little more than half a bucket, for the rounding of what went into it.
        self._halves = 0.501 * widths + 1e-14 * np.maximum(np.abs(low), np.abs(high))
        column, row = (
            ((values - start) * (1 / width)).astype(np.uint16)
            for values, start, width in zip(points, low, widths, strict=True)
        )
        numbers = column * np.uint16(side) + row
        self._order = numbers.argsort(kind="stable")
        self._counts = np.bincount(numbers, minlength=side * side)
        self._ends = self._counts.cumsum()
        self._filled = (self._counts > 0).reshape(side, side)

    def outermost(self, target: Region, negatives_too: bool) -> Ints:
        """Points that include the corners of the positives' hull, and maybe the negatives'."""
        inside, maybe = self._filled.copy(), self._filled.copy()
        for a, b, c in target.lines.T.tolist():
            # At a bucket's centre the depth is `across + up`, and within it up to `play` off.
            across, up = a * self._centres[0, :, None] + c, b * self._centres[1]
            play = abs(a) * self._halves[0] + abs(b) * self._halves[1]
            inside &= up > play - across
            maybe &= up >= -play - across
        wanted = maybe & ~self._surrounded(inside)
        if negatives_too:
            wanted |= self._filled & ~inside & ~self._surrounded(self._filled & ~maybe)
        numbers = np.flatnonzero(wanted)
        counts = self._counts[numbers]
        shifts = (self._ends[numbers] - counts.cumsum()).repeat(counts)
        return np.asarray(self._order.take(shifts + np.arange(len(shifts))))

    def _surrounded(self, pure: Bools) -> Bools:
        """The buckets with one of these in each of their four quadrants, and so inside the hull."""
        side, rows = self._side, np.arange(self._side, dtype=np.int16)
        # For each column: how many rows lie below its top bucket, and above its bottom one.
        spans = side - 1 - np.array([pure[:, ::-1].argmax(axis=1), pure.argmax(axis=1)], np.int16)
        spans *= pure.any(axis=1)
        within = np.zeros_like(spans)
        from_left = np.maximum.accumulate(spans, axis=1)
        from_right = np.maximum.accumulate(spans[:, ::-1], axis=1)[:, ::-1]
        within[:, 1:-1] = np.minimum(from_left[:, :-2], from_right[:, 2:])
        return np.asarray((rows < within[0, :, None]) & (rows[::-1] < within[1, :, None]))

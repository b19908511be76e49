"""The half-plane with the fewest training mistakes, by turning a line about each point.

Every labelling that a line gives is also given by a line through just one of the places, if that
place may have either label. So it is enough to try the directions between those of the others.
"""

import numpy as np

from pacgui.phrases import translatable
from pacgui.theory.arrays import Bools, Floats, vectors
from pacgui.theory.classes.learner import Learner
from pacgui.theory.geometry.convex import HalfPlanes
from pacgui.theory.geometry.separation import separate
from pacgui.theory.stopping import checkpoint

_ANGLES_AT_ONCE = 1 << 15
_ROUNDING = 32 * np.finfo(float).eps  # points that are in line on paper count as in line


class FewestMistakes(Learner):
    name, title = "fewest-mistakes", translatable("Fewest mistakes")
    rule = translatable("A line that gets as few training labels wrong as any line can.")
    fewest_mistakes, limit, call_cost = True, 5_000, 25_000

    def cost(self, m: int, clean: bool) -> float:
        return 20 + 2 * m if clean else 40_000 + 4 * m * m

    def fit(self, points: Floats, labels: Bools) -> HalfPlanes:
        """Of the best lines, the one with the widest margin to the points that it gets right."""
        lines, margins = separate(points, labels)
        for i in np.flatnonzero(margins == 0):
            right = _best_labels(points[:, i], labels[i]) == labels[i]
            own = points[:, i].compress(right, axis=1)
            lines[:, i] = separate(own[:, None], labels[None, i, right]).lines[:, 0]
        return HalfPlanes(lines)


def _best_labels(points: Floats, labels: Bools) -> Bools:
    places, place_of = np.unique(vectors(points), return_inverse=True)
    gains = np.bincount(place_of, np.where(labels, 1, -1)).astype(np.int32)  # of saying positive
    spread = np.ptp(points, axis=1)
    spread[spread == 0] = 1.0
    x, y = places.real / spread[0], places.imag / spread[1]
    blur = _ROUNDING * max(np.abs(x).max(), np.abs(y).max(), 1.0)
    total = int(gains.sum())
    most, best = max(total, 0), np.full(len(places), total > 0)
    step = max(1, _ANGLES_AT_ONCE // len(places))
    for start in range(0, len(places), step):
        checkpoint()
        pivots = np.arange(start, min(start + step, len(places)))
        rows = np.arange(len(pivots))
        across, up = x - x[pivots, None], y - y[pivots, None]
        angles = np.arctan2(up, across)
        below = angles < 0
        angles += np.pi * below
        unsure = blur / np.maximum(np.abs(across) + np.abs(up), blur)
        # As the line turns past a place, that joins its left side from below, or else leaves it.
        changes = np.where(below, gains, -gains)
        unsure[rows, pivots] = changes[rows, pivots] = 0
        order = angles.argsort(axis=1)
        flat = order + len(places) * rows[:, None]
        angles, unsure = angles.take(flat), unsure.take(flat)
        left = changes.take(flat).cumsum(axis=1) - (changes * ~below).sum(axis=1)[:, None]
        following = np.roll(angles - unsure, -1, axis=1)
        following[:, -1] += np.pi
        right = total - gains[pivots, None] - left
        scores = np.maximum(left, right) + np.maximum(gains[pivots, None], 0)
        scores *= angles + unsure < following
        row, turn = np.unravel_index(scores.argmax(), scores.shape)
        if scores[row, turn] > most:
            most, best = int(scores[row, turn]), ~below[row]
            best[order[row, : turn + 1]] ^= True
            best ^= right[row, turn] > left[row, turn]
            best[pivots[row]] = gains[pivots[row]] > 0
    return np.asarray(best[place_of])

"""The box with the fewest training mistakes: the largest sum of +1 for positives, −1 for negatives.

The search is exact, and points that share a coordinate go in or out together.
"""

import numpy as np

from pacgui.phrases import translatable
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.boxes.tightest import BoxLearner
from pacgui.theory.geometry.boxes import RIGHT, TOP, Box, Boxes
from pacgui.theory.stopping import checkpoint


class FewestMistakes(BoxLearner):
    name, title = "fewest-mistakes", translatable("Fewest mistakes")
    rule = translatable("A box that gets as few training labels wrong as any box can.")
    fewest_mistakes = True

    @property
    def limit(self) -> int | None:
        """In the plane the search takes O(m³) steps, and its sums are 16 bits wide."""
        return 5_000 if TOP in self.sides else None

    def cost(self, m: int, clean: bool) -> float:
        return 4000 + (200 * m + m**3 / 2000 if TOP in self.sides else 3 * m)

    def fit(self, points: Floats, labels: Bools) -> Boxes:
        # An optimal box need not reach beyond the positives.
        candidates, kept = self.tightest(points, labels).contain(points), labels.copy()
        for sample in np.flatnonzero((candidates & ~labels).any(axis=1)):
            checkpoint()
            own, chosen = points[:, sample], candidates[sample]
            best = _best_box(own[:, chosen], labels[sample, chosen], RIGHT not in self.sides)
            kept[sample] &= best.contains(own)
        return self.tightest(points, kept)


def _best_box(points: Floats, labels: Bools, open_ended: bool) -> Box:
    if len(points) == 1:
        return _best_run(points[0], labels, open_ended)
    band = _best_band(points, labels)
    if band.empty:
        return Box.nothing(2)
    inside = band.contains(points[1:])
    run = _best_run(points[0, inside], labels[inside], open_ended=False)
    return Box(run.low + band.low, run.high + band.high)


def _best_run(x: Floats, labels: Bools, open_ended: bool) -> Box:
    """The best interval on the line, from running sums over the sorted values."""
    order = np.argsort(x)
    x = x[order]
    ends = np.append(np.flatnonzero(np.diff(x)), len(x) - 1)  # the last point at each value
    sums = np.append(0, np.cumsum(np.where(labels[order], 1, -1))[ends])
    stop = len(ends) if open_ended else int(np.argmax(sums - np.minimum.accumulate(sums)))
    start = int(np.argmin(sums[: stop + 1]))
    if sums[stop] == sums[start]:
        return Box.nothing(1)
    return Box((float(x[ends[start]]),), (float(x[ends[stop - 1]]),))


def _best_band(points: Floats, labels: Bools) -> Box:
    """The y range of the best rectangle: Kadane's scan along x, for every y range at once."""
    x, y = points
    levels = np.unique(y[labels])
    # Neighbouring levels with no negative point at or between them always go together.
    negatives = np.sort(y[~labels])
    parted = np.searchsorted(negatives, levels[1:], "right") > np.searchsorted(
        negatives, levels[:-1], "left"
    )
    bottoms, tops = levels[np.append(True, parted)], levels[np.append(parted, True)]
    # Point i lies in the bands from bottoms[:upto[i]] to tops[since[i]:].
    upto, since = np.searchsorted(bottoms, y, "right"), np.searchsorted(tops, y, "left")

    running = np.zeros((len(bottoms), len(tops)), np.int16)
    zeros = np.zeros_like(running)  # NumPy is several times faster against an array than a scalar
    best, band = 0, Box.nothing(1)
    order = np.argsort(x)
    closes = np.append(np.diff(x[order]) > 0, True)
    column = []
    for *point, last in zip(
        upto[order].tolist(), since[order].tolist(), labels[order].tolist(), closes, strict=True
    ):
        column.append(point)
        running[: point[0], point[1] :] += 1 if point[2] else -1
        if not last:
            continue
        checkpoint()
        for rows, columns, positive in column:
            sums = running[:rows, columns:]
            if not positive:
                np.maximum(sums, zeros[:rows, columns:], out=sums)
            elif (most := sums.max()) > best:
                bottom, top = np.unravel_index(sums.argmax(), sums.shape)
                best, band = most, Box((float(bottoms[bottom]),), (float(tops[columns + top]),))
        column.clear()
    return band

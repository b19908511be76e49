"""The union of at most k intervals with the fewest training mistakes."""

import numpy as np

from pacgui.phrases import translatable
from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.classes.intervals.runs import BREAK, stretches
from pacgui.theory.classes.learner import Family, Learner
from pacgui.theory.geometry.boxes import Boxes
from pacgui.theory.geometry.unions import BoxUnions
from pacgui.theory.ordering import in_order


class SortedSamples:
    """Samples on the line, with +1 for a positive label and −1 for a negative one.

    An interval gains the sum of what it holds. Points at one place go in or out together.
    """

    def __init__(self, x: Floats, worth: Floats) -> None:
        """Both have the shape (samples, m)."""
        self.count, m = x.shape
        places, weights = (np.full(self.count * (m + 1) + 1, fill) for fill in (np.nan, BREAK))
        for padded, values in zip((places, weights), in_order(x, worth), strict=True):
            padded[1:].reshape(self.count, m + 1)[:, :m] = values
        if (repeated := places[1:] == places[:-1]).any():
            firsts = np.flatnonzero(np.append(True, ~repeated))
            places, weights = places[firsts], np.add.reduceat(weights, firsts)
        self._places, self.stretches = places, stretches(weights)

    def unions(self, ks: Ints) -> BoxUnions:
        """The best union for each sample at the first k, then for each at the next, and so on."""
        which, samples, starts, stops = self.stretches.runs(ks)
        low, high = self._end(starts, starts - 1), self._end(stops - 1, stops)
        boxes = Boxes(low[None], high[None])
        return BoxUnions(boxes, which * self.count + samples, len(ks) * self.count)

    def losses(self, most: int, positives: Floats | Ints) -> Floats:
        """For k from 1 and each sample: the worth of its positives, less the best union's gain."""
        found = self.stretches
        unavoidable = positives - np.bincount(found.rows, found.gains, self.count)
        return np.asarray(unavoidable + found.forgone(most, self.count))

    def _end(self, inside: Ints, outside: Ints) -> Floats:
        """Halfway to the next point; on the last point if there is none, or no number between."""
        last, beyond = self._places[inside], self._places[outside]
        halfway = (last + beyond) / 2
        return np.where(np.isnan(beyond) | (halfway == beyond), last, halfway)


class FewestMistakes(Learner):
    name, title = "fewest-mistakes", translatable("Fewest mistakes")
    rule = translatable(
        "As few training labels wrong as k intervals allow, with as few intervals as that takes."
    )
    fewest_mistakes, needs = True, "both hulls"
    call_cost = 10_000

    def __init__(self, k: int) -> None:
        self.k = k

    def cost(self, m: int, clean: bool) -> float:
        return 10 * m

    def fit(self, points: Floats, labels: Bools) -> BoxUnions:
        return SortedSamples(points[0], 2.0 * labels - 1).unions(np.array([self.k]))

    def family(self, points: Floats, labels: Bools, most: int, counts: Ints | int = 1) -> Family:
        samples = SortedSamples(points[0], (2.0 * labels - 1) * counts)
        mistakes = samples.losses(most, (labels * counts).sum(axis=1)).astype(np.int64)
        return Family(samples.unions(np.arange(1, most + 1)), mistakes)

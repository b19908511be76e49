"""The tightest fit of m points without drawing them: only the extreme positive points matter."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.distributions.mixture import Mixture
from pacgui.theory.geometry.boxes import Box, Boxes


@dataclass(frozen=True, eq=False)
class Extremes:
    """For many samples, and each part that reaches the target: its points there."""

    counts: Ints  # (parts, samples)
    least: Floats  # (axes, parts, samples), as quantiles of the part within the target
    most: Floats


class ExtremeSampler:
    def __init__(
        self, distribution: Mixture, target: Box, finish: Callable[[Boxes], Boxes]
    ) -> None:
        """`finish` makes hypotheses of the boxes around the positive points."""
        self.target, self._finish = target, finish
        masses = distribution.part_masses(target.batch)[:, 0]
        reaching = np.flatnonzero(masses)
        self.parts = len(reaching)
        self._axes = [axis.select(reaching) for axis in distribution.axes]
        inside = masses[reaching] / max(1.0, masses.sum())
        self._shares = np.append(inside, max(0.0, 1 - inside.sum()))

    def draw(self, rng: np.random.Generator, sizes: Ints) -> Extremes:
        """One sample for each entry of `sizes`."""
        counts = np.ascontiguousarray(rng.multinomial(sizes, self._shares)[:, :-1].T)
        # The largest of n uniforms is U^(1/n), and −ln U is exponential. Given the largest,
        # the smallest is that times 1 − V^(1/(n − 1)), or the same point if n = 1.
        most, least = rng.standard_exponential((2, len(self._axes), *counts.shape))
        most /= -np.maximum(counts, 1.0)
        np.exp(most, out=most)
        least /= -np.maximum(counts - 1.0, 1e-100)
        np.expm1(least, out=least)
        least *= -most
        return Extremes(counts, least, most)

    def fits(self, extremes: Extremes) -> Boxes:
        absent = np.where(extremes.counts == 0, np.inf, 0.0)
        low = (self._places(extremes.least) + absent).min(axis=1, initial=np.inf)
        high = (self._places(extremes.most) - absent).max(axis=1, initial=-np.inf)
        return self._finish(Boxes(low, high))

    def outermost(self, extremes: Extremes, sample: int, rng: np.random.Generator) -> Floats:
        """The points, at most two for each axis, that hold one sample's bounding box in place."""
        dims = len(self._axes)
        counts = extremes.counts[:, sample]
        least, most = extremes.least[..., sample, None], extremes.most[..., sample, None]
        if not counts.any():
            return np.empty((dims, 0))
        # Slots 2a and 2a + 1 are a part's extremes on axis a, whose other coordinate is uniform
        # between the extremes there, unless one point is extreme on both axes.
        quantiles = least + (most - least) * rng.random((dims, self.parts, 2 * dims))
        n = np.maximum(counts, 1)
        who = np.empty((self.parts, 2 * dims), np.int64)
        for axis in range(dims):
            who[:, 2 * axis] = rng.integers(n)
            who[:, 2 * axis + 1] = (who[:, 2 * axis] + 1 + rng.integers(np.maximum(n - 1, 1))) % n
            ends = np.concatenate([least[axis], most[axis]], axis=1)
            quantiles[axis, :, 2 * axis : 2 * axis + 2] = ends
        for slot in range(2 * dims):
            same = who == who[:, slot, None]
            quantiles[slot // 2] = np.where(
                same, quantiles[slot // 2, :, slot, None], quantiles[slot // 2]
            )
        present = np.flatnonzero(counts)
        places = self._places(quantiles)[:, present]
        chosen = {}
        for slot in range(2 * dims):
            values = places[slot // 2, :, slot]
            part = values.argmax() if slot % 2 else values.argmin()
            chosen[part, who[present[part], slot]] = places[:, part, slot]
        return np.array(list(chosen.values())).T

    def _places(self, quantiles: Floats) -> Floats:
        return np.array(
            [
                axis.quantiles_within(low, high, u)
                for axis, (low, high), u in zip(
                    self._axes, self.target.spans, quantiles, strict=True
                )
            ]
        )

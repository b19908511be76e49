"""M independent coins with one bias, each flipped m times.

The first few coins are flipped one flip at a time. Any other is one uniform number, at whose
quantile of the binomial law its heads lie. So a larger M only adds coins, a larger m only adds
flips, and the work does not grow with m.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import log, log1p, sqrt

import numpy as np

from pacgui.caching import cached_property
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.bounds.deviation import tails
from pacgui.theory.simulation.streams import Purpose, stream

FEW = 20  # coins
EXPERIMENTS = 10_000
_SINGLE_FLIPS = 2_000  # of each of the few coins; their later flips are counted all at once
_BLOCK = 1 << 14  # coins
_FEW_BATCH, _REPEATS_BATCH, _FIRST_BLOCK_BATCH = range(3)  # of the stream


@dataclass(frozen=True, eq=False)
class Binomial:
    """The distribution function of the heads, without tails that weigh less than 10⁻¹⁸."""

    least: int
    cumulative: Floats  # Pr[heads ≤ least + i]

    def quantile(self, uniforms: Floats) -> Ints:
        return self.least + np.searchsorted(self.cumulative, uniforms, "right")

    def below(self, heads: Ints) -> Floats:
        """The probability of fewer heads than these."""
        places = np.clip(heads - self.least, 0, len(self.cumulative))
        return np.asarray(np.append(0.0, self.cumulative)[places])

    def mean_of_least(self, coins: int) -> float:
        """The sum of Pr[every coin has more than k heads], over k."""
        return self.least + float(((1 - self.cumulative) ** coins).sum())


@lru_cache(maxsize=8)
def binomial(m: int, bias: float) -> Binomial:
    reach = 10 * sqrt(m * bias * (1 - bias)) + 40  # enough by Bernstein's inequality
    least, most = max(0, int(m * bias - reach)), min(m, int(m * bias + reach) + 1)
    k = np.arange(least, most)
    steps = np.log((m - k) / (k + 1)) + (log(bias) - log1p(-bias))  # from Pr[k] to Pr[k + 1]
    logs = np.append(0.0, steps.cumsum())
    weights = np.exp(logs - logs.max()).cumsum()
    return Binomial(least, weights / weights[-1])


@dataclass(frozen=True)
class Experiment:
    seed: int
    coins: int
    m: int
    bias: float

    @cached_property
    def few(self) -> Ints:
        """The heads of each of the first coins."""
        uniforms = _flips(self.seed)[: self.coins]
        single = min(self.m, _SINGLE_FLIPS)
        later = binomial(self.m - single, self.bias).quantile(uniforms[:, -1])
        return np.asarray((uniforms[:, :single] < self.bias).sum(axis=1) + later)

    @cached_property
    def extremes(self) -> tuple[int, int]:
        """The fewest and the most heads of any coin."""
        ends = np.array([block[end] for block in self._blocks for end in (0, -1)])
        heads = np.append(self.few, binomial(self.m, self.bias).quantile(ends))
        return int(heads.min()), int(heads.max())

    def histogram(self, edges: Ints) -> Ints:
        """How many coins have from edges[i] heads up to, but not including, edges[i + 1]."""
        levels = binomial(self.m, self.bias).below(edges)
        below = np.searchsorted(np.sort(self.few), edges)
        for block in self._blocks:
            below += np.searchsorted(block, levels)
        return np.diff(below)

    def times_off(self, epsilon: float) -> tuple[int, int]:
        """In how many of `EXPERIMENTS` repetitions the first coin is off, and any coin is."""
        few, many = tails(self.m, self.bias, epsilon)
        first, lowest, highest = _repetitions(self.seed, self.coins)
        return (
            int(np.count_nonzero((first < few) | (1 - first <= many))),
            int(np.count_nonzero((lowest < few) | (1 - highest <= many))),
        )

    @property
    def _blocks(self) -> list[Floats]:
        """The uniforms of the other coins, sorted within each block."""
        others = self.coins - FEW
        starts = range(0, others, _BLOCK)
        return [_block(self.seed, at // _BLOCK, min(_BLOCK, others - at)) for at in starts]


@lru_cache(maxsize=2)
def _flips(seed: int) -> Floats:
    return stream(seed, Purpose.COINS, _FEW_BATCH).random((FEW, _SINGLE_FLIPS + 1))


@lru_cache(maxsize=96)  # a million coins take 62
def _block(seed: int, index: int, size: int) -> Floats:
    return np.sort(stream(seed, Purpose.COINS, _FIRST_BLOCK_BATCH + index).random(size))


@lru_cache(maxsize=24)
def _repetitions(seed: int, coins: int) -> tuple[Floats, Floats, Floats]:
    """The uniform of the first coin in each repetition, and the lowest and highest of all coins.

    The highest of n uniforms is distributed as U^(1/n), and the rest are uniform below it.
    """
    first, u, v = stream(seed, Purpose.COINS, _REPEATS_BATCH).random((3, EXPERIMENTS))
    if coins == 1:
        return first, first, first
    highest = np.minimum(u ** (1 / (coins - 1)), np.nextafter(1.0, 0.0))
    lowest = highest * (1 - v ** (1 / (coins - 2))) if coins > 2 else highest
    return first, np.minimum(first, lowest), np.maximum(first, highest)

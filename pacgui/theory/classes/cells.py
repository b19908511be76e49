"""All functions on n equally likely cells, set against thresholds on the same cells.

Cells are numbered from 0. Saved scenes depend on the draws and the coins, so neither may change.
"""

from functools import lru_cache
from math import exp, log1p

import numpy as np

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.bounds.failure import fails
from pacgui.theory.bounds.formulas import smallest_size
from pacgui.theory.simulation.streams import Purpose, stream

_DRAWS, _COINS = 0, 1  # batches of the stream


def seen_cells(seed: int, n: int, m: int) -> Bools:
    """The cells that m draws hit. More draws begin with the same ones."""
    seen = np.zeros(n, bool)
    seen[(_uniforms(seed, _DRAWS, m) * n).astype(np.int64)] = True
    return seen


def coin_flips(seed: int, n: int) -> Bools:
    """A random function. More cells begin with the same labels."""
    return _uniforms(seed, _COINS, n) < 0.5


def threshold_labels(n: int) -> Bools:
    """Positive from two fifths of the way on, and never everywhere."""
    labels = np.ones(n, bool)
    labels[: max(1, 2 * n // 5)] = False
    return labels


def memorise(target: Bools, seen: Bools) -> Bools:
    """The label that was seen, and negative for every other cell."""
    return target & seen


def tightest_threshold(target: Bools, seen: Bools) -> Bools:
    """Positive from the first positive cell that was seen."""
    return np.logical_or.accumulate(target & seen)


def least_mean_error(n: int, m: int) -> float:
    """½(1 − 1/n)^m, over coins and draws. No learner does better, and memorising attains it.

    A cell stays unseen with probability (1 − 1/n)^m, and any guess at it is then wrong half the
    time.
    """
    return exp(m * log1p(-1 / n)) / 2


def defeating_cells(m: int, epsilon: float, delta: float) -> int | None:
    """An n from which on every learner fails, on some target, with a probability above δ.

    No error is above 1, so Pr[error > ε] ≥ (mean − ε)/(1 − ε) under random labels, and some one
    labelling is as bad as their average. This is the least n for which that exceeds δ. The mean
    stays below ½, so for large ε and δ the argument gives none.
    """
    needed = epsilon + delta * (1 - epsilon)
    if not fails(0.5, needed):
        return None
    return smallest_size(lambda n: n > 1 and fails(least_mean_error(n, m), needed))


def _uniforms(seed: int, batch: int, size: int) -> Floats:
    # Drawn in doublings, so that a slider mostly slices what is there.
    return _drawn(seed, batch, 1 << max(size - 1, 255).bit_length())[:size]


@lru_cache(maxsize=2)
def _drawn(seed: int, batch: int, size: int) -> Floats:
    return stream(seed, Purpose.CELLS, batch).random(size)

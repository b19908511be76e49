"""Seeded random streams. Saved scenes depend on every number here, so none may change."""

from enum import IntEnum

import numpy as np

from pacgui.theory.distributions.mixture import UNIFORMS_PER_POINT, Draw, Mixture
from pacgui.theory.stopping import checkpoint

POINTS_AT_ONCE = 1 << 14  # few enough to stay in the processor's cache


class Purpose(IntEnum):
    SAMPLE = 0
    TEST = 1
    TRIALS = 2
    REBUILD = 3
    SWEEP = 4
    TARGET = 5
    CELLS = 6
    COINS = 12


def stream(seed: int, purpose: Purpose, batch: int = 0, skip: int = 0) -> np.random.Generator:
    """The stream for one purpose, after `skip` points have been drawn from it."""
    bits = np.random.PCG64(np.random.SeedSequence(seed, spawn_key=(purpose.value, batch)))
    return np.random.Generator(bits.advance(skip * UNIFORMS_PER_POINT))


def draw(distribution: Mixture, rng: np.random.Generator, size: int) -> Draw:
    """The next `size` points. A longer draw from the same stream starts with the shorter one."""
    if size <= POINTS_AT_ONCE:
        return distribution.draw(rng.random((size, UNIFORMS_PER_POINT)))
    result = Draw(np.empty((distribution.dims, size)), np.empty(size, np.int64), np.empty(size))
    for start in range(0, size, POINTS_AT_ONCE):
        checkpoint()
        count = min(POINTS_AT_ONCE, size - start)
        block = distribution.draw(rng.random((count, UNIFORMS_PER_POINT)))
        for whole, some in zip(result, block, strict=True):
            whole[..., start : start + count] = some
    return result

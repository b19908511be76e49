"""What ought to be shown, worked out under the uniform distribution with no code of pacgui's.

A box is an array of (low, high) for each axis, and points are rows.
"""

from math import comb

import numpy as np
from scipy.stats import beta, binom

# The targets of the scenes in `tests.ui.user`.
RECTANGLE_BOX = np.array([[0.2, 0.8], [0.25, 0.75]])
INTERVAL_BOX = np.array([[0.3, 0.7]])
THRESHOLD_BOX = np.array([[0.4, np.inf]])


def noise(kind, rate):
    return f'[noise]\nkind = "{kind}"\nrate = {rate}\n'


def drawn(size, dims, seed=1):
    """A scene's points, and the luck that decides their noise. Saved scenes pin this stream."""
    bits = np.random.PCG64(np.random.SeedSequence(seed, spawn_key=(0, 0)))
    uniforms = np.random.Generator(bits).random((size, 4))
    return uniforms[:, 1 : 1 + dims], uniforms[:, 3]


def inside(box, points):
    points = np.asarray(points)
    return ((points >= box[:, 0]) & (points <= box[:, 1])).all(axis=-1)


def mass(box):
    return np.diff(np.clip(box, 0, 1)).clip(0).prod(axis=(-2, -1))


def tightest(target, points):
    """Of one sample or of many. With no positive point, low is above high."""
    points = np.asarray(points)
    positive = inside(target, points)[..., None]
    low, high = np.where(positive, points, 1).min(-2), np.where(positive, points, 0).max(-2)
    return np.stack([low, high], axis=-1)


def tightest_error(target, points):
    return mass(target) - mass(tightest(target, points))


def simulated_errors(target, m, trials=10_000):
    return tightest_error(target, np.random.default_rng(m).random((trials, m, len(target))))


def interval_errors(a, b, m, trials=10_000):
    """Of each learner, by its name, for an m at which hardly any sample misses [a, b]."""
    x = np.random.default_rng(m).random((trials, m))
    tight = tightest(np.array([[a, b]]), x[..., None])[:, 0]
    wide = np.array([np.where(x < a, x, -np.inf).max(1), np.where(x > b, x, np.inf).min(1)]).T
    middle = np.where(np.isfinite(wide), (tight + wide) / 2, tight)
    fits = {"tightest": tight, "widest": wide.clip(0, 1), "middle": middle}
    return {name: np.abs(fit - (a, b)).sum(axis=1) for name, fit in fits.items()}


def failure_bounds(k, m, epsilon, eta=0.0):
    rate = epsilon * (1 - eta)
    return {
        "sharp": binom.cdf(k - 1, m, rate),
        "union": k * (1 - rate / k) ** m,
        "textbook": k * np.exp(-rate * m / k),
    }


def error_bounds(k, m, delta):
    return {"sharp": beta.isf(delta, k, m - k + 1), "textbook": k / m * np.log(k / delta)}


def rectangle_failure(p, m, epsilon):
    """Of n positive points, the fit keeps a Beta(n − 1, 2) share of the target on each axis."""
    n, kept = np.arange(2, m + 1)[:, None], 1 - epsilon / p
    edges = np.linspace(kept, 1, 201)
    shares = beta.cdf(edges, n - 1, 2)
    other = beta.cdf(2 * kept / (edges[1:] + edges[:-1]), n - 1, 2)
    given_n = shares[:, 0] + (np.diff(shares) * other).sum(axis=1)
    return binom.cdf(1, m, p) + binom.pmf(n[:, 0], m, p) @ given_n


def labellings(k, n):
    """Sauer's bound, which thresholds and intervals attain."""
    return sum(comb(n, i) for i in range(k + 1))

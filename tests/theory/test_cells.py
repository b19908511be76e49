from itertools import product

import numpy as np
import pytest
from scipy.stats import binom

from pacgui.theory.classes import cells
from tests.theory.support import plausible


def seen_after(draws, n):
    return np.isin(np.arange(n), draws)


def test_the_stream_of_draws_and_coins_never_changes():
    assert np.flatnonzero(cells.seen_cells(7, 1000, 6)).tolist() == [125, 171, 291, 626, 868, 872]
    assert np.flatnonzero(cells.coin_flips(7, 16)).tolist() == [1, 2, 6, 7, 12, 13, 14, 15]


def test_more_draws_and_more_cells_begin_with_the_same_ones():
    assert (cells.seen_cells(1, 5000, 200) <= cells.seen_cells(1, 5000, 3000)).all()
    assert (cells.coin_flips(1, 3000)[:200] == cells.coin_flips(1, 200)).all()


def test_no_draws_see_nothing():
    assert not cells.seen_cells(1, 2, 0).any()


def test_coins_are_fair_and_independent_of_the_draws():
    coins, seen = cells.coin_flips(2, 100_000), cells.seen_cells(2, 100_000, 20_000)
    assert plausible(coins.sum(), len(coins), 0.5)
    assert plausible(coins[seen].sum(), int(seen.sum()), 0.5)


def test_every_cell_is_equally_likely():
    hits = sum(cells.seen_cells(seed, 3, 1).astype(int) for seed in range(900))
    assert all(plausible(count, 900, 1 / 3) for count in hits)


@pytest.mark.parametrize(("n", "m"), [(2, 0), (2, 3), (3, 2), (4, 3)])
def test_memorising_attains_the_least_mean_error_over_every_function_and_sample(n, m):
    errors = [
        np.mean(cells.memorise(target, seen_after(draws, n)) != target)
        for target in map(np.array, product((False, True), repeat=n))
        for draws in product(range(n), repeat=m)
    ]
    assert cells.least_mean_error(n, m) == pytest.approx(np.mean(errors))


@pytest.mark.parametrize("n", [2, 3, 5, 6])
def test_the_threshold_learner_gives_the_smallest_threshold_that_fits(n):
    target = cells.threshold_labels(n)
    assert target[-1] > target[0]
    thresholds = [np.arange(n) >= at for at in range(n + 1)]
    for seen in map(np.array, product((False, True), repeat=n)):
        fitting = [each for each in thresholds if (each == target)[seen].all()]
        assert (cells.tightest_threshold(target, seen) == min(fitting, key=sum)).all()


def failure_probability(n, m, epsilon):
    """Of any learner on coin flips: each cell that m draws miss is wrong half the time."""
    seen = np.zeros(n + 1)
    seen[0], counts = 1, np.arange(n + 1)
    for _ in range(m):
        seen = seen * counts / n + np.append(0, (seen * (n - counts) / n)[:-1])
    return seen @ binom.sf(np.floor(epsilon * n + 1e-9), n - counts, 0.5)


@pytest.mark.parametrize("delta", [0.001, 0.05, 0.3])
@pytest.mark.parametrize(
    ("m", "epsilon"), [(0, 0.1), (1, 0.25), (100, 0.1), (30, 0.001), (9, 1e-9)]
)
def test_cells_that_defeat_m_make_more_than_delta_of_the_samples_fail(m, epsilon, delta):
    n = cells.defeating_cells(m, epsilon, delta)
    assert all(failure_probability(more, m, epsilon) > delta for more in range(n, n + 30))
    lower = [((1 - 1 / each) ** m / 2 - epsilon) / (1 - epsilon) for each in (n - 1, n)]
    assert lower[1] > delta
    assert n == 2 or lower[0] <= delta


@pytest.mark.parametrize(
    ("epsilon", "delta"), [(0.5, 1e-9), (0.9, 0.05), (0.1, 0.45), (0.49, 0.05)]
)
def test_no_n_is_named_where_a_mean_error_of_a_half_proves_nothing(epsilon, delta):
    assert cells.defeating_cells(10, epsilon, delta) is None

import sys
from itertools import product
from math import ceil, log, log2, sqrt

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from pacgui.theory.bounds.formulas import (
    Agnostic,
    Consistent,
    ConsistentThreshold,
    Sharp,
    Textbook,
    Union,
    vc_margin,
)
from tests.theory.support import BOXES, INTERVAL, RECTANGLE, REFERENCE, THRESHOLD

BOUNDS = [
    *(kind(k, eta) for kind in (Textbook, Union, Sharp) for k in (1, 2, 4) for eta in (0, 0.3)),
    ConsistentThreshold(),
    Consistent(2),
    Consistent(4),
]
probabilities = st.floats(1e-6, 0.999)
sides = st.sampled_from((1, 2, 4))


def close(value, rel=1e-11):  # the reference values have 12 digits
    return pytest.approx(value, rel=rel, abs=0)


def mpmath_binomial_below(k, m, rate):
    with mpmath.workdps(400):
        rate = mpmath.mpf(rate)
        return float(sum(mpmath.binomial(m, i) * rate**i * (1 - rate) ** (m - i) for i in range(k)))


@pytest.mark.parametrize("kind", [Textbook, Sharp])
class TestReferenceValues:
    def test_sample_sizes_match(self, kind):
        for row in REFERENCE["sample_size"]:
            bound = kind(BOXES[row["kind"]].vc_dimension)
            assert bound.sample_size(row["epsilon"], row["delta"]) == row[kind.name], row

    def test_error_bounds_match(self, kind):
        for row in REFERENCE["epsilon"]:
            bound = kind(BOXES[row["kind"]].vc_dimension)
            assert bound.epsilon(row["m"], row["delta"]) == close(row[kind.name]), row

    def test_failure_bounds_match(self, kind):
        for row in REFERENCE["delta"]:
            bound = kind(BOXES[row["kind"]].vc_dimension)
            assert bound.delta(row["m"], row["epsilon"]) == close(row[kind.name]), row


@pytest.mark.parametrize("bound", BOUNDS, ids=repr)
def test_no_points_say_nothing(bound):
    assert bound.delta(0, 0.1) == bound.epsilon(0, 0.05) == 1


@given(st.sampled_from(BOUNDS), probabilities, probabilities)
def test_the_sample_size_is_the_smallest_that_works(bound, epsilon, delta):
    m = bound.sample_size(epsilon, delta)
    assert bound.delta(m, epsilon) <= delta * (1 + 1e-11)
    assert bound.delta(m - 1, epsilon) > delta
    assert bound.epsilon(m, delta) <= epsilon * (1 + 1e-9)
    assert bound.epsilon(m - 1, delta) > epsilon


@pytest.mark.parametrize("bound", BOUNDS, ids=repr)
def test_extreme_epsilon_and_delta_come_back_from_their_sample_size(bound):
    for epsilon, delta in product((1e-290, 1e-40, 1e-15, 1e-12), (1e-290, 1e-120, 1e-9, 0.5)):
        m = bound.sample_size(epsilon, delta)
        assert bound.epsilon(m, delta) == close(epsilon, 1e-9), (epsilon, delta)


@pytest.mark.parametrize("bound", BOUNDS, ids=repr)
def test_epsilon_and_delta_next_to_one_still_need_a_point(bound):
    assert 1 <= bound.sample_size(1 - 2**-53, 1 - 2**-53) < 200


@pytest.mark.parametrize("k", [1, 2, 4])
@pytest.mark.parametrize("m", [4, 5, 7, 30, 176, 5000, 10**6, 10**9, 10**12, 2**53, 10**18])
def test_the_sharp_bound_and_its_inverse_agree_with_mpmath(k, m):
    rougher = 100 if sys.platform == "win32" else 1  # which has no long double
    for delta in (1e-290, 1e-200, 1e-110, 1e-30, 1e-9, 0.05, 0.999):
        epsilon = Sharp(k).epsilon(m, delta)
        # SciPy's quantile keeps eight digits around m = 10⁹, and more elsewhere.
        assert mpmath_binomial_below(k, m, epsilon * (1 - 1e-8 * rougher)) >= delta
        assert mpmath_binomial_below(k, m, min(1, epsilon * (1 + 1e-8 * rougher))) <= delta
        if epsilon < 1:
            assert Sharp(k).delta(m, epsilon) == close(
                mpmath_binomial_below(k, m, epsilon), 1e-9 * rougher
            )


@given(sides, st.integers(0, 3000), probabilities)
def test_sharp_is_below_union_which_is_below_textbook(k, m, epsilon):
    sharp, union, textbook = (kind(k).delta(m, epsilon) for kind in (Sharp, Union, Textbook))
    assert 0 <= sharp <= union * (1 + 1e-9) + 1e-300
    assert union <= textbook * (1 + 1e-9) + 1e-300
    assert textbook <= 1


def test_a_sample_size_that_works_on_paper_survives_rounding():
    assert ceil(log(0.64) / log(0.8)) == 3
    assert Union(1).sample_size(0.2, 0.64) == Sharp(1).sample_size(0.2, 0.64) == 2


def test_the_sharp_bound_under_noise_is_scipys_binomial_at_the_thinned_rate():
    assert Sharp(4, 0.3).delta(100, 0.1) == close(stats.binom.cdf(3, 100, 0.07))


@pytest.mark.parametrize("kind", [Textbook, Union, Sharp])
def test_one_sided_noise_thins_epsilon(kind):
    assert kind(4, 0.25).delta(300, 0.1) == close(kind(4).delta(300, 0.075))
    assert kind(4, 0.25).epsilon(300, 0.05) == close(kind(4).epsilon(300, 0.05) / 0.75)
    assert kind(4, 0.99).epsilon(300, 0.05) == 1


def test_any_consistent_rectangle_needs_2248_points():
    assert Consistent(4).sample_size(0.1, 0.05) == 2248


@pytest.mark.parametrize(("epsilon", "delta"), [(0.1, 0.05), (0.3, 1e-30), (0.007, 0.4)])
def test_consistent_learners_need_what_the_published_formulas_say(epsilon, delta):
    blumer = max(4 / epsilon * log2(2 / delta), 16 / epsilon * log2(13 / epsilon))
    assert Consistent(2).sample_size(epsilon, delta) == ceil(blumer)
    assert ConsistentThreshold().sample_size(epsilon, delta) == ceil(log(2 / delta) / epsilon)


def test_the_vc_margin_for_n_to_the_fifty_is_the_known_value():
    assert vc_margin(20_000**50, 10_000, 0.05) == pytest.approx(0.6321749, abs=5e-8)


@pytest.mark.parametrize("n", range(7))
def test_growth_on_the_line_counts_the_labellings(n):
    runs = {tuple(range(a, b)) for a in range(n + 1) for b in range(n + 1)}
    assert INTERVAL.growth(n) == len(runs)
    assert THRESHOLD.growth(n) == len({tuple(range(a, n)) for a in range(n + 1)})


def test_sauers_bound_for_rectangles_falls_short_of_every_labelling_at_five_points():
    assert [RECTANGLE.growth(n) for n in (3, 4, 5, 9)] == [8, 16, 28, 256]


def test_the_vc_bound_is_against_the_clean_target_and_between_zero_and_one():
    root = sqrt(8 / 10_000 * log(4 * 20_001 / 0.05))
    bound = Agnostic(THRESHOLD.growth, 0.2)
    assert bound.epsilon(10_000, 0.05, 0.21) == close((0.21 + root - 0.2) / 0.6)
    assert bound.epsilon(0, 0.05, 0) == bound.epsilon(5, 0.05, 0) == 1
    assert bound.epsilon(10**6, 0.05, 0) == 0

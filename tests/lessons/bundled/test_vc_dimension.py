"""The lesson on the VC dimension, against brute force and the formulas."""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import ceil, comb, e, log, log2, sqrt

import numpy as np
import pytest

from pacgui.labs.shattering import survey
from tests.lessons.bundled.checking import Checks
from tests.lessons.second_opinion import labellings, least, sharp_failure

CHECKS = Checks("vc-dimension")


def impossible(moment):
    found, shown = labellings(moment.scene), survey(moment.scene).labellings
    assert found == {each.labels for each in shown if each.realisable}
    return set(product([False, True], repeat=len(moment.scene.shattering.points))) - found


def sauer(n, d):
    return sum(comb(n, i) for i in range(d + 1))


@CHECKS.about(1, 12)
def words_alone(moments):
    return ()


@CHECKS.about(2)
def one_point(moments):
    assert len(moments[0].scene.shattering.points) == 1
    assert not impossible(moments[0])


@CHECKS.about(3)
def two_points(moments):
    assert not impossible(moments[0])
    assert impossible(moments[1]) == {(True, False)}
    return 2**2, len(labellings(moments[1].scene))


@CHECKS.about(4)
def definition(moments):
    return [least(lambda n: n + 1 < 2**n) - 1]


@CHECKS.about(5)
def intervals(moments):
    assert len(labellings(moments[0].scene)) == 4
    assert impossible(moments[1]) == {(True, False, True)}
    return 2**3, len(labellings(moments[1].scene))


@CHECKS.about(6)
def diagonal_and_diamond(moments):
    diagonal, diamond = moments
    assert all(x == y for x, y in diagonal.scene.shattering.points)
    assert len(labellings(diagonal.scene)) == sauer(4, 2)
    assert not impossible(diamond)
    return 16 - len(impossible(diagonal)), len(labellings(diamond.scene))


@CHECKS.about(7)
def never_five(moments):
    assert (True, True, True, True, False) in impossible(moments[0])
    for heights in permutations(range(5)):
        assert any(0 < y < 4 for y in heights[1:-1])
    return 4, len(labellings(moments[0].scene)), 2**5


@CHECKS.about(8)
def growth(moments):
    assert all(sauer(n, d) <= (e * n / d) ** d for n in range(1, 40) for d in range(1, n + 1))
    thresholds = {tuple(x >= a for x in range(10)) for a in range(11)}
    spans = {tuple(a <= x < b for x in range(10)) for a, b in product(range(11), repeat=2)}
    assert (len(thresholds), len(spans)) == (sauer(10, 1), sauer(10, 2))
    return 1, 2, 4, 10, len(thresholds), len(spans), sauer(10, 4), 2**10


@CHECKS.about(9)
def a_finite_dimension_suffices(moments):
    def root(m, log_growth, delta):
        return sqrt(8 / m * (log(4 / delta) + log_growth))

    assert root(10**9, 4 * log(2 * e * 10**9 / 4), 0.05) < 0.001
    assert all(root(m, 2 * m * log(2), 1) > 1 for m in (1, 100, 10**9))
    return 0, 1


@CHECKS.about(10)
def shattered_points_defeat_every_learner(moments):
    """Every rule for guessing the unseen two of four points is wrong half the time."""
    targets = np.array(list(product([0, 1], repeat=4)))
    for seen in map(list, combinations(range(4), 2)):
        unseen = np.delete(targets, seen, axis=1)
        for rule in product(product([0, 1], repeat=2), repeat=4):
            guesses = np.array(rule)[targets[:, seen] @ [1, 2]]
            assert (guesses != unseen).sum() / targets.size == 1 / 4
    failure = Fraction(1, 7)
    assert failure + (1 - failure) / 8 == Fraction(1, 4)
    return [1]


@CHECKS.about(11)
def sufficient_sizes(moments):
    epsilon, delta, dimensions = 0.1, 0.05, (1, 2, 4)
    consistent = [
        ceil(max(4 * log2(2 / delta), 8 * d * log2(13 / epsilon)) / epsilon) for d in dimensions
    ]
    sharp = [least(lambda m, d=d: sharp_failure(d, m, epsilon) <= delta) for d in dimensions]
    return "0.1", "0.05", 13, *dimensions, *consistent, *sharp, ceil(log(2 / delta) / epsilon)


@pytest.mark.parametrize("number", CHECKS.steps)
def test_a_step_says_what_is_so(number):
    CHECKS.run(number)

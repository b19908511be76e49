"""The lesson on the VC dimension, against brute force and the formulas."""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import ceil, comb, e, exp, log, log2, sqrt

import numpy as np
import pytest
from scipy import stats

from pacgui.labs.growth import live_value
from pacgui.labs.shattering import survey
from tests.lessons.bundled.checking import Checks
from tests.lessons.bundled.solving import realisable, sample, shattered
from tests.lessons.second_opinion import labellings, least, sharp_failure

CHECKS = Checks("vc-dimension")


def impossible(moment):
    found, shown = labellings(moment.scene), survey(moment.scene).labellings
    assert found == {each.labels for each in shown if each.realisable}
    return set(product([False, True], repeat=len(moment.scene.shattering.points))) - found


def sauer(n, d):
    return sum(comb(n, i) for i in range(d + 1))


@CHECKS.about(1, 19)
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


def traces(points):
    """The subsets that boxes cut out, as bits: the meets of one interval for each axis."""
    found = {2 ** len(points) - 1}
    for axis in np.array(points).T:
        bits = 2 ** np.arange(len(axis))
        spans = {int(((a <= axis) & (axis <= b)) @ bits) for a in axis for b in axis}
        found = {one & other for one in found for other in spans}
    return found | {0}


def on_board(moment):
    count = len(traces(np.array(moment.scene.shattering.points)[:, : moment.scene.dims]))
    assert count == live_value(moment.scene, "realised")
    return count


@CHECKS.about(8)
def growth_function(moments):
    diagonal, best = moments
    assert all(x == y for x, y in diagonal.scene.shattering.points)
    assert on_board(best) == live_value(best.scene, "most")
    return len(best.scene.shattering.points), on_board(diagonal), on_board(best)


@CHECKS.about(9)
def intervals_grow_like_a_square(moments):
    m = len(moments[1].scene.shattering.points)
    assert on_board(moments[1]) == comb(m + 1, 2) + 1
    assert 2**m > 10**9
    assert [comb(n + 1, 2) + 1 == 2**n for n in (1, 2, 3)] == [True, True, False]
    return m, on_board(moments[1])


@CHECKS.about(10)
def sauers_lemma(moments):
    for m, d in combinations(range(40, 0, -1), 2):
        terms = sum(comb(m, i) * (d / m) ** i for i in range(d + 1))
        assert sauer(m, d) * (d / m) ** d <= terms <= (1 + d / m) ** m <= e**d
    thresholds = {tuple(x >= a for x in range(8)) for a in range(9)}
    spans = traces([(x,) for x in range(8)])
    assert (len(thresholds), len(spans)) == (sauer(8, 1), sauer(8, 2))
    rectangles = traces(list(enumerate([3, 2, 1, 7, 0, 6, 5, 4])))
    return 1, 2, 4, 8, len(thresholds), len(spans), sauer(8, 4), len(rectangles)


@CHECKS.about(11)
def the_induction(moments):
    def split(labellings):
        rest = {each[:-1] for each in labellings}
        return rest, {each for each in rest if {(*each, 0), (*each, 1)} <= labellings}

    def dimension(labellings, m):
        subsets = (each for size in range(m + 1) for each in combinations(range(m), size))
        shattered = (
            len(each)
            for each in subsets
            if len({tuple(row[i] for i in each) for row in labellings}) == 2 ** len(each)
        )
        return max(shattered, default=-1)

    every = list(product((0, 1), repeat=3))
    for chosen in (set(each) for size in range(1, 9) for each in combinations(every, size)):
        (rest, both), d = split(chosen), dimension(chosen, 3)
        assert len(chosen) == len(rest) + len(both) <= sauer(3, d)
        assert dimension(rest, 2) <= d > dimension(both, 2)
        assert sauer(2, d) + sauer(2, d - 1) == sauer(3, d)
    intervals = set(every) - {(1, 0, 1)}
    rest, both = split(intervals)
    assert rest - both == {(1, 0)}
    return 1, len(intervals), len(rest), len(both)


@CHECKS.about(12)
def rectangles_under_the_bound(moments):
    for moment in moments:
        m = len(moment.scene.shattering.points)
        assert on_board(moment) <= live_value(moment.scene, "sauer") == sauer(m, 4)
        assert (sauer(m, 4) < 2**m) == (m > 4)
        assert (live_value(moment.scene, "most") is None) == (m > 8)
    return 30, on_board(moments[2]), sauer(30, 4)


def vc_gap(m, labellings, delta):
    return sqrt(8 / m * log(4 * labellings / delta))


@CHECKS.about(13)
def the_two_forms_of_the_vc_bound(moments):
    assert 4 * 77 * exp(-(vc_gap(900, 77, 0.05) ** 2) * 900 / 8) == pytest.approx(0.05)


@CHECKS.about(14)
def symmetrisation(moments):
    for m, epsilon in ((8, 0.5), (50, 0.2), (200, 0.1), (400, 0.3)):
        heads, error = np.arange(m + 1), np.linspace(0, 1, 21)[:, None]
        near = np.abs(heads / m - error) <= epsilon / 2
        assert (stats.binom.pmf(heads, m, error) * near).sum(axis=1).min() >= 1 / 2
        swapped = stats.binom.pmf(heads, m, 0.5) @ (np.abs(2 * heads / m - 1) > epsilon / 2)
        assert swapped <= 2 * exp(-(epsilon**2) * m / 8)
    assert 4 * exp(-2 / 8) > 1
    return 0, 1


@CHECKS.about(15)
def the_bound_with_numbers(moments):
    sizes = [each.scene.sample.size for each in moments]
    gaps = [vc_gap(m, sauer(2 * m, 4), 0.05) for m in sizes]
    assert [live_value(each.scene, "gap") for each in moments] == pytest.approx(gaps)
    assert gaps[0] > 1 > gaps[1] > 0.1
    needed = live_value(moments[0].scene, "needed")
    assert (
        vc_gap(needed, sauer(2 * needed, 4), 0.05)
        <= 0.1
        < vc_gap(needed - 1, sauer(2 * needed - 2, 4), 0.05)
    )
    return 1, *sizes


@CHECKS.about(16)
def a_finite_dimension_suffices(moments):
    def root(m, log_growth, delta):
        return sqrt(8 / m * (log(4 / delta) + log_growth))

    assert root(10**9, 4 * log(2 * e * 10**9 / 4), 0.05) < 0.001
    assert all(root(m, 2 * m * log(2), 1) > 1 for m in (1, 100, 10**9))
    return 0, 1


@CHECKS.about(17)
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


@CHECKS.about(18)
def sufficient_sizes(moments):
    epsilon, delta, dimensions = 0.1, 0.05, (1, 2, 4)
    consistent = [
        ceil(max(4 * log2(2 / delta), 8 * d * log2(13 / epsilon)) / epsilon) for d in dimensions
    ]
    sharp = [least(lambda m, d=d: sharp_failure(d, m, epsilon) <= delta) for d in dimensions]
    return "0.1", "0.05", 13, *dimensions, *consistent, *sharp, ceil(log(2 / delta) / epsilon)


@CHECKS.solves(20, variants=7)
def count_of_labellings(scene):
    return len(traces(np.array(scene.shattering.points)[:, :1]))


@CHECKS.solves(21)
def a_shattered_set(scene, points):
    return shattered("rectangle", points)


@CHECKS.solves(22)
def an_impossible_labelling(scene, labels):
    return not realisable("rectangle", sample(scene)[0], labels)


@CHECKS.solves(23, variants=14)
def the_least_dimension_that_allows_so_many(scene):
    """The labellings with at most d positive points show that no larger one follows."""
    points = sample(scene)[0]
    positives = sorted(map(sum, product((0, 1), repeat=len(points))))
    return [2, 3, 4].index(positives[len(traces(points)) - 1])


@pytest.mark.parametrize("number", CHECKS.steps)
def test_a_step_says_what_is_so(number):
    CHECKS.run(number)

"""Counts of labellings, against trying every labelling in whole numbers."""

from functools import cache
from itertools import combinations, permutations, product
from math import comb, log

import numpy as np
import pytest

from pacgui.refusal import Refusal
from pacgui.theory.bounds.formulas import vc_margin
from pacgui.theory.bounds.vc import dimension_bounds, log_sauer, sauer
from pacgui.theory.classes.registry import CLASSES

KINDS = "threshold", "interval", "rectangle", "half-plane", "convex"


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def in_box(p, corners):
    return all(min(own) <= x <= max(own) for x, *own in zip(p, *corners, strict=True))


@cache
def in_triangle(p, a, b, c):
    turns = turn(a, b, p), turn(b, c, p), turn(c, a, p)
    return in_box(p, (a, b, c)) and (min(turns) >= 0 or max(turns) <= 0)


def in_hull(p, points):
    return any(
        in_triangle(p, *each) for each in combinations(points * 3 if len(points) < 3 else points, 3)
    )


def hulls_meet(some, others):
    crossing = (
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for (a, b), (c, d) in product(combinations(some, 2), combinations(others, 2))
    )
    inside = (in_hull(p, two) for one, two in ((some, others), (others, some)) for p in one)
    return any(inside) or any(crossing)


FORBIDDEN = {
    "threshold": lambda yes, no: any(q >= p for p in yes for q in no),
    "interval": lambda yes, no: yes and any(in_box(q, yes) for q in no),
    "rectangle": lambda yes, no: yes and any(in_box(q, yes) for q in no),
    "half-plane": hulls_meet,
    "convex": lambda yes, no: any(in_hull(q, yes) for q in no),
}


def enumerated(kind, points):
    sides = (
        ([p for p, own in zip(points, labels, strict=True) if own == side] for side in (1, 0))
        for labels in product((0, 1), repeat=len(points))
    )
    return sum(not FORBIDDEN[kind](*each) for each in sides)


def counted(kind, spots):
    return CLASSES[kind].labellings(np.array(spots, float).reshape(-1, 2).T[: CLASSES[kind].dims])


@pytest.mark.parametrize("kind", KINDS)
def test_a_count_is_that_of_enumeration_with_ties_repeats_and_points_in_a_row(kind):
    rng, dims = np.random.default_rng(1), CLASSES[kind].dims
    for n, values in product(range(8), (2, 3, 4, 5, 100)):
        whole = rng.integers(0, values, (n, 2))
        expected = enumerated(kind, [tuple(p[:dims]) for p in whole.tolist()])
        # Tenths are not binary numbers, and the last are too large for 64 bits.
        for spots in (whole, (whole + 1) / 10, (whole - 2) * 1e20):
            assert counted(kind, spots) == expected, spots


def test_points_of_a_ring_are_in_general_and_in_convex_position():
    angles = 2 * np.pi * np.random.default_rng(2).choice(np.arange(70), 50, replace=False) / 1000
    ring = 0.5 + 0.25 * np.column_stack([np.cos(angles), np.sin(angles)])
    assert counted("convex", ring) == 2**50
    assert counted("half-plane", ring) == 50 * 49 + 2
    assert counted("convex", [*ring[:20], *ring[:10]]) == 2**20


def test_thirty_points_in_a_row_are_points_on_a_line():
    row = [(round(0.01 * i, 2), round(0.03 * i + 0.07, 2)) for i in range(30)]
    assert [counted(kind, row) for kind in KINDS] == [31, 466, 466, 60, 466]


def test_rectangles_on_thirty_points_give_the_meets_of_two_intervals():
    for values in (8, 1000):
        points = np.random.default_rng(values).integers(0, values, (2, 30))
        across, up = (
            {int(((a <= axis) & (axis <= b)) @ 2 ** np.arange(30)) for a in axis for b in axis}
            for axis in points
        )
        assert counted("rectangle", points.T) == len({a & b for a in across for b in up})


@pytest.mark.parametrize("kind", KINDS)
def test_past_its_limit_a_count_is_none(kind):
    limit = 50 if CLASSES[kind].dims == 2 else 100_000
    assert counted(kind, np.zeros((limit, 2))) == 2
    assert counted(kind, np.zeros((limit + 1, 2))) is None


def test_the_best_points_attain_the_growth_function_where_it_is_known():
    known = {
        "threshold": [m + 1 for m in range(1, 31)],
        "interval": [m * (m + 1) // 2 + 1 for m in range(1, 31)],
        "rectangle": [2, 4, 8, 16, 28, 49, 77, 121],
        "half-plane": [m * m - m + 2 for m in range(1, 31)],
        "convex": [2**m for m in range(1, 31)],
    }
    for kind, counts in known.items():
        for m, most in enumerate(counts, 1):
            spots = CLASSES[kind].best_points(m)
            assert counted(kind, spots) == CLASSES[kind].growth(m) == most
            assert 0 <= np.min(spots) <= np.max(spots) <= 1
    assert known["half-plane"][3] == 14  # Abu-Mostafa, Learning From Data


@pytest.mark.parametrize("n", [5, 6])
def test_no_order_of_the_heights_gives_rectangles_more(n):
    orders = (list(enumerate(heights)) for heights in permutations(range(n)))
    assert max(counted("rectangle", each) for each in orders) == CLASSES["rectangle"].growth(n)


@pytest.mark.parametrize(("n", "d"), [(0, 3), (3, 3), (2, 9), (30, 4), (10**18, 60), (500, 499)])
def test_sauers_sum_and_its_logarithm(n, d):
    expected = sum(comb(n, i) for i in range(d + 1))
    assert sauer(n, d) == expected
    assert log_sauer(n, d) == pytest.approx(log(expected), rel=1e-12)


def test_any_two_figures_of_the_vc_bound_give_the_third():
    _, bound = dimension_bounds(3)
    m = bound.sample_size(0.1, 0.1)
    assert m == 27_735
    assert bound.epsilon(m, 0.1) <= 0.1 < bound.epsilon(m - 1, 0.1)
    assert bound.delta(m, 0.1) <= 0.1 < bound.delta(m - 1, 0.1)
    assert bound.gap(50, 0.05) == pytest.approx(vc_margin(166_751, 50, 0.05))
    assert bound.epsilon(50, 0.05) == bound.epsilon(0, 0.05) == bound.delta(50, 0.1) == 1
    with pytest.raises(Refusal, match="1e300 points"):
        bound.sample_size(1e-200, 0.1)

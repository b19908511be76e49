"""Each series of the failure chart has the right values, and is painted at them."""

from functools import cache
from itertools import count

import numpy as np
import pytest
from scipy import ndimage
from scipy.stats import binomtest

from tests.ui.meaning.reading import Hovered, numbers, percentages, rounded
from tests.ui.meaning.reference import failure_bounds, rectangle_failure
from tests.ui.user import INTERVAL, sample

CHART = "failure_probability"
# So large an ε parts the four curves.
EPSILON, DELTA, MASS = 0.5, 0.02, 0.64
SCENE = f"""epsilon = {EPSILON}
delta = {DELTA}
[target]
kind = "rectangle"
x = [0.1, 0.9]
y = [0.1, 0.9]
"""


@cache
def rates(m):
    return failure_bounds(4, m, EPSILON) | {"exact": rectangle_failure(MASS, m, EPSILON)}


@pytest.fixture
def shot(user, shoot):
    user.open(SCENE, sample(5))
    user.do("numbers", "failure-probability")  # with room for the legend beside the curves
    return shoot(CHART)


def test_the_bounds_and_the_exact_probability_are_painted_at_their_values(user, shot):
    for name, role, sizes, stroke in (
        ("textbook", "bound", range(14, 58), "solid"),
        ("union", "bound", range(26, 58), "dashed"),
        ("sharp", "bound", range(8, 25), "dashed"),
    ):
        assert shot.stroke(role, [(m, np.log10(rates(m)[name])) for m in sizes]) == stroke, name
    # The observed dots lie on the exact curve, at every third m.
    exact = shot.clear([(m, np.log10(rates(m)["exact"])) for m in range(4, 17) if m % 3])
    assert len(exact) >= 4
    assert all(shot.has("ink", place) for place in exact)
    level = shot.clear([(m, np.log10(DELTA)) for m in range(47, 58)])
    assert all(shot.darkness(place, 2) > 0.5 for place in level), "the line of δ"
    for size in (13, 16, 19):
        values = Hovered(user, CHART, size)
        for name, rate in rates(values.m).items():
            assert rounded(values[name]) == rate, name


def test_the_key_gives_the_least_m_at_which_each_curve_meets_delta(shot):
    for name in ("textbook", "union", "sharp", "exact", "observed"):
        curve = "exact" if name == "observed" else name
        least = next(m for m in count(4) if rates(m)[curve] <= DELTA)
        (row,) = (i for i, word in enumerate(shot.words) if name in word.text)
        (said,) = numbers(shot.words[row + 1].text)
        assert said == pytest.approx(least, abs=name == "observed"), name
        if name == "textbook":  # a hollow diamond marks the place
            assert shot.has("card", (least, np.log10(DELTA)), 0)


@pytest.mark.all_samples
def test_the_observed_dots_stand_at_the_share_that_fails_with_its_interval(user, shoot):
    user.open("epsilon = 0.2\n", INTERVAL, sample(5))
    user.do("failure-probability")
    shot, trials = shoot(CHART), 100_000
    # Wearing the picture down leaves the dots without their whiskers.
    dots, found = ndimage.label(ndimage.binary_erosion(shot.mask("error"), np.ones((3, 3))))
    centres = ndimage.center_of_mass(dots > 0, dots, range(1, found + 1))
    places = shot.clear([shot.place(column, row) for row, column in centres], 0)
    places = [(m, height) for m, height in places if m > 2 and height > -4.6]
    assert len(places) >= 12
    for m, height in places:
        values = Hovered(user, CHART, m)
        (rate,) = percentages(values["observed"])
        assert m == pytest.approx(values.m, abs=0.3)
        assert height == pytest.approx(np.log10(rate), abs=0.05)
        exact = failure_bounds(2, values.m, 0.2)["sharp"]  # which intervals attain
        assert rate == pytest.approx(exact, abs=4 * np.sqrt(exact / trials) + 0.005 * exact)
        # Where few samples failed, the whisker is longer than the dot is wide.
        if (failures := round(rate * trials)) < 30:
            ends = np.log10(binomtest(failures, trials).proportion_ci()).clip(-5)
            x = shot.pixel((m, height)).x()
            strip = shot.rgb[:, x - 1 : x + 2]
            rows = np.flatnonzero((strip[..., 0] > strip[..., 2] + 60).any(axis=1))
            expected = [shot.pixel((m, end)).y() for end in ends]
            assert [rows[-1], rows[0]] == pytest.approx(expected, abs=2)
    assert min(height for _, height in places) < np.log10(30 / trials)

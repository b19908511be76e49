"""The gauge puts the four figures and ε on one scale."""

import numpy as np
import pytest
from scipy.stats import binomtest

from tests.ui.meaning.reading import percentages
from tests.ui.meaning.reference import noise
from tests.ui.user import sample

# With noise and a target outside the class, no two figures are the same.
SCENE = """epsilon = 0.3
learner = "fewest-mistakes"
[target]
kind = "interval"
x = [0.1, 0.4]
second = { x = [0.75, 0.85] }
"""


def test_each_mark_on_the_gauge_stands_at_its_figure(user, shoot):
    user.open(SCENE, noise("symmetric", 0.15), sample(3_000, seed=2))
    shot = shoot("gauge")
    middle = round(np.nonzero(shot.mask("error"))[0].mean())

    def span(role, rows=slice(middle - 9, middle + 9)):
        columns = np.flatnonzero(shot.mask(role)[rows].any(axis=0))
        return np.array([columns[0], columns[-1] + 1])

    zero = span("error")[0]
    pixel = 0.3 / (span("ink").mean() - zero)

    def figure(name):
        return pytest.approx(percentages(user.text(name))[-1], abs=1.5 * pixel)

    assert (span("error")[1] - zero) * pixel == figure("true_error")
    assert (span("bound").mean() - zero) * pixel == figure("pac_bound")
    assert not shot.mask("hypothesis").any()  # against noisy labels, it is on another scale
    circle = span("test", slice(middle - 4, middle - 2))  # above the whiskers
    assert (circle.mean() - zero) * pixel == figure("test_error")
    assert user.share("test_error") != figure("true_error")
    wrong = round(2_000 * user.share("test_error"))
    whiskers = tuple(binomtest(wrong, 2_000).proportion_ci())
    assert (span("test") - zero) * pixel == pytest.approx(whiskers, abs=1.5 * pixel)


def test_the_diamond_stands_at_the_training_error(user, shoot):
    user.open(SCENE, sample(20, seed=2))
    shot = shoot("gauge")
    zero = np.nonzero(shot.mask("error"))[1].min()
    epsilon, diamond = (
        np.nonzero(shot.mask(role)[5:20])[1].mean() for role in ("ink", "hypothesis")
    )
    assert user.share("training_error") != pytest.approx(user.share("true_error"), abs=0.02)
    shown = 0.3 * (diamond - zero) / (epsilon - zero)
    assert shown == pytest.approx(user.share("training_error"), abs=0.004)

"""What the lesson on the class of all functions says is true."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

from pacgui.labs.cells import contest
from tests.lessons.bundled.checking import Checks
from tests.lessons.bundled.solving import realisable, sample
from tests.lessons.second_opinion import textbook_size

CHECKS = Checks("unlearnable")
EPSILON, DELTA = 0.1, 0.05
# Each gets the labels that were seen, and guesses all the others alike.
GUESSES = {
    "memorising": lambda seen: False,
    "majority": lambda seen: 2 * sum(seen) > len(seen),
    "contrary": lambda seen: not seen[-1],
}


@pytest.mark.parametrize("number", CHECKS.steps)
def test_a_step_is_true_and_states_exactly_the_checked_numbers(number):
    CHECKS.run(number)


def every_error(guess, n, m):
    """A row for each target, and a column for each sample."""

    def error(target, drawn):
        label = guess([target[cell] for cell in drawn])
        return sum(target[cell] != label for cell in range(n) if cell not in drawn) / n

    samples = list(product(range(n), repeat=m))
    targets = product((False, True), repeat=n)
    return np.array([[error(target, drawn) for drawn in samples] for target in targets])


def errors(moment):
    """Of memorising and of the threshold, counted again from the cells that were seen."""
    assert (moment.view.stage, moment.view.numbers) == ("cells", False)
    shown = contest(moment.scene)
    coins, step = shown.memoriser, shown.threshold
    assert (coins.seen == step.seen).all()
    first_seen = np.flatnonzero(step.target & step.seen)[0]
    found = np.mean(coins.target & ~coins.seen), step.target[:first_seen].sum() / len(step.seen)
    assert found == pytest.approx((coins.true_error, step.true_error))
    return found


@CHECKS.about(1)
def _(moments):
    assert all(moment.view.hidden for moment in moments)
    assert moments[0].scene == CHECKS.steps[2].scene


@CHECKS.about(2)
def _(moments):
    assert [moment.view.hidden for moment in moments] == [True, False]
    memorising, threshold = errors(moments[-1])
    assert threshold < EPSILON < memorising


@CHECKS.about(3)
def _(moments):
    return [6]  # the lesson


@CHECKS.about(11)
def _(moments):
    """It states no number."""


@CHECKS.about(4)
def _(moments):
    assert moments[0].scene.cells == moments[-1].scene.cells
    assert errors(moments[-1])[0] < EPSILON < errors(moments[0])[0]


@CHECKS.about(5)
def _(moments):
    assert moments[0].scene.sample == moments[-1].scene.sample
    assert errors(moments[0])[0] < EPSILON < errors(moments[-1])[0]


@CHECKS.about(6)
def _(moments):
    for guess, (n, m) in product(GUESSES.values(), [(3, 1), (4, 2), (3, 4)]):
        assert every_error(guess, n, m).mean() == pytest.approx((1 - 1 / n) ** m / 2)


@CHECKS.about(7)
def _(moments):
    assert all((1 - Fraction(1, 2 * m)) ** m >= Fraction(1, 2) for m in range(1, 200))
    for scene, _ in moments:
        n, m = scene.cells.n, scene.sample.size
        assert n == 2 * m
        assert contest(scene).least_mean_error == pytest.approx((1 - 1 / n) ** m / 2)


@CHECKS.about(8)
def _(moments):
    least_failure = (1 / 4 - EPSILON) / (1 - EPSILON)
    assert least_failure == pytest.approx(1 / 6)
    for row, epsilon in product(every_error(GUESSES["majority"], 4, 2), (0.1, 0.3, 0.6)):
        assert np.mean(row > epsilon) >= (row.mean() - epsilon) / (1 - epsilon)
    return [EPSILON]


@CHECKS.about(9)
def _(moments):
    for guess, m in product(GUESSES.values(), (1, 2, 3)):
        worst = max(every_error(guess, 2 * m, m), key=np.mean)
        assert worst.mean() >= 1 / 4
        assert np.mean(worst > EPSILON) >= 1 / 6 > DELTA
    return [EPSILON, DELTA]


@CHECKS.about(10)
def _(moments):
    scene = moments[-1].scene
    memorising, threshold = errors(moments[-1])
    assert scene.cells.n > moments[0].scene.cells.n
    assert threshold < scene.epsilon < memorising
    assert scene.sample.size == textbook_size(1, scene.epsilon, scene.delta)
    return [scene.epsilon, scene.delta, scene.sample.size]


@CHECKS.solves(12)
def _(scene):
    """From the law of the number of cells that were seen, draw by draw."""
    seen = np.linspace(0, 1, scene.cells.n + 1)
    law = np.where(seen == 0, 1.0, 0.0)
    for _ in range(scene.sample.size):
        law = law * seen + np.roll(law * (1 - seen), 1)
    return law @ (1 - seen) / 2


@CHECKS.solves(13, variants=6)
def _(scene):
    """The law of the error, with this mean, that has the least mass above ε."""
    error = np.append(np.linspace(0, 1, 41), scene.epsilon)
    failed = error > scene.epsilon
    return linprog(failed, A_eq=[error, np.ones(len(error))], b_eq=[1 / 4, 1]).fun


@CHECKS.solves(14, states=[EPSILON])
def _(scene):
    """Memorising is beaten at n = 2m, but not by each target, nor once m has grown."""
    failures = (every_error(GUESSES["memorising"], 2, 1) > EPSILON).mean(axis=1)
    later = (every_error(GUESSES["memorising"], 2, 5) > EPSILON).mean(axis=1)
    return [bool(each >= 1 / 6) for each in (failures.min(), later.max(), failures.max())].index(
        True
    )


@CHECKS.solves(15)
def _(scene, labels):
    return not realisable("threshold", sample(scene)[0], labels)

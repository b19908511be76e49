"""What the lesson on irises says is true."""

import re
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from pacgui.lessons.cues import Moment
from pacgui.lessons.library import bundled
from tests.lessons.bundled.checking import Checks, percent
from tests.lessons.bundled.solving import sample
from tests.lessons.second_opinion import (
    Opinion,
    around,
    fewest_mistakes,
    inside,
    irises,
    least,
    sharp_failure,
)

CHECKS = Checks("iris")
PETALS, SEPALS = (CHECKS.steps[number].scene for number in (6, 9))  # of versicolor


@pytest.mark.parametrize("number", CHECKS.steps)
def test_a_step_is_true_and_states_exactly_the_checked_numbers(number):
    CHECKS.run(number)


def labelled(scene):
    points, species = irises(scene.distribution)
    return points, species == scene.distribution.positive


def best_rectangle(scene):
    return fewest_mistakes(*labelled(scene))


def best_half_plane(scene):
    """Tries each cut in a direction between any two in which the flowers' order changes."""
    points, labels = labelled(scene)
    points = np.rint(10 * points).astype(int)
    steps = np.array([q - p for p, q in combinations(np.unique(points, axis=0), 2)])
    steps //= np.gcd(*steps.T)[:, None]
    ties = np.unique(np.arctan2(*np.r_[steps, -steps].T))
    angles = (ties + np.r_[ties[1:], ties[0] + 2 * np.pi]) / 2
    along = np.outer(np.cos(angles), points[:, 0]) - np.outer(np.sin(angles), points[:, 1])
    gains = np.where(labels, 1, -1)[along.argsort(axis=1)].cumsum(axis=1)
    cuts = np.diff(np.sort(along, axis=1), axis=1, append=np.inf) > 0
    return int(labels.sum() - max(0, gains[cuts].max()))


def best_rule(scene):
    points, labels = labelled(scene)
    positive, negative = (Counter(map(tuple, points[each])) for each in (labels, ~labels))
    return (positive & negative).total()


def question(scene):
    """The species, and the part of the flower that is measured."""
    return scene.distribution.positive, scene.distribution.x.split()[0]


@CHECKS.about(1)
def _(moments):
    _, species = irises(moments[0].scene.distribution)
    assert Counter(species).keys() == {"setosa", "versicolor", "virginica"}
    credit = bundled()["iris"].with_name("iris-credit.txt").read_text("utf-8")
    year, licence = re.search(r"Fisher, R\. \((\d+)\).*CC BY (\d\.\d)", credit, re.S).groups()
    return [len(species), *Counter(species).values(), year, licence]


@CHECKS.about(2)
def _(moments):
    assert question(moments[-1].scene) == ("setosa", "petal")
    return [len(labelled(moments[-1].scene)[1])]


@CHECKS.about(3)
def _(moments):
    s = Opinion(moments[-1])
    points, labels = labelled(s.scene)
    assert (inside(around(points[labels]), points) == labels).all()
    assert set(s.wrong_flowers) == {"setosa"}
    assert s.training_error == 0
    return [int(labels.sum()), len(s.wrong_flowers), len(labels)]


@CHECKS.about(4)
def _(moments):
    s = Opinion(moments[-1])
    rows = len(labelled(s.scene)[1])
    assert s.m == s.size_needed > rows
    assert len(s.wrong_flowers) <= s.epsilon * rows
    sharp = least(lambda m: sharp_failure(4, m, s.epsilon) <= s.delta)
    return [s.epsilon, s.delta, s.m, percent((1 - 1 / rows) ** s.m, 0), sharp]


@CHECKS.about(5)
def _(moments):
    few, many = Opinion(moments[0]), Opinion(moments[-1])
    points, labels = labelled(many.scene)
    assert question(many.scene) == ("versicolor", "petal")
    assert few.training_error == 0
    assert many.h == around(points[labels])
    assert set(many.wrong_flowers) == {"virginica"}
    wrong = len(many.wrong_flowers)
    return [few.scene.sample.size, wrong, len(labels), percent(wrong / len(labels))]


@CHECKS.about(6)
def _(moments):
    before, s = Opinion(moments[0]), Opinion(moments[-1])
    best, rows = best_rectangle(s.scene), len(labelled(s.scene)[1])
    assert set(before.wrong_flowers) == {"virginica"}
    assert s.wrong_flowers == ["versicolor"] * best
    return [best, rows, percent(best / rows, 0)]


@CHECKS.about(7)
def _(moments):
    s = Opinion(moments[-1])
    assert s.scene.distribution == PETALS.distribution
    assert s.app.fit.true_error == pytest.approx(best_half_plane(s.scene) / 150)
    return [best_half_plane(s.scene), best_rectangle(s.scene)]


@CHECKS.about(8)
def _(moments):
    s = Opinion(moments[-1])
    assert question(s.scene) == ("setosa", "sepal")
    assert best_half_plane(s.scene) == s.app.fit.true_error == 0
    return [best_rectangle(s.scene)]


@CHECKS.about(9)
def _(moments):
    s = Opinion(moments[-1])
    assert question(s.scene) == ("versicolor", "sepal")
    assert len(s.wrong_flowers) == best_rectangle(SEPALS)
    return [best_rectangle(SEPALS), best_rectangle(PETALS)]


@CHECKS.about(10)
def _(moments):
    assert best_rule(SEPALS) > 0
    return [len(labelled(SEPALS)[1]), best_rectangle(SEPALS)]


@CHECKS.about(11)
def _(moments):
    numbers = [len(labelled(SEPALS)[1])]
    for name, scene in (("petals", PETALS), ("sepals", SEPALS)):
        box, rule = best_rectangle(scene), best_rule(scene)
        assert f"| {name} | {box} | {rule} | {box - rule} |" in CHECKS.steps[11].text
        numbers += [box, rule, box - rule]
    return numbers


@CHECKS.about(12)
def _(moments):
    assert best_rectangle(CHECKS.steps[3].scene) == 0 < best_rectangle(PETALS)


@CHECKS.solves(13)
def _(scene, half_plane):
    assert scene.distribution == CHECKS.steps[8].scene.distribution  # which a half-plane fits
    points, labels = sample(scene)
    return (half_plane.contains(points.T) == labels).all()


@CHECKS.solves(14)
def _(scene):
    return 1 if fewest_mistakes(*sample(scene)) else 2


@CHECKS.solves(15, states=[0, 2, 9, 12])
def _(scene):
    """Tries every rule on the table as the text has it."""
    points, labels = sample(scene)
    live = {"{{positives}}": labels.sum(), "{{drawn}}": len(points)}
    rows = re.findall(r"\| \w+ \| (\S+) \| (\S+) \|", CHECKS.steps[15].text)
    counts = np.array([[live.get(cell, cell) for cell in row] for row in rows], int)
    assert counts.shape == (3, 2)
    return min(map(sum, product(*counts))) / counts.sum()


@CHECKS.solves(16, states=[150, best_rule(SEPALS), best_rectangle(SEPALS)])
def _(scene):
    assert scene.distribution == SEPALS.distribution
    return len(Opinion(Moment(scene, None)).wrong_flowers) - best_rectangle(scene)

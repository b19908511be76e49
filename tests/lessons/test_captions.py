"""What each bundled caption says of its scene is true.

Each step has a check here. It asserts what the caption says in words, and returns the numbers that
the caption and the question should state, worked out independently.
"""

import re
from itertools import combinations_with_replacement
from math import log, log2, prod

import numpy as np
import pytest
from msgspec.structs import replace

from pacgui.labs.cells import contest
from pacgui.lessons.file import load_lesson
from pacgui.lessons.library import bundled, bundled_title
from pacgui.scene.analysis import analyse
from pacgui.scene.distributions import parts_of
from pacgui.theory.geometry.boxes import Box
from tests.lessons.second_opinion import (
    Shown,
    around,
    fewest_mistakes,
    inside,
    irises,
    labellings,
    least,
    percent,
    sharp_failure,
    stated_numbers,
    textbook_size,
    uniform_rectangle_failure,
    written,
)

LESSONS = {name: load_lesson(path) for name, path in bundled().items()}
STEPS = {
    (name, number): step
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, 1)
}
CHECKS = {}

every_step = pytest.mark.parametrize("key", STEPS, ids=lambda key: f"{key[0]}-{key[1]}")


def about(lesson, *numbers):
    def register(check):
        CHECKS.update({(lesson, number): check for number in numbers})
        return check

    return register


def shown(lesson, number):
    return Shown(STEPS[lesson, number])


def varied(s, seed, size, **changes):
    return analyse(
        replace(s.scene, sample=replace(s.scene.sample, seed=seed, size=size), **changes)
    )


def mean_error(s, size, **changes):
    return np.mean([varied(s, seed, size, **changes).fit.true_error for seed in range(150)])


def area(box):
    return prod(high - low for low, high in box.spans)


def lies_inside(box, other):
    return inside(other, np.array([box.low, box.high])).all()


def best_interval_error(s):
    ends = sorted(end for piece in s.targets for end in piece.spans[0])
    return min(s.error_of(Box((a,), (b,))) for a, b in combinations_with_replacement(ends, 2))


def memorising_error(s):
    return (1 - 1 / s.scene.cells.n) ** s.m / 2


def labelling_counts(s):
    return len(labellings(s.scene)), 2 ** len(s.scene.shattering.points)


@every_step
def test_a_caption_is_true_and_states_exactly_the_checked_numbers(key):
    step = STEPS[key]
    checked = set(map(written, CHECKS[key](Shown(step)) or ()))
    assert stated_numbers(f"{step.caption} {step.question}") == checked


def test_no_check_is_left_over():
    assert CHECKS.keys() == STEPS.keys()


@every_step
def test_a_step_is_short_enough_for_the_back_row(key):
    step = STEPS[key]
    assert step.title
    assert 0 < len(re.sub(r"\\[a-zA-Z]+|[${}]", "", step.caption + step.question)) <= 260


@every_step
def test_a_caption_leaves_the_notation_to_the_lecturer(key):
    formulas = " ".join(re.findall(r"\$[^$]+\$", STEPS[key].caption + STEPS[key].question))
    assert not re.search(r"\b(f|c|R|err)\b|[${,=]\s*[+-]1", re.sub(r"\\[a-zA-Z]+", "X", formulas))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_asks_a_question_and_goes_on_to_answer_it(name):
    lesson = LESSONS[name]
    assert bundled_title(name) == lesson.title
    assert any(step.question for step in lesson.steps)
    assert not lesson.steps[-1].question


@about("thresholds", 1)
@about("intervals", 1)
@about("rectangles", 1)
def _(s):
    assert s.view.hidden
    assert s.view.numbers  # which score the guess
    assert 0 < s.labels.sum() < s.m
    return [s.m]


@about("thresholds", 2)
def _(s):
    assert s.scene == shown("thresholds", 1).scene
    assert s.app.fit.hypothesis == s.h
    assert lies_inside(s.h, s.target)
    assert s.training_error == 0
    return [s.m]


@about("thresholds", 3)
def _(s):
    return [f"{s.training_error:g}", percent(s.error)]


@about("thresholds", 4)
def _(s):
    assert s.error == pytest.approx(abs(s.target.low[0] - s.h.low[0]))
    assert s.error < shown("thresholds", 3).error
    return [s.m]


@about("thresholds", 5)
def _(s):
    errors = [varied(s, s.scene.sample.seed, m).fit.true_error for m in range(100)]
    assert errors == sorted(errors, reverse=True)
    assert mean_error(s, s.m) == pytest.approx(1 / s.m, rel=0.25)
    return [s.size_needed, s.epsilon, percent(1 - s.delta, 0)]


@about("thresholds", 6)
def _(s):
    assert s.hits == [True]
    assert s.error <= s.epsilon


@about("thresholds", 7)
def _(s):
    assert s.hits == [False]
    return [s.m, s.epsilon, percent((1 - s.epsilon) ** s.m)]


@about("thresholds", 8)
def _(s):
    assert s.m == s.size_needed
    return [s.epsilon, s.delta, s.m]


@about("thresholds", 9)
def _(s):
    assert s.view.chart == "many-samples"
    return [s.m, percent((1 - s.epsilon) ** s.m), percent(s.delta, 0)]


@about("probably-approximately", 1)
def _(s):
    assert 0 < s.error < s.epsilon
    return [s.m, 0]


@about("probably-approximately", 2)
def _(s):
    low, high = s.view.zoom.x
    assert low < s.target.low[0] < s.h.low[0] < high
    assert s.error > (high - low) / 10
    return [s.m]


@about("probably-approximately", 3)
def _(s):
    assert s.app.guarantee.holds
    assert s.m >= s.size_needed
    assert s.error > s.epsilon
    return [s.m, percent(s.error)]


@about("probably-approximately", 4, 8)
def _(s):
    assert s.view.chart == "many-samples"
    assert sharp_failure(s.k, s.m, s.epsilon) <= s.delta


@about("probably-approximately", 5)
def _(s):
    before = shown("probably-approximately", 4)
    assert (s.m, s.epsilon, s.delta) == (s.size_needed, before.epsilon, before.delta / 10)
    return [before.delta, s.delta, before.size_needed, s.m]


@about("probably-approximately", 6)
def _(s):
    before = shown("probably-approximately", 4)
    assert (s.m, s.epsilon, s.delta) == (s.size_needed, before.epsilon / 10, before.delta)
    return [before.epsilon, s.epsilon, before.size_needed, s.m]


@about("probably-approximately", 7)
def _(s):
    assert len(s.targets) == 2
    return [percent(best_interval_error(s), 0)]


@about("probably-approximately", 9)
def _(s):
    assert s.app.fit.hypothesis.low == (s.points[s.labels].min(),)


@about("intervals", 2)
@about("rectangles", 2)
def _(s):
    assert s.app.fit.hypothesis == s.h
    assert all(np.less(s.target.low, s.h.low) & np.less(s.h.high, s.target.high))
    assert s.error > s.epsilon


@about("intervals", 3)
@about("rectangles", 6)
def _(s):
    assert s.hits == [True] * s.k
    assert s.error <= s.epsilon


@about("intervals", 4)
def _(s):
    assert s.hits == [True, False]
    assert s.error < s.epsilon
    return [percent(s.error), s.epsilon]


@about("intervals", 5)
def _(s):
    miss = (1 - s.epsilon / 2) ** s.m
    return [s.m, percent(miss), percent(2 * miss)]


@about("intervals", 6)
def _(s):
    assert s.scene == shown("intervals", 5).scene
    return [percent(sharp_failure(2, s.m, s.epsilon))]


@about("intervals", 7)
def _(s):
    assert not inside(s.target, s.points).any()
    assert s.app.hits == (False, False)
    return [percent(s.error, 0)]


@about("intervals", 8)
def _(s):
    assert not s.labels.any()
    assert s.error < s.epsilon
    assert not s.app.strips
    return [percent(s.mass(s.target), 0)]


@about("intervals", 9)
def _(s):
    assert s.m == s.size_needed
    return [s.epsilon, s.delta, s.m, textbook_size(1, s.epsilon, s.delta)]


@about("rectangles", 3)
def _(s):
    failure = uniform_rectangle_failure(s.mass(s.target), s.m, s.epsilon)
    return [percent((1 - s.epsilon) ** s.m), s.m, percent(failure, 0)]


@about("rectangles", 4, 7)
def _(s):
    assert s.view.strips
    assert [strip.mass for strip in s.app.strips] == pytest.approx([s.epsilon / 4] * 4)


@about("rectangles", 5)
def _(s):
    before = shown("rectangles", 4)
    assert s.app.strips == before.app.strips
    assert s.h != before.h
    assert s.hits != before.hits


@about("rectangles", 8)
def _(s):
    assert s.m == s.size_needed
    return [s.m, s.epsilon, s.delta]


@about("rectangles", 9)
def _(s):
    assert s.m == 10 * s.size_needed
    assert s.view.log_axes
    return [s.m, percent(4 / s.m * log(4 / s.delta))]


@about("any-distribution", 1)
def _(s):
    assert area(s.h) < area(s.target) / 2
    assert not s.view.numbers


@about("any-distribution", 2)
def _(s):
    assert s.scene == shown("any-distribution", 1).scene
    return [percent(s.error)]


@about("any-distribution", 3)
def _(s):
    left, right, bottom, top = boxes = [strip.box for strip in s.app.strips]
    assert list(map(s.mass, boxes)) == pytest.approx([s.epsilon / 4] * 4)
    assert area(left) < area(right)
    assert area(bottom) < area(top)


@about("any-distribution", 4)
def _(s):
    left = s.app.strips[0].box
    thinner = Box(left.low, (left.high[0] - 1e-9, left.high[1]))
    assert s.mass(thinner) < s.epsilon / 4 < s.mass(left)
    atoms = parts_of(s.scene.distribution, 2)
    return [len(atoms), f"{s.mass(thinner):g}", percent(s.mass(left), 0)]


@about("any-distribution", 5)
def _(s):
    assert s.m == s.size_needed
    trials = shown("any-distribution", 6).view.trials
    return [s.epsilon, s.delta, s.m, trials, round(s.delta * trials)]


@about("any-distribution", 6)
def _(s):
    failure = uniform_rectangle_failure(s.mass(s.target), s.m, s.epsilon)
    assert failure < 1e-5
    assert (1 - failure) ** s.view.trials > 0.9
    return [percent(1e-5, 3)]


@about("any-distribution", 7)
def _(s):
    assert s.m == least(lambda m: sharp_failure(4, m, s.epsilon) <= s.delta)
    assert s.size_needed == 176  # in the title
    return [s.m]


@about("any-distribution", 8)
def _(s):
    assert s.scene.distribution.tag == "cross"
    assert s.mass(s.target) == pytest.approx(1)
    assert len({*s.points.argmin(axis=0), *s.points.argmax(axis=0)}) == 4
    enough, too_few = (sharp_failure(4, m, s.epsilon) for m in (s.m, s.m - 1))
    assert enough <= s.delta < too_few
    return [s.m, percent(enough), s.m - 1, percent(too_few, 2)]


@about("any-distribution", 9)
def _(s):
    assert s.view.log_axes
    assert mean_error(s, s.m) / mean_error(s, 10 * s.m) == pytest.approx(10, rel=0.2)


@about("broken-assumptions", 1)
def _(s):
    assert s.view.version_space
    assert s.training_error == 0
    return [s.m]


@about("broken-assumptions", 2)
def _(s):
    assert s.scene.learner == "widest"
    assert s.training_error == 0
    assert not lies_inside(s.h, s.target)
    general = max(4 * log2(2 / s.delta), 8 * 4 * log2(13 / s.epsilon)) / s.epsilon
    return [least(lambda m: m >= general), s.size_needed]


@about("broken-assumptions", 3)
def _(s):
    assert s.view.all_learners
    few, many = (
        {name: mean_error(s, m, learner=name) for name in ("tightest", "widest", "middle")}
        for m in (30, 300)
    )
    assert max(many.values()) < min(few.values())
    assert min(few, key=few.get) == min(many, key=many.get) == "middle"


@about("broken-assumptions", 4)
def _(s):
    eta = s.scene.noise.rate
    assert s.scene.noise.kind == "one-sided"
    assert lies_inside(s.h, s.target)
    assert s.m == textbook_size(4, s.epsilon * (1 - eta), s.delta)
    return [eta, s.size_needed, s.m]


@about("broken-assumptions", 5)
def _(s):
    assert (s.scene.noise.kind, s.scene.chosen_learner.name) == ("symmetric", "tightest")
    assert not inside(s.target, s.points[s.labels]).all()
    return [s.scene.noise.rate]


@about("broken-assumptions", 6)
def _(s):
    assert area(s.h) > 0.95
    assert s.error > shown("broken-assumptions", 5).error
    return [percent(1 - s.mass(s.target), 0)]


@about("broken-assumptions", 7)
def _(s):
    assert s.scene == replace(shown("broken-assumptions", 6).scene, learner="fewest-mistakes")
    assert s.training_error == pytest.approx(s.scene.noise.rate, abs=0.015)
    assert s.error < 0.02
    return [percent(0.02, 0)]


@about("broken-assumptions", 8)
def _(s):
    gap = Box(s.targets[0].high, s.targets[1].low)
    assert s.scene.noise is None
    assert lies_inside(gap, s.h)
    return [percent(s.mass(gap), 0), 0]


@about("broken-assumptions", 9)
def _(s):
    assert s.error == pytest.approx(best_interval_error(s), abs=0.005)
    return [percent(best_interval_error(s), 0)]


@about("broken-assumptions", 10)
def _(s):
    (part,) = s.scene.distribution.parts
    unseen = s.mass(Box((part.x.high, s.target.low[1]), s.target.high))
    assert unseen == pytest.approx(s.mass(s.target) / 2)
    assert s.error > unseen
    assert s.app.error_bound(s.m) is None
    return [percent(unseen, 0)]


@about("unlearnable", 1)
def _(s):
    return [s.scene.cells.n, s.m]


@about("unlearnable", 2)
def _(s):
    assert s.view.stage == "cells"
    shown_here = contest(s.scene)
    assert shown_here.threshold.true_error < s.epsilon < shown_here.memoriser.true_error


@about("unlearnable", 3)
def _(s):
    return [s.scene.cells.n, s.m, percent(memorising_error(s))]


@about("unlearnable", 4)
def _(s):
    assert 0.95 < contest(s.scene).memoriser.seen.mean() < 1
    return [s.m, percent(memorising_error(s), 2)]


@about("unlearnable", 5)
def _(s):
    assert s.m == shown("unlearnable", 4).m
    return [s.scene.cells.n, s.m, percent(memorising_error(s))]


@about("unlearnable", 6)
def _(s):
    assert s.scene.cells.n == 2 * s.m
    floor = (1 - s.m / s.scene.cells.n) / 2
    assert memorising_error(s) >= floor
    return [percent(floor, 0)]


@about("unlearnable", 7)
def _(s):
    assert s.m == textbook_size(1, s.epsilon, s.delta)
    return [s.epsilon, s.delta, s.m]


@about("vc-dimension", 1)
def _(s):
    assert labelling_counts(s) == (2, 2)


@about("vc-dimension", 2)
def _(s):
    assert (True, False) not in labellings(s.scene)
    return [*labelling_counts(s), len(s.scene.shattering.points) - 1]


@about("vc-dimension", 3)
def _(s):
    return labelling_counts(s)


@about("vc-dimension", 4)
def _(s):
    assert (True, False, True) not in labellings(s.scene)
    return [*labelling_counts(s), len(s.scene.shattering.points) - 1]


@about("vc-dimension", 5, 6)
def _(s):
    return [*labelling_counts(s), len(s.scene.shattering.points)]


@about("vc-dimension", 7)
def _(s):
    assert (True, True, True, True, False) not in labellings(s.scene)
    return [*labelling_counts(s), len(s.scene.shattering.points) - 1]


@about("vc-dimension", 8)
def _(s):
    return [len(shown("vc-dimension", number).scene.shattering.points) for number in (1, 3, 6)]


@about("iris", 1)
def _(s):
    _, species = irises(s.scene.distribution)
    assert len(set(species)) == 3
    assert s.scene.distribution.positive == "setosa"
    credit = bundled()["iris"].with_name("iris-credit.txt").read_text("utf-8")
    return [
        len(species),
        *re.search(r"Fisher, R\. \((\d+)\).*CC BY (\d\.\d)", credit, re.S).groups(),
    ]


@about("iris", 2)
def _(s):
    points, species = irises(s.scene.distribution)
    assert s.h == around(points[species == "setosa"])
    assert not s.wrong_flowers
    assert s.m == s.size_needed
    return [int(inside(s.h, points).sum()), s.m, s.epsilon, s.delta]


@about("iris", 3)
def _(s):
    assert set(s.wrong_flowers) == {"setosa"}
    return [s.m, len(s.wrong_flowers), 150, percent(len(s.wrong_flowers) / 150)]


@about("iris", 4)
def _(s):
    points, species = irises(s.scene.distribution)
    assert s.training_error == 0
    assert fewest_mistakes(points, species == "versicolor") > 0
    return [s.m]


@about("iris", 5)
def _(s):
    points, species = irises(s.scene.distribution)
    assert s.h == around(points[species == "versicolor"])
    assert set(s.wrong_flowers) == {"virginica"}
    return [percent(len(s.wrong_flowers) / 150), len(s.wrong_flowers)]


@about("iris", 6)
def _(s):
    points, species = irises(s.scene.distribution)
    assert len(s.wrong_flowers) == fewest_mistakes(points, species == "versicolor")
    assert set(s.wrong_flowers) == {"versicolor"}
    return [len(s.wrong_flowers), 150, percent(len(s.wrong_flowers) / 150, 0)]


@about("iris", 7)
def _(s):
    points, species = irises(s.scene.distribution)
    assert s.scene.distribution.x.startswith("sepal")
    assert len(s.wrong_flowers) == fewest_mistakes(points, species == "versicolor")
    return [len(s.wrong_flowers), 150]

"""An exercise on any class is marked rightly, or refused with the true reason."""

from itertools import combinations, product

import numpy as np
import pytest

from pacgui.labs.shattering import arrange, survey
from pacgui.lessons.exercises.variants import variant
from pacgui.refusal import Refusal
from pacgui.theory.classes.intervals.concept import Intervals
from tests.lessons.bundled.solving import sample
from tests.lessons.exercises.examples import BOX, step

UNION = 'target = { kind = "intervals", x = [[0.1, 0.3], [0.6, 0.8]] }'
STUMPS = BOX + ', hypotheses = { kind = "stumps", rounds = 3 }'
LABELLING, DRAGGING = 'kind = "labelling"', 'kind = "hypothesis"'
FEWEST = DRAGGING + ', goal = "fewest-mistakes"'


def task(scene, exercise, size=0, seed=1):
    drawn = f"sample = {{ size = {size}, seed = {seed} }}"
    return variant(step(f"scene = {{ {scene}, {drawn} }}\nexercise = {{ {exercise} }}"))


def of_grid(points):
    spans = list(combinations(np.linspace(0, 1, 4), 2))
    boxes = (np.array(sides).T for sides in product(spans, repeat=2))
    given = {tuple(((low <= points) & (points <= high)).all(axis=1)) for low, high in boxes}
    return given | {(False,) * len(points)}


def of_two_intervals(points):
    order, every = points[:, 0].argsort(), product((False, True), repeat=len(points))
    return {each for each in every if (np.diff(np.array(each)[order], prepend=0) > 0).sum() <= 2}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("scene", "enumerated"),
    [
        (BOX + ', hypotheses = { kind = "grid", n = 3 }', of_grid),
        (BOX + ', hypotheses = { kind = "grid", n = 3 }, learner = "worst"', of_grid),
        (UNION, of_two_intervals),
        (UNION + ', choice = { by = "hold-out", largest = 2 }', of_two_intervals),
    ],
)
def test_every_labelling_is_marked_as_enumeration_marks_it(scene, enumerated, seed):
    asked = task(scene, LABELLING, 6, seed)
    every = product((False, True), repeat=6)
    given = {labels for labels in every if not asked.mark(labels).right}
    assert given == enumerated(sample(asked.scene)[0])


@pytest.mark.parametrize(
    ("exercise", "size"), [(LABELLING, 5), ('kind = "points", goal = "shatter", count = 2', 0)]
)
def test_a_class_that_cannot_tell_its_labellings_is_refused(exercise, size):
    with pytest.raises(Refusal, match="which labellings the class 'stumps' gives"):
        task(STUMPS, exercise, size)


def test_the_lab_claims_no_labelling_of_such_a_class():
    found = survey(arrange(step(f"scene = {{ {STUMPS} }}").scene, ((0.2, 0.2), (0.7, 0.6))))
    assert (found.labellings, found.realised) == ([], None)


@pytest.mark.parametrize("exercise", [DRAGGING, FEWEST])
@pytest.mark.parametrize(
    ("more", "k"), [("", 2), (', hypotheses = { kind = "intervals", k = 3 }', 3)]
)
def test_a_guess_may_have_up_to_k_intervals(exercise, more, k):
    asked = task(UNION + more, exercise, 20)
    spare = [(1.1 + i, 1.2 + i) for i in range(k - 1)]  # which hold no point
    assert asked.mark(Intervals(((0.1, 0.3), (0.6, 0.8), *spare[1:]))).right
    assert not asked.mark(Intervals(((0.1, 0.8),))).right
    verdict = asked.mark(Intervals(((0.1, 0.3), (0.6, 0.8), *spare)))
    assert (verdict.right, verdict.reason.values) == (False, {"n": k + 1, "k": k})


def test_an_answer_with_more_intervals_than_can_be_dragged_is_refused():
    noisy = (
        ', hypotheses = { kind = "intervals", k = 50 }, noise = { kind = "symmetric", rate = 0.45 }'
    )
    with pytest.raises(Refusal, match="more parts than a guess can have"):
        task(UNION + noisy, DRAGGING, 100)


def test_only_a_class_of_another_kind_has_to_be_left_out():
    with pytest.raises(Refusal, match="leave out `hypotheses`"):
        task(BOX + ', hypotheses = { kind = "grid" }', DRAGGING, 10)


def test_points_that_hide_each_other_make_a_poor_exercise():
    noisy = (
        'target = { kind = "interval", x = [0.3, 0.7] }, noise = { kind = "symmetric", rate = 0.4 }'
    )
    crowded, clear = (task(noisy, FEWEST, 10, seed) for seed in (1, 8))
    gaps = [np.diff(np.sort(sample(each.scene)[0][:, 0])).min() for each in (crowded, clear)]
    assert gaps[0] < 0.001 < 0.01 < gaps[1]
    assert (crowded.awkward, clear.awkward) == (True, False)

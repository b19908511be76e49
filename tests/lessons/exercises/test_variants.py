"""Variants are stable and fresh, exercises are saved, and faulty ones are named."""

import numpy as np
import pytest
from msgspec.structs import replace

from pacgui.lessons.exercises.faults import exercise_faults
from pacgui.lessons.exercises.variants import variant
from pacgui.lessons.file import load, save
from pacgui.refusal import Refusal
from tests.lessons.exercises.examples import BOX, STEPS, lesson, step


def test_every_kind_opens_again_as_it_was_saved(tmp_path):
    save(whole := lesson(*STEPS), tmp_path / "a.toml")
    assert load(tmp_path / "a.toml") == whole


def test_printed_keys_stay_valid():
    assert [variant(step("number"), n).key for n in range(3)] == ["176", "88", "120"]
    assert [variant(step("choice"), n).scene.sample.seed for n in (1, 2)] == [2301383496, 528194794]


def test_every_combination_comes_before_any_comes_again():
    scenes = [variant(step("number"), n).scene for n in range(1, 7)]
    assert len({(scene.epsilon, scene.delta) for scene in scenes}) == 6


def test_the_words_have_no_bearing_on_a_variant():
    first = step("consistent")
    second = replace(first, text="Anders", exercise=replace(first.exercise, hint="Ein Tipp"))
    assert variant(first, 7).scene == variant(second, 7).scene


def test_variants_without_an_answer_are_passed_over():
    noisy = STEPS["consistent"].replace('target = "random"', "noise = [0, 0.4]")
    assert all(variant(step(noisy), n).least == 0 for n in range(8))


SCENE = f"scene = {{ {BOX}, sample = {{ size = 3 }} }}\n"
NUMBER = SCENE + '[steps.exercise]\nkind = "number"\n'
CHOICE = 'exercise = { kind = "choice", options = [{ text = "a" }, { text = "b", right = %s }] }'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NUMBER + 'answer = "eror"', "nothing is called 'eror'"),
        (NUMBER + 'answer = "margin"', "margin is no number"),
        (NUMBER + 'answer = "hypothesis.x"', "is no number"),
        (NUMBER + 'answer = ""', "expected a value or a formula"),
        (NUMBER + 'answer = "1 / delta"\nvary = { delta = [0.1, 0.2] }', "needs {{delta}}"),
        (CHOICE % '""', "expected a condition"),
        (NUMBER + 'answer = "print(1)"', "cannot read"),
        (NUMBER + 'answer = "9^9^9"', "no finite value"),
        (NUMBER + 'answer = "1 / placed"', "no finite value"),
        (NUMBER + 'answer = "drawn > 1"', "got a comparison"),
        (NUMBER + 'answer = "drawn"\nvary = { m = [] }', "vary.m"),
        (NUMBER + 'answer = "drawn"\nvary = { m = "random" }', "only seed and target"),
        (NUMBER + 'answer = "drawn"\nvary = { epsilon = [0.2, 5] }', "epsilon:5"),
        (NUMBER + 'answer = "drawn"\nvary = { reveal = [1] }', "change the scene"),
        (NUMBER + 'answer = "drawn"\ngiven = ["h"]', "nothing is called 'h'"),
        ('text = ". . ."\n' + NUMBER + 'answer = "drawn"', "no pause"),
        ('show = ["dashboard"]\n' + NUMBER + 'answer = "drawn"', "dashboard"),
        (CHOICE % "false", "none is right"),
        (CHOICE % '"1 + 1"', "expected a comparison"),
        (CHOICE % '"drawn > 1"', "without a scene"),
        ('exercise = { kind = "labelling" }', "needs a step with a scene"),
        (SCENE.replace("3", "2") + 'exercise = { kind = "labelling" }', "shatters these"),
        (STEPS["shatter"].replace("count = 4", "count = 5"), "no 5 points"),
        (SCENE + 'exercise = { kind = "points", goal = "shatter", count = 4 }', "only placed"),
        (STEPS["fewest-mistakes"].replace("fewest-mistakes", "consistent"), "no member"),
        (STEPS["next-update"].replace("stop_after = 1,", ""), "stop_after"),
        (STEPS["consistent"].replace("seed = 4", "seed = 3"), "solved as it opens"),
        ('show = ["target"]' + STEPS["fail"], "must show points"),
    ],
)
def test_a_fault_names_its_cause(text, cause):
    (fault,) = exercise_faults(step(text))
    assert cause in fault


def test_a_file_with_an_unknown_kind_is_refused_with_its_step():
    with pytest.raises(Refusal, match=r"steps\[1\]\.exercise\.kind: .*expected one of number"):
        lesson("number", 'exercise = { kind = "essay" }')


def test_no_variant_is_solved_by_one_label_for_all_points():
    noisy = step(STEPS["fewest-mistakes"].replace("size = 14", "size = 5"))
    for number in range(1, 20):
        task = variant(noisy, number)
        labels = task.analysis.fit.labels
        assert task.least < min(labels.sum(), (~labels).sum())


def test_the_points_of_a_model_answer_stand_apart():
    line = STEPS["fail"].replace(BOX, 'target = { kind = "threshold", at = 0.56 }, epsilon = 0.3')
    assert np.diff(sorted(x for (x,) in variant(step(line)).answer)).min() >= 0.02

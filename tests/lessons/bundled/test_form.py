"""What every bundled lesson has, and what its translations keep."""

import re
import tomllib
from collections import Counter

import pytest

from pacgui.lessons.exercises.words import options_of, words_of
from pacgui.lessons.library import bundled, bundled_title, load_bundled, words_file
from pacgui.lessons.text import parse

every_lesson = pytest.mark.parametrize("name", bundled())


def blocks(step):
    return [block for text in (step.text, *words_of(step)) for block in parse(text).blocks]


def kinds(step):
    return {block.environment.kind for block in blocks(step) if block.environment}


@every_lesson
def test_a_lesson_asks_defines_states_and_sums_up_with_notes_throughout(name):
    lesson = load_bundled(name)
    assert bundled_title(name) == lesson.title
    assert "question" in kinds(lesson.steps[0])
    assert {"definition", "theorem"} <= set().union(*map(kinds, lesson.steps))
    exercises = [bool(step.exercise) for step in lesson.steps]
    assert exercises == sorted(exercises)  # they come last
    assert lesson.steps[exercises.count(False) - 1].title == "Summary"
    assert all(step.title and step.text and step.notes for step in lesson.steps)
    assert not any("dashboard" in (step.show or ()) for step in lesson.steps)


@every_lesson
def test_a_whole_proof_marks_its_end(name):
    for step in load_bundled(name).steps:
        for proof in re.findall(r"^::: proof(?! Outline).*?\n:::$", step.text, re.S | re.M):
            assert "∎" in proof or r"\blacksquare" in proof, step.title


@every_lesson
def test_an_exercise_has_a_hint_and_says_why_its_answer_is_right(name):
    for step in (step for step in load_bundled(name).steps if step.exercise):
        assert step.exercise.hint
        assert all(option.reason for option in options_of(step))
        assert step.exercise.solution or options_of(step)


@every_lesson
def test_formulas_leave_the_notation_to_the_lecturer(name):
    for step in load_bundled(name).steps:
        for span in (span for block in blocks(step) for span in block.spans):
            symbols = re.sub(r"\\text\{.*?\}|\\[a-zA-Z]+", "X", span.text)
            assert span.kind != "formula" or not re.search(r"\b(f|c|err)\b", symbols), span.text


def substance(step):
    """All but the words: the clicks, the blocks, and the numbers, formulas and live values."""
    texts, found = [*map(parse, (step.text, step.notes, *words_of(step)))], Counter()
    for block in (block for text in texts for block in text.blocks):
        for kind, text, *_ in block.spans:
            digits = re.sub(r"(?<=\d)([.,\u202f]|\{,\}|\\,)(?=\d)", "", text)
            if kind == "text":
                found.update(re.findall(r"\d+", digits))
            else:
                found[re.sub(r"\\text\{.*?\}|[\s;,.]", "", digits)] = 1
    return texts[0].cues, kinds(step), set(found)


@every_lesson
@pytest.mark.parametrize("language", ["de", "th"])
def test_a_translation_has_every_step_with_the_same_substance(name, language):
    words = tomllib.loads(words_file(name, language).read_text("utf-8"))
    for step in words["steps"]:
        assert step.keys() - {"exercise"} == {"title", "text", "notes"}
        exercise = step.get("exercise", {})
        assert exercise.keys() <= {"hint", "solution", "options"}
        assert all(option.keys() == {"text", "reason"} for option in exercise.get("options", ()))
    english, translated = load_bundled(name), load_bundled(name, language)
    for first, second in zip(english.steps, translated.steps, strict=True):
        assert first.text != second.text
        if first.exercise:
            assert first.exercise.hint != second.exercise.hint
            assert (
                not first.exercise.solution or first.exercise.solution != second.exercise.solution
            )
        assert substance(first) == substance(second), first.title

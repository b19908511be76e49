"""The words of an exercise, which are Markdown with formulas and live values."""

from typing import Any

from msgspec.structs import replace

from pacgui.lessons.exercises.model import LETTERS, AnyExercise, Choice, Option
from pacgui.lessons.model import Step


def options_of(step: Step) -> tuple[Option, ...]:
    return step.exercise.options if isinstance(step.exercise, Choice) else ()


def with_options(step: Step) -> str:
    """The step's text, and a paragraph for each option that it has."""
    options = zip(LETTERS, options_of(step), strict=False)
    lines = (f"**{letter})**\u2002{option.text.strip()}" for letter, option in options)
    return "\n\n".join([step.text, *lines])


def words_of(step: Step) -> list[str]:
    """All but the step's own text."""
    if step.exercise is None:
        return []
    options = (words for option in options_of(step) for words in (option.text, option.reason))
    return [step.exercise.hint, step.exercise.solution, *options]


def translated(exercise: AnyExercise, words: dict[str, Any]) -> AnyExercise:
    """With the `hint`, the `solution`, and the `text` and `reason` of each of the `options`."""
    if isinstance(exercise, Choice):
        pairs = zip(exercise.options, words["options"], strict=True)
        words = words | {"options": tuple(replace(option, **own) for option, own in pairs)}
    return replace(exercise, **words)

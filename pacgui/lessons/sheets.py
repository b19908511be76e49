"""Which exercises go on printed sheets, and their key."""

import csv
import io
from collections.abc import Iterable

from pacgui.lessons.exercises.hypotheses import FewestMistakesTask
from pacgui.lessons.exercises.task import Task
from pacgui.lessons.model import Lesson
from pacgui.refusal import Refusal

MAX_SHEETS = 500
MAX_PRINTED = 5_000  # exercises, over all variants
_ASCII = str.maketrans({"−": "-", "∞": "inf"})


def exercise_steps(lesson: Lesson) -> list[int]:
    """Their indices."""
    return [index for index, step in enumerate(lesson.steps) if step.exercise]


def most_variants(lesson: Lesson) -> int:
    if not (steps := exercise_steps(lesson)):
        raise Refusal("the lesson has no exercises")
    return min(MAX_SHEETS, MAX_PRINTED // len(steps))


def check_variants(lesson: Lesson, variants: int) -> None:
    most = most_variants(lesson)
    if not 1 <= variants <= most:
        raise Refusal(f"expected 1 to {most} variants of this lesson, got {variants:,}")


def key_answer(task: Task) -> str:
    """Only a number can begin with a sign, so a spreadsheet takes none for a formula."""
    text = ("" if task.unique else "e.g. ") + task.key.translate(_ASCII)
    return f"{text}; mistakes: {task.least}" if isinstance(task, FewestMistakesTask) else text


def key_file(rows: Iterable[tuple[int, int, str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([("variant", "step", "answer"), *rows])
    return text.getvalue().encode()

"""Which exercises were solved on this computer. It is kept with the preferences."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from pacgui.lessons.exercises.words import options_of, translated
from pacgui.lessons.model import Lesson, Step
from pacgui.ui.session.preferences import Preferences

_KEY = "solved_exercises"
Source = str | Path  # the name of a bundled lesson, or a file


class _Record(NamedTuple):
    exercises: int
    solved: list[str]


def progress_text(preferences: Preferences, source: Source) -> str:
    """Such as "2/3", or empty while none is solved. It opens no file."""
    record = _records(preferences).get(str(source))
    return f"{len(record.solved)}/{record.exercises}" if record else ""


def solved_steps(preferences: Preferences, source: Source, lesson: Lesson) -> set[int]:
    record = _records(preferences).get(str(source))
    names = _names(lesson).items() if record else ()
    return {index for index, name in names if record and name in record.solved}


def note_solved(preferences: Preferences, source: Source, lesson: Lesson, index: int) -> None:
    names, steps = _names(lesson), solved_steps(preferences, source, lesson) | {index}
    record = _Record(len(names), [names[each] for each in sorted(steps)])
    records = _records(preferences) | {str(source): record}
    preferences.remember(_KEY, msgspec.json.encode(records).decode())


def has_progress(preferences: Preferences) -> bool:
    return bool(_records(preferences))


def reset_progress(preferences: Preferences) -> None:
    preferences.remember(_KEY, "")


def _records(preferences: Preferences) -> dict[str, _Record]:
    try:
        return msgspec.json.decode(preferences.recall(_KEY), type=dict[str, _Record])
    except msgspec.DecodeError:
        return {}


def _names(lesson: Lesson) -> dict[int, str]:
    """An exercise keeps its name when it is moved, reworded or translated."""
    names, seen = {}, Counter[str]()
    for index, step in enumerate(lesson.steps):
        if step.exercise:
            seen[digest := _digest(step)] += 1
            names[index] = f"{digest}-{seen[digest]}"
    return names


def _digest(step: Step) -> str:
    assert step.exercise
    exercise = replace(step.exercise, hint="", solution="")
    if options := options_of(step):
        exercise = translated(exercise, {"options": [{"text": "", "reason": ""}] * len(options)})
    setting = step.scene and (step.scene.target, step.scene.sample)
    return sha256(msgspec.json.encode((exercise, setting), order="sorted")).hexdigest()[:12]

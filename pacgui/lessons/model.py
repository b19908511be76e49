"""A lesson, and the edits that make one."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pacgui.scene.model import Scene
from pacgui.scene.view import View
from pacgui.theory.records import Record

MAX_STEPS = 200
MAX_TITLE = 120
MAX_CAPTION = 600

Title = Annotated[str, Meta(max_length=MAX_TITLE)]
Caption = Annotated[str, Meta(max_length=MAX_CAPTION)]  # text, with formulas between $ signs


class Step(Record, frozen=True, kw_only=True):
    title: Title = ""
    caption: Caption = ""
    question: Caption = ""  # to put to the class
    view: View = View()
    scene: Scene


class Lesson(Record, frozen=True, kw_only=True):
    title: Title = ""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MAX_STEPS)]


def spliced(lesson: Lesson, start: int, stop: int, *steps: Step) -> Lesson:
    """The lesson with `steps` in the place of those from `start` up to `stop`."""
    return replace(lesson, steps=(*lesson.steps[:start], *steps, *lesson.steps[stop:]))


def swapped(lesson: Lesson, first: int) -> Lesson:
    """The lesson with this step and the next in the other order."""
    return spliced(lesson, first, first + 2, lesson.steps[first + 1], lesson.steps[first])

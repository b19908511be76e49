"""A lesson, and the edits that make one."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pacgui.lessons.exercises.model import AnyExercise
from pacgui.lessons.ink import MAX_STROKES, Ink
from pacgui.scene.model import Scene
from pacgui.scene.parts import CHARTS, DASHBOARD, changed, charts_in, names_of
from pacgui.scene.view import View
from pacgui.theory.records import Record

MAX_STEPS = 200
MAX_TITLE = 120
MAX_TEXT = 10_000
MACRO_NAME = "[a-zA-Z]{1,40}"

Title = Annotated[str, Meta(max_length=MAX_TITLE)]
MacroName = Annotated[str, Meta(pattern=rf"\A{MACRO_NAME}\Z")]
Markdown = Annotated[str, Meta(max_length=MAX_TEXT)]


class Step(Record, frozen=True, kw_only=True):
    title: Title = ""
    text: Markdown = ""
    notes: Markdown = ""  # for the speaker alone
    show: tuple[str, ...] | None = None  # names from `scene.parts`; by default, the picture
    view: View = View()
    scene: Scene | None = None  # without one, the step is text alone
    exercise: AnyExercise | None = None  # the text is then its question
    ink: Annotated[Ink, Meta(max_length=MAX_STROKES)] = ()  # the marks of the pen


class Image(Record, frozen=True):
    name: str
    data: bytes


class Lesson(Record, frozen=True, kw_only=True):
    title: Title = ""
    macros: dict[MacroName, Markdown] = {}  # noqa: RUF012
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MAX_STEPS)]
    images: tuple[Image, ...] = ()  # a file holds only those that are not beside it


def recorded(step: Step, scene: Scene, view: View) -> Step:
    """The step with what is on screen. The view's switches go into its list."""
    parts = changed(frozenset(), ("picture",) if step.show is None else step.show)
    if DASHBOARD in parts:
        return replace(step, scene=scene, view=view)
    switches = {"strips": view.strips, "version-space": view.version_space}
    names = ["-+"[on] + name for name, on in switches.items()]
    if view.chart not in charts_in(parts):
        names += [*(f"-{chart}" for chart in CHARTS), *[view.chart] * (view.chart != "none")]
    plain = replace(view, strips=False, version_space=False, chart=View().chart)
    return replace(step, scene=scene, view=plain, show=names_of(changed(parts, names)))


def with_ink(lesson: Lesson, inks: Iterable[Ink]) -> Lesson:
    """The lesson with these marks, step by step."""
    steps = (
        step if step.ink is ink else replace(step, ink=ink)
        for step, ink in zip(lesson.steps, inks, strict=True)
    )
    return replace(lesson, steps=tuple(steps))


def same_but_for_ink(lesson: Lesson | None, other: object) -> bool:
    if not (lesson and isinstance(other, Lesson) and len(lesson.steps) == len(other.steps)):
        return False
    return lesson is other or with_ink(lesson, (step.ink for step in other.steps)) == other


def spliced(lesson: Lesson, start: int, stop: int, *steps: Step) -> Lesson:
    """The lesson with `steps` in the place of those from `start` up to `stop`."""
    return replace(lesson, steps=(*lesson.steps[:start], *steps, *lesson.steps[stop:]))


def swapped(lesson: Lesson, first: int) -> Lesson:
    """The lesson with this step and the next in the other order."""
    return spliced(lesson, first, first + 2, lesson.steps[first + 1], lesson.steps[first])

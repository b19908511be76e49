"""What `pacgui export` and `pacgui check` need of Qt, with no window on any screen."""

from pathlib import Path

from PySide6.QtCore import Qt

from pacgui.lessons.file import Content
from pacgui.lessons.library import bundled_name, load_bundled
from pacgui.lessons.model import Lesson
from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.kit.tasks import Task, finish
from pacgui.ui.kit.words import set_language
from pacgui.ui.slides.faults import faults


def export_picture(
    content: Content, out: Path, view: str | None, step: int | None, preferences: dict[str, str]
) -> None:
    """`step` counts from 1. Without it, a lesson gives a handout, or else its first step."""
    application(["-platform", "offscreen"])
    window = Window(preferences)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.show()
    try:
        window.documents.show(content)
        window.lecture.go((step or 1) - 1, to_its_end=True)
        whole_lesson = isinstance(content, Lesson) and step is None and view is None
        finish(_task(window, out, view, whole_lesson))
    finally:
        window.close_regardless()


def lesson_faults(lesson: Lesson, language: str) -> list[str]:
    """The language is that of the slides' own words, and of a bundled lesson's text."""
    application(["-platform", "offscreen"])
    set_language(language)
    if name := bundled_name(lesson):
        lesson = load_bundled(name, language)
    return [
        f"step {index + 1}" + f" ({' '.join(step.title.split())})" * bool(step.title) + f": {fault}"
        for index, step in enumerate(lesson.steps)
        for fault in faults(lesson, index)
    ]


def _task(window: Window, out: Path, view: str | None, whole_lesson: bool) -> Task:
    exports, suffix = window.exports, out.suffix.lower()
    if suffix == ".gif":
        return exports.gif(out, whole=view != "canvas")
    if suffix == ".pdf" and whole_lesson:
        return exports.handout(out)
    if view in (None, "canvas", "window"):
        return exports.picture(view or "canvas", out)
    window.session.set_view(chart=view, hidden=False, stage="learner")
    return exports.picture("chart", out)

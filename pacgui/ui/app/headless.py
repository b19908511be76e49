"""Pictures for `pacgui export`: the window's own exports, from a window that is never shown."""

from pathlib import Path

from PySide6.QtCore import Qt

from pacgui.lessons.file import Content, load_lesson
from pacgui.lessons.library import bundled, bundled_title
from pacgui.lessons.model import Lesson
from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.kit.tasks import Task, finish


def export_picture(
    content: Content, out: Path, view: str | None, step: int | None, preferences: dict[str, str]
) -> None:
    """`step` counts from 1. Without it, a lesson gives a handout, or else its first step."""
    application(["-platform", "offscreen"])
    window = Window(preferences)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.show()
    try:
        if name := _bundled_name(content):
            window.lecture.open_bundled(name)  # which translates it
        else:
            window.documents.show(content)
        if step is not None:
            window.lecture.go(step - 1)
        if window.session.view.stage != "learner" and view in (None, "canvas", "window"):
            window.put_on_paper()  # the picture is the whole lab, which would include its buttons
        whole_lesson = isinstance(content, Lesson) and step is None and view is None
        finish(_task(window, out, view, whole_lesson))
    finally:
        window.close_regardless()


def _bundled_name(content: Content) -> str | None:
    title = content.title if isinstance(content, Lesson) else None
    alike = (name for name in bundled() if bundled_title(name) == title)
    return next((name for name in alike if load_lesson(bundled()[name]) == content), None)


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

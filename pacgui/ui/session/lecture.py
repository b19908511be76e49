"""Stepping through a lesson, and making one."""

from msgspec.structs import replace

from pacgui.lessons.library import load_bundled
from pacgui.lessons.model import MAX_STEPS, Lesson, Step, spliced, swapped
from pacgui.scene.view import View
from pacgui.ui.kit.words import tr
from pacgui.ui.session.session import Session
from pacgui.ui.session.state import Origin


def bundled_lesson(name: str) -> Lesson:
    """In the current language."""
    lesson = load_bundled(name)
    steps = [
        replace(step, title=tr(step.title), caption=tr(step.caption), question=tr(step.question))
        for step in lesson.steps
    ]
    return replace(lesson, title=tr(lesson.title), steps=tuple(steps))


class Lecture:
    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._session.lesson.steps if self._session.lesson else ()

    def open(self, lesson: Lesson, origin: Origin, index: int = 0) -> None:
        step = lesson.steps[index]
        self._session.load(step.scene, step.view, lesson=lesson, step=index, lesson_origin=origin)

    def open_bundled(self, name: str) -> None:
        lesson = bundled_lesson(name)
        self.open(lesson, Origin(saved=lesson, bundled=name))

    def close(self) -> None:
        session = self._session
        view = replace(session.view, numbers=True, theorem=True)
        self._change_lesson(None, view)

    def translate(self) -> None:
        """A bundled lesson follows the language until its user has changed it."""
        name = self._session.state.lesson_origin.bundled
        if name and self._session.lesson and not self._session.state.lesson_unsaved:
            lesson = bundled_lesson(name)
            self._session.set_without_undo(
                lesson=lesson, lesson_origin=Origin(saved=lesson, bundled=name)
            )

    def go(self, index: int) -> None:
        """Show a step exactly as it was recorded."""
        if 0 <= index < len(self.steps):
            self._session.load(self.steps[index].scene, self.steps[index].view, step=index)

    def add_step(self) -> None:
        """What is on screen becomes a step after this one, or the first of a new lesson."""
        session = self._session
        step = Step(scene=session.scene, view=session.view)
        if session.lesson is None:
            self._change_lesson(Lesson(steps=(step,)), step.view)
        elif len(self.steps) < MAX_STEPS:
            after = session.state.step + 1
            session.edit_lesson(spliced(session.lesson, after, after, step), after)
        else:
            session.noticed.emit(tr("A lesson has at most {limit} steps.", limit=MAX_STEPS))

    def rewrite(self, typing: str | None = None, **changes: object) -> None:
        session, index = self._session, self._session.state.step
        if session.lesson:
            lesson = spliced(
                session.lesson, index, index + 1, replace(self.steps[index], **changes)
            )
            session.edit_lesson(lesson, index, typing and (typing, index))

    def retitle(self, title: str) -> None:
        if lesson := self._session.lesson:
            self._session.edit_lesson(
                replace(lesson, title=title), self._session.state.step, "lesson title"
            )

    def record_again(self) -> None:
        self.rewrite(scene=self._session.scene, view=self._session.view)

    def move_step(self, way: int) -> None:
        session, to = self._session, self._session.state.step + way
        if session.lesson and 0 <= to < len(self.steps):
            session.edit_lesson(swapped(session.lesson, min(session.state.step, to)), to)

    def delete_step(self) -> None:
        """The last step that is left stays."""
        session = self._session
        if session.lesson and len(self.steps) > 1:
            lesson = spliced(session.lesson, session.state.step, session.state.step + 1)
            index = min(session.state.step, len(lesson.steps) - 1)
            session.load(
                lesson.steps[index].scene, lesson.steps[index].view, lesson=lesson, step=index
            )

    def _change_lesson(self, lesson: Lesson | None, view: View) -> None:
        """The scene stays, as saved or unsaved as it was."""
        session = self._session
        kept = session.state.scene_origin
        session.load(
            session.scene, view, lesson=lesson, step=0, scene_origin=kept, lesson_origin=Origin()
        )

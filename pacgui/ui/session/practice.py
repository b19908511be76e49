"""Doing the exercise of the step on screen."""

from collections.abc import Iterator

from pacgui.lessons.cues import opening
from pacgui.lessons.exercises.attempt import Attempt, given_up
from pacgui.lessons.exercises.choices import ChoiceTask
from pacgui.lessons.exercises.numbers import NumberTask
from pacgui.lessons.exercises.task import Task, Verdict
from pacgui.lessons.exercises.variants import MAX_VARIANT, variant
from pacgui.phrases import Phrase, translatable
from pacgui.refusal import Refusal
from pacgui.scene.model import Scene
from pacgui.ui.kit.controls.fields import parse_count, parse_number
from pacgui.ui.kit.jobs import Job
from pacgui.ui.kit.words import tr
from pacgui.ui.session.preferences import Preferences
from pacgui.ui.session.progress import Source, note_solved
from pacgui.ui.session.session import Session

_PATIENCE = 0.03  # seconds that a click waits for the next variant


def _number_in(text: str, whole: bool) -> float | None:
    """As in any field, or a fraction such as 3/50."""
    if "/" in text:
        above, below = (parse_number(part) for part in text.split("/", 1))
        return above / below if above is not None and below else None
    count = parse_count(text) if whole else None
    return parse_number(text) if count is None else count


class Practice:
    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._session, self._preferences = session, preferences
        self._job = Job(session)
        self._revealed: set[object] = set()  # outside the state, so that no undo forgets them
        session.replaced.connect(self._job.stop)

    @property
    def source(self) -> Source | None:
        origin = self._session.state.lesson_origin
        return origin.bundled or (origin.path and origin.path.absolute())

    def choose(self, option: int) -> None:
        self._change(self._attempt._replace(chosen=option, verdict=None))

    def hint(self) -> None:
        self._change(self._attempt._replace(hinted=not self._attempt.hinted))

    def check(self, counts: bool) -> None:
        """What a class answers in a lecture is not this computer's progress."""
        state, verdict = self._session.state, self._verdict()
        marked = self._attempt._replace(verdict=verdict, marked=state.scene)
        if not verdict.right:
            self._change(marked)
            return
        copied = counts and self._variant in self._revealed
        if counts and not copied and self.source and state.lesson:
            note_solved(self._preferences, self.source, state.lesson, state.step)
        self._session.conclude(marked._replace(open=False, copied=copied))

    def give_up(self) -> None:
        if self._task.exercise.vary:  # or there would be no other way to solve it
            self._revealed.add(self._variant)
        attempt = given_up(self._task, self._attempt, self._session.scene)
        self._pose(attempt, attempt.marked)

    def try_again(self) -> None:
        number, task, hinted = self._attempt.number, self._attempt.task, self._attempt.hinted
        self._pose(Attempt(number, task, hinted=hinted and self._attempt.open), self._task.scene)

    def another(self) -> None:
        state, number = self._session.state, self._attempt.number % MAX_VARIANT + 1
        assert state.lesson
        step = state.lesson.steps[state.step]

        def work() -> Iterator[Task | None]:
            try:
                yield variant(step, number)
            except Refusal:
                yield None

        def pose(task: Task | None) -> None:
            if task is None:
                self._session.noticed.emit(tr("No other variant with an answer was found."))
            else:
                self._pose(Attempt(number, task), task.scene)

        self._job.start(work, pose, patience=_PATIENCE)

    def put_away(self) -> None:
        """Before the step is edited, so that no answer and no variant is taken for a change."""
        state = self._session.state
        if state.task and state.lesson:
            self._job.stop()
            self._pose(Attempt(), state.lesson.steps[state.step].scene)

    @property
    def _attempt(self) -> Attempt:
        return self._session.state.attempt

    @property
    def _variant(self) -> object:
        return self.source, self._session.state.step, self._attempt.number

    @property
    def _task(self) -> Task:
        task = self._session.state.task
        assert task, "its commands are offered only on an exercise"
        return task

    def _verdict(self) -> Verdict:
        task, attempt = self._task, self._attempt
        if isinstance(task, NumberTask):
            if (given := _number_in(attempt.typed, task.whole)) is None:
                text = translatable("Type a number, such as {n}, 12 % or 3/25.")
                return Verdict(False, Phrase(text, {"n": 0.12}))
            return task.mark(given)
        if isinstance(task, ChoiceTask):
            if attempt.chosen is None:
                return Verdict(False, Phrase(translatable("Choose an option first.")))
            return task.mark(attempt.chosen)
        return task.mark(task.answer_in(self._session.scene))

    def _change(self, attempt: Attempt) -> None:
        self._session.set_without_undo(attempt=attempt)

    def _pose(self, attempt: Attempt, scene: Scene | None) -> None:
        session, state = self._session, self._session.state
        assert state.lesson
        view = opening(state.lesson.steps[state.step]).view
        kept = state.scene_origin
        session.load(
            scene or state.scene, view, attempt=attempt, exploring=False, scene_origin=kept
        )

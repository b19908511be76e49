"""How far a student has come with one variant of an exercise."""

from functools import lru_cache
from typing import NamedTuple

from pacgui.lessons.exercises.choices import ChoiceTask
from pacgui.lessons.exercises.model import AnyExercise
from pacgui.lessons.exercises.task import Task, Verdict
from pacgui.lessons.exercises.variants import variant
from pacgui.lessons.model import Step
from pacgui.refusal import Refusal
from pacgui.scene.model import Scene


class Attempt(NamedTuple):
    number: int = 0  # of the variant
    task: Task | None = None  # for variant 0, the step has it
    typed: str = ""
    chosen: int | None = None
    hinted: bool = False
    open: bool = True  # neither solved nor given up
    given_up: bool = False
    verdict: Verdict | None = None
    marked: Scene | None = None  # what the verdict is about
    copied: bool = False  # right, but only after this variant's answer was shown
    printed: bool = False  # on paper, where nothing is clicked or dragged

    def on(self, scene: Scene) -> "Attempt":
        """A verdict lapses once the picture has changed."""
        return self if self.verdict is None or scene == self.marked else self._replace(verdict=None)


def task_of(step: Step) -> Task | None:
    """As it is written. None if the step has no exercise, or one without an answer."""
    return _task_of(step.exercise, step.scene) if step.exercise else None


@lru_cache(maxsize=8)  # or a search in vain would be made anew for each frame of a drag
def _task_of(exercise: AnyExercise, scene: Scene | None) -> Task | None:
    try:
        return variant(Step(exercise=exercise, scene=scene))
    except Refusal:
        return None


def given_up(task: Task, attempt: Attempt, scene: Scene) -> Attempt:
    """With the model answer. `marked` is the scene that shows it, or else the one there is."""
    answered, exhibit = task.answered
    return Attempt(
        attempt.number,
        attempt.task,
        chosen=task.answer if isinstance(task, ChoiceTask) else None,
        open=False,
        given_up=True,
        verdict=task.mark(task.answer)._replace(exhibit=exhibit),
        marked=answered or scene,
    )

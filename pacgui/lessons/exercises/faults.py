"""What is wrong with a step's exercise."""

from pacgui.lessons.cues import cues_of, parts_after
from pacgui.lessons.exercises.model import Exercise
from pacgui.lessons.exercises.variants import variant, varied
from pacgui.lessons.exercises.words import options_of, words_of
from pacgui.lessons.model import Step
from pacgui.lessons.text import parse
from pacgui.refusal import Refusal
from pacgui.scene.parts import DASHBOARD

_VARIANTS = 3  # that are tried


def exercise_faults(step: Step) -> list[str]:
    """Each is one line. Whether its words can be typeset, and fit, is the window's to say."""
    if step.exercise is None:
        return []
    found = [fault for words in words_of(step) for fault in parse(words).faults]
    if cues_of(step) or any(parse(words).cues for words in words_of(step)):
        found.append("expected no pause; what comes with the answer goes in `solution`")
    if DASHBOARD in parts_after(step, 0):
        found.append("the dashboard would give the answer away; list what the step shows")
    if step.view.hidden:
        found.append("leave out `view.hidden`: what gives the answer away is hidden anyway")
    if not all(option.text.strip() for option in options_of(step)):
        found.append("options: expected a text for each")
    try:
        _try_out(step, step.exercise)
    except Refusal as refusal:
        found.append(str(refusal))
    return [f"exercise: {fault}" for fault in found]


def _try_out(step: Step, exercise: Exercise) -> None:
    task = variant(step)
    if task.handling:
        if step.view.stage != "learner" or not task.needs <= parts_after(step, 0):
            needed = ", ".join(sorted(task.needs))
            raise Refusal(f"it is answered on the picture, so the step must show {needed}")
        if task.mark(task.answer_in(task.given_scene)).right:
            raise Refusal("it is solved as it opens")
    for name, values in exercise.vary.items():
        if values != "random" and {varied(step.scene, name, v) for v in values} <= {step.scene}:
            raise Refusal(f"vary.{name}: expected values that change the scene")
    variant(step, _VARIANTS)

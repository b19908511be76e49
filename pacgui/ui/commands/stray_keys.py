"""Keeps a key from changing what the step on screen does not show."""

from functools import partial

from pacgui.scene.parts import CHARTS, PICTURE, PICTURE_EXTRAS, Parts, changed
from pacgui.theory.classes.registry import CLASSES
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.commands import Command, Test
from pacgui.ui.session.session import Session

_ERRORS = "training-error", "test-error", "true-error"
_BOOSTING = "rounds", "margins", "round", "stump-error", "training-bound", "least-margin"
_NESTED = (
    "against-k",
    "choosing-k",
    "chosen-k",
    "validation-error",
    "noisy-error",
    "estimation-error",
    "best-k",
)
_FIT = "hypothesis", "support", "marks", "mistakes", "margin", *_ERRORS, *_BOOSTING, *_NESTED
_SAMPLE = *_FIT, "points", "version-space", "strips", "learning-curve.sample"
_SIZE = *_SAMPLE, "m", "bound", "many-samples", "proof"
_TARGET = *_FIT, "points", "target", "target-mass", *CHARTS
# Commands, and the parts of a step in which their effect is seen.
_SEEN_IN = {
    ("new_sample",): (*_SAMPLE, "sampling"),
    ("add_1", "add_10", "play", "clear"): (*_SIZE, "sampling"),
    ("run_slowly", "show_failure"): (*_SAMPLE, "many-samples"),
    ("hide_target", "random_target", "swap_sides"): _TARGET,
    tuple(CLASSES): (*_TARGET, "bound", "needed"),
    ("first_update", "step_back", "step_forward", "last_update", "play_updates"): (
        *_FIT,
        "updates",
        "proof",
    ),
    ("strips", "version_space", "zoom_in", "zoom_out", "fit"): (*PICTURE, *PICTURE_EXTRAS),
}


def guard_keys(commands: Catalogue, session: Session, covered: Test) -> None:
    """Nothing is seen of a step that is `covered`, as by the board."""
    for names, parts in _SEEN_IN.items():
        for command in map(commands.command, names):
            seen_in = changed(frozenset(), parts)
            command.key_works = partial(_is_seen, command, seen_in, session, covered)


def _is_seen(command: Command, parts: Parts, session: Session, covered: Test) -> bool:
    shown = session.shown
    stops_playing = session.in_gesture and command.isChecked()
    in_a_lab = shown.view.stage != "learner"  # which fills the step, whatever that lists
    return stops_playing or (not covered() and (in_a_lab or any(map(shown.has, parts))))

"""Every change that a user can make, as a function from a scene to a new scene."""

from pacgui.scene.edits.checks import check_edit
from pacgui.scene.edits.choice import set_choice
from pacgui.scene.edits.distribution import choose_distribution, choose_table, reshape_distribution
from pacgui.scene.edits.noise import set_noise_rate
from pacgui.scene.edits.sample import (
    clear,
    flip,
    move_placed,
    new_sample,
    pick,
    place,
    remove,
    reseed,
    resize,
)
from pacgui.scene.edits.target import (
    choose_class,
    choose_hypotheses,
    choose_learner,
    first_guess,
    has_room,
    move_guess,
    move_target,
    random_target,
    set_setting,
    shrinking_target,
    split_target,
    stop_after,
)

__all__ = [
    "check_edit",
    "choose_class",
    "choose_distribution",
    "choose_hypotheses",
    "choose_learner",
    "choose_table",
    "clear",
    "first_guess",
    "flip",
    "has_room",
    "move_guess",
    "move_placed",
    "move_target",
    "new_sample",
    "pick",
    "place",
    "random_target",
    "remove",
    "reseed",
    "reshape_distribution",
    "resize",
    "set_choice",
    "set_noise_rate",
    "set_setting",
    "shrinking_target",
    "split_target",
    "stop_after",
]

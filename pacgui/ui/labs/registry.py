"""Every lab, from which its command and its place in the menu follow."""

from collections.abc import Callable
from typing import NamedTuple

from pacgui.phrases import translatable
from pacgui.scene.view import Stage
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.learner import LearnerLab
from pacgui.ui.session.context import Context

HOME: Stage = "learner"  # where a window starts, and where leaving any other lab leads


class LabEntry(NamedTuple):
    title: str  # of the command `stage_<name>`
    make: Callable[[Context], Lab]
    tools: tuple[str, ...] = (f"stage_{HOME}",)  # its commands in the toolbar
    has_class: bool = True  # whether the choice of a concept class bears on it
    controls: tuple[str, ...] = ()  # those that a lab other than the learner's can add to a step


# The other labs are loaded when they are first shown, which keeps the start quick.
def _coins(context: Context) -> Lab:
    from pacgui.ui.labs.coins.lab import CoinsLab

    return CoinsLab(context)


def _cells(context: Context) -> Lab:
    from pacgui.ui.labs.cells.lab import CellsLab

    return CellsLab(context)


def _shattering(context: Context) -> Lab:
    from pacgui.ui.labs.shattering.lab import ShatteringLab

    return ShatteringLab(context)


_SAMPLING = "m", "epsilon", "delta", "sampling"
LABS: dict[Stage, LabEntry] = {
    "learner": LabEntry(
        translatable("Back to the learner"),
        LearnerLab,
        ("distribution_menu", "hide_target", "strips"),
    ),
    "coins": LabEntry(
        translatable("Coins and test sets"), _coins, has_class=False, controls=("coins", *_SAMPLING)
    ),
    "cells": LabEntry(
        translatable("A class that cannot be learned"),
        _cells,
        has_class=False,
        controls=("cells", *_SAMPLING),
    ),
    "shattering": LabEntry(translatable("Shattering and VC dimension"), _shattering),
}

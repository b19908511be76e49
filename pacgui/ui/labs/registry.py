"""Every lab, from which its command and its place in the menu follow."""

from collections.abc import Callable
from typing import NamedTuple

from pacgui.phrases import translatable
from pacgui.scene.view import Stage
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.cells.lab import CellsLab
from pacgui.ui.labs.coins.lab import CoinsLab
from pacgui.ui.labs.learner import LearnerLab
from pacgui.ui.labs.shattering.lab import ShatteringLab
from pacgui.ui.session.context import Context

HOME: Stage = "learner"  # where a window starts, and where leaving any other lab leads


class LabEntry(NamedTuple):
    title: str  # of the command `stage_<name>`
    make: Callable[[Context], Lab]
    tools: tuple[str, ...] = (f"stage_{HOME}",)  # its commands in the toolbar


LABS: dict[Stage, LabEntry] = {
    "learner": LabEntry(
        translatable("Back to the learner"),
        LearnerLab,
        ("distribution_menu", "hide_target", "strips"),
    ),
    "coins": LabEntry(translatable("Coins and test sets"), CoinsLab),
    "cells": LabEntry(translatable("A class that cannot be learned"), CellsLab),
    "shattering": LabEntry(translatable("Shattering and VC dimension"), ShatteringLab),
}

"""Stages that take the place of the learner's: each shows one idea with a picture of its own."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pacgui.scene.view import Stage
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.labs.cells.lab import CellsLab
from pacgui.ui.labs.shattering.lab import ShatteringLab
from pacgui.ui.session.session import Session

LABS: dict[Stage, Callable[[Session, Catalogue], QWidget]] = {
    "cells": CellsLab,
    "shattering": ShatteringLab,
}

"""Commands that edit the scene."""

from pacgui.ui.commands.scene.classes import ClassCommands
from pacgui.ui.commands.scene.distribution import DistributionCommands
from pacgui.ui.commands.scene.history import HistoryCommands
from pacgui.ui.commands.scene.sample import SampleCommands
from pacgui.ui.commands.scene.target import TargetCommands
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.session.session import Session


def add_scene_commands(commands: Catalogue, session: Session) -> None:
    for group in (
        HistoryCommands,
        SampleCommands,
        ClassCommands,
        TargetCommands,
        DistributionCommands,
    ):
        group(commands, session)

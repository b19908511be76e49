"""Commands for answering "what if" in front of a class."""

from pacgui.ui.commands.host import Host
from pacgui.ui.kit.controls.catalogue import Catalogue


def add_question_commands(commands: Catalogue, window: Host) -> None:
    commands.menu("pin_menu", "Pin".strip)
    commands.add("back_to_step", "Back to the step".strip, print)


def add_question_menu(commands: Catalogue, window: Host) -> None:
    """Call it once the menus of the menu bar are there."""
    commands.menu("question_menu", "What if".strip)

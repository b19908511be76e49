"""Commands for moving about in a lesson, and between lessons."""

from pacgui.ui.commands.host import Host
from pacgui.ui.kit.controls.catalogue import Catalogue


def add_moving_commands(commands: Catalogue, window: Host) -> None:
    commands.add("all_steps", "All steps".strip, print)
    commands.menu("recent_menu", "Recent".strip)

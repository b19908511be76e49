"""Commands for the pen, the spotlight and the board."""

from pacgui.ui.commands.host import Host
from pacgui.ui.kit.controls.catalogue import Catalogue


class PointingCommands:
    def __init__(self, commands: Catalogue, window: Host) -> None:
        names = "hand", "pen", "eraser", "spotlight", "board"
        for name in names:
            commands.add(name, name.capitalize, print)
        commands.menu("pointing_menu", "Pointing".strip, *names)

    def attach(self) -> None:
        """Call it once the workspace is there."""

    def escape(self) -> bool:
        """Put the pen or the board away. Returns whether there was anything to put away."""
        return False

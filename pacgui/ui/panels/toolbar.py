"""The row of buttons at the top of the window."""

from pacgui.theory.classes.registry import CLASSES
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.session.session import Session

BUTTONED_CLASSES = 3  # the others share a menu


def has_toolbar(session: Session, appearance: Appearance) -> bool:
    """A presented lesson makes the choices itself, and paper has no use for them."""
    return appearance.medium == "desk" or (
        appearance.medium == "projector" and (not session.lesson or session.state.exploring)
    )


class Toolbar(Panel):
    def __init__(self, commands: Catalogue, tool_sets: list[tuple[str, ...]]) -> None:
        """Each set names the commands that some lab adds."""
        super().__init__(gap=10)

        def buttons(*names: str) -> Panel:
            return row(*(Button(commands[name]) for name in names), gap=4)

        self._sets = {names: buttons(*names) for names in dict.fromkeys(tool_sets)}
        extras = buttons("what_if_menu", "lessons_menu").only_on("desk")
        self._classes = buttons(*list(CLASSES)[:BUTTONED_CLASSES], "classes_menu")
        self.add(self._classes, *self._sets.values(), None, extras, buttons("present"))

    def show_tools(self, chosen: tuple[str, ...], classes: bool) -> None:
        self._classes.setVisible(classes)
        for names, buttons in self._sets.items():
            buttons.setVisible(names == chosen)

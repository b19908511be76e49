"""The commands of the Help menu. Each loads its dialog when it is first used."""

from PySide6.QtGui import QAction

from pacgui.phrases import translatable
from pacgui.ui.commands.host import Host
from pacgui.ui.kit.controls.catalogue import Catalogue


def add_help_commands(commands: Catalogue, window: Host) -> None:
    def shortcuts() -> None:
        from pacgui.ui.dialogs.shortcuts import show_shortcuts

        show_shortcuts(window.window())

    def glossary() -> None:
        from pacgui.ui.slides.glossary import show_glossary

        show_glossary(window.window())

    def about() -> None:
        from pacgui.ui.dialogs.about import show_about

        show_about(window.window())

    commands.add("shortcuts", translatable("Shortcuts"), shortcuts, "F1", "?")
    commands.add("glossary", translatable("Glossary"), glossary, "Ctrl+G")
    commands.add("about", translatable("About pacgui"), about)
    # By its role, macOS moves it into the app's own menu.
    commands.command("about").setMenuRole(QAction.MenuRole.AboutRole)

"""Commands for how the app looks, and on which display it presents."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from pacgui.phrases import translatable
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.commands import Menu, same
from pacgui.ui.kit.look import look
from pacgui.ui.kit.words import LANGUAGES, tr
from pacgui.ui.session.preferences import Preferences


def add_look_commands(commands: Catalogue, preferences: Preferences) -> None:
    add, choose = commands.add, preferences.choose
    add(
        "larger_text",
        translatable("Larger text"),
        partial(preferences.step_text_size, 1),
        "Ctrl++",
        "Ctrl+=",
    )
    add(
        "smaller_text",
        translatable("Smaller text"),
        partial(preferences.step_text_size, -1),
        "Ctrl+-",
    )
    add(
        "usual_text", translatable("Usual text size"), partial(choose, "text_size", "100"), "Ctrl+0"
    )
    add(
        "dark",
        translatable("Dark theme"),
        lambda: choose("theme", "light" if look.theme == "dark" else "dark"),
        "Ctrl+D",
        checked=lambda: look.theme == "dark",
    )
    notations = [
        add(
            f"notation_{key}",
            partial(str, sample),
            partial(choose, "notation", key),
            checked=same(lambda: look.symbols, key),
        )
        for key, sample in {"f": "f,  err(h),  +1 / −1", "c": "c,  R(h),  1 / 0"}.items()
    ]
    commands.menu("notation_menu", translatable("Notation"), *notations)

    def language_name(code: str) -> str:
        if not code:
            return tr("As the system")
        return LANGUAGES[code] + ("" if code == "en" else f" ({tr('model-translated')})")

    languages = [
        add(
            f"language_{code}",
            partial(language_name, code),
            partial(choose, "language", code),
            checked=same(lambda: preferences.language, code),
        )
        for code in ("", *LANGUAGES)
    ]
    commands.menu("language_menu", translatable("Language"), *languages)
    displays = commands.menu("display_menu", translatable("Present on"))
    displays.aboutToShow.connect(partial(_list_displays, displays, preferences))


def _list_displays(menu: Menu, preferences: Preferences) -> None:
    """Asked each time, since a projector may have been plugged in since the start."""
    menu.clear()
    screens = {"": tr("Automatic")} | {
        screen.name(): f"{screen.name()}  {screen.size().width()} × {screen.size().height()}"
        for screen in QGuiApplication.screens()
        if screen.name()
    }
    for name, title in screens.items():
        action = menu.addAction(title)
        action.setCheckable(True)
        action.setChecked(name == (preferences.display if preferences.display in screens else ""))
        action.triggered.connect(
            partial(lambda each, _=False: preferences.choose("display", each), name)
        )

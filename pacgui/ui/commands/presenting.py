"""Commands for presenting, and for how the app looks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from pacgui.phrases import translatable
from pacgui.scene.view import PROOF_STEPS, Tool
from pacgui.ui.charts.registry import CHARTS
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.commands import Command, Menu, same
from pacgui.ui.kit.controls.notice import Notice
from pacgui.ui.kit.look import look
from pacgui.ui.kit.words import LANGUAGES, tr
from pacgui.ui.presenting.presenter import Presenter
from pacgui.ui.session.lecture import Lecture
from pacgui.ui.session.preferences import Preferences
from pacgui.ui.session.session import Session


def add_presenting_commands(
    commands: Catalogue,
    session: Session,
    lecture: Lecture,
    go: Callable[[int, bool], object],
    presenter: Presenter,
    notice: Notice,
) -> None:
    add, blank = commands.add, presenter.blank

    def advance(way: int) -> None:
        """Through the lesson; without one, through the learner's steps, or the charts."""
        if blank.isVisible():
            blank.hide()
        elif session.lesson:
            if not (lecture.forward() if way > 0 else lecture.back()):
                go(session.state.step + way, way < 0 and not session.state.editor_open)
        elif session.shown.updates:
            update = commands["step_forward" if way > 0 else "step_back"]
            assert isinstance(update, Command)
            update.trigger()
        elif session.view.chart == "proof" and 1 <= session.view.proof_step + way <= PROOF_STEPS:
            session.set_view(proof_step=session.view.proof_step + way)
        else:
            charts = list(CHARTS)
            index = charts.index(session.view.chart) + way if session.view.chart != "none" else 0
            session.set_view(chart=charts[min(max(index, 0), len(charts) - 1)])

    def escape() -> None:
        if blank.isVisible():
            blank.hide()
        elif presenter.active:
            presenter.leave()
        elif notice.isVisible():
            notice.dismiss.trigger()
        elif session.state.editor_open and not session.in_gesture:
            session.set_without_undo(editor_open=False)
        else:
            session.interrupt()
            session.set_tool(Tool.TARGET)

    def presenting() -> bool:
        return presenter.active

    add("start_presenting", translatable("Present"), presenter.start, "F5", "Shift+F5")
    add(
        "present",
        lambda: tr("Leave") if presenter.active else tr("Present"),
        lambda: presenter.leave() if presenter.active else presenter.start(),
        tip=translatable("Full screen, with large type. F5 starts, and Esc leaves."),
    )
    add("escape", translatable("Leave full screen, or stop"), escape, "Esc")
    add("next", translatable("Next step"), partial(advance, 1), "PgDown", short=lambda: "▶")
    add("previous", translatable("Previous step"), partial(advance, -1), "PgUp", short=lambda: "◀")
    add(
        "forward",
        translatable("Next step, while presenting"),
        partial(advance, 1),
        "Right",
        "Down",
        "Space",
        enabled=presenting,
    )
    add(
        "back",
        translatable("Previous step, while presenting"),
        partial(advance, -1),
        "Left",
        "Up",
        enabled=presenting,
    )
    add(
        "blank",
        translatable("Blank the screen, while presenting"),
        blank.toggle,
        "B",
        ".",
        enabled=presenting,
    )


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
    screens = {"": tr("The window's own display")} | {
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

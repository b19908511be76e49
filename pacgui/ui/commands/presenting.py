"""Commands for presenting: what the keys of a remote do."""

from collections.abc import Callable
from functools import partial

from pacgui.phrases import translatable
from pacgui.scene.view import PROOF_STEPS, Tool
from pacgui.ui.charts.registry import CHARTS
from pacgui.ui.commands.host import Host
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.words import tr


def add_presenting_commands(
    commands: Catalogue, window: Host, put_away: Callable[[], bool]
) -> None:
    session, lecture, go = window.session, window.lecture, window.documents.go_to_step
    presenter, notice = window.presenter, window.notice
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
        elif put_away():
            return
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
        short=translatable("Blank"),
        enabled=presenting,
    )

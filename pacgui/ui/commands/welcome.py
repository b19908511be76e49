"""The line that tells a newcomer where to begin."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar

from pacgui.lessons.library import bundled
from pacgui.phrases import translatable
from pacgui.ui.commands.host import Host
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Label

_KEY = "welcomed"


def welcome(window: Host) -> None:
    """Shows the line, unless it was dismissed or used at some start before."""
    if not window.preferences.recall(_KEY):
        frame = window.window()
        assert isinstance(frame, QMainWindow)
        frame.addToolBar(bar := Welcome(window))
        apply_look(bar)


class Welcome(QToolBar):
    """It stands outside the workspace, which is all that an export shows."""

    def __init__(self, window: Host) -> None:
        super().__init__(movable=False)
        self.setObjectName("welcome")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.toggleViewAction().setVisible(False)
        self.setStyleSheet("QToolBar { border: none; padding: 0; }")
        self._window, self._commands = window, list[Command]()
        self._line = line = Panel(gap=7, margins=(7, 0))
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line.add(
            Label(translatable("New here?"), role="ink", bold=True),
            Label(translatable("Students:")),
            self._button("welcome_learn", translatable("Open lesson 1"), self._open_first),
            Label(translatable("Lecturers:")),
            self._button("welcome_present", translatable("Present lesson 1"), self._present),
            self._button("welcome_write", translatable("Write a lesson"), self._write),
            None,
            self._button("welcome_close", translatable("Close"), self._dismiss),
        )
        self.addWidget(line)
        window.session.changed.connect(self._follow)
        window.presenter.changed.connect(self._follow)

    def apply_look(self) -> None:
        for command in self._commands:
            command.refresh()

    def _button(self, name: str, words: str, run: Callable[[], object]) -> Button:
        self._commands.append(command := Command(self._line, name, words, run))
        command.refresh()
        return Button(command, height=26)

    def _open_first(self) -> None:
        self._window.documents.open_bundled(next(iter(bundled())))

    def _present(self) -> None:
        self._open_first()
        if self._window.session.lesson:  # or else a question about unsaved work is open
            self._window.presenter.start()

    def _write(self) -> None:
        self._window.commands.command("add_step").trigger()

    def _follow(self) -> None:
        """Whoever has opened a lesson, in any way, has found where to begin."""
        state = self._window.session.state
        if state.lesson:
            self._dismiss()
        elif self._window.presenter.active or state.scene_origin.path:
            self._leave()

    def _dismiss(self) -> None:
        self._window.preferences.remember(_KEY, "yes")
        self._leave()

    def _leave(self) -> None:
        self.hide()
        self.deleteLater()

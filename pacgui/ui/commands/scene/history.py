"""Undo and redo."""

from pacgui.phrases import translatable
from pacgui.ui.commands.scene.base import SceneCommands


class HistoryCommands(SceneCommands):
    def _add_all(self) -> None:
        add, session = self._commands.add, self._session
        add("undo", translatable("Undo"), session.undo, "Ctrl+Z", enabled=session.history.canUndo)
        add(
            "redo",
            translatable("Redo"),
            session.redo,
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            enabled=session.history.canRedo,
        )

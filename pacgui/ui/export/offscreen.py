"""A second, unseen set of panels, for exports that show many scenes while the window goes on."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pacgui.scene.analysis import Analysis
from pacgui.scene.model import Scene
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.notice import Notice
from pacgui.ui.kit.jobs import stop_jobs
from pacgui.ui.kit.style import restyle
from pacgui.ui.session.context import Context
from pacgui.ui.session.runs import Runs
from pacgui.ui.session.session import Session
from pacgui.ui.workspace import Workspace


class _Unseen(QWidget):
    def event(self, event: QEvent) -> bool:
        """It is painted into the export alone, and never for a screen."""
        return event.type() == QEvent.Type.UpdateRequest or super().event(event)


@contextmanager
def offscreen_window(
    scene: Scene, commands: Catalogue, width: int, height: int, known: Analysis | None = None
) -> Iterator[tuple[Session, Workspace]]:
    """The buttons of `commands` are never shown."""
    root = _Unseen()
    root.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    root.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    session = Session(scene, root, known)
    workspace = Workspace(Context(session, commands, Runs(session, Notice(root))))
    layout = QVBoxLayout(root)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(workspace)
    root.setFixedSize(width, height)
    restyle(root, Appearance(medium="paper"))
    root.show()
    try:
        yield session, workspace
    finally:
        stop_jobs(root)
        root.hide()
        root.deleteLater()

"""The one QApplication."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from pacgui import __version__
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.style import load_fonts
from pacgui.ui.kit.workarounds import tune_process

ICON = Path(__file__).parents[1] / "icon.svg"


def application(qt_arguments: Sequence[str] = ()) -> QApplication:
    app = QApplication.instance() or QApplication(["pacgui", *qt_arguments])
    assert isinstance(app, QApplication)
    if app.organizationName() != "pacgui":
        app.setOrganizationName("pacgui")
        app.setApplicationName("pacgui")
        app.setApplicationVersion(__version__)
        app.setDesktopFileName("pacgui")  # by which Wayland finds the menu entry and its icon
        app.setWindowIcon(QIcon(str(ICON)))
        app.setStyle("Fusion")
        load_fonts()
        app.setFont(Appearance().font())
        tune_process(app)
    return app

"""The one QApplication."""

import os
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from pacgui import __version__
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.style import load_fonts
from pacgui.ui.kit.workarounds import tune_process

ICON = Path(__file__).parents[1] / "icon.svg"


def application(offscreen: bool = False) -> QApplication:
    if offscreen and sys.platform == "win32":
        # Or Qt finds no system font there, and draws Chinese or Arabic as boxes.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
    arguments = ["pacgui", *["-platform", "offscreen"] * offscreen]
    app = QApplication.instance() or QApplication(arguments)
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

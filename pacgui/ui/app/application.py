"""The one QApplication."""

import ctypes
import sys
from collections.abc import Sequence
from pathlib import Path

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from pacgui import __version__
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.style import load_fonts

ICON = Path(__file__).parents[1] / "icon.svg"
_M_ARENA_MAX = -8  # from glibc's malloc.h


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
        # A thread that typesets in pure Python must hand the interpreter back to the window fast.
        sys.setswitchinterval(0.0001)
        if sys.platform == "linux":
            # glibc gives each thread a heap of its own, and the freed samples in them add up.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
        # Collected on a worker thread, a Qt object waits for the interpreter while it holds one of
        # Qt's locks, and the window's thread the other way round.
        app.setProperty("collector", GarbageCollector(interval=0.25))
    return app

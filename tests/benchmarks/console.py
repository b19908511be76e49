"""A drag frame with the console open, against one without, on two displays."""

import os
from itertools import product
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF

from pacgui.lessons.model import Lesson, Step
from pacgui.theory.classes.registry import CLASSES
from pacgui.ui.session.state import Origin
from tests.benchmarks import rig

DISPLAYS = Path(__file__).parents[1] / "ui" / "two_displays.json"
SHOWN = {"slide": ("picture", "true-error", "bound", "m"), "dashboard": ("dashboard",)}


def frames(window):
    """Without the console, and with it and the pointer on it."""
    window.presenter.console.close()
    rig.settle(window)
    alone = rig.drag(window, 60)
    window.session.undo()
    window.presenter.start()
    rig.settle(window)
    mirror, viewport = window.presenter.console.mirror, window.canvas.viewport()

    def on_mirror(at):
        return mirror.shrinking.map(viewport.mapTo(window, QPointF(at))).toPoint()

    beside = rig.drag(window, 60, through=(mirror, on_mirror))
    window.session.undo()
    return alone, beside


def main():
    os.chdir(DISPLAYS.parent)  # since a colon in the path would end the option
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={DISPLAYS.name}"
    window = rig.open_window()
    window.presenter.start()
    rig.table("shown", "points", *(f"{kind}: ms, ratio" for kind in CLASSES))
    for (name, show), m in product(SHOWN.items(), (100, 100_000)):
        cells = []
        for kind in CLASSES:
            step = Step(text="$m$ = {{drawn}}", notes="$h$", show=show, scene=rig.scene_of(m, kind))
            lesson = Lesson(steps=(step,))
            window.lecture.open(lesson, Origin(saved=lesson))
            alone, beside = np.median([frames(window) for _ in range(3)], axis=0)
            cells.append(f"{1000 * beside:.1f}, {beside / alone:.2f}")
        rig.row(name, f"{m:,}", *cells)
    window.close_regardless()

"""Counting the labellings of 30 points, and dragging one of them with the chart open."""

import time
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pacgui.labs.shattering import arrange_best
from pacgui.theory.classes.registry import CLASSES
from tests.benchmarks import rig

LEFT, TRIED = Qt.MouseButton.LeftButton, 8


def milliseconds(work):
    return 1000 / rig.rate(lambda: work() is None or 1, 0.2)


def drag(board):
    start = board.sketch.centres()[0]
    QTest.mousePress(board, LEFT, pos=start.toPoint())
    for share in np.linspace(0, 1, 40):
        began = time.perf_counter()
        QTest.mouseMove(board, (start + (board.sketch.area.center() - start) * share).toPoint())
        rig.idle(rig.FRAME_SECONDS - (time.perf_counter() - began))
    QTest.mouseRelease(board, LEFT)


def main():
    window = rig.open_window()
    labels = np.array(list(np.ndindex(*[2] * TRIED)), bool)
    rig.table(
        "class",
        "count of 30 points, ms",
        f"trying all labellings of {TRIED}, ms",
        "longest stall in a drag, ms",
    )
    for kind, concept_class in CLASSES.items():
        points = np.random.default_rng(0).integers(0, 101, (concept_class.dims, 30)) / 100
        counting = milliseconds(partial(concept_class.labellings, points))
        trying = milliseconds(partial(concept_class.obstructions, points[:, :TRIED], labels))
        rig.show(window, arrange_best(rig.scene_of(100, kind), 30), stage="shattering")
        stall = rig.longest_gap(window, partial(drag, window.findChild(QWidget, "board")))
        rig.row(kind, f"{counting:.2f}", f"{trying:.1f}", f"{1000 * stall:.0f}")
    window.close_regardless()

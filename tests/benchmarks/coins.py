"""The lab of the coins under its sliders, against drawing the heads of each coin once."""

import time

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pacgui.scene.model import MAX_COINS, Coins
from tests.benchmarks import rig

_MOVES = 30


def _drag(window, name):
    """The window's processor seconds for each move that changed the scene, over the whole track."""
    slider, times = window.findChild(QWidget, f"coins_{name}_slider"), []
    across = np.linspace(1, 0, _MOVES) * (slider.width() - 1)
    places = [QPoint(round(x), slider.height() - 12) for x in across]
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=places[0])
    for place in places:
        before, began = window.session.scene, time.thread_time()
        QTest.mouseMove(slider, place)
        QApplication.processEvents()
        rig.idle(rig.FRAME_SECONDS)
        if window.session.scene != before:
            times.append(time.thread_time() - began)
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=places[-1])
    return times


def main():
    window, rng = rig.open_window(), np.random.default_rng(0)
    rig.table("m", "slider", "median, ms", "worst, ms", "a million binomial draws, ms")
    for m in (100, 1_000_000):
        baseline = 1 / rig.rate(lambda m=m: len(rng.binomial(m, 0.5, (1, MAX_COINS))))
        for name in ("count", "m", "epsilon", "bias"):
            rig.show(window, rig.scene_of(m, coins=Coins(MAX_COINS)), stage="coins")
            times = _drag(window, name)
            figures = np.median(times), max(times), baseline
            rig.row(f"{m:,}", name, *(f"{1000 * each:.0f}" for each in figures))
    window.close_regardless()

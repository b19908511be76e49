"""A drag frame of the whole window, against stock pyqtgraph drawing only the points."""

import time

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QApplication

from pacgui.scene.distributions import Clusters
from pacgui.theory.classes.boxes.concepts import Interval
from tests.benchmarks import rig

TABS = "learning-curve", "many-samples", "failure-probability", "proof"


def stock(m, size):
    points = np.random.default_rng(0).random((2, m))
    plot = pg.PlotWidget()
    plot.resize(size)
    plot.setRange(xRange=(0, 1), yRange=(0, 1))
    items = [pg.ScatterPlotItem(size=6, brush=colour, pen=None) for colour in "br"]
    for item in items:
        plot.addItem(item)
    plot.show()
    frames, times = max(2, min(20, 1_000_000 // m)), []
    for frame in range(frames + 1):
        began = time.process_time()
        x, y = points
        inside = (x >= 0.2 + frame / 100) & (x <= 0.8) & (y >= 0.25) & (y <= 0.75)
        items[0].setData(x[inside], y[inside])
        items[1].setData(x[~inside], y[~inside])
        QApplication.processEvents()
        times.append(time.process_time() - began)
    plot.close()
    return float(np.mean(times[1:]))


def main():
    window = rig.open_window()
    rig.table("points", "stock, ms", *(f"{tab}, ms" for tab in TABS), "worst ratio")
    cases = [(f"{m:,}", rig.scene_of(m)) for m in (100, 2_000, 10_000, 100_000, 1_000_000)]
    cases += [
        ("100,000, clusters", rig.scene_of(100_000, distribution=Clusters())),
        ("100,000, interval", rig.scene_of(100_000, target=Interval((0.3, 0.75)))),
    ]
    for name, scene in cases:
        rounds = []
        for _ in range(3):  # in turns, so that a slow spell of the machine hits both alike
            rounds.append([stock(scene.sample.size, window.canvas.size())])
            for tab in TABS:
                rig.show(window, scene, chart=tab, proof_step=4)
                rounds[-1].append(rig.drag(window, 75))
        baseline, *frames = np.median(rounds, axis=0)
        cells = (f"{1000 * seconds:.1f}" for seconds in (baseline, *frames))
        rig.row(name, *cells, f"{baseline / max(frames):.3g}")
    window.close()

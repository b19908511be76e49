"""A drag frame of the whole window, against stock pyqtgraph drawing only the points."""

import time
from itertools import count, product

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QApplication

from pacgui.scene.distributions import Clusters, Ring
from pacgui.scene.view import View
from pacgui.theory.classes.registry import CLASSES
from tests.benchmarks import rig
from tests.benchmarks.combinations import table

SMALL, LARGE = (1280, 720), (3840, 2160)
SEEDS = count()


def stock(m, size):
    points = np.random.default_rng(0).random((2, m))
    plot = pg.PlotWidget()
    plot.resize(size)
    plot.setRange(xRange=(0, 1), yRange=(0, 1))
    items = [pg.ScatterPlotItem(size=6, brush=colour, pen=None) for colour in "br"]
    for item in items:
        plot.addItem(item)
    plot.show()
    frames, times = max(2, min(20, 500_000 // m)), []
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


def first_second(window, scene, whole, chart):
    """Of a drag that begins a tenth of a second after the scene is on screen."""
    window.session.load(scene, View(chart=chart, proof_step=4))
    rig.analysed(window)
    return rig.drag(window, 60, whole=whole)


def compare(window, name, m, size, chart="learning-curve", **changes):
    window.resize(*size)
    rig.idle(0.1)
    rounds = []
    for _ in range(3):  # in turns, so that a slow spell of the machine hits both alike
        rounds.append([stock(m, window.canvas.size())])
        for kind, whole in product(CLASSES, (False, True)):
            scene = rig.scene_of(m, kind, next(SEEDS), **changes)  # so that nothing is set up yet
            rounds[-1].append(first_second(window, scene, whole, chart))
        window.session.load(rig.scene_of(0), View(chart="none"))  # or the baseline pays for charts
        rig.settle(window)
    baseline, *frames = np.median(rounds, axis=0)
    pairs = np.reshape(frames, (-1, 2))
    cells = (f"{baseline / handle:.3g} / {baseline / whole:.3g}" for handle, whole in pairs)
    shape = "{} × {}".format(*size)
    rig.row(f"{m:,}{name}", shape, f"{1000 * baseline:.1f}", *cells, f"{1000 * max(frames):.1f}")


def main():
    window = rig.open_window()
    rig.table("points", "window", "stock, ms", *CLASSES, "longest frame, ms")
    for m, size in product((100_000, 1_000_000), (SMALL, LARGE)):
        compare(window, "", m, size)
    for name, spec in {"clusters": Clusters(), "ring": Ring(), "table": table(False)}.items():
        compare(window, f", {name}", 100_000, SMALL, distribution=spec)
    for chart in ("many-samples", "failure-probability", "proof"):
        compare(window, f", {chart}", 100_000, SMALL, chart)
    compare(window, "", 2_000, SMALL)
    window.close_regardless()

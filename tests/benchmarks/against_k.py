"""A drag frame with the chart against k open, against stock pyqtgraph drawing only the points."""

from itertools import count

import numpy as np

from pacgui.scene.model import Noise
from pacgui.scene.view import View
from pacgui.theory.classes.intervals.concept import Intervals
from pacgui.theory.classes.intervals.unions import IntervalsClass
from tests.benchmarks import rig
from tests.benchmarks.drag import SMALL, stock

M = 10_000
NOISE = Noise("symmetric", 0.2)
TWENTY = Intervals(tuple((i / 20 + 0.01, i / 20 + 0.035) for i in range(20)))
CASES = {
    "3 intervals, k = 3": {},
    "3 intervals, k = 12, noise": {"hypotheses": IntervalsClass(12), "noise": NOISE},
    "20 intervals, k = 50, noise": {
        "target": TWENTY,
        "hypotheses": IntervalsClass(50),
        "noise": NOISE,
    },
}


def main():
    window, seeds = rig.open_window(), count()
    window.resize(*SMALL)
    rig.table(f"{M:,} points", "frame, ms", "stock, ms", "ratio")
    for name, changes in CASES.items():
        rounds = []
        for _ in range(3):
            scene = rig.scene_of(M, "intervals", next(seeds), **changes)
            window.session.load(scene, View(chart="against-k"))
            rig.analysed(window)
            frame = rig.drag(window, 60)
            rig.show(window, rig.scene_of(0), chart="none")  # or the baseline pays for the chart
            rounds.append((frame, stock(M, window.canvas.size())))
        frame, baseline = np.median(rounds, axis=0)
        rig.row(name, f"{1000 * frame:.1f}", f"{1000 * baseline:.1f}", f"{baseline / frame:.2g}")
    window.close_regardless()

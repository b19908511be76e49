"""A drag frame with the chart of the three ways to choose k open, against stock pyqtgraph."""

from pacgui.scene.model import Noise
from pacgui.scene.view import View
from pacgui.theory.choosing.choice import METHODS, Choice
from tests.benchmarks import rig
from tests.benchmarks.drag import SMALL, stock

M = 10_000


def main():
    window = rig.open_window()
    window.resize(*SMALL)
    rig.table(f"{M:,} points, K = 20", "frame, ms", "stock, ms", "ratio")
    for method in (None, *METHODS):
        scene = rig.scene_of(M, "intervals", noise=Noise("symmetric", 0.2), choice=Choice(method))
        window.session.load(scene, View(chart="choosing-k"))
        rig.settle(window)
        frame = rig.drag(window, 60)
        baseline = stock(M, window.canvas.size())
        times = f"{1000 * frame:.1f}", f"{1000 * baseline:.1f}"
        rig.row(method or "by hand", *times, f"{baseline / frame:.2g}")
    window.close_regardless()

"""Memory at the limits, and over a long lecture. Linux only: it reads /proc."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pacgui.refusal import MAX_ROWS
from pacgui.scene.distributions import Clusters, Ring
from pacgui.scene.files.document import load_scene
from pacgui.scene.model import Noise
from pacgui.scene.records import MAX_POINTS, MAX_TRIALS
from pacgui.scene.view import View
from pacgui.ui.kit.tasks import finish
from tests.benchmarks import rig
from tests.benchmarks.combinations import mixture, painting
from tests.benchmarks.tables import write_table

HOUR_OF_FRAMES = 60 * 60 * 25  # Play's fastest pace


def megabytes(key):
    return int(re.search(rf"{key}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def main():
    print_lecture()
    print()
    rig.table("in a new process", "peak, MB", "peak against the opening window")
    with tempfile.TemporaryDirectory() as folder:
        write_table(Path(folder), MAX_ROWS)
        for name in COMBINED:
            subprocess.run([sys.executable, "-m", __name__, name, folder], check=True)


def noisy(spec, kind="rectangle", m=MAX_POINTS, **changes):
    return rig.scene_of(m, kind, distribution=spec, noise=Noise("symmetric", 0.1), **changes)


def rows(folder):
    return load_scene(folder / "scene.toml").distribution


COMBINED = {
    "1,000,000 points, table, noise": lambda folder: noisy(rows(folder)),
    "1,000,000 points, painting, noise": lambda folder: noisy(painting()),
    "1,000,000 points, 10,000 parts, noise": lambda folder: noisy(mixture()),
    "1,000,000 points, a GIF at 3840 × 2160": lambda folder: rig.scene_of(MAX_POINTS),
    "1,000,000 points, half-plane, table, noise": lambda folder: noisy(rows(folder), "half-plane"),
    "1,000,000 points, half-plane, undecided": lambda folder: rig.scene_of(
        MAX_POINTS, "half-plane"
    ),
    "1,000,000 points, convex, ring, noise": lambda folder: noisy(Ring(), "convex"),
    "1,000,000 points, convex, 10,000 parts, noise": lambda folder: noisy(mixture(), "convex"),
    "10,000 points, perceptron, painting, noise": lambda folder: noisy(
        painting(), "half-plane", 10_000, learner="perceptron"
    ),
}


def print_combined(name, folder):
    window = rig.open_window()
    first = megabytes("VmRSS")
    if "GIF" in name:
        window.resize(3840, 2160)
    window.session.load(COMBINED[name](folder), View(version_space="undecided" in name))
    for command in ("new_sample", "many-samples", "zoom_in", "new_sample", "fit"):
        rig.settle(window, 2)
        window.commands[command].trigger()
    rig.settle(window, 2)
    if "GIF" in name:
        finish(window.exports.gif(folder / "play.gif"))
    rig.row(name, f"{megabytes('VmHWM'):.0f}", f"{megabytes('VmHWM') / first:.2f}")
    window.close_regardless()


def print_lecture():
    window = rig.open_window()
    commands, first = window.commands, megabytes("VmRSS")
    rig.table("after", "now, MB", "peak, MB", "peak against the opening window")

    def report(name):
        peak = megabytes("VmHWM")
        rig.row(name, f"{megabytes('VmRSS'):.0f}", f"{peak:.0f}", f"{peak / first:.2f}")

    report("opening")
    began = time.perf_counter()
    commands[f"run_{MAX_TRIALS}"].trigger()
    rig.settle(window)
    report(f"{window.runs.tally.trials:,} trials, in {time.perf_counter() - began:.0f} s")

    rig.show(window, rig.scene_of(0))
    for third in range(1, 4):
        for _ in range(HOUR_OF_FRAMES // 3 // 250):
            commands["clear"].trigger()
            commands["play"].trigger()
            for _ in range(125):
                commands["add_1"].trigger()  # what Play does at each tick, without the wait
                QApplication.processEvents()
            commands["play"].trigger()
            rig.drag(window, 125, paced=False)
        report(f"{third * HOUR_OF_FRAMES // 3:,} frames of Play and dragging")

    rig.show(window, rig.scene_of(1_000_000, distribution=Clusters()))
    for _ in range(40):
        commands["new_sample"].trigger()
        rig.settle(window)
        rig.drag(window, 50)  # there and back
    for _ in range(40):
        commands["undo"].trigger()
    rig.settle(window)
    report("1,000,000 points: 80 edits, 40 undone")
    window.close()


if __name__ == "__main__":
    print_combined(sys.argv[1], Path(sys.argv[2]))

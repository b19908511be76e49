"""The longest that each action keeps the window from answering, until its work is done."""

import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pacgui.lessons.library import bundled
from pacgui.scene.distributions import Clusters, Ring
from pacgui.scene.model import Noise
from pacgui.theory.classes.registry import HYPOTHESES
from pacgui.ui.kit.tasks import Running
from tests.benchmarks import rig
from tests.benchmarks.tables import write_table

COMMANDS = """
new_sample add_10 undo redo zoom_in zoom_out fit strips version_space log_axes all_learners
many-samples run_1000000 show_failure failure-probability proof step_forward learning-curve
hide_target random_target bell grid skewed learner_widest learner_fewest-mistakes noise_symmetric
two_pieces test_bell interval threshold half-plane convex ring learner_perceptron clusters_tool
intervals hypotheses_grid hypotheses_stumps stage_coins stage_cells stage_shattering copy_canvas
copy_window dark language_de larger_text start_presenting shortcuts reset
""".split()  # noqa: SIM905
UNDONE_BY = {
    "language_de": "language_en",
    "larger_text": "usual_text",
    "start_presenting": "escape",
    "dark": "dark",
}


def main():
    window = rig.open_window()
    folder = Path(tempfile.mkdtemp())
    write_table(folder, 100_000)
    noisy = Noise("symmetric", 0.1)
    scenes = {
        "m = 100": rig.scene_of(100),
        "m = 4,321, noisy": rig.scene_of(4_321, noise=Noise("one-sided", 0.2)),
        "m = 1,000,000, clusters": rig.scene_of(1_000_000, distribution=Clusters()),
        "half-plane, m = 1,000,000": rig.scene_of(1_000_000, "half-plane"),
        "perceptron, m = 10,000, noisy": rig.scene_of(
            10_000, "half-plane", learner="perceptron", noise=noisy
        ),
        "convex, m = 1,000,000, ring": rig.scene_of(1_000_000, "convex", distribution=Ring()),
        "unions, m = 100,000, noisy": rig.scene_of(100_000, "intervals", noise=noisy),
        "grid, m = 100,000": rig.scene_of(100_000, hypotheses=HYPOTHESES["grid"].with_setting(24)),
        "stumps, m = 10,000, noisy": rig.scene_of(
            10_000, hypotheses=HYPOTHESES["stumps"].with_setting(500), noise=noisy
        ),
    }

    def trigger(name):
        window.commands[name].trigger()

    def export(task, *arguments):
        Running(window.notice, task(*arguments), "", "")

    exports = window.exports
    actions = {name: partial(trigger, name) for name in COMMANDS}
    for suffix in ("png", "svg", "pdf"):
        actions[f"export {suffix}"] = partial(
            export, exports.picture, "window", folder / f"a.{suffix}"
        )
    actions["export gif"] = partial(export, exports.gif, folder / "a.gif")
    actions["export csv"] = partial(export, exports.sample, folder / "a.csv")
    actions["open a table"] = partial(window.documents.open, folder / "scene.toml")
    actions["open a lesson"] = partial(trigger, f"lesson_{next(iter(bundled()))}")

    rig.table("scene", "actions", "median, ms", "over 50 ms")
    for title, scene in scenes.items():
        gaps = {}
        for name, action in actions.items():
            window.commands["reset"].trigger()
            window.session.load(scene, window.session.view)
            rig.settle(window, 0.4)
            gaps[name] = 1000 * rig.longest_gap(window, action)
            if name in UNDONE_BY:
                trigger(UNDONE_BY[name])
            if dialog := QApplication.activeModalWidget():
                dialog.close()
        slow = ", ".join(f"{name} {gap:.0f}" for name, gap in gaps.items() if gap > 50)
        rig.row(title, len(gaps), f"{sorted(gaps.values())[len(gaps) // 2]:.0f}", slow or "none")
    window.close_regardless()

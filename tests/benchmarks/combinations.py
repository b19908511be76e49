"""The longest that a drag holds the window's thread, with large things combined."""

from itertools import product

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pacgui.refusal import MAX_ROWS
from pacgui.scene.checks import point_limit
from pacgui.scene.distributions import NormalAxis, Painting, Part, Parts, Ring, Table
from pacgui.scene.edits import choose_class, resize
from pacgui.scene.model import Noise
from pacgui.scene.records import MAX_PARTS, MAX_POINTS
from pacgui.scene.view import Tool, View, Zoom
from pacgui.theory.classes.registry import CLASSES
from tests.benchmarks import rig

RNG = np.random.default_rng(5)
MOVES = 10
LIMIT_MS = 50


def mixture(parts=MAX_PARTS):
    means = RNG.uniform(0.1, 0.9, (parts, 2)).tolist()
    return Parts(tuple(Part(NormalAxis(x, 0.02), NormalAxis(y, 0.03)) for x, y in means))


def table(labelled):
    x, y = RNG.beta(2, 2, (2, MAX_ROWS)).round(5)
    inside = (abs(x - 0.5) < 0.3) & (abs(y - 0.5) < 0.25)
    rows = zip(*(x.tolist(), y.tolist(), inside.astype(int).tolist())[: 2 + labelled], strict=True)
    data = "".join(",".join(map(str, row)) + "\n" for row in rows)
    return Table("a", "b", *(("c", "1") if labelled else ()), data=data)


def painting():
    return Painting(tuple("".join(map(str, row)) for row in RNG.integers(0, 10, (256, 256))))


def distributions():
    return {
        "64 parts": mixture(64),
        "10,000 parts": mixture(),
        "ring": Ring(),
        "painting": painting(),
        "table": table(labelled=False),
        "labelled table": table(labelled=True),
    }


def of_class(scene, kind, **changes):
    """With no more points than its learner takes."""
    scene = replace(choose_class(scene, CLASSES[kind]), **changes)
    return resize(scene, min(scene.sample.size, point_limit(scene)))


SETTINGS = {
    "strips": lambda scene: (scene, View(strips=True)),
    "proof": lambda scene: (scene, View(chart="proof", proof_step=4)),
    "undecided": lambda scene: (
        replace(scene, learner="widest"),
        View(version_space=True, chart="many-samples"),
    ),
    "noise": lambda scene: (
        replace(scene, noise=Noise("one-sided", 0.2)),
        View(strips=True, chart="failure-probability"),
    ),
    "undecided, tightest": lambda scene: (scene, View(version_space=True, strips=True)),
    "line": lambda scene: (of_class(scene, "interval"), View(strips=True)),
    "half-plane": lambda scene: (of_class(scene, "half-plane"), View(version_space=True)),
    "half-plane, noise": lambda scene: (
        of_class(scene, "half-plane", noise=Noise("symmetric", 0.1)),
        View(chart="failure-probability"),
    ),
    "perceptron, noise": lambda scene: (
        of_class(scene, "half-plane", learner="perceptron", noise=Noise("symmetric", 0.1)),
        View(),
    ),
    "convex": lambda scene: (of_class(scene, "convex"), View()),
    "convex, noise": lambda scene: (
        of_class(scene, "convex", noise=Noise("one-sided", 0.2)),
        View(chart="many-samples"),
    ),
}


def holds(window):
    """By name: the widget to press, where, and what must be set up first."""
    canvas, session = window.canvas, window.session
    on_edge = rig.place_to_hold(window)
    yield "target", canvas.viewport(), on_edge
    for name in ("epsilon_slider", "sample_size_slider", "noise_rate"):
        slider = window.findChild(QWidget, name)
        if slider.isVisible():
            share = slider.value() / slider.maximum()
            yield name, slider, QPoint(round(12 + share * (slider.width() - 24)), 12)
    session.set_view(zoom=Zoom(*[(0.05, 0.95)] * session.scene.dims))
    yield "pan", canvas.viewport(), canvas.frame.area.topLeft().toPoint() + QPoint(9, 9)
    if isinstance(session.scene.distribution, Painting):
        session.set_tool(Tool.BRUSH)
        yield "brush", canvas.viewport(), on_edge


def drag(widget, start):
    rig.idle(0.002)
    QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start)
    for move in range(1, MOVES + 1):
        rig.idle(rig.FRAME_SECONDS)
        QTest.mouseMove(widget, start + QPoint(-11 - 2 * abs(move - 3), move))
    rig.idle(0.25)  # what the charts do at their slower pace
    QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=start + QPoint(-25, MOVES))


def main():
    window = rig.open_window()
    rig.table("distribution", "m", "drags", "median, ms", "longest, ms", f"over {LIMIT_MS} ms")
    for (title, spec), m in product(distributions().items(), (200, MAX_POINTS)):
        gaps = {}
        for setting, prepare in SETTINGS.items():
            window.session.load(*prepare(rig.scene_of(m, distribution=spec)))
            rig.analysed(window)
            for name, widget, start in holds(window):
                rig.analysed(window)
                gap = rig.longest_gap(window, lambda w=widget, s=start: drag(w, s), 0, stop=False)
                gaps[f"{setting} {name}"] = 1000 * gap
        slow = ", ".join(f"{name} {gap:.0f}" for name, gap in gaps.items() if gap > LIMIT_MS)
        median, most = np.median([*gaps.values()]), max(gaps.values())
        rig.row(title, f"{m:,}", len(gaps), f"{median:.0f}", f"{most:.0f}", slow or "none")
    window.close_regardless()

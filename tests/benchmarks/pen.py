"""A frame of the pen after a thousand strokes, against one of the first stroke."""

import time

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pacgui.lessons.model import Lesson, Step
from pacgui.ui.session.state import Origin
from tests.benchmarks import rig

SIZE, STROKES, LEFT = (1920, 1080), 1_000, Qt.MouseButton.LeftButton


def loop(marks, rng, count):
    """Points of a wobbly ring, as one draws around something."""
    turn = np.linspace(0, 6.5, count)
    radius = rng.uniform(15, 70) * (1 + 0.1 * np.sin(3 * turn + rng.uniform(0, 6)))
    x, y = rng.uniform(80, (marks.width() - 80, marks.height() - 80))
    return [QPoint(round(x + z.real), round(y + z.imag)) for z in radius * np.exp(1j * turn)]


def timed(action, *arguments, **named):
    """Milliseconds on the clock, until the window is painted."""
    began = time.perf_counter()
    action(*arguments, **named)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def drag(marks, points):
    """The time of each move, at 60 a second, and that of the release."""
    QTest.mousePress(marks, LEFT, pos=points[0])
    moves = []
    for point in points[1:]:
        moves.append(timed(QTest.mouseMove, marks, point))
        rig.idle(rig.FRAME_SECONDS - moves[-1] / 1000)
    return moves, timed(QTest.mouseRelease, marks, LEFT, pos=points[-1])


def main():
    window, rng = rig.open_window(), np.random.default_rng(0)
    window.resize(*SIZE)
    lesson = Lesson(steps=(Step(title="Pen", text="Some words.", scene=rig.scene_of(200)),))
    window.lecture.open(lesson, Origin(saved=lesson))
    window.commands["pen"].trigger()
    rig.settle(window)
    marks = window.findChild(QWidget, "marks")
    # Over the text and the picture, whose painting below the pen counts too.
    across = [QPoint(200 + 9 * n, round(500 + 200 * np.sin(n / 12))) for n in range(160)]
    first = drag(marks, across)
    for _ in range(STROKES - 1):
        points = loop(marks, rng, 30)
        QTest.mousePress(marks, LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(marks, point)
        QTest.mouseRelease(marks, LEFT, pos=points[-1])
    assert len(window.session.state.ink) == STROKES
    rig.idle(0.1)
    measured = {"pen, first stroke": first}
    measured[f"pen, after {STROKES:,}"] = drag(marks, [each + QPoint(0, 9) for each in across])
    for tool, name in (("spotlight", "spotlight"), ("pen_eraser", "eraser")):
        window.commands[tool].trigger()
        rig.idle(0.1)
        measured[f"{name}, after {STROKES:,}"] = drag(marks, across)
    rig.table("at {} × {}".format(*SIZE), "ms a frame", "ratio", "95 % within, ms", "release, ms")
    for name, (moves, release) in measured.items():
        figures = np.median(moves), np.median(moves) / np.median(first[0]), np.quantile(moves, 0.95)
        rig.row(name, *(f"{each:.2f}" for each in (*figures, release)))
    print(
        f"\nA zoom, which paints the picture's strokes anew: {timed(window.canvas.zoom, 1):.0f} ms"
    )
    window.close_regardless()

"""A real window, a hand that drags in it, and table output."""

import gc
import math
import time
from functools import cache

from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pacgui.scene.model import OPENING_SCENE, Sample
from pacgui.scene.view import View
from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.kit.jobs import Job

FRAME_SECONDS = 1 / 60


def table(*headings):
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def open_window():
    application()
    window = Window({"language": "en"})
    window.show()
    settle(window)
    gc.freeze()
    return window


@cache
def _alarm():
    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    return loop, timer


def idle(seconds):
    loop, timer = _alarm()
    timer.start(max(0, round(1000 * seconds)))
    loop.exec()


def working(window):
    return window.notice.busy or any(job.running for job in window.findChildren(Job))


def settle(window, most_seconds=math.inf):
    end = time.perf_counter() + most_seconds
    idle(0.02)
    while working(window) and time.perf_counter() < end:
        idle(0.02)


def scene_of(m, **changes):
    return replace(OPENING_SCENE, sample=Sample(seed=11, size=m), **changes)


def show(window, scene, **view):
    window.session.load(scene, View(**view))
    settle(window)


def drag(window, frames=120, paced=True):
    """Processor seconds, on all threads, for each frame of a drag of the target's left edge.

    Moves come 60 times a second, as from a mouse, so that work on timers counts in full.
    """
    viewport = window.canvas.viewport()
    rect = window.canvas.frame.rect(window.session.scene.target.pieces[0])
    start = QPoint(round(rect.left()), round(rect.center().y()))
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
    scenes, began, clock = set(), time.process_time(), time.perf_counter()
    for frame in range(1, frames + 1):
        at = start + QPoint(abs(frame * 3 % 160 - 80) - 80, round(40 * math.sin(frame / 9)))
        QTest.mouseMove(viewport, at)
        QApplication.processEvents()
        scenes.add(window.session.analysis.scene)
        if paced:
            idle(clock + frame * FRAME_SECONDS - time.perf_counter())
    seconds = time.process_time() - began
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=start)
    assert len(scenes) > min(frames, 54) / 3, "the numbers did not follow the drag"
    return seconds / frames


def rate(run, seconds=0.6):
    """Units for each processor second, where `run` returns how many it did."""
    run()
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        done += run()
    return done / spent

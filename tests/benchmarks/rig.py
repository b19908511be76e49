"""A real window, a hand that drags in it, and table output."""

import gc
import math
import time
from functools import cache

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pacgui.scene.edits import choose_class
from pacgui.scene.model import OPENING_SCENE, Sample
from pacgui.scene.view import View
from pacgui.theory.classes.registry import CLASSES
from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.canvas import line_layout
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


def analysed(window):
    """Until the scene is on screen, and no longer: the charts are still at work."""
    idle(0.05)
    while window.session.working:
        idle(0.02)
    idle(0.05)


def scene_of(m, kind="rectangle", seed=11, **changes):
    scene = choose_class(OPENING_SCENE, CLASSES[kind])
    return replace(scene, sample=Sample(seed=seed, size=m), **changes)


def show(window, scene, **view):
    window.session.load(scene, View(**view))
    settle(window)


def place_to_hold(window, whole=False):
    """The target's first handle, or a place where all of it is held."""
    canvas, target = window.canvas, window.session.scene.target
    frame = canvas.frame
    if whole:
        return frame.rect(target.pieces[0]).intersected(frame.area).center().toPoint() - QPoint(
            frame.px(40), frame.px(40)
        )
    handle = target.handles(canvas.viewport_of(frame))[0]
    return frame.at((*handle.at, line_layout.TARGET)).toPoint()


def drag(window, frames=120, paced=True, whole=False, through=None):
    """Processor seconds, on all threads and from the press on, for each move that was followed.

    Moves come 60 times a second, as from a mouse, so that work on timers counts in full. They
    cover the same share of the picture in a window of any size. `through` is another widget to
    take them, with the way from the canvas's pixels to its own.
    """
    viewport, placed = through or (window.canvas.viewport(), QPoint)
    start = place_to_hold(window, whole)
    scale, session = window.canvas.frame.area.height() / 450, window.session
    followed, began, clock = 0, time.process_time(), time.perf_counter()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=placed(start))
    for frame in range(1, frames + 1):
        way = QPoint(80 - abs((frame + 3) * 3 % 160 - 80), round(40 * math.sin(frame / 9)))
        before, at = session.analysis, placed(start + way * scale)
        QTest.mouseMove(viewport, at)
        QApplication.processEvents()
        if paced:
            idle(clock + frame * FRAME_SECONDS - time.perf_counter())
        followed += session.analysis is not before
    seconds = time.process_time() - began
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=at)
    assert followed, "the numbers did not follow the drag"
    return seconds / followed


def longest_gap(window, action, most_seconds=1.0, stop=True):
    """Between two ticks of a 1 ms timer, as far as any of our threads was running in it."""
    ticks = [(time.perf_counter(), time.process_time())]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append((time.perf_counter(), time.process_time())))
    timer.start()
    action()
    idle(0.05)
    while working(window) and time.perf_counter() < ticks[0][0] + most_seconds:
        idle(0.02)
    timer.stop()
    if stop:
        window.notice.stop_work()
    return float(np.diff(ticks, axis=0).min(axis=1).max())


def rate(run, seconds=0.6):
    """Units for each processor second, where `run` returns how many it did."""
    run()
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        done += run()
    return done / spent

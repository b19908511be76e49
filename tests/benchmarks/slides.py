"""From a click to the painted slide, with its formulas, for every click of the bundled lessons."""

import time

import numpy as np
from PySide6.QtWidgets import QApplication

from pacgui.lessons.cues import cues_of
from pacgui.lessons.library import bundled
from pacgui.ui.kit.jobs import Job
from pacgui.ui.slides.slide import PROJECTOR
from pacgui.ui.slides.text_view import TextView
from tests.benchmarks import rig

BETWEEN_CLICKS = 0.25  # seconds, which is faster than anyone speaks


def shown(window, act):
    """Seconds until the text is typeset, the analysis is there and the window is painted."""
    began = time.perf_counter()
    act()
    jobs = [window.session.job, *window.findChild(TextView).findChildren(Job)]
    QApplication.processEvents()
    while any(job.running for job in jobs):
        rig.idle(0.002)
    QApplication.processEvents()
    return time.perf_counter() - began


def repaint(window):
    began = time.perf_counter()
    window.repaint()
    return time.perf_counter() - began


def main():
    window = rig.open_window()
    window.presenter.start()
    window.showNormal()
    window.resize(PROJECTOR)
    rig.table("lesson", "opening, ms", "clicks", "median, ms", "worst, ms", "median, in repaints")
    for name in bundled():
        opening, times, repaints = shown(window, window.commands[f"lesson_{name}"].trigger), [], []
        for _ in range(sum(len(cues_of(step)) + 1 for step in window.lecture.steps) - 1):
            rig.idle(BETWEEN_CLICKS)
            if window.session.in_gesture:  # a click would only hurry what plays
                window.commands["next"].trigger()
            repaints.append(repaint(window))
            times.append(shown(window, window.commands["next"].trigger))
        median, worst = np.median(times), max(times)
        cells = f"{1000 * median:.0f}", f"{1000 * worst:.0f}", f"{median / np.median(repaints):.1f}"
        rig.row(name, f"{1000 * opening:.0f}", len(times), *cells)
    window.close()

"""200 variants of ten exercises, against one variant. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import rig
from tests.lessons.exercises.examples import BOX, STEPS, source

VARIANTS, MOST_SECONDS, MOST_MEGABYTES = 200, 120, 400
_FRESH_FORMULAS = f"""
text = 'The learned $h$ has $\\err(h) = {{{{true_error}}}}$. Find $(1-{{{{true_error}}}})^{{10}}$.'
scene = {{ {BOX}, sample = {{ size = 100 }} }}
exercise = {{ kind = "number", answer = "(1 - true_error)^10", vary = {{ seed = "random" }} }}
"""
_ON_THE_LINE = """
text = "Find a consistent interval."
exercise = { kind = "hypothesis", vary = { seed = "random", target = "random" } }
scene.target = { kind = "interval", x = [0.3, 0.7] }
scene.sample.size = 12
"""
TEN = source(*STEPS, _FRESH_FORMULAS, _ON_THE_LINE)


def measured(lesson, variants):
    """Seconds on the clock and of the processor, and the peak in MB."""
    files = lesson.with_suffix(".pdf"), "--key", lesson.with_suffix(".csv")
    command = [sys.executable, "-m", "pacgui", "sheet", lesson, *files, "--variants", str(variants)]
    began = time.perf_counter()
    process = subprocess.Popen(command)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1.024e-3


def main():
    rig.table("variants", "s", "processor, s", "against one variant", "peak, MB", "PDF, MB")
    with tempfile.TemporaryDirectory() as folder:
        lesson = Path(folder) / "ten.toml"
        lesson.write_text(TEN, "utf-8")
        first = None
        for variants in (1, VARIANTS):
            seconds, busy, peak = measured(lesson, variants)
            first, size = first or busy, lesson.with_suffix(".pdf").stat().st_size / 1e6
            rig.row(variants, *(f"{x:.1f}" for x in (seconds, busy, busy / first, peak, size)))
    met = seconds < MOST_SECONDS and peak < MOST_MEGABYTES
    print(f"\nUnder {MOST_SECONDS} s and {MOST_MEGABYTES} MB: {'yes' if met else 'NO'}")

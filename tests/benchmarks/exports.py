"""What `pacgui export` takes from a scene whose charts are slow, against `pacgui report`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pacgui.lessons.file import save
from pacgui.scene.files.document import SceneFile
from tests.benchmarks import rig
from tests.benchmarks.combinations import mixture


def seconds(*arguments):
    times = []
    for _ in range(3):
        began = time.perf_counter()
        command = [sys.executable, "-m", "pacgui", *map(str, arguments)]
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return sorted(times)[1]


def main():
    scenes = {
        "uniform": rig.scene_of(200),
        "10,000 parts": rig.scene_of(200, distribution=mixture()),
    }
    rig.table(
        "scene, m = 200", "report, s", "sample as CSV, against it", "canvas as PNG, against it"
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scene.toml"
        for name, scene in scenes.items():
            save(SceneFile(scene), path)
            report = seconds("report", path)
            exports = (seconds("export", path, path.with_suffix(kind)) for kind in (".csv", ".png"))
            rig.row(name, f"{report:.2f}", *(f"{each / report:.2f}" for each in exports))

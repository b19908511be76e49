"""The class that docs/architecture.md shows works, with nothing but its line in the registry."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
IN_THE_WINDOW = """
def test_a_quadrant_is_chosen_dragged_and_learned(user):
    user.do("quadrant")
    user.drag((0.7, 0.7), (0.6, 0.8))
    assert (round(user.scene.target.a, 2), round(user.scene.target.b, 2)) == (0.3, 0.45)
    assert user.text("training_error").startswith("0")
    assert 0 < user.session.analysis.fit.true_error < 0.1
"""


def test_the_example_passes_the_contract_suite_and_runs_in_the_window(tmp_path):
    for name in ("pacgui", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    classes = tmp_path / "pacgui" / "theory" / "classes"
    (classes / "quadrants.py").write_text(example, "utf-8")
    before, line, after = re.split(
        r"(_ALL = \(.*?)(?=\n\))", (classes / "registry.py").read_text("utf-8"), flags=re.DOTALL
    )
    imported = "from pacgui.theory.classes.quadrants import QuadrantClass\n"
    (classes / "registry.py").write_text(
        f"{before}{imported}{line} QuadrantClass(),{after}", "utf-8"
    )
    (tmp_path / "tests" / "ui" / "test_it.py").write_text(IN_THE_WINDOW)

    chosen = "tests/classes/test_contract.py", "tests/ui/test_it.py", "-k", "quadrant"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-n0", *chosen],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 30

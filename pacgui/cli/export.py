"""`pacgui export`. Numbers are written from here, and only pictures need a window."""

from argparse import Namespace
from collections import deque
from pathlib import Path

from pacgui.cli.arguments import VIEWS
from pacgui.lessons.cues import moments
from pacgui.lessons.file import Content, load, scenes_in
from pacgui.lessons.model import Lesson
from pacgui.refusal import Refusal
from pacgui.scene.analysis import analyse
from pacgui.scene.charts.curves import FULL_BUDGET, affordable_trials
from pacgui.scene.files.links import linked_files
from pacgui.scene.files.spreadsheet import recorded, write_sample
from pacgui.scene.files.storage import protect
from pacgui.scene.model import Scene
from pacgui.scene.notation import NOTATIONS
from pacgui.scene.problem import problem_of
from pacgui.scene.view import View
from pacgui.theory.simulation.trials import Trials
from pacgui.ui.app.system import check_libraries

_VIEWS = {
    **dict.fromkeys(("png", "svg", "pdf"), VIEWS),
    "gif": ("canvas", "window"),
    "csv": ("canvas", "many-samples"),
}


def export(arguments: Namespace) -> int:
    content, out, part = load(arguments.file), arguments.out, arguments.view
    protect([arguments.file, *linked_files(scenes_in(content))], out)
    kind = out.suffix[1:].lower()
    if kind not in _VIEWS:
        raise Refusal(f"{out}: expected the extension png, svg, pdf, gif or csv")
    if part not in (None, *_VIEWS[kind]):
        raise Refusal(f"--view {part} cannot be written as {kind}")
    scene, view = _step(content, arguments.step, kind == "csv")
    if kind != "csv":
        check_libraries("offscreen")
        from pacgui.ui.app.headless import export_picture

        preferences = {key: getattr(arguments, key) for key in ("language", "theme", "notation")}
        export_picture(content, out, part, arguments.step, preferences)
    elif part == "many-samples":
        _write_trials(scene, view, out)
    else:
        write_sample(analyse(scene), out, NOTATIONS[arguments.notation].negative)
    return 0


def _step(content: Content, number: int | None, needs_scene: bool) -> tuple[Scene, View]:
    steps = content.steps if isinstance(content, Lesson) else ()
    if number is not None and number > len(steps):
        raise Refusal(f"--step: the file has {len(steps)} steps")
    if not isinstance(content, Lesson):
        return content
    if needs_scene and steps[(number or 1) - 1].scene is None:
        raise Refusal(f"--step: step {number or 1} is text alone")
    return moments(steps[(number or 1) - 1])[-1]


def _write_trials(scene: Scene, view: View, out: Path) -> None:
    """The ones that the window's histogram starts with."""
    problem, sample = problem_of(scene), scene.sample
    count = min(view.trials, affordable_trials(problem, sample.size, FULL_BUDGET))
    batches = Trials(problem).batches(sample.size, count, sample.seed)
    deque(recorded(batches, scene.epsilon, out), maxlen=0)

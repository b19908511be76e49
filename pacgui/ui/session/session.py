"""The one place where the scene changes: gesture → edit → scene → analysis → `changed` → views."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from pacgui.lessons.model import Lesson
from pacgui.refusal import Refusal
from pacgui.scene.analysis import Analysis, analyse
from pacgui.scene.checks import TooManyPoints
from pacgui.scene.edits import check_edit
from pacgui.scene.edits.clusters import movable_parts
from pacgui.scene.files.storage import Fingerprint
from pacgui.scene.model import Scene
from pacgui.scene.view import View
from pacgui.scene.workload import details_for, is_quick, without_details
from pacgui.ui.kit.jobs import Job, make_way
from pacgui.ui.kit.words import count, tr

UNDO_STEPS = 1_000
_PATIENCE = 0.01  # seconds


class Tool(Enum):
    """What a drag on the canvas does."""

    TARGET = auto()
    BRUSH = auto()
    ERASER = auto()
    CLUSTERS = auto()


@dataclass(frozen=True)
class Origin:
    """Where a scene or a lesson is kept, and what it was when it was last opened or saved."""

    path: Path | None = None
    saved: Scene | Lesson | None = None
    fingerprint: Fingerprint | None = None
    bundled: str | None = None


class _Swap(QUndoCommand):
    """Trades some of the session's attributes for the values that it holds, and back again."""

    def __init__(self, session: "Session", values: dict[str, Any]) -> None:
        super().__init__()
        self._session, self._values = session, values

    def redo(self) -> None:
        before = {name: getattr(self._session, name) for name in self._values}
        vars(self._session).update(self._values)
        self._values = before

    def undo(self) -> None:
        self.redo()


class Session(QObject):
    """Controls show `scene`. Results come from `analysis`, which lags while `working`."""

    changed = Signal()
    replaced = Signal()  # by a file, a lesson step or Reset: views forget what they remember
    interrupted = Signal()  # whatever is playing or being dragged must let go
    noticed = Signal(str)

    def __init__(self, scene: Scene, parent: QObject) -> None:
        super().__init__(parent)
        self.scene, self.scene_origin = scene, Origin()
        self.lesson: Lesson | None = None
        self.step, self.lesson_origin = 0, Origin()
        self.editor_open = False
        self.view, self.tool = View(), Tool.TARGET
        self.analysis = analyse(scene)
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_STEPS)
        self._gestures: set[object] = set()
        self._run: object = None  # what the newest undo step is still open for
        self.job = Job(self)
        self._anew = False  # views must forget, until the analysis of what was loaded is there
        self._analysed_origin = self.scene_origin

    @property
    def in_gesture(self) -> bool:
        return bool(self._gestures)

    @property
    def working(self) -> bool:
        return self.job.running

    @property
    def off_step(self) -> bool:
        """Whether the screen differs from the lesson's step."""
        step = self.lesson.steps[self.step] if self.lesson else None
        return step is not None and (step.scene, step.view) != (self.scene, self.view)

    @property
    def unrecorded(self) -> bool:
        """Off the step while the lesson is being written, and not merely given."""
        return self.off_step and (self.editor_open or self.lesson != self.lesson_origin.saved)

    def edit(self, scene: Scene) -> bool:
        """Returns False, with a notice, if the scene is past a limit."""
        try:
            check_edit(self.scene, scene)
        except Refusal as refusal:
            self.noticed.emit(_in_words(refusal))
            self.changed.emit()
            return False
        if scene != self.scene:
            self._record({"scene": scene}, run=self._gestures or None)
        return True

    def revise(self, lesson: Lesson | None, step: int, typing: object = None) -> None:
        """Change the lesson. Changes with the same `typing` in a row are one undo step."""
        self._record({"lesson": lesson, "step": step}, run=typing)

    def replace_data(self, scene: Scene, lesson: Lesson | None) -> None:
        """Change both in one undo step, with the view as it is."""
        self._record({"scene": scene, "lesson": lesson})

    def load(self, scene: Scene, view: View, **others: object) -> None:
        """Show something else altogether. `others` are attributes that change with it."""
        self.interrupt()
        self.tool, self._anew = Tool.TARGET, True
        self._record({"scene": scene, "view": view, "scene_origin": Origin(saved=scene)} | others)

    def show(self, **changes: object) -> None:
        self.view = replace(self.view, **changes)
        if self.working or self.analysis.has(*details_for(self.view)):
            self.changed.emit()
        else:
            self._follow()

    def use(self, tool: Tool) -> None:
        self.tool = tool
        self.changed.emit()

    def note(self, **values: object) -> None:
        """Set attributes with no undo step, as saving does."""
        vars(self).update(values)
        self._announce()

    def begin(self, gesture: object) -> None:
        """Until every gesture has ended, edits make one undo step, and charts keep to a budget."""
        self._gestures.add(gesture)

    def end(self, gesture: object) -> None:
        if gesture in self._gestures:
            self._gestures.remove(gesture)
            if not self._gestures:
                self._run = None
                make_way()  # every view now catches up, and starts its own work
            self.changed.emit()

    def interrupt(self) -> None:
        self.interrupted.emit()
        self._gestures.clear()
        self._run = None

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def give_up(self) -> None:
        """Stop a long analysis, and go back to the scene that is on screen."""
        self.interrupt()
        if not self.analysis.has(*details_for(self.view)):
            self.view = without_details(self.view)
        self._record(self._analysed)

    @property
    def _analysed(self) -> dict[str, Any]:
        """With its own origin, or Save would write it over a file that was never shown."""
        return {"scene": self.analysis.scene, "scene_origin": self._analysed_origin}

    def _travel(self, step: Callable[[], None]) -> None:
        self.interrupt()
        view = self.view
        step()
        self._anew |= self.view is not view
        self._follow()

    def _record(self, values: dict[str, Any], run: object = None) -> None:
        unchanged = all(getattr(self, name) == value for name, value in values.items())
        if unchanged or (run is not None and run == self._run):
            vars(self).update(values)
        else:
            self.history.push(_Swap(self, values))
            self._run = run
        self._follow()

    def _follow(self) -> None:
        if self.tool is Tool.CLUSTERS and not movable_parts(self.scene):
            self.tool = Tool.TARGET
        try:
            # In a drag, a slow analysis may finish before the newest scene gets its turn.
            if not (self.working and self._gestures):
                self._analyse()
        finally:
            self._announce()

    def _announce(self) -> None:
        if not self.working:
            self._analysed_origin = self.scene_origin
        if self._anew:
            self._anew = self.working
            self.replaced.emit()
        self.changed.emit()

    def _analyse(self) -> None:
        scene, last, details = self.scene, self.analysis, details_for(self.view)
        self.job.stop()
        if scene is last.scene and last.has(*details):
            return

        def work() -> list[Analysis]:
            return [(last if scene is last.scene else analyse(scene)).work_out(*details)]

        if is_quick(scene, details, last):
            try:
                (self.analysis,) = work()
            except Exception:
                vars(self).update(self._analysed)
                raise
            return
        patience = 0.0 if self._gestures else _PATIENCE
        self.job.start(work, self._arrived, failed=self.give_up, patience=patience)

    def _arrived(self, analysis: Analysis) -> None:
        self.analysis = analysis
        try:
            self._analyse()
        finally:
            self._announce()


def _in_words(refusal: Refusal) -> str:
    if not isinstance(refusal, TooManyPoints):
        return str(refusal)
    limit = count(refusal.limit)
    if refusal.learner:
        return tr("In this class, that learner takes at most {limit} points.", limit=limit)
    return tr("A sample has at most {limit} points.", limit=limit)

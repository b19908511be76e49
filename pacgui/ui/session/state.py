"""All that a session holds, as one value."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from pacgui.lessons.model import Lesson
from pacgui.scene.files.storage import Fingerprint
from pacgui.scene.model import Scene
from pacgui.scene.view import Tool, View


@dataclass(frozen=True)
class Origin:
    """Where a scene or a lesson is kept, and what it was when it was last opened or saved."""

    path: Path | None = None
    saved: Scene | Lesson | None = None
    fingerprint: Fingerprint | None = None
    bundled: str | None = None


@dataclass(frozen=True)
class State:
    scene: Scene
    view: View = field(default_factory=View)
    tool: Tool = Tool.TARGET
    scene_origin: Origin = Origin()
    lesson: Lesson | None = None
    step: int = 0
    lesson_origin: Origin = Origin()
    editor_open: bool = False

    @property
    def lesson_unsaved(self) -> bool:
        return self.lesson is not None and self.lesson != self.lesson_origin.saved

    @property
    def off_step(self) -> bool:
        """Whether the screen differs from the lesson's step."""
        step = self.lesson.steps[self.step] if self.lesson else None
        return step is not None and (step.scene, step.view) != (self.scene, self.view)

    @property
    def unrecorded(self) -> bool:
        """Off the step while the lesson is being written, and not merely given."""
        return self.off_step and (self.editor_open or self.lesson_unsaved)

    @property
    def lesson_needs_saving(self) -> bool:
        return self.lesson_unsaved or self.unrecorded

    @property
    def kept_scenes(self) -> list[Scene]:
        """Those that a file or a step holds."""
        saved, steps = self.scene_origin.saved, self.lesson.steps if self.lesson else ()
        return [*([saved] if isinstance(saved, Scene) else []), *(step.scene for step in steps)]


class Changes(TypedDict, total=False):
    """New values for some of the state. An undo step takes back these, and leaves the rest."""

    scene: Scene
    view: View
    tool: Tool
    scene_origin: Origin
    lesson: Lesson | None
    step: int
    lesson_origin: Origin
    editor_open: bool

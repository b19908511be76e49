"""What the canvas may show of a scene. While the target is hidden, nothing here gives it away."""

from dataclasses import dataclass

from pacgui.scene import edits
from pacgui.scene.analysis import Analysis
from pacgui.scene.edits.clusters import footprint, movable_parts
from pacgui.scene.model import Scene
from pacgui.scene.problem import labelled_table
from pacgui.scene.targets import pieces
from pacgui.scene.view import View
from pacgui.theory.classes.strips import Strip
from pacgui.theory.geometry.boxes import Box
from pacgui.ui.session.session import Session
from pacgui.ui.session.state import Tool

# The steps of the proof, by what each one lights.
FRAME, MASS, STRIPS, HITS, ONE_STRIP, ALL_STRIPS = range(1, 7)


@dataclass(frozen=True)
class Visible:
    analysis: Analysis
    view: View
    tool: Tool
    newest: Scene  # ahead of the analysis while a slow learner is at work

    @classmethod
    def of(cls, session: Session) -> "Visible":
        return cls(session.analysis, session.view, session.state.tool, session.scene)

    @property
    def scene(self) -> Scene:
        return self.analysis.scene

    @property
    def target(self) -> tuple[Box, ...]:
        return () if self.view.hidden or labelled_table(self.scene) else pieces(self.scene.target)

    @property
    def awaited_target(self) -> tuple[Box, ...]:
        moved = (
            self.newest.target != self.scene.target
            and self.newest.concept_class == self.scene.concept_class
        )
        return pieces(self.newest.target) if self.target and moved else ()

    @property
    def hypothesis(self) -> Box | None:
        box = self.analysis.fit.hypothesis
        return None if self.view.hidden or box.empty else box

    @property
    def guess(self) -> Box | None:
        if self.scene.guess:
            return pieces(self.scene.guess)[0]
        return edits.first_guess(self.scene) if self.view.hidden else None

    @property
    def clusters(self) -> list[Box]:
        parts = movable_parts(self.scene) if self.tool is Tool.CLUSTERS else ()
        return [footprint(part) for part in parts]

    @property
    def undecided(self) -> list[Box]:
        shown = self.view.version_space and not self.view.hidden and self.analysis.has("undecided")
        return self.analysis.undecided if shown else []

    @property
    def proof_step(self) -> int | None:
        on = self.view.chart == "proof" and not self.view.hidden
        return self.view.proof_step if on and self.analysis.problem.proof_target else None

    @property
    def strips(self) -> list[tuple[Strip, bool]]:
        """Each with whether it was hit. The open proof shows them from the step that names them."""
        step = self.proof_step
        shown = step >= STRIPS if step else self.view.strips
        if self.view.hidden or not shown or not self.analysis.has("hits"):
            return []
        marked = list(zip(self.analysis.strips, self.analysis.hits, strict=True))
        return marked[:1] if step == ONE_STRIP else marked

    @property
    def error_region(self) -> bool:
        """It gives way where the proof speaks of the target's mass, or of the strips alone."""
        step = self.proof_step
        of_strips = step in (STRIPS, ONE_STRIP, ALL_STRIPS) and bool(self.strips)
        return bool(self.target) and step != MASS and not of_strips

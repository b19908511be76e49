"""Target, hypothesis, error and strips. On the line, a box is a column of the picture."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from pacgui.theory.classes.strips import Strip
from pacgui.theory.geometry.boxes import Box, ConceptClass
from pacgui.ui.canvas import density, line_layout
from pacgui.ui.canvas.visible import ALL_STRIPS, FRAME, MASS, ONE_STRIP, STRIPS, Visible
from pacgui.ui.kit.painting.paths import region, union
from pacgui.ui.kit.painting.plot import Frame
from pacgui.ui.kit.painting.surface import DASH_DOT, DASHED, DOTTED, SOLID, Dashes, Surface
from pacgui.ui.session.state import Tool


def paint_areas(surface: Surface, frame: Frame, visible: Visible) -> None:
    """What lies behind the points."""
    on_line, step, strips = (
        visible.scene.concept_class.dims == 1,
        visible.proof_step,
        visible.strips,
    )
    target = union([frame.rect(box) for box in visible.target])
    if undecided := visible.undecided:
        unsure = union([frame.rect(box) for box in undecided])
        if not visible.analysis.tightest.empty:
            unsure.addRect(frame.rect(visible.analysis.tightest))
        surface.fill(unsure, "bound", 0.2)
    wrong = QPainterPath(target)
    if visible.hypothesis:
        surface.fill(frame.rect(visible.hypothesis), "hypothesis", 0.07)
        wrong.addRect(frame.rect(visible.hypothesis))

    if step == MASS and visible.target:
        _weigh(surface, frame, visible, target, "bound", 0.3, hatched=False)
    elif visible.error_region:
        _weigh(
            surface, frame, visible, wrong, "error", 0.5 if step == FRAME else 0.22, hatched=True
        )
        if on_line:
            _weigh_atoms(surface, frame, visible)
    for strip, hit in strips:
        role = strip_role(step, hit)
        rect = strip_rect(frame, strip)
        if on_line:
            surface.fill(rect, role, 0.12)
        strong = 0.45 if step in (ONE_STRIP, ALL_STRIPS) or role == "error" else 0.3
        _weigh(surface, frame, visible, region(rect), role, strong, hatched=False)
        surface.outline(rect, role, 1)


def paint_outlines(surface: Surface, frame: Frame, visible: Visible) -> None:
    """What lies over the points."""
    concept_class, handled = visible.scene.concept_class, visible.tool is Tool.TARGET
    for box in visible.target:
        _box(surface, frame, box, line_layout.TARGET, "ink", SOLID)
    for box in visible.awaited_target:
        surface.outline(frame.rect(box), "ink", 2, DOTTED)
    if visible.hypothesis:
        _box(surface, frame, visible.hypothesis, line_layout.HYPOTHESIS, "hypothesis", DASHED)
    if guess := visible.guess:
        _box(surface, frame, guess, guess_lane(visible), "guess", DASH_DOT)
    for box in visible.clusters:
        rect = (
            frame.rect(box)
            if concept_class.dims == 2
            else band(frame, box, line_layout.DENSITY_BASE)
        )
        surface.ellipse(rect, "test", 2, DASHED)
        _handles(surface, frame, box, None, line_layout.DENSITY_BASE, "test", corners=False)
    if handled and visible.view.hidden and guess:
        _handles(surface, frame, guess, concept_class, line_layout.TARGET, "guess")
    elif handled:
        for box in visible.target:
            _handles(surface, frame, box, concept_class, line_layout.TARGET, "ink")


def strip_role(step: int | None, hit: bool) -> str:
    """Where the proof speaks of the strips alone, the sample's hits play no part."""
    return "bound" if step in (STRIPS, ONE_STRIP, ALL_STRIPS) else "test" if hit else "error"


def strip_rect(frame: Frame, strip: Strip) -> QRectF:
    """A strip that is one row of atoms has no width, and is given enough to be seen."""
    rect, least = frame.rect(strip.box), frame.px(5)
    across, down = max(0.0, least - rect.width()) / 2, max(0.0, least - rect.height()) / 2
    return rect.adjusted(-across, -down, across, down)


def guess_lane(visible: Visible) -> float:
    return line_layout.TARGET if visible.view.hidden else line_layout.GUESS


def band(frame: Frame, box: Box, lane: float) -> QRectF:
    column = frame.rect(box)
    top, bottom = (
        frame.y(lane) - frame.px(line_layout.BAND),
        frame.y(lane) + frame.px(line_layout.BAND),
    )
    return QRectF(QPointF(column.left(), top), QPointF(column.right(), bottom))


def _weigh(
    surface: Surface,
    frame: Frame,
    visible: Visible,
    shape: QPainterPath,
    role: str,
    tint: float,
    hatched: bool,
) -> None:
    """Mark the probability of a region: on the line, that is the area under the density."""
    paint = surface.hatch if hatched else surface.fill
    if visible.scene.concept_class.dims == 2:
        paint(shape, role, tint)
        return
    with surface.clipped(shape):
        paint(density.profiles(visible.scene, frame)[1].area, role, tint)


def _weigh_atoms(surface: Surface, frame: Frame, visible: Visible) -> None:
    profile = density.profiles(visible.scene, frame)[1]
    atoms = profile.atoms[None]
    positive = np.logical_or.reduce([box.contains(atoms) for box in visible.target])
    wrong = positive != visible.analysis.fit.hypothesis.contains(atoms)
    density.stems(surface, frame, profile, "error", wrong)


def _box(surface: Surface, frame: Frame, box: Box, lane: float, role: str, dashes: Dashes) -> None:
    if len(box.low) == 2:
        surface.outline(frame.rect(box), role, 3, dashes)
        return
    rect = band(frame, box, lane)
    for x in (rect.left(), rect.right()):
        surface.line(x, rect.top(), x, frame.y(line_layout.LINES_TOP), role, 2.2, dashes)
    surface.fill(rect, "card")
    surface.fill(rect, role, 0.2)
    surface.outline(rect, role, 3, dashes)


def _handles(
    surface: Surface,
    frame: Frame,
    box: Box,
    concept_class: ConceptClass | None,
    lane: float,
    role: str,
    corners: bool = True,
) -> None:
    rect = frame.rect(box)
    if len(box.low) == 1:
        ends = [rect.left(), rect.right()][: concept_class.k if concept_class else 2]
        surface.handles((QPointF(x, frame.y(lane)) for x in ends), role)
        return
    centre = rect.center()
    places = (
        QPointF(x, y)
        for i, x in enumerate((rect.left(), centre.x(), rect.right()))
        for j, y in enumerate((rect.top(), centre.y(), rect.bottom()))
        if (i == 1) != (j == 1) or (corners and i != 1)
    )
    surface.handles(places, role)

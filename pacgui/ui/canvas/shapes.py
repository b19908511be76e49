"""Target, hypothesis, error and strips. On the line, a box is a column of the picture."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from pacgui.theory.classes.strips import Strip
from pacgui.theory.geometry.boxes import Box, ConceptClass
from pacgui.ui.canvas import density, line_layout
from pacgui.ui.canvas.shown import ALL_STRIPS, FRAME, MASS, ONE_STRIP, STRIPS, Sight
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.paths import region, union
from pacgui.ui.kit.painting.plot import Frame
from pacgui.ui.kit.painting.surface import DASH_DOT, DASHED, DOTTED, SOLID, Dashes, Ink
from pacgui.ui.session.session import Tool


def paint_areas(ink: Ink, frame: Frame, sight: Sight) -> None:
    """What lies behind the points."""
    on_line, step, strips = sight.scene.concept.dims == 1, sight.proof_step, sight.strips
    target = union([frame.rect(box) for box in sight.target])
    if undecided := sight.undecided:
        unsure = union([frame.rect(box) for box in undecided])
        if not sight.analysis.tightest.empty:
            unsure.addRect(frame.rect(sight.analysis.tightest))
        ink.fill(unsure, "bound", 0.2)
    wrong = QPainterPath(target)
    if sight.hypothesis:
        ink.fill(frame.rect(sight.hypothesis), "hypothesis", 0.07)
        wrong.addRect(frame.rect(sight.hypothesis))

    if step == MASS and sight.target:
        _weigh(ink, frame, sight, target, "bound", 0.3, hatched=False)
    elif sight.error_region:
        _weigh(ink, frame, sight, wrong, "error", 0.5 if step == FRAME else 0.22, hatched=True)
        if on_line:
            _weigh_atoms(ink, frame, sight)
    for strip, hit in strips:
        role = strip_role(step, hit)
        rect = strip_rect(frame, strip)
        if on_line:
            ink.fill(rect, role, 0.12)
        strong = 0.45 if step in (ONE_STRIP, ALL_STRIPS) or role == "error" else 0.3
        _weigh(ink, frame, sight, region(rect), role, strong, hatched=False)
        ink.outline(rect, role, 1)


def paint_outlines(ink: Ink, frame: Frame, sight: Sight) -> None:
    """What lies over the points."""
    concept, handled = sight.scene.concept, sight.tool is Tool.TARGET
    for box in sight.target:
        _box(ink, frame, box, line_layout.TARGET, "ink", SOLID)
    for box in sight.awaited_target:
        ink.outline(frame.rect(box), "ink", 2, DOTTED)
    if sight.hypothesis:
        _box(ink, frame, sight.hypothesis, line_layout.HYPOTHESIS, "hypothesis", DASHED)
    if guess := sight.guess:
        _box(ink, frame, guess, guess_lane(sight), "guess", DASH_DOT)
    for box in sight.clusters:
        rect = frame.rect(box) if concept.dims == 2 else band(frame, box, line_layout.DENSITY_BASE)
        ink.ellipse(rect, "test", 2, DASHED)
        _handles(ink, frame, box, None, line_layout.DENSITY_BASE, "test", corners=False)
    if handled and sight.view.hidden and guess:
        _handles(ink, frame, guess, concept, line_layout.TARGET, "guess")
    elif handled:
        for box in sight.target:
            _handles(ink, frame, box, concept, line_layout.TARGET, "ink")


def strip_role(step: int | None, hit: bool) -> str:
    """Where the proof speaks of the strips alone, the sample's hits play no part."""
    return "bound" if step in (STRIPS, ONE_STRIP, ALL_STRIPS) else "test" if hit else "error"


def strip_rect(frame: Frame, strip: Strip) -> QRectF:
    """A strip that is one row of atoms has no width, and is given enough to be seen."""
    rect, least = frame.rect(strip.box), look.px(5)
    across, down = max(0.0, least - rect.width()) / 2, max(0.0, least - rect.height()) / 2
    return rect.adjusted(-across, -down, across, down)


def guess_lane(sight: Sight) -> float:
    return line_layout.TARGET if sight.view.hidden else line_layout.GUESS


def band(frame: Frame, box: Box, lane: float) -> QRectF:
    column = frame.rect(box)
    top, bottom = (
        frame.y(lane) - look.px(line_layout.BAND),
        frame.y(lane) + look.px(line_layout.BAND),
    )
    return QRectF(QPointF(column.left(), top), QPointF(column.right(), bottom))


def _weigh(
    ink: Ink, frame: Frame, sight: Sight, shape: QPainterPath, role: str, tint: float, hatched: bool
) -> None:
    """Mark the probability of a region: on the line, that is the area under the density."""
    paint = ink.hatch if hatched else ink.fill
    if sight.scene.concept.dims == 2:
        paint(shape, role, tint)
        return
    with ink.clipped(shape):
        paint(density.profiles(sight.scene, frame)[1].area, role, tint)


def _weigh_atoms(ink: Ink, frame: Frame, sight: Sight) -> None:
    profile = density.profiles(sight.scene, frame)[1]
    atoms = profile.atoms[None]
    positive = np.logical_or.reduce([box.contains(atoms) for box in sight.target])
    wrong = positive != sight.analysis.fit.hypothesis.contains(atoms)
    density.stems(ink, frame, profile, "error", wrong)


def _box(ink: Ink, frame: Frame, box: Box, lane: float, role: str, dashes: Dashes) -> None:
    if len(box.low) == 2:
        ink.outline(frame.rect(box), role, 3, dashes)
        return
    rect = band(frame, box, lane)
    for x in (rect.left(), rect.right()):
        ink.line(x, rect.top(), x, frame.y(line_layout.LINES_TOP), role, 2.2, dashes)
    ink.fill(rect, "card")
    ink.fill(rect, role, 0.2)
    ink.outline(rect, role, 3, dashes)


def _handles(
    ink: Ink,
    frame: Frame,
    box: Box,
    concept: ConceptClass | None,
    lane: float,
    role: str,
    corners: bool = True,
) -> None:
    rect = frame.rect(box)
    if len(box.low) == 1:
        ends = [rect.left(), rect.right()][: concept.k if concept else 2]
        ink.handles((QPointF(x, frame.y(lane)) for x in ends), role)
        return
    centre = rect.center()
    places = (
        QPointF(x, y)
        for i, x in enumerate((rect.left(), centre.x(), rect.right()))
        for j, y in enumerate((rect.top(), centre.y(), rect.bottom()))
        if (i == 1) != (j == 1) or (corners and i != 1)
    )
    ink.handles(places, role)

"""The canvas as a picture. `canvas.Canvas` adds the pointer and the keys."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from pacgui.scene.distributions import Table
from pacgui.scene.framing import has_square_pixels
from pacgui.scene.shown import Shown
from pacgui.theory.classes.handles import Viewport
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.regions import Region, outline
from pacgui.ui.canvas import density, line_layout, names, shapes
from pacgui.ui.canvas.camera import Camera
from pacgui.ui.canvas.dots import Dots
from pacgui.ui.canvas.spots import sloping_pixels
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.placing import Placer
from pacgui.ui.kit.painting.plot import Frame, Plot
from pacgui.ui.kit.painting.surface import Layer, Surface
from pacgui.ui.kit.words import count, decimal, percent, tr
from pacgui.ui.kit.workarounds import make_way
from pacgui.ui.session.session import Session

_REACH = 9  # pixels within which an edge is caught
_MOST_CORNERS = 12  # that are read aloud
_SLOW_TO_PLACE = 100_000  # points


class Picture(Plot):
    axis_role = "card"
    named = True  # a small figure leaves the names to its key

    def __init__(self, session: Session) -> None:
        super().__init__("canvas")
        self.session = session
        self.camera = Camera()
        self.shown = session.shown
        self._dots: Dots | None = None
        self._ground = Layer()
        self._label_spots: dict[str, int] = {}
        session.changed.connect(self._refresh)
        session.replaced.connect(self.camera.forget)

    @property
    def dots(self) -> Dots:
        points, frame = self.shown.analysis.points, self.frame
        moved = self._dots is not None and self._dots.frame != frame
        if self._dots is None or self._dots.points is not points or moved:
            if moved or len(points) > _SLOW_TO_PLACE:
                make_way()  # the ground or the dust is about to be painted afresh
            self._dots = Dots(points, frame)
        return self._dots

    def viewport_of(self, frame: Frame) -> Viewport:
        limits = self.camera.limits(self.shown.view)
        return Viewport(frame.shown, limits, frame.pixel, frame.px(_REACH))

    def fit(self) -> None:
        self.camera.forget()
        self.session.set_view(zoom=None)

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Picture of the target, the sample and the hypothesis"))
        self._refresh()

    def draw(self, surface: Surface, frame: Frame) -> None:
        shown, dots = self.shown, self.dots
        scene = shown.scene
        shade = density.shade_plane if scene.dims == 2 else density.shade_line

        if not shown.has("distribution"):
            shade = density.bare_plane if scene.dims == 2 else density.bare_line

        def ground(surface: Surface) -> None:
            key = scene.distribution, scene.test_distribution, shade, frame.shown
            self._ground.paint(surface, frame.area, key, partial(shade, frame=frame, scene=scene))

        if dots.dusty and shown.has("points"):
            dots.paint_dust(surface, shown.analysis, shown.results, ground)
        else:
            ground(surface)
        below_labels = QRectF(frame.area)
        if scene.dims == 1:
            below_labels.setTop(frame.y(line_layout.LINES_TOP))
        with surface.clipped(below_labels):
            shapes.paint_areas(surface, frame, shown)
        marks, avoided = shown.marks(frame.shown), dots.pixels
        if not self._label_spots:  # in a drag, labels keep the places that they had
            outlines = filter(None, (*shown.target, shown.hypothesis, shown.guess))
            avoided = np.hstack([avoided, sloping_pixels(frame, outlines, marks)])
        placer = Placer(
            surface,
            avoided,
            dots.radius - 2,
            self._label_spots,
            backed=dots.dusty or scene.dims == 1,
        )
        shapes.paint_marks(surface, frame, [mark for mark in marks if mark.kind == "band"])
        shapes.paint_outlines(surface, frame, shown, self.viewport_of(frame))
        if shown.has("points"):
            dots.paint_markers(surface, shown.analysis, marking_flips=shown.results)
        # Finding the points to ring takes a pass over all of them, so in dust it waits for release.
        if (
            shown.hypothesis
            and shown.has("support")
            and not (dots.dusty and self.session.in_gesture)
        ):
            for x, y in dots.pixels_of(shown.analysis.fit.support).T.tolist():
                if frame.area.contains(x, y):
                    surface.circle(QPointF(x, y), dots.radius + 4.5, "hypothesis", 2)
        shapes.paint_marks(surface, frame, [mark for mark in marks if mark.kind != "band"])
        shapes.paint_mistakes(surface, frame, shown)
        if self.named:
            names.name_shapes(placer, frame, shown, marks)

    def _refresh(self) -> None:
        session = self.session
        shown, scene = session.shown, session.analysis.scene
        if self.camera.follow(scene, shown.results, session.in_gesture) and shown.view.zoom:
            session.set_view(zoom=None)
            return
        x_title = y_title = ""
        if isinstance(scene.distribution, Table):
            x_title = scene.distribution.x
            y_title = (scene.distribution.y or "") if scene.dims == 2 else ""
        area = self.camera.shown(shown.view)
        bare = scene.dims == 2 and not (x_title or shown.has("axes"))
        self.lay_out(
            area,
            x_title,
            y_title,
            scene.dims == 2,
            square=has_square_pixels(scene, area),
            bare=bare,
        )
        if not session.in_gesture:
            self._label_spots.clear()
        self.shown = shown
        if not session.in_gesture:
            self.setAccessibleDescription(_description(shown, area))
        self.redraw()


def _description(shown: Shown, area: Box) -> str:
    analysis = shown.analysis
    sentences = [
        tr(
            "Points: {all}, of which positive: {positive}.",
            all=count(len(analysis.points)),
            positive=count(analysis.positives),
        )
    ]
    named = [(tr("target {f}", f=look.notation.target), box) for box in shown.target]
    named += [(tr("hypothesis h"), shown.hypothesis)] if shown.hypothesis else []
    named += [(tr("your guess"), shown.guess)] if shown.guess else []
    sentences += [f"{name}: {_extent(box, area)}." for name, box in named]
    if shown.results:
        sentences.append(f"{tr('True error')}: {percent(analysis.fit.true_error)}.")
    return " ".join(sentences)


def _extent(region: Region, area: Box) -> str:
    """The sides of a box, or the corners of what is in view of another region."""

    def end(value: float) -> str:
        return decimal(value, 4) if abs(value) < 1e300 else "∞" if value > 0 else "−∞"

    if (box := region.box) is None:
        corners = outline(region, area).corners.tolist()
        places = [f"({end(z.real)}; {end(z.imag)})" for z in corners[:_MOST_CORNERS]]
        return ", ".join(places) + ", …" * (len(corners) > _MOST_CORNERS)
    return ", ".join(
        f"{end(low)} ≤ {axis} ≤ {end(high)}"
        for axis, (low, high) in zip("xy", box.spans, strict=False)
    )

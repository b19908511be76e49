"""The canvas as a picture. `canvas.Canvas` adds the pointer and the keys."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from pacgui.scene.distributions import Table
from pacgui.theory.geometry.boxes import Box
from pacgui.ui.canvas import density, line_layout, names, shapes
from pacgui.ui.canvas.camera import Camera
from pacgui.ui.canvas.dots import Dots
from pacgui.ui.canvas.visible import Visible
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.placing import Placer
from pacgui.ui.kit.painting.plot import Frame, Plot
from pacgui.ui.kit.painting.surface import Layer, Surface
from pacgui.ui.kit.words import count, decimal, percent, tr
from pacgui.ui.kit.workarounds import make_way
from pacgui.ui.session.session import Session

_SLOW_TO_PLACE = 100_000  # points


class Picture(Plot):
    axis_role = "card"

    def __init__(self, session: Session) -> None:
        super().__init__("canvas")
        self.session = session
        self.camera = Camera()
        self.visible = Visible.of(session)
        self._dots: Dots | None = None
        self._ground = Layer()
        self._label_spots: dict[str, int] = {}
        session.changed.connect(self._refresh)
        session.replaced.connect(self.camera.forget)

    @property
    def dots(self) -> Dots:
        points, frame = self.visible.analysis.points, self.frame
        moved = self._dots is not None and self._dots.frame != frame
        if self._dots is None or self._dots.points is not points or moved:
            if moved or len(points) > _SLOW_TO_PLACE:
                make_way()  # the ground or the dust is about to be painted afresh
            self._dots = Dots(points, frame)
        return self._dots

    def fit(self) -> None:
        self.camera.forget()
        self.session.set_view(zoom=None)

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Picture of the target, the sample and the hypothesis"))
        self._refresh()

    def draw(self, surface: Surface, frame: Frame) -> None:
        visible, dots = self.visible, self.dots
        scene = visible.scene
        shade = density.shade_plane if scene.concept_class.dims == 2 else density.shade_line

        def ground(surface: Surface) -> None:
            key = scene.distribution, scene.test_distribution, shade, frame.shown
            self._ground.paint(surface, frame.area, key, partial(shade, frame=frame, scene=scene))

        if dots.dusty:
            dots.paint_dust(surface, visible.analysis, not visible.view.hidden, ground)
        else:
            ground(surface)
        below_labels = QRectF(frame.area)
        if scene.concept_class.dims == 1:
            below_labels.setTop(frame.y(line_layout.LINES_TOP))
        with surface.clipped(below_labels):
            shapes.paint_areas(surface, frame, visible)
        placer = Placer(
            surface,
            dots.pixels,
            dots.radius - 2,
            self._label_spots,
            backed=dots.dusty or scene.concept_class.dims == 1,
        )
        shapes.paint_outlines(surface, frame, visible)
        dots.paint_markers(surface, visible.analysis, marking_flips=not visible.view.hidden)
        # Finding the points to ring takes a pass over all of them, so in dust it waits for release.
        if visible.hypothesis and not (dots.dusty and self.session.in_gesture):
            for x, y in dots.pixels_of(visible.analysis.support).T.tolist():
                if frame.area.contains(x, y):
                    surface.circle(QPointF(x, y), dots.radius + 4.5, "hypothesis", 2)
        names.name_shapes(placer, frame, visible)

    def _refresh(self) -> None:
        session = self.session
        visible, scene = Visible.of(session), session.analysis.scene
        if self.camera.follow(scene, visible.view, session.in_gesture) and visible.view.zoom:
            session.set_view(zoom=None)
            return
        x_title = y_title = ""
        if isinstance(scene.distribution, Table):
            x_title = scene.distribution.x
            y_title = (scene.distribution.y or "") if scene.concept_class.dims == 2 else ""
        self.lay_out(
            self.camera.shown(visible.view), x_title, y_title, scene.concept_class.dims == 2
        )
        if not session.in_gesture:
            self._label_spots.clear()
        self.visible = visible
        if not session.in_gesture:
            self.setAccessibleDescription(_description(visible))
        self.redraw()


def _description(visible: Visible) -> str:
    analysis = visible.analysis
    sentences = [
        tr(
            "Points: {all}, of which positive: {positive}.",
            all=count(len(analysis.points)),
            positive=count(analysis.positives),
        )
    ]
    named = [(tr("target {f}", f=look.notation.target), box) for box in visible.target]
    named += [(tr("hypothesis h"), visible.hypothesis)] if visible.hypothesis else []
    named += [(tr("your guess"), visible.guess)] if visible.guess else []
    sentences += [f"{name}: {_sides(box)}." for name, box in named]
    if not visible.view.hidden:
        sentences.append(f"{tr('True error')}: {percent(analysis.fit.true_error)}.")
    return " ".join(sentences)


def _sides(box: Box) -> str:
    def end(value: float) -> str:
        return decimal(value, 4) if abs(value) < 1e300 else "∞" if value > 0 else "−∞"

    return ", ".join(
        f"{end(low)} ≤ {axis} ≤ {end(high)}"
        for axis, (low, high) in zip("xy", box.spans, strict=False)
    )

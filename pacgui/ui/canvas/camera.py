"""Which part of the scene the canvas shows."""

from math import isfinite

from pacgui.refusal import MAX_COORDINATE
from pacgui.scene.distributions import Preset
from pacgui.scene.framing import home, whole_picture
from pacgui.scene.model import Scene
from pacgui.scene.view import View, Zoom
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.records import Pair

_MARGIN = 0.025  # so that handles and points on the border are whole
_CLOSEST = 1e-9  # of the whole picture
_FURTHEST = 4.0


class Camera:
    """It keeps still under the pointer, and finds the scene again after any other change."""

    def __init__(self) -> None:
        self._seen: Scene | None = None
        self._with_target = True
        self.fitted = Box((0.0,), (1.0,))

    def forget(self) -> None:
        self._seen = None

    def follow(self, scene: Scene, with_target: bool, by_hand: bool) -> bool:
        """Returns whether the scene has gone somewhere else, where a zoom makes no sense."""
        before, self._seen = self._seen, scene
        toggled, self._with_target = with_target != self._with_target, with_target
        elsewhere = lost = False
        if before and before is not scene and not (by_hand and _a_drag_apart(before, scene)):
            elsewhere = home(before) != home(scene)
            lost = before.target != scene.target and not self._sees_target(scene)
        if before is None or elsewhere or lost or toggled:  # a frame could give the target away
            self.fitted = whole_picture(scene, with_target)
        return elsewhere

    def limits(self, view: View) -> Box:
        zoom = Box.of(view.zoom.x, view.zoom.y) if view.zoom else None
        return zoom if zoom and len(zoom.low) == len(self.fitted.low) else self.fitted

    def shown(self, view: View) -> Box:
        """On the line, the height of the picture runs from 0 to 1."""
        box = self.limits(view)
        margin = _MARGIN if box is self.fitted else 0.0
        spans = [
            (low - margin * (high - low), high + margin * (high - low)) for low, high in box.spans
        ]
        return Box.of(*[*spans, (0.0, 1.0)][:2])

    def zoomed(self, view: View, centre: tuple[float, float], factor: float) -> Zoom | None:
        spans = []
        for (low, high), (least, most), at in zip(
            self.shown(view).spans, self.fitted.spans, centre, strict=False
        ):
            width, whole = (high - low) * factor, most - least
            too_close = factor < 1 and width < max(_CLOSEST * whole, 1e-11 * abs(at))
            if too_close or (factor > 1 and width > _FURTHEST * whole):
                return view.zoom
            spans.append((at + (low - at) * factor, at + (high - at) * factor))
        return _zoom(spans)

    def panned(self, shown: Box, way: tuple[float, float]) -> Zoom | None:
        spans = [
            (low + step, high + step) for (low, high), step in zip(shown.spans, way, strict=True)
        ]
        return _zoom(spans[: len(self.fitted.low)])

    def _sees_target(self, scene: Scene) -> bool:
        return all(
            low <= end <= high
            for point in scene.target.landmarks
            for end, (low, high) in zip(point, self.fitted.spans, strict=False)
            if isfinite(end)
        )


def _zoom(spans: list[Pair]) -> Zoom | None:
    """The whole picture takes the place of a zoom that a lesson's file could not hold."""
    return Zoom(*spans) if all(abs(end) <= MAX_COORDINATE for s in spans for end in s) else None


def _a_drag_apart(before: Scene, after: Scene) -> bool:
    """Play is a gesture too, and a class or a preset can be chosen in the middle of it."""
    chosen = isinstance(after.distribution, Preset) and after.distribution != before.distribution
    return before.target_class == after.target_class and not chosen

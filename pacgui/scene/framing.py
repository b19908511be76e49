"""The part of the line or the plane that a picture of the scene should show."""

from math import ceil, isfinite, log10

from pacgui.scene.distributions import Painting, Preset, Table, extent, mixture
from pacgui.scene.model import Scene
from pacgui.scene.problem import labelled_table
from pacgui.scene.records import coordinates
from pacgui.scene.targets import pieces
from pacgui.theory.geometry.boxes import Box


def home(scene: Scene) -> Box:
    """Where the distribution lives."""
    spec, dims = scene.distribution, scene.concept_class.dims
    if isinstance(spec, Preset):
        return Box((0.0,) * dims, (1.0,) * dims)
    if isinstance(spec, Painting):
        return extent(spec, dims)
    spans = []
    for low, high in mixture(spec, dims).reach.spans:
        if not isinstance(spec, Table) and low >= -0.3 and high <= 1.3 and high - low > 0.2:
            spans.append((0.0, 1.0))
        else:
            margin = (high - low) / 25 or abs(low) / 2 or 0.5
            spans.append((low - margin, high + margin))
    return Box(*zip(*spans, strict=True))


def whole_picture(scene: Scene, with_target: bool = True) -> Box:
    """The distribution's home, with room for the target and the placed points."""
    marks = [coordinates(place) for place in scene.sample.placed]
    if with_target and not labelled_table(scene):
        marks += [corner for box in pieces(scene.target) for corner in (box.low, box.high)]
    spans = []
    for axis, ends in enumerate(home(scene).spans):
        values = [*ends, *(mark[axis] for mark in marks if isfinite(mark[axis]))]
        spans.append((min(values), max(values)))
    return Box(*zip(*spans, strict=True))


def rounded(value: float, step: float) -> float:
    """The shortest decimal within half of `step` of the value."""
    return round(value, ceil(-log10(step))) + 0.0


def share_of(area: Box, *shares: tuple[float, float]) -> Box:
    """The box that takes these shares of the area along each axis, with round numbers for sides."""
    spans = [
        [rounded(low + (high - low) * share, (high - low) / 100) for share in ends]
        for (low, high), ends in zip(area.spans, shares, strict=False)
    ]
    return Box(*zip(*spans, strict=True))

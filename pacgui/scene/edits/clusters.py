"""Dragging, adding and removing the parts of a small mixture."""

import numpy as np

from pacgui.scene.distributions import (
    Axis,
    Clusters,
    ExponentialAxis,
    Grid,
    NormalAxis,
    Part,
    Parts,
    PointAxis,
    Preset,
    Ring,
    Uniform,
    UniformAxis,
    parts_of,
)
from pacgui.scene.edits.distribution import choose_distribution, reshape_distribution
from pacgui.scene.framing import home
from pacgui.scene.model import Scene
from pacgui.theory.arrays import Point
from pacgui.theory.classes.handles import rounded
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.records import Pair

MAX_CLUSTERS = 30  # that can be handled on the canvas


def movable_parts(scene: Scene) -> tuple[Part, ...]:
    """The parts that can be dragged; none if the distribution is not made of a few."""
    spec = scene.distribution
    if not isinstance(spec, Preset | Parts) or isinstance(spec, Uniform | Grid | Ring):
        return ()
    parts = parts_of(spec, scene.dims)
    return parts if len(parts) <= MAX_CLUSTERS else ()


def with_clusters(scene: Scene) -> Scene:
    return scene if movable_parts(scene) else choose_distribution(scene, Clusters())


def footprint(part: Part) -> Box:
    """The box by which a part is handled: two standard deviations each way for a normal one."""
    return Box.of(*(_span(axis) for axis in (part.x, part.y) if axis))


def move_cluster(scene: Scene, index: int, box: Box) -> Scene:
    parts = list(movable_parts(scene))
    old = parts[index]
    least = [(high - low) / 100 for low, high in home(scene).spans]
    y = _fitted(old.y, box.spans[1], least[1]) if old.y else None
    parts[index] = Part(_fitted(old.x, box.spans[0], least[0]), y, old.weight)
    return reshape_distribution(scene, Parts(tuple(parts)))


def add_cluster(scene: Scene, centre: Point) -> Scene:
    parts = movable_parts(scene)
    if not 0 < len(parts) < MAX_CLUSTERS:
        return scene
    x, *y = (
        NormalAxis(at, rounded((high - low) * 0.05, (high - low) / 100))
        for at, (low, high) in zip(centre, home(scene).spans, strict=True)
    )
    weight = float(f"{np.mean([part.weight for part in parts]):.3g}")
    return reshape_distribution(scene, Parts((*parts, Part(x, y[0] if y else None, weight))))


def remove_cluster(scene: Scene, index: int) -> Scene:
    """The last cluster stays."""
    parts = movable_parts(scene)
    rest = parts[:index] + parts[index + 1 :]
    return reshape_distribution(scene, Parts(rest)) if any(p.weight for p in rest) else scene


def _span(axis: Axis) -> Pair:
    match axis:
        case UniformAxis():
            return axis.low, axis.high
        case NormalAxis():
            return axis.mean - 2 * axis.sd, axis.mean + 2 * axis.sd
        case ExponentialAxis():
            return axis.start, axis.start + 3 / axis.rate
        case PointAxis():
            return axis.at, axis.at


def _fitted(axis: Axis, span: Pair, least_width: float) -> Axis:
    if span == _span(axis):
        return axis
    low, high = span
    width, middle = max(high - low, least_width), _short((low + high) / 2)
    match axis:
        case UniformAxis():
            return UniformAxis(low, _short(low + width))
        case NormalAxis():
            return NormalAxis(middle, _short(width / 4))
        case ExponentialAxis():
            return ExponentialAxis(_short(3 / width), low)
        case PointAxis():
            return PointAxis(middle)


def _short(value: float) -> float:
    return float(f"{value:.14g}")

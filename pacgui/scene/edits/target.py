"""Edits of the target, its class and the guess at it."""

from msgspec.structs import replace

from pacgui.scene.distributions import (
    Distribution,
    Part,
    Parts,
    Table,
    UniformAxis,
)
from pacgui.scene.edits.sample import fair, in_view, new_sample, with_sample
from pacgui.scene.framing import home, share_of
from pacgui.scene.model import Scene
from pacgui.scene.targets import Target, from_pieces, pieces
from pacgui.theory.geometry.boxes import INTERVAL, THRESHOLD, Box, ConceptClass
from pacgui.theory.simulation.streams import Purpose, stream


def move_target(scene: Scene, piece: int, box: Box) -> Scene:
    boxes = list(pieces(scene.target))
    boxes[piece] = box
    target = from_pieces(scene.concept_class, tuple(boxes))
    if target == scene.target:
        return scene
    if in_view(scene.sample) and not scene.sample.target_moved:
        scene = with_sample(scene, target_moved=True)
    return replace(scene, target=target)


def usual_target(concept_class: ConceptClass, area: Box) -> Target:
    across = {THRESHOLD: (0.4, 1.0), INTERVAL: (0.3, 0.75)}.get(concept_class, (0.2, 0.8))
    return from_pieces(concept_class, (share_of(area, across, (0.25, 0.75)),))


def choose_class(scene: Scene, concept_class: ConceptClass) -> Scene:
    """All is carried over that can be. A table with one column cannot go into the plane."""
    if concept_class == scene.concept_class or not has_room(scene.distribution, concept_class):
        return scene
    if concept_class.dims != scene.concept_class.dims:
        test = scene.test_distribution
        scene = replace(
            with_sample(scene, placed=(), flipped=()),
            distribution=_reshaped(scene.distribution, concept_class.dims),
            test_distribution=_reshaped(test, concept_class.dims)
            if test and has_room(test, concept_class)
            else None,
        )
    unit = Box((0.0,) * concept_class.dims, (1.0,) * concept_class.dims)
    scene = replace(fair(scene), target=usual_target(concept_class, unit), guess=None)
    return replace(scene, target=usual_target(concept_class, home(scene)))


def has_room(spec: Distribution, concept_class: ConceptClass) -> bool:
    return concept_class.dims == 1 or not isinstance(spec, Table) or spec.y is not None


def split_target(scene: Scene, in_two: bool) -> Scene:
    """Two boxes, which no hypothesis can match, or one again."""
    area = home(scene)
    boxes = (share_of(area, (0.1, 0.45), (0.15, 0.65)), share_of(area, (0.68, 0.9), (0.55, 0.88)))
    target = (
        from_pieces(scene.concept_class, boxes)
        if in_two
        else usual_target(scene.concept_class, area)
    )
    return replace(fair(scene), target=target)


def random_target(scene: Scene) -> Scene:
    """A new round: a target that was fixed before its sample, and no guess yet."""
    scene = new_sample(scene)
    width, start = stream(scene.sample.seed, Purpose.TARGET).random((2, 2))
    width = 0.3 + 0.35 * width
    start = 0.05 + (0.9 - width) * start
    if scene.concept_class == THRESHOLD:
        start += width / 2
    box = share_of(home(scene), *zip(start.tolist(), (start + width).tolist(), strict=True))
    return replace(scene, target=from_pieces(scene.concept_class, (box,)), guess=None)


def move_guess(scene: Scene, box: Box) -> Scene:
    return replace(scene, guess=from_pieces(scene.concept_class, (box,)))


def first_guess(scene: Scene) -> Box:
    """Where a guess starts, which tells nothing about the target."""
    across = (0.5, 1.0) if scene.concept_class == THRESHOLD else (0.42, 0.58)
    box = share_of(home(scene), across, (0.42, 0.58))
    return pieces(from_pieces(scene.concept_class, (box,)))[0]


def _reshaped(spec: Distribution, dims: int) -> Distribution:
    if isinstance(spec, Parts):
        y = UniformAxis() if dims == 2 else None
        return Parts(tuple(Part(part.x, y, part.weight) for part in spec.parts))
    return spec

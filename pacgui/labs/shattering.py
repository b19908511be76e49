"""The points to shatter: their edits, ready arrangements, and a box to show for each labelling."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import inf

import numpy as np
from msgspec.structs import replace

from pacgui.scene.model import MAX_SHATTERED, Scene, Shattering, Spot
from pacgui.theory.arrays import Floats
from pacgui.theory.classes.shattering import Labelling, labellings
from pacgui.theory.geometry.boxes import THRESHOLD, Box, ConceptClass

ROOM = 0.09  # the most that a shown box reaches beyond its points
_DIAMOND = (0.15, 0.5), (0.5, 0.15), (0.5, 0.85), (0.85, 0.5)
ARRANGEMENTS: dict[str, tuple[Spot, ...]] = {
    "diamond": _DIAMOND,
    "diagonal": ((0.14, 0.14), (0.38, 0.38), (0.62, 0.62), (0.86, 0.86)),
    "diamond_with_centre": (*_DIAMOND, (0.5, 0.5)),
    "one_point": ((0.5, 0.5),),
    "two_points": ((0.3, 0.4), (0.7, 0.6)),
    "three_points": ((0.2, 0.3), (0.5, 0.8), (0.8, 0.4)),
}


@dataclass(frozen=True, eq=False)
class Survey:
    concept_class: ConceptClass
    points: Floats
    labellings: list[Labelling]
    boxes: list[Box]  # the tightest fits with room around them, holding the same points

    @property
    def size(self) -> int:
        return int(self.points.shape[1])

    @property
    def realised(self) -> int:
        return sum(each.realisable for each in self.labellings)

    @property
    def shattered(self) -> bool:
        return self.realised == len(self.labellings)


def survey(scene: Scene) -> Survey:
    return _survey(scene.concept_class, scene.shattering)


def arrange(scene: Scene, points: tuple[Spot, ...]) -> Scene:
    return replace(scene, shattering=Shattering(points))


def add_point(scene: Scene, spot: Spot | None = None) -> Scene:
    """Without a spot, where there is most room. A point past the limit is left out."""
    points = scene.shattering.points
    if len(points) >= MAX_SHATTERED:
        return scene
    x, y = spot or (*_emptiest(survey(scene).points), 0.5)[:2]
    return arrange(scene, (*points, _tidy((x, y))))


def move_point(scene: Scene, index: int, spot: Spot) -> Scene:
    """On the line a point keeps its y, for when the plane comes back."""
    points = scene.shattering.points
    x, y = _tidy(spot)
    moved = x, y if scene.concept_class.dims == 2 else points[index][1]
    return arrange(scene, (*points[:index], moved, *points[index + 1 :]))


def remove_point(scene: Scene, index: int) -> Scene:
    points = scene.shattering.points
    return arrange(scene, points[:index] + points[index + 1 :])


def _tidy(spot: Spot) -> Spot:
    """In hundredths, so that points can be put exactly level."""
    x, y = (round(min(max(0.0, value), 1.0), 2) for value in spot)
    return x, y


@lru_cache(maxsize=1)
def _survey(concept_class: ConceptClass, shattering: Shattering) -> Survey:
    points = np.array(shattering.points, float).reshape(-1, 2).T[: concept_class.dims]
    found = labellings(concept_class, points)
    return Survey(
        concept_class,
        points,
        found,
        [_roomy(concept_class, each.tightest, points) for each in found],
    )


def _roomy(concept_class: ConceptClass, box: Box, points: Floats) -> Box:
    """An empty fit could not be seen, so a box that holds no point stands for it."""
    if box.empty and concept_class == THRESHOLD:
        return Box((float(points.max(initial=0.5)) + ROOM,), (inf,))
    if box.empty:
        box = Box(spot := _emptiest(points), spot)
    low, high = np.array(box.low), np.array(box.high)
    gaps = np.maximum(low - points.T, points.T - high).max(axis=1)
    room = min(ROOM, gaps[gaps > 0].min(initial=inf) / 2)
    return Box(tuple((low - room).tolist()), tuple((high + room).tolist()))


def _emptiest(points: Floats) -> tuple[float, ...]:
    """The place on a coarse grid that is furthest from every point."""
    places = np.array(list(product(np.arange(1, 10) / 10, repeat=len(points))))
    distances = np.abs(places[:, :, None] - points).max(axis=1).min(axis=1, initial=inf)
    return tuple(places[distances.argmax()].tolist())

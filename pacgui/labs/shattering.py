"""The points to shatter: their edits, and what to show for each labelling."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from math import inf

import numpy as np
from msgspec.structs import replace

from pacgui.scene.model import MAX_SHATTERED, Scene, Shattering, Spot
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.geometry.regions import Region

ROOM = 0.09  # the most that a shown member reaches beyond its points
_OCTAGON = np.array(
    [(1, 0.41, -0.41, -1, -1, -0.41, 0.41, 1), (0.41, 1, 1, 0.41, -0.41, -1, -1, -0.41)]
)


@dataclass(frozen=True)
class Labelling:
    labels: tuple[bool, ...]
    shapes: tuple[Region, ...]  # a member that gives the labels, or what shows that none does
    forbidding: tuple[int, ...]  # the points at fault

    @property
    def realisable(self) -> bool:
        return not self.forbidding


@dataclass(frozen=True, eq=False)
class Survey:
    concept_class: ConceptClass
    points: Floats
    labellings: list[Labelling]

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
    return _survey(scene.target_class, scene.shattering)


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
    moved = x, y if scene.dims == 2 else points[index][1]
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
    return Survey(concept_class, points, labellings(concept_class, points))


def labellings(concept_class: ConceptClass, points: Floats) -> list[Labelling]:
    """All 2^n of them, those with fewer positives first."""
    n = points.shape[1]
    chosen = [each for size in range(n + 1) for each in combinations(range(n), size)]
    labels = np.array([[point in each for point in range(n)] for each in chosen], bool)
    obstructions = concept_class.obstructions(points, labels)
    members = iter(_members(concept_class, points, labels[[not each for each in obstructions]]))
    return [
        Labelling(tuple(row), *((found.shapes, found.points) if found else ((next(members),), ())))
        for row, found in zip(labels.tolist(), obstructions, strict=True)
    ]


def _members(concept_class: ConceptClass, points: Floats, labels: Bools) -> list[Region]:
    """For each row of labels, a member that gives them and can be seen to do so."""
    learner, (dims, n) = concept_class.learners[0], points.shape
    fits = learner.fit(np.repeat(points[:, None], len(labels), axis=1), labels)
    members = [fits[i] for i in range(len(labels))]
    # A tight fit would be hidden by its points, so it is fitted to small octagons around them.
    # With no positive point, an octagon stands where there is most room, or else beyond them all.
    spare = np.array([_emptiest(points), (1 + ROOM / 2,) * dims]).T
    waiting = list(range(len(labels))) * learner.inside_target
    for room, place in product((ROOM, 0.05, 0.025, 0.01, 0.003), (0, 1)):
        if not waiting:
            break
        centres = np.hstack([points, spare[:, place, None]]).repeat(8, axis=1)
        chosen = np.column_stack([labels[waiting], ~labels[waiting].any(axis=1)]).repeat(8, axis=1)
        # It must keep clear of the negative points too, so a larger one is tested.
        shown, larger = (
            learner.fit(np.repeat(around[:, None], len(waiting), axis=1), chosen)
            for around in (
                centres + r * np.tile(_OCTAGON[:dims], n + 1) for r in (room, 1.6 * room)
            )
        )
        for i, row in enumerate(list(waiting)):
            if (larger[i].contains(points) == labels[row]).all():
                members[row] = shown[i]
                waiting.remove(row)
    return members


def _emptiest(points: Floats) -> tuple[float, ...]:
    """The place on a coarse grid that is furthest from every point."""
    places = np.array(list(product(np.arange(1, 10) / 10, repeat=len(points))))
    distances = np.abs(places[:, :, None] - points).max(axis=1).min(axis=1, initial=inf)
    return tuple(places[distances.argmax()].tolist())

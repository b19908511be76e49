"""The points to shatter: their edits, and what to show for each labelling."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from math import inf

import numpy as np
from msgspec.structs import replace

from pacgui.caching import cached_property
from pacgui.refusal import Refusal
from pacgui.scene.model import MAX_SHATTERED, Scene, Shattering, Spot
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.classes.finite import FiniteClass
from pacgui.theory.geometry.regions import Region

MOST_PICTURED = 6  # points, whose labellings are shown one by one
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

    @cached_property
    def labellings(self) -> list[Labelling]:
        """Each one. There are none to show for many points, nor for a class whose learner cannot
        find a member for each labelling that it counts.
        """
        if self.size > MOST_PICTURED or self.realised is None:
            return []
        found = labellings(self.concept_class, self.points)
        return found if sum(each.realisable for each in found) == self.realised else []

    @property
    def size(self) -> int:
        return int(self.points.shape[1])

    @cached_property
    def realised(self) -> int | None:
        """None if the class does not count them."""
        return self.concept_class.labellings(self.points)

    @property
    def shattered(self) -> bool:
        return self.realised == 1 << self.size


def board_class(scene: Scene) -> ConceptClass:
    """The learner's class on the board, which is the unit square whatever a table's range is."""
    return scene.concept_class.suited(scene.target, None)


def survey(scene: Scene) -> Survey:
    return _survey(board_class(scene), scene.shattering.points)


def count_labellings(concept_class: ConceptClass, spots: tuple[Spot, ...]) -> int | None:
    return _survey(concept_class, spots).realised


def arrange(scene: Scene, points: tuple[Spot, ...]) -> Scene:
    return replace(scene, shattering=Shattering(points))


def arrange_best(scene: Scene, n: int | None = None) -> Scene:
    """So many points, or as many as there are, with as many labellings as the class knows how.

    Points that already have more than that stay where they are.
    """
    own, present = board_class(scene), scene.shattering.points
    n = len(present) if n is None else n
    if n > MAX_SHATTERED:
        raise Refusal(f"expected at most {MAX_SHATTERED} points, got {n}")
    candidates = [own.best_points(n), *[present] * (n == len(present))]
    return arrange(scene, max(candidates, key=lambda spots: count_labellings(own, spots) or 0))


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


@lru_cache(maxsize=2 * MAX_SHATTERED)  # the chart asks for the first m points, for every m
def _survey(concept_class: ConceptClass, spots: tuple[Spot, ...]) -> Survey:
    return Survey(concept_class, np.array(spots, float).reshape(-1, 2).T[: concept_class.dims])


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
    if isinstance(concept_class, FiniteClass):
        return list(concept_class.clearest(points, labels, ROOM))
    dims, n = points.shape
    fits = concept_class.first_fits(points, labels)
    members = [fits[i] for i in range(len(labels))]
    # A tight fit would be hidden by its points, so it is fitted to small octagons around them.
    # With no positive point, an octagon stands where there is most room, or else beyond them all.
    spare = np.array([_emptiest(points), (1 + ROOM / 2,) * dims]).T
    waiting = list(range(len(labels))) * concept_class.learners[0].inside_target
    for room, place in product((ROOM, 0.05, 0.025, 0.01, 0.003), (0, 1)):
        if not waiting:
            break
        centres = np.hstack([points, spare[:, place, None]]).repeat(8, axis=1)
        chosen = np.column_stack([labels[waiting], ~labels[waiting].any(axis=1)]).repeat(8, axis=1)
        # It must keep clear of the negative points too, so a larger one is tested.
        shown, larger = (
            concept_class.first_fits(centres + r * np.tile(_OCTAGON[:dims], n + 1), chosen)
            for r in (room, 1.6 * room)
        )
        for i, row in enumerate(list(waiting)):
            if (larger[i].contains(points) == labels[row]).all():
                members[row] = shown[i]
                waiting.remove(row)
    return members


def _emptiest(points: Floats) -> tuple[float, ...]:
    """The place on a grid that is furthest from every point."""
    steps = np.arange(10, 91, 10 if len(points) == 2 else 1) / 100
    places = np.array(list(product(steps, repeat=len(points))))
    distances = np.abs(places[:, :, None] - points).max(axis=1).min(axis=1, initial=inf)
    return tuple(places[distances.argmax()].tolist())

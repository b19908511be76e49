"""From the points on the board to the growth function, and from there to the VC bound."""

from dataclasses import dataclass
from functools import lru_cache
from math import log

from pacgui.labs.shattering import board_class, count_labellings, survey
from pacgui.scene.model import MAX_SHATTERED, Scene, Spot
from pacgui.scene.parts import GROWTH, SHATTERING, Parts, changed, has_picture
from pacgui.scene.view import View
from pacgui.theory.bounds.vc import VCGap, sauer
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.stopping import checkpoint

MOST_NEEDED = 10**18  # a larger m that suffices is not searched for
_STRIDE = 10  # the chart grows by so many points at a time
_MANY = 2**20  # a class that may shatter so many points is taken to shatter any number


@dataclass(frozen=True)
class Growth:
    """Counts of labellings for m = 0, 1, 2, …, with None where one is not known."""

    vc_dimension: int | None
    board: tuple[int | None, ...]  # of the first m points on the board
    best: tuple[int | None, ...]  # Π(m)
    sauer: tuple[int | None, ...]

    @property
    def reach(self) -> int:
        return len(self.best) - 1


def growth(concept_class: ConceptClass, points: tuple[Spot, ...]) -> Growth:
    d, board, best = concept_class.vc_dimension, [], []
    wanted = max(len(points), 1 if d is None else 2 * d + 2)  # far enough to see the break
    sizes = range(min(MAX_SHATTERED, wanted + -wanted % _STRIDE) + 1)
    for m in sizes:
        checkpoint()
        best.append(most_labellings(concept_class, m))
        if m <= len(points):
            board.append(count_labellings(concept_class, points[:m]))
    return Growth(
        d, tuple(board), tuple(best), tuple(None if d is None else sauer(m, d) for m in sizes)
    )


@lru_cache(maxsize=256)
def most_labellings(concept_class: ConceptClass, m: int) -> int | None:
    """Π(m), where it is certain: up to the VC dimension, or if points attain the bound on it."""
    if m <= (concept_class.vc_dimension or 0):
        return 1 << m
    bound = concept_class.growth(m)
    return bound if count_labellings(concept_class, concept_class.best_points(m)) == bound else None


@dataclass(frozen=True)
class WorkedBound:
    """The VC bound with numbers. It speaks of the class, and of no particular sample."""

    m: int
    epsilon: float
    delta: float
    sauer_dimension: int | None  # the VC dimension, if Sauer's lemma gave `labellings`
    labellings: int  # Π(2m) is at most this
    gap: float | None  # None without a point
    needed: int | None  # the least m whose gap is at most ε, up to `MOST_NEEDED`


@lru_cache(maxsize=8)
def worked_bound(
    concept_class: ConceptClass, m: int, epsilon: float, delta: float
) -> WorkedBound | None:
    """None if the class has no bound on its growth but 2^m."""
    d = concept_class.vc_dimension
    if d is None and concept_class.growth(_MANY).bit_length() > _MANY:
        return None
    bound, labellings = VCGap(lambda n: log(concept_class.growth(n))), concept_class.growth(2 * m)
    reached = bound.gap(MOST_NEEDED, delta) <= epsilon
    return WorkedBound(
        m,
        epsilon,
        delta,
        d if d is not None and labellings == sauer(2 * m, d) else None,
        labellings,
        bound.gap(m, delta) if m else None,
        bound.sample_size(epsilon, delta) if reached else None,
    )


def live_value(scene: Scene, name: str) -> float | None:
    """For a lesson's `{{shattering.name}}`."""
    concept_class, points = board_class(scene), scene.shattering.points
    n, d = len(points), concept_class.vc_dimension
    if name in ("gap", "needed"):
        bound = worked_bound(concept_class, scene.sample.size, scene.epsilon, scene.delta)
        return None if bound is None else bound.gap if name == "gap" else bound.needed
    if name == "realised":
        return count_labellings(concept_class, points)
    if name == "most":
        return most_labellings(concept_class, n)
    return {"points": n, "labellings": 1 << n, "sauer": None if d is None else sauer(n, d)}[name]


def lab_parts(scene: Scene, view: View, listed: Parts | None) -> Parts:
    """What the lab shows: at most two of the board, the gallery, the chart and the bound."""
    parts = (listed or frozenset()) & {*SHATTERING, *GROWTH}
    if not parts:
        page = view.shattering_page
        parts = changed(parts, [page] if page == "vc-bound" else ["board", page])
    elif listed and has_picture(listed):
        parts |= {"board"}
    if "gallery" in parts and not survey(scene).labellings:
        parts = changed(parts, ["-gallery", *["growth"] * parts.isdisjoint(GROWTH)])
    for spared in ("gallery", "board"):
        if len(parts.intersection(SHATTERING)) + (not parts.isdisjoint(GROWTH)) > 2:
            parts -= {spared}
    return parts

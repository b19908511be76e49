"""Which bounds cover a problem, and whether they speak for the sample at hand."""

from dataclasses import dataclass
from enum import StrEnum

from pacgui.theory.bounds.formulas import (
    Agnostic,
    Bound,
    Consistent,
    ConsistentThreshold,
    Sharp,
    Textbook,
)
from pacgui.theory.geometry.boxes import THRESHOLD
from pacgui.theory.problem import Problem


class Standing(StrEnum):
    """How the sample came about. The first two keep the guarantee."""

    DRAWN = "drawn"
    ALSO_PLACED = "also-placed"
    ONLY_PLACED = "only-placed"
    PLACED_POINTS_MISLEAD = "placed-points-mislead"
    POINT_REMOVED = "point-removed"
    LABEL_FLIPPED = "label-flipped"
    PICKED = "picked"
    TARGET_MOVED = "target-moved"
    DISTRIBUTION_EDITED = "distribution-edited"


class Departure(StrEnum):
    """The assumption of the textbook theorem that a problem gives up."""

    OTHER_LEARNER = "other-learner"
    ONE_SIDED_NOISE = "one-sided-noise"
    SYMMETRIC_NOISE = "symmetric-noise"
    NOT_REALISABLE = "not-realisable"
    OTHER_TEST_DISTRIBUTION = "other-test-distribution"


@dataclass(frozen=True)
class Guarantee:
    standing: Standing
    departure: Departure | None
    bounds: tuple[Bound, ...]  # known before any sample is drawn; the headline one first
    agnostic: Agnostic | None  # stands in for them where no box need be consistent

    @property
    def holds(self) -> bool:
        fair = self.standing in (Standing.DRAWN, Standing.ALSO_PLACED)
        return fair and bool(self.bounds or self.agnostic)

    def error_bound(self, m: int, delta: float, training_error: float) -> float | None:
        """The headline bound on the true error, were the m points a fair sample."""
        if self.agnostic:
            return self.agnostic.epsilon(m, delta, training_error)
        return self.bounds[0].epsilon(m, delta) if self.bounds else None

    def sample_size(self, epsilon: float, delta: float) -> int | None:
        """The m that the headline bound asks for."""
        return self.bounds[0].sample_size(epsilon, delta) if self.bounds else None


def guarantee(problem: Problem, drawn: int, placed: int, tampering: Standing | None) -> Guarantee:
    departure, bounds, agnostic = _coverage(problem)
    if tampering:
        standing = tampering
    elif not placed:
        standing = Standing.DRAWN
    elif not drawn:
        standing = Standing.ONLY_PLACED
    elif agnostic or problem.learner.tolerates_mistakes:
        standing = Standing.PLACED_POINTS_MISLEAD
    else:
        standing = Standing.ALSO_PLACED
    return Guarantee(standing, departure, bounds, agnostic)


def _coverage(problem: Problem) -> tuple[Departure | None, tuple[Bound, ...], Agnostic | None]:
    concept_class, noise = problem.concept_class, problem.noise
    eta = noise.rate if noise else 0.0
    if problem.shifted:
        return Departure.OTHER_TEST_DISTRIBUTION, (), None
    if problem.proof_target is not None:
        departure = Departure.ONE_SIDED_NOISE if noise else None
        return departure, (Textbook(concept_class.k, eta), Sharp(concept_class.k, eta)), None
    if noise and noise.kind == "one-sided":
        return Departure.ONE_SIDED_NOISE, (), None
    if noise or problem.labeller.box is None:
        departure = Departure.SYMMETRIC_NOISE if noise else Departure.NOT_REALISABLE
        return departure, (), Agnostic(concept_class, eta)
    consistent = (
        ConsistentThreshold() if concept_class == THRESHOLD else Consistent(concept_class.k)
    )
    return Departure.OTHER_LEARNER, (consistent,), None

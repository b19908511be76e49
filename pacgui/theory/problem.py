"""A learning problem: everything that repeated samples have in common."""

from dataclasses import dataclass

from pacgui.caching import cached_property
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.bounds.failure import fails
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.classes.finite import FiniteClass
from pacgui.theory.classes.learner import Learner
from pacgui.theory.distributions.mixture import Draw, Mixture
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.regions import Region
from pacgui.theory.labellers import LabelNoise, RowLabels, TargetLabels


@dataclass(frozen=True, eq=False)
class Problem:
    concept_class: ConceptClass  # that the learner chooses from
    distribution: Mixture  # where training points come from
    labeller: TargetLabels | RowLabels  # its errors are weighed by `test_distribution`
    learner: Learner
    noise: LabelNoise | None
    test_distribution: Mixture

    def __post_init__(self) -> None:
        if self.learner.peeks:
            object.__setattr__(self, "learner", self.learner.peeking_at(self.true_errors))

    @property
    def shifted(self) -> bool:
        return self.test_distribution is not self.distribution

    @cached_property
    def member(self) -> Region | None:
        """A member of the class that gives every label, if there is one (realisability)."""
        labeller = self.labeller
        if isinstance(labeller, RowLabels):
            return self.concept_class.consistent(labeller.points, labeller.positive)
        return None if labeller.whole is None else self.concept_class.member(labeller.whole)

    @cached_property
    def best_error(self) -> float | None:
        """The least true error in the class, if it is known."""
        if self.member is not None:
            return 0.0
        if isinstance(self.concept_class, FiniteClass):
            return float(self.true_errors.min())  # which are at hand
        return self.concept_class.best_error(self.labeller)

    @cached_property
    def true_errors(self) -> Floats:
        """Of each member of a finite class."""
        return self._errors_of_all(self.labeller)

    @cached_property
    def noisy_errors(self) -> Floats:
        """The same against noisy labels, which is what training errors estimate."""
        if self.noise is None:
            return self.true_errors
        # A label that is turned over makes h wrong where it was right. Under one-sided noise it
        # is as if, at that rate, the label came from a target that holds nothing.
        other = 1 - self.true_errors
        if self.noise.kind == "one-sided":
            nothing = Box.nothing(self.concept_class.dims)
            other = self._errors_of_all(TargetLabels((nothing,), self.test_distribution))
        return (1 - self.noise.rate) * self.true_errors + self.noise.rate * other

    def _errors_of_all(self, labeller: TargetLabels | RowLabels) -> Floats:
        assert isinstance(self.concept_class, FiniteClass), "only a finite class can list them"
        return self.concept_class.true_errors(labeller)

    @property
    def clean(self) -> bool:
        """Whether every drawn sample has a consistent hypothesis."""
        return self.noise is None and self.member is not None

    @property
    def enclosing_target(self) -> Region | None:
        """The target, if the hypothesis never leaves it. The strip proof starts from that."""
        false_positives = self.noise is not None and self.noise.kind == "symmetric"
        if not self.learner.inside_target or self.shifted or false_positives:
            return None
        return self.member

    @property
    def error_cost(self) -> float:
        """The work of one true error, in points drawn."""
        if self.concept_class.dims == 1:  # where a union has at most so many intervals
            return self.test_distribution.mass_cost * (self.concept_class.setting_value or 1)
        pieces = self.labeller.pieces if isinstance(self.labeller, TargetLabels) else ()
        if self.concept_class.along_axes and all(isinstance(piece, Box) for piece in pieces):
            return self.test_distribution.mass_cost
        return 2 * self.test_distribution.sloped_cost

    def cannot_fail(self, epsilon: float) -> bool:
        """A hypothesis inside a target that weighs no more than ε errs no more than that."""
        return self.enclosing_target is not None and not fails(self.labeller.mass, epsilon)

    def exact_failure(self, m: int, epsilon: float) -> float | None:
        """Pr[fail] for m drawn points, or None where no formula for it is known."""
        if self.noise or self.enclosing_target is None:
            return None
        if self.cannot_fail(epsilon):
            return 0.0
        return self.learner.exact_failure(self.distribution, self.labeller.mass, m, epsilon)

    def observed_labels(self, draw: Draw) -> Bools:
        labels = self.labeller.labels(draw)
        return labels ^ self.noise.flips(labels, draw.noise_draws) if self.noise else labels

"""A learning problem: everything that repeated samples have in common."""

from dataclasses import dataclass

from pacgui.theory.arrays import Bools
from pacgui.theory.classes.learner import Learner
from pacgui.theory.classes.tightest import TIGHTEST
from pacgui.theory.distributions.mixture import Draw, Mixture
from pacgui.theory.geometry.boxes import Box, ConceptClass
from pacgui.theory.labellers import Labeller, LabelNoise


@dataclass(frozen=True, eq=False)
class Problem:
    concept_class: ConceptClass
    distribution: Mixture  # where training points come from
    labeller: Labeller  # its errors are weighed by `test_distribution`
    learner: Learner
    noise: LabelNoise | None
    test_distribution: Mixture

    @property
    def shifted(self) -> bool:
        return self.test_distribution is not self.distribution

    @property
    def proof_target(self) -> Box | None:
        """The target, if the strip argument holds: the tightest fit never leaves it."""
        false_positives = self.noise is not None and self.noise.kind == "symmetric"
        if self.learner is not TIGHTEST or self.shifted or false_positives:
            return None
        return self.labeller.box

    @property
    def textbook_target(self) -> Box | None:
        """The target, if every assumption of the textbook setting holds."""
        return None if self.noise else self.proof_target

    def observed_labels(self, draw: Draw) -> Bools:
        labels = self.labeller.labels(draw)
        return labels ^ self.noise.flips(labels, draw.noise_draws) if self.noise else labels

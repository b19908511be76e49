"""What a boosting learner tells of its run, whatever its weak hypotheses are."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from pacgui.theory.arrays import Floats
from pacgui.theory.labellers import RowLabels, TargetLabels


class Rounds(ABC):
    """A curve has a value for each number of rounds, from none to all."""

    errors: Floats  # εₜ, the weighted error of each round's weak hypothesis
    alphas: Floats  # αₜ, its weight in the vote; infinite where εₜ = 0

    def __len__(self) -> int:
        return len(self.errors)

    @property
    def edges(self) -> Floats:
        """γₜ, by how much each round beats a coin."""
        return 0.5 - self.errors

    @property
    def product_bounds(self) -> Floats:
        """The curve Π 2√(εₜ(1 − εₜ)), a bound on the training error (Freund and Schapire)."""
        return np.append(1.0, np.cumprod(2 * np.sqrt(self.errors * (1 - self.errors))))

    @property
    def exponential_bounds(self) -> Floats:
        """The curve exp(−2 Σ γₜ²), which is never below the product."""
        return np.append(1.0, np.exp(-2 * np.cumsum(self.edges**2)))

    @property
    def first_consistent(self) -> int | None:
        """The first round after which the vote makes no mistake on the sample."""
        found = np.flatnonzero(self.training_errors[1:] == 0)
        return int(found[0]) + 1 if len(found) else None

    @property
    @abstractmethod
    def training_errors(self) -> Floats:
        """As a curve."""

    @abstractmethod
    def true_errors(self, labeller: TargetLabels | RowLabels) -> Floats:
        """As a curve, and exact."""

    @abstractmethod
    def margins(self, done: int) -> Floats:
        """For each point, the share of the vote for its label less the share against it."""

    @abstractmethod
    def weights(self, done: int) -> Floats:
        """Of the points, as the next round finds them. They add up to 1."""

    @abstractmethod
    def describe(self, index: int) -> dict[str, Any]:
        """One round's weak hypothesis, as plain data."""

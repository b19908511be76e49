"""Bounds that tie the sample size m, the accuracy ε and the failure probability δ.

Any two give the third. Each is for an m fixed in advance.
A bound of 1 or more is true and empty, and is returned as 1.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from math import comb, exp, expm1, log, log1p, log2, sqrt
from typing import ClassVar

from scipy.special import betaincc, betainccinv, gammaincc, gammainccinv

from pacgui.theory.geometry.boxes import INTERVAL, THRESHOLD, ConceptClass

_ROUNDING = 1e-12  # so that 0.8² counts as at most 0.64
_POISSON_BEYOND = 2**53  # where m is no longer a whole float, the binomial is its Poisson limit
_MOST_POINTS = 2**1000


def smallest_size(suffices: Callable[[int], bool]) -> int:
    """The least m ≥ 1 that suffices, given that every larger one does too."""
    low, high = 0, 1
    while not suffices(high):
        if high > _MOST_POINTS:
            raise OverflowError("the sample size is beyond floating point")
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if suffices(middle) else (middle, high)
    return high


class Bound(ABC):
    name: ClassVar[str]

    @abstractmethod
    def delta(self, m: int, epsilon: float) -> float:
        """At most this share of samples of size m has an error above ε."""

    @abstractmethod
    def epsilon(self, m: int, delta: float) -> float:
        """With probability 1 − δ, the error after m points is at most this."""

    def sample_size(self, epsilon: float, delta: float) -> int:
        """The smallest m that gives accuracy ε with probability 1 − δ."""
        allowed = min(delta * (1 + _ROUNDING), (1 + delta) / 2)
        return smallest_size(lambda m: self.delta(m, epsilon) <= allowed)


@dataclass(frozen=True)
class StripBound(Bound):
    """A bound for the tightest fit with k free sides, under one-sided noise of rate η."""

    k: int
    eta: float = 0.0


class Textbook(StripBound):
    """k·exp(−εm/k). Kearns and Vazirani, section 1.1."""

    name = "textbook"

    def delta(self, m: int, epsilon: float) -> float:
        return min(1.0, self.k * exp(-epsilon * (1 - self.eta) * m / self.k))

    def epsilon(self, m: int, delta: float) -> float:
        return min(1.0, self.k / m * (log(self.k) - log(delta)) / (1 - self.eta)) if m else 1.0


class Union(StripBound):
    """k(1 − ε/k)^m: the textbook bound before its last step."""

    name = "union"

    def miss(self, m: int, epsilon: float) -> float:
        """At most this likely, all m points miss one given strip."""
        return exp(m * log1p(-epsilon * (1 - self.eta) / self.k))

    def delta(self, m: int, epsilon: float) -> float:
        return min(1.0, self.k * self.miss(m, epsilon))

    def epsilon(self, m: int, delta: float) -> float:
        share = -expm1((log(delta) - log(self.k)) / m) if m else 1.0
        return min(1.0, self.k * share / (1 - self.eta))


class Sharp(StripBound):
    """Pr[Binomial(m, ε) < k]. Wilks's tolerance regions; Campi and Garatti's scenario bound."""

    name = "sharp"

    def delta(self, m: int, epsilon: float) -> float:
        if m < self.k:
            return 1.0
        rate = epsilon * (1 - self.eta)
        if m > _POISSON_BEYOND:
            return float(gammaincc(self.k, m * rate))
        return float(betaincc(self.k, m - self.k + 1, rate))

    def epsilon(self, m: int, delta: float) -> float:
        if m < self.k:
            return 1.0
        if m > _POISSON_BEYOND:
            rate = float(gammainccinv(self.k, delta)) / m
        else:
            rate = float(betainccinv(self.k, m - self.k + 1, delta))
        # SciPy gives NaN for some δ below 1e-100, where the rate is 1 to the last digit.
        return rate / (1 - self.eta) if rate < 1 - self.eta else 1.0


@dataclass(frozen=True)
class ConsistentThreshold(Bound):
    """2·exp(−εm), for any consistent threshold. Shalev-Shwartz and Ben-David, lemma 6.1."""

    name = "consistent"

    def delta(self, m: int, epsilon: float) -> float:
        return min(1.0, 2 * exp(-epsilon * m))

    def epsilon(self, m: int, delta: float) -> float:
        return min(1.0, (log(2) - log(delta)) / m) if m else 1.0


@dataclass(frozen=True)
class Consistent(Bound):
    """m ≥ max{(4/ε) log₂(2/δ), (8d/ε) log₂(13/ε)}, for any consistent learner in VC dimension d.

    Blumer, Ehrenfeucht, Haussler and Warmuth, theorem 2.1.
    """

    name = "consistent"
    d: int

    def delta(self, m: int, epsilon: float) -> float:
        if m < 8 * self.d / epsilon * log2(13 / epsilon):
            return 1.0
        return min(1.0, 2 * exp(-epsilon * m / 4 * log(2)))

    def epsilon(self, m: int, delta: float) -> float:
        if m <= 8 * self.d * log2(13):
            return 1.0
        root = 1.0
        for _ in range(60):  # a contraction by 0.39 or better
            root = 8 * self.d / m * log2(13 / root)
        return min(1.0, max(root, 4 / m * (1 - log2(delta))))


def growth(concept_class: ConceptClass, n: int) -> int:
    """Π(n), the number of ways to label n points; for rectangles, Sauer's bound on it."""
    if concept_class == THRESHOLD:
        return n + 1
    if concept_class == INTERVAL:
        return n * (n + 1) // 2 + 1
    return sum(comb(n, i) for i in range(concept_class.k + 1))


def vc_margin(labellings: int, m: int, delta: float) -> float:
    """√((8/m) ln(4 Π(2m)/δ)), given Π(2m). Vapnik and Chervonenkis."""
    return sqrt(8 / m * (log(4 * labellings) - log(delta)))


@dataclass(frozen=True)
class Agnostic:
    """The VC bound, for every box at once, with no realisability and symmetric noise of rate η.

    It rests on the training error, so it promises no sample size in advance.
    """

    name: ClassVar[str] = "vc"
    concept_class: ConceptClass
    eta: float = 0.0

    def margin(self, m: int, delta: float) -> float:
        return vc_margin(growth(self.concept_class, 2 * m), m, delta)

    def epsilon(self, m: int, delta: float, training_error: float) -> float:
        if m == 0:
            return 1.0
        noisy = training_error + self.margin(m, delta)
        return min(1.0, max(0.0, (noisy - self.eta) / (1 - 2 * self.eta)))

"""The class of weighted votes of at most T stumps."""

from functools import lru_cache
from typing import Any

from pacgui.phrases import translatable
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.bounds.vc import sauer
from pacgui.theory.classes.concept_class import ConceptClass, Setting
from pacgui.theory.classes.learner import Learner
from pacgui.theory.classes.stumps.adaboost import AdaBoost
from pacgui.theory.geometry.regions import Region
from pacgui.theory.geometry.unions import BoxUnion

MOST_ROUNDS = 500  # a weight at most halves in a round, so none can round to 0


class StumpsClass(ConceptClass, frozen=True, tag="stumps"):
    """It has no targets of its own, and does not tell whether a target is one of its members."""

    rounds: int = 50

    dims, vc_dimension, vc_is_known = 2, None, False
    title = translatable("Vote of stumps")
    setting = Setting("t", "rounds", "T", translatable("Rounds T"), (1, MOST_ROUNDS))

    @property
    def learners(self) -> tuple[Learner, ...]:
        return _learners(self.rounds)

    def growth(self, n: int) -> int:
        return _growth(self.rounds, n)

    def member(self, region: Region) -> Region | None:
        return None

    def consistent(self, points: Floats, labels: Bools) -> Region | None:
        return None

    def describe(self, hypothesis: Region) -> dict[str, Any]:
        """The stumps themselves are reported with the rounds."""
        return {"boxes": len(hypothesis.boxes) if isinstance(hypothesis, BoxUnion) else 1}


@lru_cache(maxsize=MOST_ROUNDS)
def _learners(rounds: int) -> tuple[Learner, ...]:
    return (AdaBoost(rounds),)


@lru_cache(maxsize=64)
def _growth(rounds: int, n: int) -> int:
    """A bound. Each of T stumps labels n points in at most 4n ways. Given those, the vote is a
    half-space through the origin in T dimensions, to which Sauer's lemma applies."""
    bound = int(max(1, 4 * n) ** rounds) * sauer(n, rounds)
    return bound if bound.bit_length() <= n else 1 << n

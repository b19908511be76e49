"""AdaBoost as a learner: its fits, and what it says and shows of each round."""

from dataclasses import replace
from functools import partial

import numpy as np

from pacgui.phrases import Phrase, translatable
from pacgui.theory.arrays import Bools, Floats, Point
from pacgui.theory.classes.learner import Learner, Mark, Result
from pacgui.theory.classes.stumps.boosting import boost
from pacgui.theory.classes.stumps.history import History
from pacgui.theory.classes.stumps.vote import Vote
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.geometry.unions import BoxUnions

_ARROW_SHARE = 0.07  # of the picture
_ARROWS_AT = 0.04, 0.96  # along the cut, where they cover little
_ALL_POSITIVE = translatable("new stump: +1 everywhere")
_ALL_NEGATIVE = translatable("new stump: −1 everywhere")


class AdaBoost(Learner):
    name, title = "adaboost", translatable("AdaBoost")
    rule = translatable(
        "In each round, takes the stump with the least weighted error, and moves weight to the "
        "points that it gets wrong. The stumps then vote."
    )
    may_give_up = has_steps = has_rounds = True
    limit = 10_000
    points_at_once, call_cost = 1 << 14, 60_000

    def __init__(self, rounds: int) -> None:
        self.rounds = rounds

    def cost(self, m: int, clean: bool) -> float:
        """The last term is for the cells of the vote."""
        return 10_000 + (10 + 2 * self.rounds) * m + 200 * self.rounds

    def fit(self, points: Floats, labels: Bools) -> BoxUnions:
        votes = boost(points, labels, self.rounds)
        return BoxUnions.joined([vote.region().batch for vote in votes])

    def run(self, points: Floats, labels: Bools) -> Result:
        history = History(points, labels, boost(points[:, None], labels[None], self.rounds)[0])
        after = partial(self._after, history)
        return replace(after(len(history)), steps=len(history), after=after)

    def _after(self, history: History, done: int) -> Result:
        vote = history.vote.first(done)
        return Result(
            vote.region(),
            False,  # no number of rounds promises a consistent vote
            {"round": done},
            self._remarks(vote, done == len(history)) if len(history.labels) else [],
            partial(_marks, vote),
            rounds=history,
        )

    def _remarks(self, vote: Vote, last: bool) -> list[Phrase]:
        done = len(vote.errors)
        stalled = Phrase(translatable("Stalled: to nine decimals, every stump has error ½."))
        if not done:
            first = Phrase(translatable("No round yet: the tied vote calls everything positive."))
            equal = Phrase(translatable("All points weigh the same."))
            return [first, stalled if last else equal]
        error, alpha = float(vote.errors[-1]), float(vote.alphas[-1])
        if not error:
            text = translatable("Round 1: εₜ = 0. This stump makes no mistake, so it alone is h.")
            return [Phrase(text)]
        text = translatable("Round {t}: weighted error εₜ = {error}, vote αₜ = {alpha}.")
        if error > 0.499:  # which would be rounded to one half
            text = translatable("Round {t}: weighted error εₜ = ½ − {error}, vote αₜ = {alpha}.")
            error = 0.5 - error
        numbers = Phrase(text, {"t": done, "error": _rounded(error), "alpha": _rounded(alpha)})
        if last and done < self.rounds:
            return [numbers, stalled]
        if np.isfinite(vote.cuts[-1]):
            words = translatable("Size shows weight: this stump’s mistakes now have half.")
        elif vote.signs[-1] > 0:
            words = translatable("This stump calls every point positive.")
        else:
            words = translatable("This stump calls every point negative.")
        return [numbers, Phrase(words)]


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")


def _marks(vote: Vote, shown: Box) -> list[Mark]:
    """The newest stump's cut, with arrows to its positive side. A constant has only a name."""
    if not len(vote.cuts):
        return []
    axis, cut = int(vote.axes[-1]), float(vote.cuts[-1])
    (low, high), (start, end) = shown.spans[axis], shown.spans[1 - axis]
    if np.isinf(cut):
        name = _ALL_POSITIVE if vote.signs[-1] > 0 else _ALL_NEGATIVE
        spot = (low + high) / 2, start + _ARROWS_AT[0] * (end - start)
        return [Mark("line", [spot[::-1] if axis else spot] * 2, "test", name)]
    if not low <= cut <= high:
        return []

    def at(share: float, beyond: float = 0.0) -> Point:
        place = cut + beyond, start + share * (end - start)
        return place[::-1] if axis else place

    reach = float(vote.signs[-1]) * _ARROW_SHARE * (high - low)
    return [
        Mark("line", [at(0), at(1)], "test", translatable("new stump")),
        *(Mark("arrow", [at(share), at(share, reach)], "test") for share in _ARROWS_AT),
    ]

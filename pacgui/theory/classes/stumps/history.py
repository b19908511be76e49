"""One sample's run of AdaBoost, looked at round by round."""

from typing import Any

import numpy as np

from pacgui.caching import cached_property
from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.rounds import Rounds
from pacgui.theory.classes.stumps.vote import Vote, wins
from pacgui.theory.geometry.boxes import Boxes
from pacgui.theory.labellers import RowLabels, TargetLabels
from pacgui.theory.stopping import checkpoint

_ROUNDING = 1e-12  # of a sum over thousands of cells


class History(Rounds):
    def __init__(self, points: Floats, labels: Bools, vote: Vote) -> None:
        self.points, self.labels, self.vote = points, labels, vote
        self.errors, self.alphas = vote.errors, vote.alphas

    @cached_property
    def training_errors(self) -> Floats:
        """From a running tally at each point."""
        vote, tallies = self.vote, np.zeros(len(self.labels))
        mistakes = [np.count_nonzero(~self.labels)]
        for axis, cut, say in zip(vote.axes, vote.cuts, vote.shares * vote.signs, strict=True):
            tallies += say * (2.0 * (self.points[axis] >= cut) - 1)
            mistakes.append(np.count_nonzero(wins(tallies) != self.labels))
        return np.array(mistakes) / max(1, len(self.labels))

    def true_errors(self, labeller: TargetLabels | RowLabels) -> Floats:
        """Every round's region is made of the last round's cells, so each cell is weighed once:
        by what it would add to the error of the empty set."""
        vote, grid = self.vote, self.vote.grid
        lows = [np.append(-np.inf, cuts) for cuts in grid]
        highs = [np.append(np.nextafter(cuts, -np.inf), np.inf) for cuts in grid]
        low, high = (np.reshape(np.meshgrid(*e, indexing="ij"), (2, -1)) for e in (lows, highs))
        added = labeller.errors(Boxes(low, high)) - labeller.mass
        errors = np.empty(len(self) + 1)
        for done in range(len(errors)):
            checkpoint()
            errors[done] = labeller.mass + (added * vote.first(done).cells(grid).ravel()).sum()
        return np.where(errors > _ROUNDING, np.minimum(errors, 1.0), 0.0)

    def margins(self, done: int) -> Floats:
        total = self.vote.shares[:done].sum()
        return np.clip(self._leads(done) / (total or 1.0), -1, 1)

    def weights(self, done: int) -> Floats:
        """The factors exp(±αₜ) of all rounds so far multiply to exp(−label·tally)."""
        leads = self._leads(done)
        weights = np.exp(leads.min(initial=np.inf) - leads)
        return np.asarray(weights / weights.sum())

    def describe(self, index: int) -> dict[str, Any]:
        axis, cut, sign, _ = (column[index].item() for column in self.vote)
        if np.isinf(cut):
            return {"axis": None, "cut": None, "sign": int(sign)}
        return {"axis": "xy"[axis], "cut": cut, "sign": int(sign)}

    def _leads(self, done: int) -> Floats:
        tallies = self.vote.first(done).tallies(self.points)
        return np.where(self.labels, tallies, -tallies)

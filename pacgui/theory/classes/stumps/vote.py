"""A weighted vote of stumps, and the cells on which it is constant."""

from typing import NamedTuple

import numpy as np

from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.geometry.unions import BoxUnion

_TIE = 1e-11  # what rounding may leave of weights that cancel on paper


def wins(tallies: Floats) -> Bools:
    """A tied vote is positive."""
    return tallies >= -_TIE


class Vote(NamedTuple):
    """Stump t says `signs[t]` where the coordinate `axes[t]` is at least `cuts[t]`, and the
    opposite elsewhere. A cut at −∞ makes it a constant."""

    axes: Ints
    cuts: Floats
    signs: Floats  # ±1
    errors: Floats  # εₜ

    def first(self, count: int) -> "Vote":
        return Vote(self.axes[:count], self.cuts[:count], self.signs[:count], self.errors[:count])

    @property
    def alphas(self) -> Floats:
        with np.errstate(divide="ignore"):
            return np.asarray(0.5 * (np.log1p(-self.errors) - np.log(self.errors)))

    @property
    def shares(self) -> Floats:
        """The α that count. A stump without error is alone in its vote, where any weight does."""
        return np.where(self.errors > 0, self.alphas, 1.0)

    @property
    def grid(self) -> list[Floats]:
        """The cuts along each axis, in order."""
        real = np.isfinite(self.cuts)
        return [np.unique(self.cuts[real & (self.axes == axis)]) for axis in (0, 1)]

    def along(self, axis: int, places: Floats) -> Floats:
        """What the stumps on this axis add to the tally at these coordinates."""
        own = np.flatnonzero(self.axes == axis)
        own = own[np.argsort(self.cuts[own], kind="stable")]
        passed = np.append(0.0, np.cumsum((self.shares * self.signs)[own]))
        return np.asarray(2 * passed[np.searchsorted(self.cuts[own], places, "right")] - passed[-1])

    def tallies(self, points: Floats) -> Floats:
        """Σ αₜ hₜ at each point: a function of x plus a function of y."""
        return self.along(0, points[0]) + self.along(1, points[1])

    def cells(self, grid: list[Floats]) -> Bools:
        """Which cells are positive, of a grid that has all its cuts. A cell has its low sides."""
        x, y = (self.along(axis, np.append(-np.inf, cuts)) for axis, cuts in enumerate(grid))
        return wins(x[:, None] + y)

    def region(self) -> BoxUnion:
        grid = self.grid
        return BoxUnion.of_cells(grid, self.cells(grid))

"""Two learners on the scene's cells. Of the sample, only its seed and its size count here."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from pacgui.scene.model import Cells, Scene
from pacgui.theory.arrays import Bools
from pacgui.theory.bounds.formulas import Textbook
from pacgui.theory.classes import cells

_BOUND = Textbook(1)  # a threshold has one free side


@dataclass(frozen=True, eq=False)
class Attempt:
    """A learner's answer. Each array has an entry for each cell."""

    seen: Bools
    target: Bools
    hypothesis: Bools
    guessed: bool = True  # False while the unseen cells are kept from the class

    @property
    def mistakes(self) -> int:
        return int(np.count_nonzero(self.target != self.hypothesis))

    @property
    def as_seen(self) -> "Attempt":
        """With nothing in it of the cells that were not seen."""
        known = self.target & self.seen
        return Attempt(self.seen, known, known, guessed=False)

    @property
    def true_error(self) -> float:
        return self.mistakes / len(self.target)


@dataclass(frozen=True, eq=False)
class Contest:
    memoriser: Attempt
    threshold: Attempt
    least_mean_error: float  # of every learner, on coin flips
    defeating_cells: int | None  # from this n on, that mean proves more failures than δ allows
    threshold_bound: float  # on its error, with probability 1 − δ
    threshold_size: int  # the m that suffices for ε and δ


def contest(scene: Scene) -> Contest:
    n, m, seed = scene.cells.n, scene.sample.size, scene.sample.seed
    seen = cells.seen_cells(seed, n, m)
    coins, step = cells.coin_flips(seed, n), cells.threshold_labels(n)
    return Contest(
        Attempt(seen, coins, cells.memorise(coins, seen)),
        Attempt(seen, step, cells.tightest_threshold(step, seen)),
        cells.least_mean_error(n, m),
        cells.defeating_cells(m, scene.epsilon, scene.delta),
        _BOUND.epsilon(m, scene.delta),
        _BOUND.sample_size(scene.epsilon, scene.delta),
    )


def with_cells(scene: Scene, n: int) -> Scene:
    return replace(scene, cells=Cells(n))

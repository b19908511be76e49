"""Errors against the sample size: of the sample itself, and of many simulated ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor, log10

import numpy as np

from pacgui.scene.analysis import Analysis
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.classes.tightest import TIGHTEST, tightest_path
from pacgui.theory.geometry.boxes import Boxes
from pacgui.theory.problem import Problem
from pacgui.theory.simulation.streams import Purpose, stream
from pacgui.theory.simulation.trials import Trials
from pacgui.theory.stopping import checkpoint

# Budgets of work, in points drawn plainly.
DRAG_BUDGET = 40_000
FULL_BUDGET = 100_000_000
_FEWEST_TRIALS = 20
_ROUND_COST = 3_000_000


def round_up(value: float) -> float:
    """The next round number. Axes that end on one keep still while their data moves a little."""
    power = 10.0 ** floor(log10(value))
    return next(
        step * power for step in (1, 1.5, 2, 3, 4, 6, 8, 10) if step * power >= value * (1 - 1e-9)
    )


def sizes_up_to(reach: int, count: int, logarithmic: bool = False) -> Ints:
    """About `count` sample sizes, closer together where errors change fast."""
    if reach <= count:
        return np.arange(1, reach + 1)
    shares = np.linspace(0, 1, count)
    spread = reach**shares if logarithmic else 1 + (reach - 1) * shares**1.7
    return np.unique(np.round(spread).astype(np.int64))


def affordable_trials(problem: Problem, m: int, budget: float) -> int:
    return int(budget / Trials(problem).cost(m))


def own_path(analysis: Analysis, logarithmic: bool, budget: float) -> tuple[Ints, Floats]:
    """The true error after the sample's first m points, for rising m up to all of them."""
    problem, total = analysis.problem, len(analysis.points)
    points, labels = analysis.points.draw.points, analysis.fit.labels
    if not total:
        return np.zeros(1, np.int64), np.array([analysis.fit.true_error])
    if problem.learner is TIGHTEST:
        sizes = sizes_up_to(total, 400, logarithmic)
        return sizes, problem.labeller.errors(
            tightest_path(problem.concept_class, points, labels, sizes)
        )
    sizes = sizes_up_to(total, 30 if budget <= DRAG_BUDGET else 200, logarithmic)
    costs = np.cumsum([problem.learner.cost(problem.concept_class, m) for m in sizes.tolist()])
    sizes = sizes[(costs <= 10 * budget) & (sizes < total)]
    fits = []
    for m in sizes.tolist():
        checkpoint()
        fits.append(
            problem.learner.fit(problem.concept_class, points[:, None, :m], labels[None, :m])[0]
        )
    boxes = Boxes.of([*fits, analysis.fit.hypothesis])
    return np.append(sizes, total), problem.labeller.errors(boxes)


@dataclass(frozen=True, eq=False)
class Sweep:
    sizes: Ints
    errors: Floats  # (sizes, trials)


def sweeps(problem: Problem, sizes: Ints, most_trials: int, budget: float) -> Iterator[Sweep]:
    """Rounds of fresh trials at each size, within the budget. Sizes beyond it are left out."""
    trials = Trials(problem)
    limit = problem.learner.limits.get(problem.concept_class.name, np.inf)
    costs = np.cumsum([trials.cost(m) for m in sizes.tolist()])
    affordable = (costs * _FEWEST_TRIALS <= budget) & (sizes <= limit)
    if not affordable.any():
        return
    sizes, cost = sizes[affordable], costs[affordable][-1]
    rng = stream(0, Purpose.SWEEP)
    left, count = min(most_trials, int(budget / cost)), max(_FEWEST_TRIALS, int(DRAG_BUDGET / cost))
    while left:
        count = min(count, left)
        yield Sweep(sizes, trials.sweep(sizes, count, rng))
        left -= count
        count = max(_FEWEST_TRIALS, min(4 * count, int(_ROUND_COST / cost)))


def gathered(rounds: Iterator[Sweep]) -> Iterator[Sweep]:
    """After each round, all the trials so far."""
    errors: list[Floats] = []
    for sweep in rounds:
        errors.append(sweep.errors)
        yield Sweep(sweep.sizes, np.concatenate(errors, axis=1))

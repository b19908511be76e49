"""The errors of a nested class at each of its settings, for one sample and over many.

Under noise the training error is against noisy labels. So that all errors here can be compared with
it, they are against noisy labels too. Without noise they are the true errors.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.geometry.regions import Regions
from pacgui.theory.problem import Problem
from pacgui.theory.simulation.streams import Purpose, draw, stream
from pacgui.theory.stopping import checkpoint

FEWEST_SAMPLES, MOST_SAMPLES = 20, 1_000  # for a mean
_ROUND_COST = 1 << 19  # in points drawn
_TIE = 1e-12


@dataclass(frozen=True, eq=False)
class Errors:
    """At each setting from 1 on: of one sample, or the means of several."""

    training: Floats
    fresh: Floats  # on new points, and exact for each sample
    samples: int = 1

    @property
    def best_setting(self) -> int:
        """The first with the least error on new points."""
        return 1 + int(np.argmax(self.fresh <= self.fresh.min() + _TIE))

    def up_to(self, most: int) -> "Errors":
        return Errors(self.training[:most], self.fresh[:most], self.samples)


class Profile(NamedTuple):
    """At every setting: the errors of one sample's fit, and the least error in the class."""

    own: Errors
    best: Floats


def profile(problem: Problem, points: Floats, labels: Bools, counts: Ints | None) -> Profile | None:
    """None unless the class is nested. With `counts`, each point stands for so many."""
    concept_class = problem.concept_class
    if not (concept_class.nested and concept_class.setting):
        return None
    most = concept_class.setting.limits[1]
    best = concept_class.best_errors(problem.labeller, most, problem.noise)
    training, fresh = _errors(problem, points[:, None], labels[None], most, counts)
    return Profile(Errors(training[:, 0], fresh[:, 0]), best)


def fresh_errors(problem: Problem, fits: Regions) -> Floats:
    """For each fit, the probability that it disagrees with the label of a new point."""
    errors, noise, p = problem.labeller.errors(fits), problem.noise, problem.labeller.mass
    if noise is None:
        return errors
    at_positives, at_negatives = noise.stakes
    missed: Floats | float = 0.0  # the mass of the positives outside h
    if at_positives != at_negatives:
        missed = (errors + p - problem.test_distribution.masses(fits)) / 2
    return np.asarray(noise.share(p) + at_positives * missed + at_negatives * (errors - missed))


def mean_errors(problem: Problem, m: int, most: int, budget: float) -> Iterator[Errors]:
    """Over ever more fresh samples of size m. Nothing if the budget covers too few."""
    weighing = 2 * most**2 * problem.test_distribution.mass_cost
    cost = problem.learner.cost(m, problem.clean) + weighing
    count, size = min(MOST_SAMPLES, int(budget / cost)), max(1, int(_ROUND_COST / cost))
    rng, sums = stream(0, Purpose.SWEEP), np.zeros((2, most))
    for before in range(0, count if count >= FEWEST_SAMPLES else 0, size):
        checkpoint()
        now = min(size, count - before)
        drawn = draw(problem.distribution, rng, now * m)
        points = drawn.points.reshape(len(drawn.points), now, m)
        labels = problem.observed_labels(drawn).reshape(now, m)
        sums += np.sum(_errors(problem, points, labels, most), axis=2)
        if (done := before + now) >= FEWEST_SAMPLES:
            yield Errors(sums[0] / done, sums[1] / done, done)


def _errors(
    problem: Problem, points: Floats, labels: Bools, most: int, counts: Ints | None = None
) -> tuple[Floats, Floats]:
    if (out := problem.learner.held_out(labels.shape[1])) is not None:  # h never sees those
        points, labels = points.compress(~out, 2), labels.compress(~out, 1)
    fits, mistakes = problem.learner.family(points, labels, most, 1 if counts is None else counts)
    m = labels.shape[1] if counts is None else counts.sum()
    return mistakes / max(1, m), fresh_errors(problem, fits).reshape(mistakes.shape)

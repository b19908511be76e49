"""Everything that follows from a scene. The window, the commands and exports all read this."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from pacgui.scene.model import Sample, Scene
from pacgui.scene.points import TEST_POINTS, Points, fresh_points, points_of
from pacgui.scene.problem import problem_of
from pacgui.scene.targets import pieces
from pacgui.theory.arrays import Bools, Ints
from pacgui.theory.bounds.failure import clopper_pearson, fails
from pacgui.theory.bounds.guarantee import Guarantee, Standing, guarantee
from pacgui.theory.classes.strips import Strip, strips
from pacgui.theory.classes.tightest import TIGHTEST, tightest_fit
from pacgui.theory.classes.version_space import holding, reachable
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.problem import Problem

# What can take long, and is worked out only for a view that shows it. The hits need the strips.
Detail = Literal["hits", "undecided"]


@dataclass(frozen=True, eq=False)
class Fit:
    """The learner's answer to one labelled sample."""

    clean_labels: Bools
    labels: Bools  # as the learner sees them, after noise and edits
    hypothesis: Box
    mistakes: int
    true_error: float


@dataclass(frozen=True, eq=False)
class Analysis:
    scene: Scene
    problem: Problem
    points: Points
    fit: Fit
    test_mistakes: int
    guarantee: Guarantee

    def has(self, *details: Detail) -> bool:
        """Whether these are worked out already, so that asking for them takes no time."""
        return all(detail in vars(self) for detail in details)

    def work_out(self, *details: Detail) -> "Analysis":
        for detail in details:
            getattr(self, detail)
        return self

    @property
    def positives(self) -> int:
        return int(np.count_nonzero(self.fit.labels))

    @property
    def training_error(self) -> float:
        return self.fit.mistakes / max(1, len(self.points))

    @property
    def test_error(self) -> float:
        return self.test_mistakes / TEST_POINTS

    @property
    def test_interval(self) -> tuple[float, float]:
        return clopper_pearson(self.test_mistakes, TEST_POINTS)

    @property
    def failed(self) -> bool:
        return fails(self.fit.true_error, self.scene.epsilon)

    @property
    def bound_size(self) -> int:
        """The m that the bound on screen is computed for."""
        counts_placed = self.guarantee.agnostic or not self.points.drawn
        return len(self.points) if counts_placed else self.points.drawn

    def error_bound(self, m: int) -> float | None:
        return self.guarantee.error_bound(m, self.scene.delta, self.training_error)

    def exceeds(self, bound: float | None) -> bool:
        """Whether the true error is above this bound on it."""
        return bound is not None and fails(self.fit.true_error, bound)

    @property
    def noisy(self) -> bool:
        """Whether the training error is against other labels than the true error is."""
        return self.problem.noise is not None or len(self.points.flipped) > 0

    @cached_property
    def required_size(self) -> int | None:
        return self.guarantee.sample_size(self.scene.epsilon, self.scene.delta)

    @cached_property
    def tightest(self) -> Box:
        if self.problem.learner is TIGHTEST:
            return self.fit.hypothesis
        points = self.points.draw.points
        return tightest_fit(self.problem.concept_class, points[:, None], self.fit.labels[None])[0]

    @cached_property
    def support(self) -> Ints:
        """The positions of the points that hold the hypothesis in place."""
        points, labels = self.points.draw.points, self.fit.labels
        found = holding(self.problem.concept_class, self.fit.hypothesis, points, labels)
        return (
            found
            if len(found)
            else holding(self.problem.concept_class, self.tightest, points, labels)
        )

    @cached_property
    def undecided(self) -> list[Box]:
        """Their union, less the tightest fit, is what consistent hypotheses disagree on."""
        return reachable(
            self.problem.concept_class, self.tightest, self.points.draw.points, self.fit.labels
        )

    @property
    def has_strips(self) -> bool:
        """Not where the proof does not apply, nor where p ≤ ε leaves nothing to prove."""
        problem = self.problem
        return problem.proof_target is not None and fails(problem.labeller.mass, self.scene.epsilon)

    @cached_property
    def strips(self) -> tuple[Strip, ...]:
        target = self.problem.proof_target
        if target is None or not self.has_strips:
            return ()
        return _strips(
            self.problem.concept_class, self.problem.distribution, target, self.scene.epsilon
        )

    @cached_property
    def hits(self) -> tuple[bool, ...]:
        """For each strip, whether it holds a point with a positive label."""
        fit, points = self.fit, self.points.draw.points
        honest = fit.hypothesis
        if len(self.points.flipped):  # a label turned by hand may pull h out of the target
            inside = fit.labels & fit.clean_labels
            honest = tightest_fit(self.problem.concept_class, points[:, None], inside[None])[0]
        return tuple(strip.hit_by(honest) for strip in self.strips)

    @cached_property
    def guess_error(self) -> float | None:
        if self.scene.guess is None:
            return None
        return float(self.problem.labeller.errors(pieces(self.scene.guess)[0].batch)[0])


def analyse(scene: Scene) -> Analysis:
    problem = problem_of(scene)
    points = points_of(scene.sample, problem.distribution)
    fit = _fit(problem, points)
    fresh = fresh_points(problem.test_distribution, scene.sample.seed)
    wrong = fit.hypothesis.contains(fresh.points) != problem.labeller.labels(fresh)
    covered = guarantee(problem, points.drawn, points.placed, _tampering(scene.sample, points))
    return Analysis(scene, problem, points, fit, int(np.count_nonzero(wrong)), covered)


def observed(problem: Problem, points: Points, clean_labels: Bools) -> Bools:
    """What noise and the user's edits make of these labels."""
    if not problem.noise and not len(points.flipped):
        return clean_labels
    labels = clean_labels.copy()
    if problem.noise:
        labels ^= problem.noise.flips(clean_labels, points.draw.noise_draws)
    labels[points.flipped] ^= True
    return labels


@lru_cache(maxsize=1)
def _fit(problem: Problem, points: Points) -> Fit:
    places = points.draw.points
    clean = problem.labeller.labels(points.draw)
    labels = observed(problem, points, clean)
    boxes = problem.learner.fit(problem.concept_class, places[:, None], labels[None])
    # The tightest fit of a box's own labels holds every positive point and lies inside that box.
    flawless = problem.textbook_target is not None and not len(points.flipped)
    mistakes = 0 if flawless else int(np.count_nonzero(boxes[0].contains(places) != labels))
    return Fit(clean, labels, boxes[0], mistakes, float(problem.labeller.errors(boxes)[0]))


_strips = lru_cache(maxsize=1)(strips)  # they stay as they are while the sample changes


def _tampering(sample: Sample, points: Points) -> Standing | None:
    drawn = sample.size > 0
    causes = {
        Standing.PICKED: drawn and sample.picked is not None,
        Standing.LABEL_FLIPPED: len(points.flipped) > 0,
        Standing.POINT_REMOVED: len(points.removed) > 0,
        Standing.TARGET_MOVED: drawn and sample.target_moved,
        Standing.DISTRIBUTION_EDITED: drawn and sample.distribution_edited,
    }
    return next((standing for standing, applies in causes.items() if applies), None)

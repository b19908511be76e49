"""An analysis as plain data, for the command line."""

from collections.abc import Iterable
from typing import Any

from pacgui.scene.analysis import Analysis
from pacgui.scene.distributions import Table
from pacgui.scene.model import Scene
from pacgui.scene.problem import problem_of
from pacgui.theory.bounds.formulas import Bound
from pacgui.theory.bounds.guarantee import Standing
from pacgui.theory.problem import Problem
from pacgui.theory.simulation.tally import Tally

Report = dict[str, Any]
_LEAST_DELTA = 1e-300  # smaller bounds round to 0, which would promise certainty


def report(analysis: Analysis) -> Report:
    fit, cover, spec = analysis.fit, analysis.guarantee, analysis.scene.distribution
    bounds, concept_class = _bounds(analysis), analysis.problem.concept_class
    return {
        "epsilon": analysis.scene.epsilon,
        "delta": analysis.scene.delta,
        "drawn": analysis.points.drawn,
        "placed": analysis.points.placed,
        "positives": analysis.positives,
        "rows_left_out": spec.left_out if isinstance(spec, Table) else 0,
        "learner": analysis.problem.learner.name,
        "class": {
            "kind": concept_class.tag,
            "vc_dimension": concept_class.vc_dimension,
            "size": None,
        },
        "hypothesis": None if fit.hypothesis.empty else concept_class.describe(fit.hypothesis),
        **dict.fromkeys(("margin", "updates", "novikoff")),
        **fit.result.figures,
        "remarks": [remark.text.format(**remark.values) for remark in fit.result.remarks],
        "target_mass": analysis.problem.labeller.mass,
        "training_error": analysis.training_error,
        "training_labels": "noisy" if analysis.noisy else "clean",
        "test_error": analysis.test_error,
        "test_interval": list(analysis.test_interval),
        "true_error": fit.true_error,
        "measured_under": _measure(analysis.problem),
        "strips": {
            strip.side.name: {"edge": strip.edge, "mass": strip.mass, "hit": hit}
            for strip, hit in zip(analysis.strips, analysis.hits, strict=True)
        },
        "bounds": dict.fromkeys(("textbook", "sharp")) | bounds,
        "bounds_exceeded": [name for name in bounds if analysis.exceeds(bounds[name]["epsilon"])],
        "sample": cover.standing.value,
        "departure": cover.departure and cover.departure.value,
    }


def solve(
    bounds: Iterable[Bound], m: int | None, epsilon: float | None, delta: float | None
) -> Report:
    """For each bound, the two figures that are given and the third that follows."""
    solved = {}
    for bound in bounds:
        figures = {"m": m, "epsilon": epsilon, "delta": delta}
        if epsilon is not None and delta is not None:
            figures["m"] = bound.sample_size(epsilon, delta)
        if m is not None and delta is not None:
            figures["epsilon"] = bound.epsilon(m, delta)
        if m is not None and epsilon is not None:
            figures["delta"] = max(bound.delta(m, epsilon), _LEAST_DELTA)
        solved[bound.name] = figures
    return solved


def simulation(scene: Scene, tally: Tally) -> Report:
    problem = problem_of(scene)
    return {
        "noise": problem.noise is not None,
        "measured_under": _measure(problem),
        "m": scene.sample.size,
        "epsilon": scene.epsilon,
        "placed_ignored": len(scene.sample.placed),
        "trials": tally.trials,
        "failures": tally.failures,
        "failure_rate": tally.failure_rate,
        "interval": list(tally.interval),
        "exact": problem.exact_failure(scene.sample.size, scene.epsilon),
        "capped": tally.capped,
        "mean_error": tally.mean_error,
    }


def _measure(problem: Problem) -> str:
    return "test_distribution" if problem.shifted else "distribution"


def _bounds(analysis: Analysis) -> Report:
    scene, cover, drawn = analysis.scene, analysis.guarantee, analysis.points.drawn
    # With no drawn points the bounds are 1, which holds whatever was placed.
    vacuous = cover.standing is Standing.ONLY_PLACED
    if not cover.holds and not vacuous:
        return {}
    if cover.agnostic:
        figures = {"m": None, "epsilon": analysis.error_bound(drawn), "delta": scene.delta}
        return {cover.agnostic.name: figures}
    return solve(cover.bounds, drawn, scene.epsilon, scene.delta)

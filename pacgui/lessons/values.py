"""The live values that a step's text names between `{{` and `}}`."""

import re
from typing import Any, Literal, NamedTuple

from pacgui.labs import coins
from pacgui.labs.cells import contest
from pacgui.labs.growth import live_value
from pacgui.scene.report import KEYS, solve
from pacgui.scene.rounds import VOTE_FIGURES
from pacgui.scene.shown import Shown
from pacgui.theory.bounds.guarantee import guarantee
from pacgui.theory.simulation.tally import Tally

_PATTERNS = (
    r"bounds\.(textbook|sharp|consistent|vc)\.(m|epsilon|delta)",
    r"bounds\.(occam|hoeffding)\.(m|epsilon|delta)|largest_gap",
    r"survivors\.(bad|alive|expected|bound)",
    r"strips\.(left|right|bottom|top)\.(edge|mass)",
    r"hypothesis\.(at|offset|(x|y|normal)(\.[01])?)|test_interval(\.[01])?",
    r"class\.(vc_dimension|size|labellings)",
    r"epsilon|delta|noise|drawn|placed|positives|mistakes|rows_left_out|target_mass",
    r"choice\.(k|largest|folds|(training|validation)_points|validation_error|margin)",
    r"choice\.best_(k|true_error)|bounds\.(hold_out|srm)\.epsilon",
    r"margin|updates|novikoff",
    rf"vote\.({'|'.join(VOTE_FIGURES)})",
    r"(training|test|true|guess|best)_error",
    r"(estimation|noisy)_error|best_k",
    r"simulation\.(trials|failures|failure_rate|mean_error|exact)",
    r"cells\.(n|least_mean_error|memoriser_error|threshold_error|defeating)",
    coins.NAMES,
    r"shattering\.(realised|labellings|points|most|sauer|gap|needed)",
)
_NAMES = re.compile("|".join(_PATTERNS))
_PROBABILITIES = re.compile(
    r".*(epsilon|delta|error|mass|_rate|exact|gap|_bound)|test_interval.*|choice.margin"
)
# A bound on the true error is not among them: the readout has it to the nearest.
_ROUNDED_UP = re.compile(r"bounds\.\w+\.delta|coins\.\w+\.bound|shattering\.gap|vote\.\w+_bound")
# These follow from what the class can see while the target is hidden.
_NO_SECRET = re.compile(
    r"(bounds\.(?!vc|hold_out|srm)|class|cells|shattering).*|epsilon|delta|drawn|placed|positives"
)


class Value(NamedTuple):
    """`stated` is a probability that was chosen, and is written without rounding."""

    kind: Literal["number", "probability", "stated", "hidden"]
    content: Any = None  # a number, a list of them, or None where there is none


def rounding(name: str) -> int:
    """As the screen rounds the same number: 1 for up, −1 for down, and 0 to the nearest."""
    return -1 if name == "cells.least_mean_error" else int(bool(_ROUNDED_UP.fullmatch(name)))


def is_value(name: str) -> bool:
    return bool(_NAMES.fullmatch(name))


def value_of(name: str, shown: Shown, tally: Tally | None) -> Value:
    if shown.is_secret(name):
        return Value("hidden")
    if name == "noise":
        return Value("stated", shown.scene.noise.rate if shown.scene.noise else 0.0)
    if name.startswith("coins."):  # which hide nothing
        return Value(*coins.live_value(shown.newest, name))
    if not shown.results and not _NO_SECRET.fullmatch(name):
        return Value("hidden")
    key, *path = name.split(".")
    if key == "shattering":
        found: Any = {path[0]: live_value(shown.newest, path[0])}
    else:
        found = _lookup(key, path[-1:] == ["m"], shown, tally)
    for step in path:
        found = found[int(step)] if isinstance(found, list) else (found or {}).get(step)
    if name in ("epsilon", "delta"):
        return Value("stated", found)
    return Value("probability" if _PROBABILITIES.fullmatch(name) else "number", found)


def _lookup(key: str, size_only: bool, shown: Shown, tally: Tally | None) -> Any:
    analysis, scene = shown.analysis, shown.scene
    if key == "bounds" and size_only:  # which holds whatever was done to this sample
        bounds = guarantee(analysis.problem).with_gap(scene.epsilon)
        return solve(bounds, None, scene.epsilon, scene.delta)
    if key == "simulation":
        names = "trials", "failures", "failure_rate", "mean_error"
        exact = analysis.problem.exact_failure(scene.sample.size, scene.epsilon)
        return {name: tally and getattr(tally, name) for name in names} | {"exact": exact}
    if key == "cells":
        result = contest(scene)
        return {
            "n": scene.cells.n,
            "least_mean_error": result.least_mean_error,
            "memoriser_error": result.memoriser.true_error,
            "threshold_error": result.threshold.true_error,
            "defeating": result.defeating_cells,
        }
    return KEYS[key](analysis)

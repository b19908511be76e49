"""What is shown of a scene. A lesson step records it; undo leaves it alone."""

from enum import Enum, auto
from typing import Annotated, Literal, get_args

from msgspec import Meta

from pacgui.refusal import Refusal
from pacgui.theory.records import Pair, Record

ChartName = Literal[
    "learning-curve",
    "many-samples",
    "failure-probability",
    "proof",
    "all-hypotheses",
    "bad-survivors",
    "rounds",
    "margins",
    "against-k",
    "choosing-k",
    "none",
]
CHART_NAMES = tuple(name for name in get_args(ChartName) if name != "none")
Stage = Literal["learner", "cells", "shattering", "coins"]
Against = Literal["m", "epsilon", "coins"]
PROOF_STEPS = 6


class Tool(Enum):
    """What a drag on the canvas does."""

    TARGET = auto()
    BRUSH = auto()
    ERASER = auto()
    CLUSTERS = auto()


class Zoom(Record, frozen=True):
    x: Pair
    y: Pair | None = None


class View(Record, frozen=True):
    stage: Stage = "learner"
    hidden: bool = False  # the target, and all that would give it away
    strips: bool = False
    version_space: bool = False
    numbers: bool = True  # the errors and the bound
    theorem: bool = True  # ε, δ, the formula and the m that suffices
    chart: ChartName = "learning-curve"
    proof_step: Annotated[int, Meta(ge=1, le=PROOF_STEPS)] = 1
    log_axes: bool = False
    all_learners: bool = False  # on the learning curve
    trials: Annotated[int, Meta(ge=0, le=1_000_000)] = 10_000  # in the histogram, unasked
    zoom: Zoom | None = None
    against: Against = "m"  # what the chart of the coins runs along
    shattering_page: Literal["gallery", "growth", "vc-bound"] = "gallery"


def check_view(view: View) -> None:
    for low, high in filter(None, (view.zoom.x, view.zoom.y) if view.zoom else ()):
        if high - low < max(1e-30, 1e-12 * abs(high)):
            raise Refusal(f"zoom: expected low below high, got {low} and {high}")

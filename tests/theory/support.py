"""Reference values, scenes to test on, and slow but plain second opinions."""

import json
from math import inf
from pathlib import Path

import numpy as np
from scipy import stats

from pacgui.scene.distributions import (
    ExponentialAxis,
    NormalAxis,
    Painting,
    Part,
    Parts,
    PointAxis,
    Table,
    UniformAxis,
)
from pacgui.scene.model import Sample, Scene
from pacgui.theory.classes.boxes.concepts import Interval, Rectangle, Threshold
from pacgui.theory.classes.registry import CLASSES

DATA = Path(__file__).parents[1] / "data"
REFERENCE = json.loads((DATA / "reference-values.json").read_text(encoding="utf-8"))

# Statistical tests are seeded, so they cannot flicker. A right answer is this unlikely to be
# rejected when a seed changes.
UNLIKELY = 1e-5

TARGETS = {
    "threshold": Threshold(0.4),
    "interval": Interval((0.3, 0.75)),
    "rectangle": Rectangle((0.2, 0.8), (0.25, 0.75)),
}
BOXES = {kind: CLASSES[kind] for kind in TARGETS}
THRESHOLD, INTERVAL, RECTANGLE = BOXES.values()
BOX_LEARNERS = [learner.name for learner in RECTANGLE.learners]
PAINTING = Painting(("0190", "2305", "0011"))


def scene_of(target="rectangle", size=0, seed=1, **fields):
    fields.setdefault("sample", Sample(seed, size))
    return Scene(target=TARGETS.get(target, target), **fields)


def every_family(dims):
    """Overlapping parts of each family, with atoms on the edges of `TARGETS`."""
    parts = [
        (NormalAxis(0.35, 0.1), UniformAxis(0.1, 0.6), 3),
        (ExponentialAxis(4, 0.3), NormalAxis(0.6, 0.2), 2),
        (UniformAxis(0.5, 1), PointAxis(0.25), 1),
        (PointAxis(0.75), ExponentialAxis(3), 0.5),
    ]
    return Parts(tuple(Part(x, y if dims == 2 else None, weight) for x, y, weight in parts))


def table(positive=None):
    """Sixty rows on a coarse grid, so with many ties, labelled by `positive(x, y)` if given."""
    rows = (np.random.default_rng(5).integers(0, 11, (60, 2)) / 10).tolist()
    lines = [f"{x},{y}" + (f",{int(positive(x, y))}" if positive else "") for x, y in rows]
    return Table("a", "b", "c" if positive else None, data="\n".join(lines))


def scipy_mass(parts, box):
    total = sum(part.weight for part in parts)
    return sum(
        part.weight / total * np.prod(list(map(_axis_mass, (part.x, part.y), box.low, box.high)))
        for part in parts
    )


def _axis_mass(axis, low, high):
    match axis:
        case PointAxis():
            return float(low <= axis.at <= high)
        case UniformAxis():
            law = stats.uniform, axis.low, axis.high - axis.low
        case NormalAxis():
            law = stats.norm, axis.mean, axis.sd
        case ExponentialAxis():
            law = stats.expon, axis.start, 1 / axis.rate
    below, upto = law[0].cdf([low, high], *law[1:])
    return max(0.0, upto - below)


def awkward_sides(rng, values, dims, count):
    """Lows and highs among `values` and ±∞, in any order, so that many boxes are empty."""
    return rng.choice([*values, -inf, inf], (2, dims, count))


def same_distribution(first, second):
    """By the Kolmogorov–Smirnov test, once rounding no longer tells equal atoms apart."""
    first, second = np.round(first, 10), np.round(second, 10)
    return stats.ks_2samp(first, second, method="asymp").pvalue > UNLIKELY


def plausible(hits, n, probability):
    return stats.binomtest(int(hits), n, probability).pvalue > UNLIKELY

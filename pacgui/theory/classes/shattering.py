"""Which labellings of a few points a class can realise."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pacgui.theory.arrays import Floats
from pacgui.theory.classes.tightest import tightest_fit
from pacgui.theory.geometry.boxes import Box, ConceptClass


@dataclass(frozen=True)
class Labelling:
    """Any box that holds the positives holds their tightest fit, and so each `forbidding` point."""

    labels: tuple[bool, ...]
    tightest: Box
    forbidding: tuple[int, ...]  # the negative points in the tightest fit

    @property
    def realisable(self) -> bool:
        return not self.forbidding


def labellings(concept_class: ConceptClass, points: Floats) -> list[Labelling]:
    """All 2^n of them, those with fewer positives first."""
    n = points.shape[1]
    chosen = [each for size in range(n + 1) for each in combinations(range(n), size)]
    labels = np.array([[point in each for point in range(n)] for each in chosen], bool)
    samples = np.repeat(points[:, None], len(chosen), axis=1)
    fits = tightest_fit(concept_class, samples, labels)
    caught = fits.contain(samples) & ~labels
    return [
        Labelling(tuple(row), fits[index], tuple(np.flatnonzero(caught[index]).tolist()))
        for index, row in enumerate(labels.tolist())
    ]

"""Where labels come from, and the exact error of a box against them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Protocol

import numpy as np

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.tightest import tightest_fit
from pacgui.theory.distributions.mixture import Draw, Mixture
from pacgui.theory.distributions.rows import RangeCounter
from pacgui.theory.geometry.boxes import Box, Boxes, ConceptClass

_ROUNDING = 1e-15  # relative to the masses whose difference is the error


class Labeller(Protocol):
    @property
    def box(self) -> Box | None:
        """A member of the class that gives every label, if there is one (realisability)."""

    @property
    def mass(self) -> float:
        """p, the probability of a positive label."""

    def labels(self, draw: Draw) -> Bools: ...

    def errors(self, hypotheses: Boxes) -> Floats:
        """D(h ≠ f) for each h."""


@dataclass(frozen=True, eq=False)
class Concept:
    """The target f, a union of one or two boxes, with errors weighed by `distribution`."""

    pieces: tuple[Box, ...]
    distribution: Mixture

    @cached_property
    def box(self) -> Box | None:
        """Two pieces make one box if one holds the other, or if they meet and line up."""
        first, last = self.pieces[0], self.pieces[-1]
        hull = Box(tuple(map(min, first.low, last.low)), tuple(map(max, first.high, last.high)))
        differing = sum(a != b for a, b in zip(first.spans, last.spans, strict=True))
        joined = differing <= 1 and not (first & last).empty
        return hull if joined or hull in self.pieces else None

    @cached_property
    def mass(self) -> float:
        mass = sum(sign * self.distribution.mass(box) for sign, box in self._terms())
        return min(mass, 1.0)

    def contains(self, points: Floats) -> Bools:
        inside = self.pieces[0].contains(points)
        for piece in self.pieces[1:]:
            inside |= piece.contains(points)
        return inside

    def labels(self, draw: Draw) -> Bools:
        return self.contains(draw.points)

    def errors(self, hypotheses: Boxes) -> Floats:
        masses = self.distribution.masses
        own = masses(hypotheses)
        if self.box is not None and hypotheses.within(self.box):
            errors = self.mass - own
        else:
            shared = sum(sign * masses(hypotheses & box) for sign, box in self._terms())
            errors = self.mass + own - 2 * shared
        errors[errors < _ROUNDING * (self.mass + own)] = 0.0
        return np.minimum(errors, 1.0)

    def _terms(self) -> list[tuple[int, Box]]:
        """Inclusion and exclusion, in case the two pieces overlap."""
        first, *rest = self.pieces
        return [(1, piece) for piece in self.pieces] + [(-1, first & piece) for piece in rest]


class RowLabels:
    """Labels that come with the rows of a table."""

    def __init__(self, concept_class: ConceptClass, points: Floats, positive: Bools) -> None:
        self._positive = positive
        self._positives = RangeCounter(points[:, positive])
        self._negatives = RangeCounter(points[:, ~positive])
        self.mass = float(positive.mean())
        fit = tightest_fit(concept_class, points[:, None], positive[None])
        self.intruders = int(self._negatives.count(fit)[0])  # negative rows among the positives
        self.box = None if self.intruders else fit[0]

    def labels(self, draw: Draw) -> Bools:
        return self._positive[draw.parts]

    def errors(self, hypotheses: Boxes) -> Floats:
        missed = np.count_nonzero(self._positive) - self._positives.count(hypotheses)
        return (missed + self._negatives.count(hypotheses)) / len(self._positive)


NoiseKind = Literal["one-sided", "symmetric"]


@dataclass(frozen=True)
class LabelNoise:
    """Turns a label over with probability `rate`: any label, or positive ones only."""

    kind: NoiseKind
    rate: float

    def flips(self, labels: Bools, noise_draws: Floats) -> Bools:
        unlucky = noise_draws < self.rate
        return unlucky & labels if self.kind == "one-sided" else unlucky

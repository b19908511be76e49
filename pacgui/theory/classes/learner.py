"""What every learner provides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.geometry.boxes import Boxes, ConceptClass

FitFunction = Callable[[ConceptClass, Floats, Bools], Boxes]


@dataclass(frozen=True, eq=False)
class Learner:
    """A rule that returns a box consistent with the sample whenever there is one.

    `fit(concept_class, points, labels)` takes many samples at once: points of shape
    (axes, samples, m) and labels of shape (samples, m). It returns one box for each sample.
    """

    name: str  # in scene files
    title: str  # on screen
    rule: str  # one sentence, shown as a tooltip
    fit: FitFunction
    # Whether it still minimises the training error when no box is consistent.
    tolerates_mistakes: bool = False
    # The largest sample that it takes, by class, where that is below the general limit.
    limits: Mapping[str, int] = field(default_factory=dict)
    # The time for one sample of m points, roughly, in units of drawing one point.
    cost: Callable[[ConceptClass, int], float] = lambda concept_class, m: m

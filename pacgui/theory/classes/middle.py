"""The middle fit: each side halfway between the tightest and the widest."""

import numpy as np

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.learner import Learner
from pacgui.theory.classes.tightest import tightest_fit
from pacgui.theory.classes.widest import grown
from pacgui.theory.geometry.boxes import Boxes, ConceptClass


def middle_fit(concept_class: ConceptClass, points: Floats, labels: Bools) -> Boxes:
    tight = tightest_fit(concept_class, points, labels)
    wide = grown(tight, points, labels)
    return Boxes(_halfway(tight.low, wide.low), _halfway(tight.high, wide.high))


def _halfway(tight: Floats, wide: Floats) -> Floats:
    return (tight + np.where(np.isfinite(wide), wide, tight)) / 2


MIDDLE = Learner(
    name="middle",
    title="Middle fit",
    rule="Halfway between the tightest and the widest fit; a side that nothing stops stays tight.",
    fit=middle_fit,
)

"""The classes on offer. To add one, write its module and list it here."""

from typing import TYPE_CHECKING, Union

from pacgui.theory.classes.boxes.classes import IntervalClass, RectangleClass, ThresholdClass
from pacgui.theory.classes.boxes.grid import GridClass
from pacgui.theory.classes.concept import Concept
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.classes.convex import ConvexClass
from pacgui.theory.classes.half_planes.half_planes import HalfPlaneClass
from pacgui.theory.classes.intervals.unions import IntervalsClass
from pacgui.theory.classes.stumps.stumps import StumpsClass

_ALL = (
    ThresholdClass(),
    IntervalClass(),
    RectangleClass(),
    HalfPlaneClass(),
    ConvexClass(),
    GridClass(),
    StumpsClass(),
    IntervalsClass(),
)

# All that a learner can choose from, and those of them that have targets of their own.
HYPOTHESES: dict[str, ConceptClass] = {each.tag: each for each in _ALL}
CLASSES = {name: each for name, each in HYPOTHESES.items() if hasattr(each, "concept")}
SETTINGS = [each.setting for each in HYPOTHESES.values() if each.setting]
_OWN_CLASSES = {each.concept: each for each in CLASSES.values()}

# For a file's schema, which must name every record that it may hold.
if TYPE_CHECKING:
    AnyConcept = Concept
    AnyClass = ConceptClass
else:
    AnyConcept = Union[*_OWN_CLASSES]
    AnyClass = Union[*map(type, _ALL)]


def class_of(concept: Concept) -> ConceptClass:
    return _OWN_CLASSES[type(concept)]

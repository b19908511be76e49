"""What the pictures prove, kept apart from what takes an argument."""

from pacgui.labs.shattering import Survey
from pacgui.theory.geometry.boxes import INTERVAL, THRESHOLD, ConceptClass
from pacgui.ui.kit.words import tr


def finding(survey: Survey) -> str:
    n = survey.size
    if not n:
        return tr("Add a point to begin.")
    if survey.shattered:
        return tr("Shattered: so the VC dimension is at least {n}.", n=n)
    if n <= survey.concept_class.k:
        return tr("Not shattered, but {n} points can be: move them.", n=n)
    return tr("Not shattered. To rule out every other arrangement takes an argument:")


def conclusion(concept_class: ConceptClass) -> str:
    if concept_class == THRESHOLD:
        return tr(
            "Thresholds have VC dimension 1. One point can be shattered, but no two: "
            "a threshold that holds the left one holds the right one too."
        )
    if concept_class == INTERVAL:
        return tr(
            "Intervals have VC dimension 2. Two points can be shattered, but no three: "
            "an interval that holds the outer two holds the middle one too."
        )
    return tr(
        "Rectangles have VC dimension 4. A diamond can be shattered, but no five points: "
        "a rectangle that holds a leftmost, a rightmost, a lowest and a highest one holds all five."
    )

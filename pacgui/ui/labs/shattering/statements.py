"""What the pictures prove, kept apart from what takes an argument."""

from pacgui.labs.shattering import Survey
from pacgui.ui.kit.words import tr


def finding(survey: Survey) -> str:
    n = survey.size
    if not n:
        return tr("Add a point to begin.")
    if survey.shattered:
        return tr("Shattered: so the VC dimension is at least {n}.", n=n)
    if n <= (survey.concept_class.vc_dimension or n):
        return tr("Not shattered, but {n} points can be: move them.", n=n)
    return tr("Not shattered. To rule out every other arrangement takes an argument:")

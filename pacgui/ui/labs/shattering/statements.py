"""What the pictures prove, kept apart from what takes an argument."""

from pacgui.labs.growth import most_labellings
from pacgui.labs.shattering import Survey
from pacgui.scene.model import Scene
from pacgui.ui.kit.words import count, tr
from pacgui.ui.wording import titles


def class_in_words(scene: Scene, with_setting: bool) -> str:
    """Empty where the toolbar's choice of target says it all."""
    concept_class, setting = scene.concept_class, scene.concept_class.setting
    if scene.in_own_class and not setting:
        return ""
    value = f", {titles.setting(scene)}" if setting and with_setting else ""
    return tr("The learner’s class: {name}", name=tr(concept_class.title) + value)


def tally(survey: Survey) -> str:
    if survey.realised is None:
        return tr("Labellings realised: not counted")
    return tr(
        "Labellings realised: {realised} of {all}",
        realised=count(survey.realised),
        all=count(2**survey.size),
    )


def finding(survey: Survey) -> str:
    n = survey.size
    if not n:
        return tr("Add a point to begin.")
    if survey.realised is None:
        return tr("This class’s labellings are not counted, only bounded.")
    if survey.shattered:
        return tr("Shattered: so the VC dimension is at least {n}.", n=n)
    if most_labellings(survey.concept_class, n) == 2**n:
        return tr("Not shattered, but {n} points can be: move them.", n=n)
    return tr("Not shattered. To rule out every other arrangement takes an argument:")

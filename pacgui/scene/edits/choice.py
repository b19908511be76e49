"""Edits of how k is chosen."""

from msgspec.structs import replace

from pacgui.refusal import Refusal
from pacgui.scene.model import Scene


def set_choice(scene: Scene, **changes: object) -> Scene:
    """With these keys of `[choice]` changed."""
    if not scene.concept_class.nested:
        raise Refusal("the learner's class has no k to choose")
    return replace(scene, choice=replace(scene.choice, **changes))

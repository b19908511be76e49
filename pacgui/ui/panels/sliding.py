"""Ties a slider to the session."""

from collections.abc import Callable

from msgspec.structs import replace

from pacgui.scene.model import Scene
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.session.session import Session


def drives(slider: Slider, session: Session, edit: Callable[[Scene, float], Scene]) -> Slider:
    """One slide is one gesture."""
    # Where a slide snaps the target, each value starts from the target as it was before the slide.
    first = last = session.scene.target

    def choose(value: float) -> None:
        nonlocal first, last
        if session.scene.target != last:
            first = session.scene.target
        scene = edit(session.scene, value)
        if scene.hypotheses != session.scene.hypotheses:
            scene = edit(replace(session.scene, target=first), value)
        session.edit(scene)
        last = session.scene.target

    slider.sliderPressed.connect(lambda: session.begin(slider))
    slider.sliderReleased.connect(lambda: session.end(slider))
    slider.chosen.connect(choose)
    session.interrupted.connect(lambda: slider.setSliderDown(False))
    return slider

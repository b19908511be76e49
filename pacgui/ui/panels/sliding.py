"""Ties a slider to the session."""

from collections.abc import Callable

from pacgui.scene.model import Scene
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.session.session import Session


def drives(slider: Slider, session: Session, edit: Callable[[Scene, float], Scene]) -> Slider:
    """One slide is one gesture."""
    slider.sliderPressed.connect(lambda: session.begin(slider))
    slider.sliderReleased.connect(lambda: session.end(slider))
    slider.chosen.connect(lambda value: session.edit(edit(session.scene, value)))
    session.interrupted.connect(lambda: slider.setSliderDown(False))
    return slider

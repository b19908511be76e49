"""Changes to the noise on the labels."""

from msgspec.structs import replace

from pacgui.scene.model import Noise, Scene


def set_noise_rate(scene: Scene, rate: float) -> Scene:
    """The noise keeps its kind. Where there was none, it is symmetric."""
    return replace(scene, noise=Noise(scene.noise.kind if scene.noise else "symmetric", rate))

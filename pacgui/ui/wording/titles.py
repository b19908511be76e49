"""What the scene's choices are called."""

from pacgui.scene.model import Scene
from pacgui.theory.classes.registry import LEARNERS
from pacgui.theory.labellers import NoiseKind
from pacgui.ui.kit.words import later, tr

DISTRIBUTIONS = {
    "uniform": later("uniform"),
    "bell": later("bell"),
    "clusters": later("clusters"),
    "skewed": later("skewed"),
    "grid": later("grid of atoms"),
    "cross": later("cross"),
    "mixture": later("mixture"),
    "painted": later("painted"),
    "table": later("table"),
}
NOISES: dict[NoiseKind, str] = {"one-sided": later("one-sided"), "symmetric": later("symmetric")}


def distribution(scene: Scene) -> str:
    return tr("Distribution: {name}", name=tr(DISTRIBUTIONS[scene.distribution.tag]))


def learner(scene: Scene) -> str:
    return tr("Learner: {name}", name=tr(LEARNERS[scene.learner].title))


def noise(scene: Scene) -> str:
    return tr("Noise: {name}", name=tr(NOISES[scene.noise.kind] if scene.noise else "none"))


def test_distribution(scene: Scene) -> str:
    spec = scene.test_distribution
    name = DISTRIBUTIONS[spec.tag] if spec else "as in training"
    return tr("Test distribution: {name}", name=tr(name))

"""What the scene's choices are called."""

from pacgui.phrases import translatable
from pacgui.scene.model import Scene
from pacgui.theory.labellers import NoiseKind
from pacgui.ui.kit.words import tr

DISTRIBUTIONS = {
    "uniform": translatable("uniform"),
    "bell": translatable("bell"),
    "clusters": translatable("clusters"),
    "skewed": translatable("skewed"),
    "grid": translatable("grid of atoms"),
    "cross": translatable("cross"),
    "ring": translatable("ring of atoms"),
    "mixture": translatable("mixture"),
    "painted": translatable("painted"),
    "table": translatable("table"),
}
NOISES: dict[NoiseKind, str] = {
    "one-sided": translatable("one-sided"),
    "symmetric": translatable("symmetric"),
}


def distribution(scene: Scene) -> str:
    return tr("Distribution: {name}", name=tr(DISTRIBUTIONS[scene.distribution.tag]))


def target_class(scene: Scene) -> str:
    return tr("Class: {name}", name=tr(scene.target_class.title))


def hypotheses(scene: Scene) -> str:
    return tr("Learner’s class: {name}", name=tr(scene.concept_class.title))


def setting(scene: Scene) -> str:
    """Such as "k = 3". Empty for a class that has none."""
    own = scene.concept_class
    return f"{own.setting.symbol} = {own.setting_value}" if own.setting else ""


def learner(scene: Scene) -> str:
    return tr("Learner: {name}", name=tr(scene.chosen_learner.title))


def noise(scene: Scene) -> str:
    return tr("Noise: {name}", name=tr(NOISES[scene.noise.kind] if scene.noise else "none"))


def test_distribution(scene: Scene) -> str:
    spec = scene.test_distribution
    name = DISTRIBUTIONS[spec.tag] if spec else "as in training"
    return tr("Test distribution: {name}", name=tr(name))

"""The respects in which one scene differs from another."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec.structs import replace

from pacgui.scene.model import Noise, Scene

Aspect = Literal[
    "class", "hypotheses", "setting", "learner", "pieces", "noise", "distribution", "test",
    "target", "m", "seed", "points", "updates", "epsilon", "delta", "choice",
]  # fmt: skip
# What a theorem may assume.
ASSUMPTIONS: tuple[Aspect, ...] = (
    "class", "hypotheses", "learner", "pieces", "noise", "distribution", "test", "choice",
)  # fmt: skip
PROBLEM: tuple[Aspect, ...] = (*ASSUMPTIONS, "setting", "target")
SAMPLE: tuple[Aspect, ...] = "m", "seed", "points"


def noise_of(scene: Scene) -> Noise | None:
    """A rate of 0 is no noise."""
    return scene.noise if scene.noise and scene.noise.rate else None


def size_of(scene: Scene) -> int:
    """The number of points that the learner sees."""
    sample = scene.sample
    removed = {index for index in sample.removed if index < sample.size}
    return sample.size - len(removed) + len(sample.placed)


_VALUES: dict[Aspect, Callable[[Scene], object]] = {
    "class": lambda scene: scene.target_class,
    "hypotheses": lambda scene: scene.concept_class.tag,
    "setting": lambda scene: scene.concept_class.setting_value,
    "learner": lambda scene: (scene.concept_class.tag, scene.chosen_learner.name),
    "choice": lambda scene: scene.choice.by and scene.choice,
    "pieces": lambda scene: len(scene.target.pieces),
    "noise": noise_of,
    "distribution": lambda scene: scene.distribution,
    "test": lambda scene: scene.test_distribution,
    "target": lambda scene: scene.target,
    "m": size_of,
    "seed": lambda scene: scene.sample.seed,
    "points": lambda scene: replace(
        scene.sample, seed=0, size=0, seen=False, target_moved=False, distribution_edited=False
    ),
    "updates": lambda scene: scene.stop_after,
    "epsilon": lambda scene: scene.epsilon,
    "delta": lambda scene: scene.delta,
}


def differences(scene: Scene, other: Scene, aspects: Iterable[Aspect]) -> list[Aspect]:
    """Without those that follow from another, as the target does from its class."""
    found = [each for each in aspects if _VALUES[each](scene) != _VALUES[each](other)]
    implied = {
        "hypotheses": "class" in found and scene.in_own_class,
        "setting": scene.concept_class.setting is None or scene.choice.by is not None,
        "choice": not scene.concept_class.nested,
        "learner": scene.concept_class.tag != other.concept_class.tag and scene.learner is None,
        "pieces": "class" in found and len(scene.target.pieces) == 1,
        "target": "class" in found or "pieces" in found,
        "points": "m" in found or "seed" in found,
        "updates": not scene.chosen_learner.has_steps,
    }
    return [each for each in found if not implied.get(each)]

"""A setting in a few words, by what sets it apart from another."""

from collections.abc import Callable, Sequence

from pacgui.scene.differences import Aspect, noise_of, size_of
from pacgui.scene.distributions import Distribution
from pacgui.scene.model import Scene
from pacgui.scene.pins import Curve, Ghost
from pacgui.ui.kit.look import look
from pacgui.ui.kit.words import count, stated_percent, tr
from pacgui.ui.wording import choice, titles


def in_passing(title: str) -> str:
    """A title, for the middle of a line. German nouns keep their capitals."""
    return tr(title) if look.language == "de" else tr(title).lower()


def described(scene: Scene, other: Scene, aspects: Sequence[Aspect]) -> list[str]:
    """What `scene` has in each of these respects, in which it differs from `other`."""
    test = scene.test_distribution
    texts: dict[Aspect, Callable[[], str]] = {
        "class": lambda: in_passing(scene.target_class.title),
        "hypotheses": lambda: tr("h from “{name}”", name=in_passing(scene.concept_class.title)),
        "setting": lambda: titles.setting(scene),
        "choice": lambda: choice.in_full(scene),
        "learner": lambda: in_passing(scene.chosen_learner.title),
        "pieces": lambda: (
            tr("target in one piece")
            if len(scene.target.pieces) == 1
            else tr("target in two pieces")
        ),
        "noise": lambda: _noise(scene, other),
        "distribution": lambda: (
            tr("another distribution")
            if scene.distribution.tag == other.distribution.tag
            else tr("distribution “{name}”", name=_name(scene.distribution))
        ),
        "test": lambda: (
            tr("tested on “{name}”", name=_name(test)) if test else tr("tested as trained")
        ),
        "target": lambda: tr("another target"),
        "m": lambda: f"m = {count(size_of(scene))}",
        "seed": lambda: tr("seed {seed}", seed=scene.sample.seed),
        "points": lambda: tr("another sample"),
        "updates": lambda: _steps(scene),
        "epsilon": lambda: f"ε = {stated_percent(scene.epsilon)}",
        "delta": lambda: f"δ = {stated_percent(scene.delta)}",
    }
    return [texts[aspect]() for aspect in aspects]


def ghost_name(ghost: Ghost, now: Scene, fits: Callable[[str], bool]) -> str:
    """What it is, and its setting. Differences that find no room become an ellipsis."""
    content, what = ghost.content, "h: " if ghost.place == "picture" else ""
    if isinstance(content, Curve):
        what = tr(content.title, share=stated_percent(content.share)) + ": "
    words = described(ghost.scene, now, ghost.differences(now)) or [tr("pinned")]
    names = [
        what + ", ".join(words[:kept] + ["…"] * (kept < len(words)))
        for kept in range(len(words), 0, -1)
    ]
    return next(filter(fits, names), names[-1])


def _steps(scene: Scene) -> str:
    done = scene.stop_after
    if scene.chosen_learner.has_rounds:
        return tr("all rounds") if done is None else tr("round {t}", t=count(done))
    return tr("all updates") if done is None else tr("updates: {n}", n=count(done))


def _name(spec: Distribution) -> str:
    return tr(titles.DISTRIBUTIONS[spec.tag])


def _noise(scene: Scene, other: Scene) -> str:
    noise = noise_of(scene)
    if noise is None:
        return tr("no noise")
    rate = stated_percent(noise.rate)
    if noise.kind == "one-sided":
        return tr("one-sided noise {rate}", rate=rate)
    if other.noise and other.noise.kind != noise.kind:
        return tr("symmetric noise {rate}", rate=rate)
    return tr("noise {rate}", rate=rate)

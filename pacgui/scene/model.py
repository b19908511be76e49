"""The scene: all that the user chose. Labels, hypothesis and errors are derived, never stored."""

from typing import Annotated

from msgspec import Meta

from pacgui.scene.distributions import Distribution, Table, Uniform, mixture
from pacgui.scene.records import Index, Place, Probability, Seed, Size
from pacgui.theory.choosing.choice import Choice
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.classes.learner import Learner
from pacgui.theory.classes.registry import CLASSES, AnyClass, AnyConcept, class_of
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.labellers import NoiseKind
from pacgui.theory.records import Record

MIN_CELLS, MAX_CELLS = 2, 1_000_000
MAX_COINS = 1_000_000
MAX_SHATTERED = 30
DISTRIBUTION_KEYS = ("distribution", "test_distribution")  # of a scene

Share = Annotated[float, Meta(ge=0, le=1)]
Spot = tuple[Share, Share]
# A diamond, turned a little so that its points are apart on the line as well.
_FIRST_POINTS: tuple[Spot, ...] = ((0.15, 0.55), (0.4, 0.15), (0.6, 0.85), (0.85, 0.45))


class Picked(Record, frozen=True):
    """A trial chosen for its error. Without a batch, it is the seed's own sample."""

    size: Size
    batch: Seed | None = None
    skip: Seed = 0
    target: AnyConcept | None = None
    extremes: Annotated[tuple[Place, ...], Meta(max_length=4)] = ()


class Sample(Record, frozen=True):
    seed: Seed = 0
    size: Size = 0
    placed: tuple[Place, ...] = ()
    seen: bool = False  # m was slid down to 0, so the stream is not new although no point shows
    # What follows voids the guarantee.
    flipped: tuple[Index, ...] = ()  # placed points
    flipped_drawn: tuple[Index, ...] = ()
    removed: tuple[Index, ...] = ()  # drawn points
    target_moved: bool = False
    distribution_edited: bool = False
    picked: Picked | None = None


class Noise(Record, frozen=True):
    kind: NoiseKind
    rate: Annotated[float, Meta(ge=0, lt=1)]


class Cells(Record, frozen=True):
    """The equally likely points on which all functions are set against thresholds."""

    n: Annotated[int, Meta(ge=MIN_CELLS, le=MAX_CELLS)] = 50


class Coins(Record, frozen=True):
    """Independent coins, each flipped as often as the sample has points."""

    count: Annotated[int, Meta(ge=1, le=MAX_COINS)] = 100
    bias: Probability = 0.5  # of heads


class Shattering(Record, frozen=True):
    """The points that the class is asked to label in every way. On the line only x counts."""

    points: Annotated[tuple[Spot, ...], Meta(max_length=MAX_SHATTERED)] = _FIRST_POINTS


class Scene(Record, frozen=True, kw_only=True):
    epsilon: Probability = 0.1
    delta: Probability = 0.05
    learner: str | None = None  # by default, the first of its class
    stop_after: Annotated[int, Meta(ge=0)] | None = None  # steps, for a learner that has them
    target: AnyConcept
    hypotheses: AnyClass | None = None  # by default, the target's own class
    choice: Choice = Choice()  # of k, for a nested class
    distribution: Distribution = Uniform()
    sample: Sample = Sample()
    noise: Noise | None = None
    test_distribution: Distribution | None = None
    guess: AnyConcept | None = None  # the class's own, made while the target is hidden
    cells: Cells = Cells()
    coins: Coins = Coins()
    shattering: Shattering = Shattering()

    @property
    def target_class(self) -> ConceptClass:
        return class_of(self.target)

    @property
    def concept_class(self) -> ConceptClass:
        """The class that the learner chooses from."""
        if (chosen := self.hypotheses or self.target_class).setting is None:
            return chosen
        if self.choice.by and chosen.nested:
            return chosen.with_setting(self.choice.largest)
        spec = self.distribution
        table = mixture(spec, self.dims).reach if isinstance(spec, Table) else None
        return chosen.suited(self.target, table)

    @property
    def in_own_class(self) -> bool:
        """Whether the learner's class is of the target's kind, whatever its setting."""
        return self.hypotheses is None or self.hypotheses.tag == self.target_class.tag

    @property
    def dims(self) -> int:
        return self.target_class.dims

    @property
    def chosen_learner(self) -> Learner:
        learner = self.concept_class.learner(self.learner)
        assert learner is not None, "`checks` refuses such a scene"
        return learner


OPENING_SCENE = Scene(
    target=CLASSES["rectangle"].usual_target(Box.of((0, 1), (0, 1))),
    sample=Sample(seed=7, size=100),
)

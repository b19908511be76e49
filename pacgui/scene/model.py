"""The scene: all that the user chose. Labels, hypothesis and errors are derived, never stored."""

from typing import Annotated

from msgspec import Meta

from pacgui.scene.distributions import Distribution, Uniform
from pacgui.scene.records import FORMAT, Index, Place, Probability, Record, Seed, Size
from pacgui.scene.targets import Rectangle, Target
from pacgui.theory.classes.tightest import TIGHTEST
from pacgui.theory.geometry.boxes import CLASSES, ConceptClass
from pacgui.theory.labellers import NoiseKind

MIN_CELLS, MAX_CELLS = 2, 1_000_000
MAX_SHATTERED = 6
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
    target: Target | None = None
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


class Shattering(Record, frozen=True):
    """The points that the class is asked to label in every way. On the line only x counts."""

    points: Annotated[tuple[Spot, ...], Meta(max_length=MAX_SHATTERED)] = _FIRST_POINTS


class Scene(Record, frozen=True, kw_only=True):
    format: int = FORMAT
    epsilon: Probability = 0.1
    delta: Probability = 0.05
    learner: str = TIGHTEST.name
    target: Target
    distribution: Distribution = Uniform()
    sample: Sample = Sample()
    noise: Noise | None = None
    test_distribution: Distribution | None = None
    guess: Target | None = None  # the class's own, made while the target is hidden
    cells: Cells = Cells()
    shattering: Shattering = Shattering()

    @property
    def concept_class(self) -> ConceptClass:
        return CLASSES[self.target.tag]


OPENING_SCENE = Scene(target=Rectangle((0.2, 0.8), (0.25, 0.75)), sample=Sample(seed=7, size=100))

"""The limits of what a scene records."""

from typing import Annotated

from msgspec import Meta

from pacgui.refusal import MAX_COORDINATE

MAX_POINTS = 1_000_000
MAX_TRIALS = 100_000_000
MAX_PARTS = 10_000
MAX_SEED = 2**63 - 1  # TOML's largest integer
MIN_PROBABILITY = 1e-290  # below it, the sample size overflows floating point

Positive = Annotated[float, Meta(ge=1 / MAX_COORDINATE, le=MAX_COORDINATE)]
Probability = Annotated[float, Meta(gt=0, lt=1)]
Index = Annotated[int, Meta(ge=0, lt=MAX_POINTS)]
Size = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
# A point on the line, or in the plane. `checks` holds it in range: msgspec 0.23 crashes on a union
# of a constrained number and a tuple.
Place = float | tuple[float, float]


def coordinates(place: Place) -> tuple[float, ...]:
    return place if isinstance(place, tuple) else (place,)


def as_place(point: tuple[float, ...]) -> Place:
    return point[0] if len(point) == 1 else (point[0], point[1])

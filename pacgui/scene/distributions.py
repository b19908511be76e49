"""Distributions as a scene records them, the presets, and the mixtures that they stand for."""

from functools import lru_cache
from io import StringIO
from math import cos, pi, sin
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from pacgui.refusal import MAX_COORDINATE
from pacgui.scene.records import MAX_PARTS, Positive
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.distributions.marginals import Family, Marginals
from pacgui.theory.distributions.mixture import Mixture
from pacgui.theory.distributions.painted import Painted
from pacgui.theory.distributions.rows import Rows
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.records import Coordinate, Kinded, Pair, Record

MAX_PAINTING_SIDE = 256  # along one axis of a painting


class UniformAxis(Kinded, frozen=True, tag="uniform", omit_defaults=False):
    low: Coordinate = 0.0
    high: Coordinate = 1.0


class NormalAxis(Kinded, frozen=True, tag="normal"):
    mean: Coordinate
    sd: Positive


class ExponentialAxis(Kinded, frozen=True, tag="exponential"):
    rate: Positive
    start: Coordinate = 0.0


class PointAxis(Kinded, frozen=True, tag="point"):
    at: Coordinate


Axis = UniformAxis | NormalAxis | ExponentialAxis | PointAxis


class Part(Record, frozen=True):
    x: Axis
    y: Axis | None = None
    weight: Annotated[float, Meta(ge=0, le=MAX_COORDINATE)] = 1.0


class Parts(Kinded, frozen=True, tag="mixture"):
    parts: Annotated[tuple[Part, ...], Meta(min_length=1, max_length=MAX_PARTS)]


class Painting(Kinded, frozen=True, tag="painted"):
    """Rows of digits, the top row first, that weigh equal cells of the area `x` by `y`."""

    cells: Annotated[
        tuple[Annotated[str, Meta(pattern=r"\A[0-9]+\Z", max_length=MAX_PAINTING_SIDE)], ...],
        Meta(min_length=1, max_length=MAX_PAINTING_SIDE),
    ]
    x: Pair = (0.0, 1.0)
    y: Pair = (0.0, 1.0)


class Table(Kinded, frozen=True, tag="table"):
    """Equally likely rows. A file has either `file` or `data`; a loaded scene always has `data`.

    `data` has a line for each row: x, then y if it is named, then 1 or 0 if `label` is named,
    with commas between them.
    """

    x: str
    y: str | None = None
    label: str | None = None
    positive: str | None = None
    file: str | None = None
    data: str | None = None
    left_out: Annotated[int, Meta(ge=0)] = 0  # rows that lacked a value in a chosen column
    # How `file` is read, where that is not left to the reader.
    sheet: str | int | None = None
    encoding: str | None = None
    separator: str | None = None
    header: Annotated[int, Meta(ge=0)] | None = None
    first_row: Annotated[int, Meta(ge=1)] | None = None
    last_row: Annotated[int, Meta(ge=1)] | None = None
    decimal: Literal[".", ","] | None = None


class Uniform(Kinded, frozen=True, tag="uniform"): ...


class Bell(Kinded, frozen=True, tag="bell"): ...


class Clusters(Kinded, frozen=True, tag="clusters"): ...


class Skewed(Kinded, frozen=True, tag="skewed"): ...


class Grid(Kinded, frozen=True, tag="grid"): ...


class Cross(Kinded, frozen=True, tag="cross"): ...


class Ring(Kinded, frozen=True, tag="ring"): ...


Preset = Uniform | Bell | Clusters | Skewed | Grid | Cross | Ring
Distribution = Preset | Parts | Painting | Table
PRESETS: tuple[Preset, ...] = (Uniform(), Bell(), Clusters(), Skewed(), Grid(), Cross(), Ring())


def parts_of(spec: Preset | Parts, dims: int) -> tuple[Part, ...]:
    """Saved scenes name a preset and nothing more, so these numbers may never change."""
    match spec:
        case Parts():
            return spec.parts
        case Uniform():
            parts = [Part(UniformAxis(), UniformAxis())]
        case Bell():
            parts = [Part(NormalAxis(0.5, 0.16), NormalAxis(0.5, 0.16))]
        case Clusters():
            parts = [
                Part(NormalAxis(0.24, 0.07), NormalAxis(0.32, 0.09), 4),
                Part(NormalAxis(0.52, 0.06), NormalAxis(0.72, 0.08), 3),
                Part(NormalAxis(0.77, 0.07), NormalAxis(0.38, 0.10), 3),
            ]
        case Skewed():
            parts = [Part(ExponentialAxis(5, 0.1), ExponentialAxis(5, 0.1))]
        case Grid():
            count = 20 if dims == 1 else 10
            atoms = [PointAxis((i + 0.5) / count) for i in range(count)]
            parts = [Part(x, y) for x in atoms for y in (atoms if dims == 2 else [None])]
        case Cross():
            # Each arm starts further from the centre than it is wide.
            thin = UniformAxis(0.48, 0.52)
            parts = [
                Part(UniformAxis(0.22, 0.44), thin),
                Part(UniformAxis(0.56, 0.78), thin),
                Part(thin, UniformAxis(0.27, 0.44)),
                Part(thin, UniformAxis(0.56, 0.73)),
            ]
        case Ring():
            turns = (2 * pi * i / 1000 for i in range(1000))
            parts = [Part(PointAxis(0.5 + cos(t) / 4), PointAxis(0.5 + sin(t) / 4)) for t in turns]
    return tuple(Part(part.x, part.y if dims == 2 else None, part.weight) for part in parts)


@lru_cache(maxsize=4)
def mixture(spec: Distribution, dims: int) -> Mixture:
    if isinstance(spec, Table):
        return Rows(table_columns(spec)[:dims])
    if isinstance(spec, Painting):
        return Painted(levels(spec, dims), extent(spec, dims))
    parts = [part for part in parts_of(spec, dims) if part.weight > 0]
    axes = [[part.x for part in parts], [part.y for part in parts if part.y]][:dims]
    weights = np.array([part.weight for part in parts], float)
    return Mixture(weights, [_marginals(axis) for axis in axes])


@lru_cache(maxsize=2)
def table_columns(table: Table) -> Floats:
    """The table's data, a column to a row."""
    columns = np.loadtxt(StringIO(table.data), delimiter=",", ndmin=2, comments=None)
    return np.ascontiguousarray(columns.T)


def levels(painting: Painting, dims: int) -> Ints:
    """The painting's weights, indexed by x and then y."""
    digits = np.frombuffer("".join(reversed(painting.cells)).encode(), np.uint8) - ord("0")
    grid = digits.reshape(len(painting.cells), -1).T.astype(np.int64)
    return grid if dims == 2 else grid.sum(axis=1)


def extent(painting: Painting, dims: int) -> Box:
    return Box.of(*(painting.x, painting.y)[:dims])


def _marginals(axes: list[Axis]) -> Marginals:
    family, loc, scale = zip(*map(_standard_form, axes), strict=True)
    return Marginals(np.array(family), np.array(loc, float), np.array(scale, float))


def _standard_form(axis: Axis) -> tuple[Family, float, float]:
    match axis:
        case UniformAxis():
            return Family.UNIFORM, axis.low, axis.high - axis.low
        case NormalAxis():
            return Family.NORMAL, axis.mean, axis.sd
        case ExponentialAxis():
            return Family.EXPONENTIAL, axis.start, 1 / axis.rate
        case PointAxis():
            return Family.POINT, axis.at, 1.0

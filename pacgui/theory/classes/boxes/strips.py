"""The strips of the proof: from each free side inwards, the thinnest that weighs ε/k or more."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pacgui.theory.arrays import Floats
from pacgui.theory.classes.learner import Strip
from pacgui.theory.distributions.mixture import Mixture
from pacgui.theory.geometry.boxes import Box, Boxes, Side

_ROUNDING = 1e-13  # atoms whose masses add up to ε/k on paper do so here too
_FAR = 1e200  # stands for infinity, and is safe to scale
_SIGN = np.uint64(1 << 63)
_LADDER = np.uint64(1) << np.arange(0, 56, 2, dtype=np.uint64)
Keys = NDArray[np.uint64]


def strips(
    sides: tuple[Side, ...], distribution: Mixture, target: Box, epsilon: float
) -> tuple[Strip, ...]:
    """The k strips of a target that weighs more than ε."""
    needed = epsilon / len(sides) * (1 - _ROUNDING)
    inwards = np.array([-1.0 if side.upper else 1.0 for side in sides])

    corners = np.array([target.low, target.high])[..., None, None]
    # Which corner and axis the inner edge of each side's strip takes the place of.
    moved = np.zeros((2, distribution.dims, len(sides), 1), bool)
    for row, side in enumerate(sides):
        moved[int(not side.upper), side.axis, row] = True

    def masses(depths: Floats) -> Floats:
        """For inner edges at `inwards * depths`, of shape (sides, n)."""
        boxes = np.where(moved, inwards[:, None] * depths, corners).reshape(
            2, distribution.dims, -1
        )
        return distribution.masses(Boxes(*boxes)).reshape(depths.shape)

    start = np.maximum(inwards * [target.edge(side) for side in sides], -_FAR)
    end = inwards * [target.edge(side.opposite) for side in sides]
    jumps = [
        way * distribution.axes[side.axis].atoms[:: int(way)]
        for side, way in zip(sides, inwards, strict=True)
    ]
    depths = _first_reaching(masses, needed, start, end, jumps, distribution.mass_cost <= 200)

    # Undo the allowance for rounding, so that an edge at 0.25 on paper is at 0.25.
    # An edge that would gain no mass by it lies on an atom, and stays there.
    tidy = np.array([float(f"{depth:.12g}") for depth in depths])
    found, tidied = masses(np.stack([depths, tidy], axis=1)).T
    keep = (tidied > found) & (tidied <= epsilon / len(sides) * (1 + _ROUNDING))
    edges = (inwards * np.where(keep, tidy, depths) + 0.0).tolist()
    return tuple(
        Strip(side, edge, target.with_edge(side.opposite, edge), float(mass))
        for side, edge, mass in zip(sides, edges, np.where(keep, tidied, found), strict=True)
    )


def _first_reaching(
    rising: Callable[[Floats], Floats],
    needed: float,
    start: Floats,
    end: Floats,
    jumps: list[Floats],
    lavish: bool,
) -> Floats:
    """For each row, the least x from start to end at which a rising function has reached `needed`.

    It searches the floats themselves, so that it lands exactly on one of the row's `jumps`. Probes
    are spread evenly, and at both sides of some jumps. If they are cheap enough to be `lavish`
    with, they also close in around the secant's estimate.
    """
    rows, one = np.arange(len(start)), np.uint64(1)
    rungs = np.arange(25 if lavish else 5, dtype=np.uint64)
    light, heavy = _keys(start) - one, _keys(end)
    estimate = None
    while True:
        gap = (heavy - light)[:, None]
        steps = np.minimum((gap // rungs[-1] + one) * rungs, gap)
        if any(map(len, jumps)):
            brackets = zip(jumps, _floats(light), _floats(heavy), strict=True)
            at = _keys(np.array([_some(*bracket, len(rungs) // 2) for bracket in brackets]))
            at = np.clip(at, light[:, None] + one, heavy[:, None]) - light[:, None]
            steps = np.sort(np.concatenate([steps, at - one, at], axis=1))
        if lavish and estimate is not None:
            near = (np.clip(_keys(estimate), light, heavy) - light)[:, None]
            ladder = near - np.minimum(_LADDER, near), near + np.minimum(_LADDER, gap - near)
            steps = np.sort(np.concatenate([steps, *ladder], axis=1))
        probes = light[:, None] + steps
        places = _floats(probes)
        values = rising(places)
        enough = (values >= needed) & (steps > 0) | (steps == gap)
        first = enough.argmax(axis=1)
        light, heavy = probes[rows, first - 1], probes[rows, first]
        below, rise = values[rows, first - 1], values[rows, first] - values[rows, first - 1]
        low, high = places[rows, first - 1], places[rows, first]
        if ((heavy - light == 1) | (rise <= needed * _ROUNDING / 4)).all():
            return np.asarray(high)
        estimate = low + (high - low) * np.minimum(needed - below, rise) / np.maximum(rise, 1e-300)


def _some(values: Floats, low: float, high: float, count: int) -> Floats:
    """So many of the sorted values in (low, high], evenly by rank, or `high` if there are none."""
    start, stop = np.searchsorted(values, (low, high), side="right")
    if start == stop:
        return np.full(count, high)
    return np.asarray(values[start + (stop - start) * np.arange(1, 2 * count, 2) // (2 * count)])


def _keys(values: Floats) -> Keys:
    """Whole numbers in the order of the floats, with neighbours one apart."""
    bits = values.view(np.uint64)
    return np.where(bits >= _SIGN, _SIGN - (bits ^ _SIGN), bits | _SIGN)


def _floats(keys: Keys) -> Floats:
    values = np.where(keys >= _SIGN, keys ^ _SIGN, (_SIGN - keys) | _SIGN).view(np.float64)
    return np.asarray(np.clip(values, -_FAR, _FAR))

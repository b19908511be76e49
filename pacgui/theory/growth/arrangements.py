"""Places in the unit square for any number of points, which give them many labellings."""

from itertools import product
from math import cos, pi, sin

import numpy as np

from pacgui.theory.growth.counting import by_rectangles

Spots = tuple[tuple[float, float], ...]
# Π(n) of rectangles from n = 0 on, found by trying every order of the points' heights.
RECTANGLE_GROWTH = 1, 2, 4, 8, 16, 28, 49, 77, 121
_RADIUS = 0.48
_GOLDEN = (5**0.5 - 1) / 2


def evenly_spaced(n: int) -> Spots:
    """On the line, any distinct points will do. The heights are for when the plane comes back."""
    return tuple(((at := _place(i, n)), at) for i in range(n))


def on_a_circle(n: int) -> Spots:
    """No three are on one line, and each is a corner of their hull."""
    angles = (pi / 2 + 2 * pi * i / n for i in range(n))
    return tuple(
        (round(0.5 + _RADIUS * cos(angle), 4), round(0.5 + _RADIUS * sin(angle), 4))
        for angle in angles
    )


def scattered(n: int) -> Spots:
    """From side to side, at heights that leave no large part of the square empty."""
    return tuple((round(i / max(1, n - 1), 4), round((0.5 + i * _GOLDEN) % 1, 4)) for i in range(n))


def on_two_diagonals(n: int) -> Spots:
    """For rectangles: each diagonal holds two of the sides, which can then move independently.

    It may pay to swap the heights of the outer two points, or of the middle two. That attains
    Π(n) as far as it is known; beyond, other arrangements may have more labellings.
    """
    if n < 2:
        return evenly_spaced(n)
    half, candidates = n // 2, []
    for outer, middle in product((False, True), repeat=2):
        heights = np.roll(np.arange(n), half)
        for pair in [[0, n - 1]] * outer + [[half - 1, half]] * middle:
            heights[pair] = heights[pair[::-1]]
        candidates.append(np.array([np.arange(n), heights], float))
    best = max(candidates, key=lambda points: by_rectangles(points) or 0)
    # Taking from the diagonals in turn makes the first few points a good arrangement too.
    in_turn = sorted(range(n), key=lambda i: i if i < half else i - half)
    return tuple((_place(i, n), _place(int(best[1, i]), n)) for i in in_turn)


def _place(index: int, n: int) -> float:
    return round((index + 0.5) / n, 4)

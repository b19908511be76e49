"""Where a line lies in a picture."""

import numpy as np

from pacgui.theory.arrays import Point
from pacgui.theory.geometry.boxes import Box

Line = tuple[float, float, float]  # (a, b, c), positive where ax + by + c ≥ 0


def chord(line: Line, area: Box) -> list[Point]:
    """Where the line enters and leaves the area, with its positive side on the left; or nothing."""
    a, b, c = line
    if a == b == 0:
        return []
    centre = [(low + high) / 2 for low, high in area.spans]
    height = (a * centre[0] + b * centre[1] + c) / (a * a + b * b)
    foot, way = (centre[0] - a * height, centre[1] - b * height), (b, -a)
    first, last = -np.inf, np.inf
    for at, step, (low, high) in zip(foot, way, area.spans, strict=True):
        if step:
            enters, leaves = sorted(((low - at) / step, (high - at) / step))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= at <= high:
            return []
    ends = (first, last) if first < last else ()
    return [(foot[0] + share * way[0], foot[1] + share * way[1]) for share in ends]


def between(start: Point, end: Point, share: float) -> Point:
    return tuple(a + share * (b - a) for a, b in zip(start, end, strict=True))

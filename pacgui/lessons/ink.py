"""Marks made with the pen: how a stroke is kept, and its geometry."""

import re
from collections.abc import Iterable
from math import ceil, log10
from typing import Literal

import numpy as np

from pacgui.refusal import MAX_COORDINATE, Refusal
from pacgui.scene.view import Stage
from pacgui.theory.arrays import Floats
from pacgui.theory.records import Record

MAX_STROKES = 2_000  # in a step
MAX_POINTS = 200_000  # in a lesson, which keeps its file well within the limit on size

# A stage stands for its screen with all controls, which is laid out otherwise than the step.
Place = Literal["slide", "board", "line", "plane", Stage]
IN_DATA_UNITS = "line", "plane"  # elsewhere, in shares of the slide from its bottom left corner

_UNSEEN = 0.4  # pixels
_NUMBER = r"-?[0-9]{1,19}(?:\.[0-9]{1,24})?(?:e[-+]?[0-9]{1,3})?"
_POINT = re.compile(f"{_NUMBER},{_NUMBER}")


class Stroke(Record, frozen=True):
    on: Place
    points: str  # "x,y x,y …" as in SVG; a list would take a line of the file for each number

    @property
    def xy(self) -> Floats:
        """A row for each point."""
        return np.array(self.points.replace(",", " ").split(), float).reshape(-1, 2)


Ink = tuple[Stroke, ...]


def stroke_through(on: Place, xy: Floats, pixel: tuple[float, float]) -> Stroke:
    """With no more points and digits than can be seen, where a pixel has this size."""
    kept = xy[_corners((xy - xy[0]) / pixel)].clip(-MAX_COORDINATE, MAX_COORDINATE)
    across, up = (ceil(-log10(size * _UNSEEN)) for size in pixel)
    return Stroke(on, " ".join(f"{round(x, across)},{round(y, up)}" for x, y in kept.tolist()))


def point_count(inks: Iterable[Ink]) -> int:
    return sum(stroke.points.count(",") for ink in inks for stroke in ink)


def check_ink(inks: list[Ink]) -> None:
    """Of a lesson's steps, as they were read from its file."""
    if (points := point_count(inks)) > MAX_POINTS:
        raise Refusal(f"ink: expected at most {MAX_POINTS:,} points in all steps, got {points:,}")
    for step, ink in enumerate(inks):
        for index, stroke in enumerate(ink):
            if expected := _lacking(stroke):
                raise Refusal(f"steps[{step}].ink[{index}].points: expected {expected}")


def _lacking(stroke: Stroke) -> str:
    for point in stroke.points.split() or [""]:
        if not _POINT.fullmatch(point):
            return f'pairs as in "0.1,0.25 0.3,0.4", got {point[:60]!r}'
    if stroke.on in IN_DATA_UNITS:
        return f"numbers within ±{MAX_COORDINATE:g}" * bool(abs(stroke.xy).max() > MAX_COORDINATE)
    return "shares of the slide, from 0 to 1" * bool(abs(stroke.xy - 0.5).max() > 0.5)


def distances(points: Floats, starts: Floats, ends: Floats) -> Floats:
    """From points to segments. The last axis holds x and y, and the others broadcast."""
    way, off = ends - starts, points - starts
    share = (off * way).sum(-1) / np.maximum((way * way).sum(-1), 1e-12)
    rest = off - share.clip(0, 1)[..., None] * way
    return np.asarray(np.hypot(rest[..., 0], rest[..., 1]))


def segments_within(xy: Floats, low: Floats, high: Floats) -> Floats:
    """The parts of a path that lie in a box, as rows of x₁, y₁, x₂, y₂."""
    starts, ends = (xy[:-1], xy[1:]) if len(xy) > 1 else (xy, xy)
    ends = np.where(ends == starts, ends + 1e-3, ends)  # or a dot would not be painted
    if ((low <= xy) & (xy <= high)).all():
        return np.hstack([starts, ends])
    way = np.where(ends == starts, 1.0, ends - starts)  # equal still, if they are very far off
    crossings = np.sort([(low - starts) / way, (high - starts) / way], axis=0)
    enters, leaves = crossings[0].max(1).clip(min=0), crossings[1].min(1).clip(max=1)
    seen = enters < leaves
    return np.hstack([starts[seen] + way[seen] * share[seen, None] for share in (enters, leaves)])


def _corners(xy: Floats) -> list[int]:
    """The points without which a path in pixels would look different (Douglas and Peucker)."""
    kept, spans = {0, len(xy) - 1}, [(0, len(xy) - 1)]
    while spans:
        first, last = spans.pop()
        if last - first > 1:
            off = distances(xy[first + 1 : last], xy[first], xy[last])
            if off.max() > _UNSEEN:
                kept.add(middle := first + 1 + int(off.argmax()))
                spans += [(first, middle), (middle, last)]
    return sorted(kept)

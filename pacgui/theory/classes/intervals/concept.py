"""A union of intervals as a scene records it."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import Annotated, Self

import numpy as np
from msgspec import Meta

from pacgui.caching import cached_property
from pacgui.phrases import translatable
from pacgui.refusal import Refusal
from pacgui.theory.arrays import Point
from pacgui.theory.classes.concept import Concept, Parameter
from pacgui.theory.classes.handles import Grip, Handle, Viewport, box_grip, rounded
from pacgui.theory.geometry.boxes import SIDES, Box, Boxes
from pacgui.theory.geometry.regions import Region
from pacgui.theory.geometry.unions import BoxUnion
from pacgui.theory.records import Pair

MOST_INTERVALS = 20
_ROOM_TO_ADD = 4  # a gap narrower than so many reaches of the pointer has no handle of its own


def merged(spans: Iterable[Pair]) -> tuple[Pair, ...]:
    """From left to right, with those that touch or overlap made one."""
    apart: list[Pair] = []
    for low, high in sorted(spans):
        if apart and low <= apart[-1][1]:
            apart[-1] = apart[-1][0], max(high, apart[-1][1])
        else:
            apart.append((low, high))
    return tuple(apart)


class Intervals(Concept, frozen=True, tag="intervals"):
    x: Annotated[tuple[Pair, ...], Meta(min_length=1, max_length=MOST_INTERVALS)]
    hint = translatable("Click + to add an interval, right-click a bar to remove it.")
    group_names = translatable("Next interval"), translatable("interval {n}")

    @cached_property
    def spans(self) -> tuple[Pair, ...]:
        return merged(self.x)

    @cached_property
    def pieces(self) -> tuple[Region]:
        if len(self.spans) == 1:
            return (Box.of(*self.spans),)
        return (BoxUnion(Boxes(*np.array(self.spans, float).T[:, None])),)

    @property
    def landmarks(self) -> list[Point]:
        return [(end,) for span in self.spans for end in span]

    def check(self) -> None:
        for index, (low, high) in enumerate(self.x):
            if low > high:
                raise Refusal(f"x[{index}]: expected the smaller end first, got [{low}, {high}]")

    def handles(self, view: Viewport) -> list[Handle]:
        middles = [Handle(((low + high) / 2,), "add") for low, high in self._gaps(view)]
        return [*map(Handle, self.landmarks), *middles]

    def grip(self, at: Point, view: Viewport) -> Grip[Concept] | None:
        if (index := self._caught(at, view)) is not None:
            grip = box_grip(Box.of(self.spans[index]), SIDES[:2], at, view)
            return grip.then(partial(self._with, index)) if grip else None
        gaps = self._gaps(view)
        if (index := view.nearest([((low + high) / 2,) for low, high in gaps], at)) is None:
            return None
        low, high = gaps[index]
        middle, left, right = (
            (rounded(low + (high - low) * share, view.pixel[0]),) for share in (1 / 2, 1 / 3, 2 / 3)
        )
        add = partial(self._with, len(self.spans))
        return Grip(
            "button",
            lambda to: add(Box.spanning(middle, view.carried(middle, at, to))),
            add(Box(left, right)),
        )

    def without(self, at: Point, view: Viewport) -> Self | None:
        if (index := self._caught(at, view)) is None:
            return None
        if len(self.spans) == 1:
            raise Refusal(translatable("The last interval cannot be removed."))
        return type(self)(self.spans[:index] + self.spans[index + 1 :])

    def parameters(self) -> list[list[Parameter | str]]:
        left, right = translatable("Left side"), translatable("Right side")
        return [
            [Parameter(f"a{n}", left, low), "≤ x ≤", Parameter(f"b{n}", right, high)]
            for n, (low, high) in enumerate(self.spans, 1)
        ]

    def typed(self, name: str, value: float) -> Self:
        """Past its opposite, an end takes that one along, so the next field typed completes it."""
        index = int(name[1:]) - 1
        low, high = self.spans[index]
        span = (value, max(value, high)) if name[0] == "a" else (min(value, low), value)
        return self._with(index, Box.of(span))

    def _with(self, index: int, box: Box) -> Self:
        return type(self)(merged([*self.spans[:index], *box.spans, *self.spans[index + 1 :]]))

    def _caught(self, at: Point, view: Viewport) -> int | None:
        """The interval under the pointer, or else the nearest within its reach."""
        away = [max(low - at[0], at[0] - high) / view.pixel[0] for low, high in self.spans]
        return away.index(min(away)) if min(away) <= view.reach else None

    def _gaps(self, view: Viewport) -> list[Pair]:
        """What is in view of each gap that has room for another interval."""
        if len(self.spans) == MOST_INTERVALS:
            return []
        left, right = (view.shown & view.limits).spans[0]
        ends = pairwise([(left, left), *self.spans, (right, right)])
        gaps = ((max(left, before[1]), min(right, after[0])) for before, after in ends)
        return [gap for gap in gaps if gap[1] - gap[0] > _ROOM_TO_ADD * view.reach * view.pixel[0]]

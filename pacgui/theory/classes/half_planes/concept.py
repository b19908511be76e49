"""A half-plane as a scene records it."""

from math import hypot
from typing import Self

import numpy as np

from pacgui.caching import cached_property
from pacgui.phrases import translatable
from pacgui.refusal import MAX_COORDINATE, Refusal
from pacgui.theory.arrays import Point
from pacgui.theory.classes.concept import Concept, Parameter
from pacgui.theory.classes.half_planes.lines import Line, between, chord
from pacgui.theory.classes.handles import Grip, Handle, Viewport
from pacgui.theory.geometry.convex import HalfPlane
from pacgui.theory.geometry.outlines import lines_through
from pacgui.theory.records import Pair

_ARROW = 4  # the length of the arrow to the positive side, in reaches of the pointer
_TITLES = {
    "x1": translatable("x of the first point on the line"),
    "y1": translatable("y of the first point on the line"),
    "x2": translatable("x of the second point on the line"),
    "y2": translatable("y of the second point on the line"),
}


class DirectedLine(Concept, frozen=True, tag="half-plane"):
    """Positive on the line, and to the left on the way from the first point to the second."""

    through: tuple[Pair, Pair]
    hint = translatable("Drag the line or a handle. Click the arrow to swap the sides.")

    @classmethod
    def of(cls, first: Point, second: Point) -> Self:
        return cls(((first[0], first[1]), (second[0], second[1])))

    @cached_property
    def pieces(self) -> tuple[HalfPlane]:
        ends = np.array(self.through, float).view(complex)
        return (HalfPlane(lines_through(*ends)),)

    @property
    def landmarks(self) -> list[Point]:
        return list(self.through)

    @property
    def swapped(self) -> Self:
        return self.of(*self.through[::-1])

    def check(self) -> None:
        if self._degenerate:
            raise Refusal("through: expected two different points")

    def handles(self, view: Viewport) -> list[Handle]:
        if not (ends := self._ends(view)):
            return []
        (a, b, _), (across, up) = self._line, view.pixel
        middle, length = (
            between(ends[0], ends[1], 0.5),
            _ARROW * view.reach / hypot(a * across, b * up),
        )
        tip = middle[0] + length * a * across**2, middle[1] + length * b * up**2
        return [*map(Handle, ends), Handle(tip, "swap", middle)]

    def grip(self, at: Point, view: Viewport) -> Grip[Concept] | None:
        places = [handle.at for handle in self.handles(view)]
        caught = view.nearest(places, at)

        def turn(to: Point) -> Concept | None:
            ends = [view.carried(p, at, to) if i == caught else p for i, p in enumerate(places[:2])]
            if to == at:
                return self
            return self.of(*ends) if view.distance(*ends) > view.reach else None

        def shift(to: Point) -> Concept:
            return self.of(*(view.shifted(point, at, to) for point in self.through))

        if caught is not None:
            return Grip("button", shift, self.swapped) if caught == 2 else Grip("point", turn)
        (a, b, c), (across, up) = self._line, view.pixel
        depth = (a * at[0] + b * at[1] + c) / hypot(a * across, b * up)
        return Grip("whole", shift) if depth >= -view.reach else None

    def parameters(self) -> list[list[Parameter | str]]:
        x1, y1, x2, y2 = map(Parameter, _TITLES, _TITLES.values(), sum(self.through, ()))
        return [["(", x1, ";", y1, ")"], ["→ (", x2, ";", y2, ")"]]

    def typed(self, name: str, value: float) -> Self:
        old: Point = sum(self.through, ())
        new = tuple(value if key == name else each for key, each in zip(_TITLES, old, strict=True))
        if (changed := self.of(new[:2], new[2:]))._degenerate:
            raise Refusal(translatable("A line needs two different points."))
        return changed

    @property
    def _degenerate(self) -> bool:
        """Also where the points differ only in their last digits, which give no direction."""
        return all(
            abs(a - b) <= max(1e-13 * abs(a), 1 / MAX_COORDINATE**2)
            for a, b in zip(*self.through, strict=True)
        )

    @property
    def _line(self) -> Line:
        a, b, c = self.pieces[0].lines[:, 0].tolist()
        return a, b, c

    def _ends(self, view: Viewport) -> list[Point]:
        """The two points or, if one is out of sight, two others that are not."""
        if view.shown.contains(np.array(self.through).T).all():
            return list(self.through)
        ends = chord(self._line, view.shown)
        return [between(ends[0], ends[1], share) for share in (0.15, 0.85)] if ends else []

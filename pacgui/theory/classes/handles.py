"""How shapes are handled with a pointer, in data units and without Qt."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, hypot, log10
from typing import Generic, Literal, NamedTuple, TypeVar

from pacgui.theory.arrays import Point
from pacgui.theory.geometry.boxes import Box, Side

T = TypeVar("T", covariant=True)
U = TypeVar("U")
# What a grip holds: the whole shape, a point, a button, or sides that move in these directions.
Hold = Literal["whole", "point", "button", "across", "up", "rising", "falling"]


def rounded(value: float, step: float) -> float:
    """The shortest decimal within half of `step` of the value."""
    return round(value, ceil(-log10(step))) + 0.0


def share_of(area: Box, *shares: float) -> Point:
    """The point that lies these shares of the way along each axis, in round numbers."""
    return tuple(
        rounded(low + (high - low) * share, (high - low) / 100)
        for (low, high), share in zip(area.spans, shares, strict=False)
    )


class Handle(NamedTuple):
    at: Point
    kind: Literal["move", "add", "swap"] = "move"
    start: Point = ()  # of the arrow that a swap handle is


@dataclass(frozen=True)
class Grip(Generic[T]):
    """What a press would do: `drag` gives the shape for a place of the pointer, or None."""

    hold: Hold
    drag: Callable[[Point], T | None]
    click: T | None = None

    def then(self, convert: Callable[[T], U]) -> "Grip[U]":
        """The same grip, on what is made of the shape."""

        def drag(to: Point) -> U | None:
            shape = self.drag(to)
            return None if shape is None else convert(shape)

        return Grip(self.hold, drag, None if self.click is None else convert(self.click))


@dataclass(frozen=True)
class Viewport:
    shown: Box
    limits: Box  # how far a side or a point can be dragged
    pixel: Point  # its size along each axis
    reach: float  # the pixels within which something is caught

    def distance(self, a: Point, b: Point) -> float:
        """In pixels."""
        return hypot(*((p - q) / size for p, q, size in zip(a, b, self.pixel, strict=False)))

    def nearest(self, points: list[Point], at: Point) -> int | None:
        """Which of these the pointer catches."""
        distances = [self.distance(point, at) for point in points]
        least = min(distances, default=float("inf"))
        return distances.index(least) if least <= 1.3 * self.reach else None

    def carried(self, point: Point, start: Point, end: Point) -> Point:
        """A point that has followed the pointer, in round numbers and within the limits."""
        return tuple(
            at if a == b else min(max(rounded(at + b - a, size), min(low, at)), max(high, at))
            for at, a, b, size, (low, high) in zip(
                point, start, end, self.pixel, self.limits.spans, strict=False
            )
        )

    def shifted(self, point: Point, start: Point, end: Point) -> Point:
        """A point of a shape that has followed the pointer as a whole, and so keeps its form."""
        return tuple(
            float(f"{at + rounded(b - a, size):.14g}")
            for at, a, b, size in zip(point, start, end, self.pixel, strict=False)
        )


def box_handles(box: Box, sides: tuple[Side, ...], corners: bool = True) -> list[Handle]:
    if len(box.low) == 1:
        return [Handle((box.edge(side),)) for side in sides]
    across, up = ((low, (low + high) / 2, high) for low, high in box.spans)
    return [
        Handle((x, y))
        for i, x in enumerate(across)
        for j, y in enumerate(up)
        if (i == 1) != (j == 1) or (corners and i != 1)
    ]


def box_grip(box: Box, sides: tuple[Side, ...], at: Point, view: Viewport) -> Grip[Box] | None:
    caught: list[Side] = []
    for axis, (low, high) in enumerate(box.spans):
        size = view.pixel[axis]
        depths = {False: (at[axis] - low) / size, True: (high - at[axis]) / size}
        if min(depths.values()) < -view.reach:
            return None
        side = min((each for each in sides if each.axis == axis), key=lambda s: depths[s.upper])
        # A small box keeps an inside to hold.
        if depths[side.upper] <= min(view.reach, (high - low) / size / 4):
            caught.append(side)

    def shift(to: Point) -> Box:
        return Box(view.shifted(box.low, at, to), view.shifted(box.high, at, to))

    def stretch(to: Point) -> Box:
        """A side that passes its opposite becomes that one."""
        moved = box
        for side in caught:
            corner = view.carried(box.high if side.upper else box.low, at, to)
            moved = moved.with_edge(side, corner[side.axis])
        return Box.spanning(moved.low, moved.high)

    if len(caught) == 2:
        return Grip("rising" if caught[0].upper == caught[1].upper else "falling", stretch)
    return Grip("up" if caught[0].axis else "across", stretch) if caught else Grip("whole", shift)

"""What an exercise does to the screen: what it withholds, what is handled, and what it exhibits."""

from typing import Literal, NamedTuple

from pacgui.scene.parts import Parts
from pacgui.theory.arrays import Point
from pacgui.theory.geometry.regions import Region

Handling = Literal["guess", "points", "labels"]


class Exhibit(NamedTuple):
    """The reason for a mark, or a model answer, as it is drawn on the picture."""

    members: tuple[Region, ...] = ()  # of the class
    obstacles: tuple[Region, ...] = ()  # which show that no member gives the labels
    at_fault: tuple[Point, ...] = ()
    labels: tuple[bool, ...] | None = None  # for points that have none of their own


class Exercising(NamedTuple):
    open: bool  # neither solved nor given up
    withheld: Parts
    secrets: frozenset[str]  # the names of live values
    handling: Handling | None = None  # what the picture lets the student change
    labelled: bool = True  # whether the points show their own labels
    exhibit: Exhibit = Exhibit()
    unturned: tuple[bool, ...] | None = None  # a point is positive if its label is not this one
    printed: bool = False  # so there is no guess to start from

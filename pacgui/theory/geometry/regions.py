"""What every region provides. Distributions and pictures know this much, and no class."""

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Protocol, Self

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.geometry.outlines import Outlines

if TYPE_CHECKING:
    from pacgui.theory.geometry.boxes import Box


class Region(Protocol):
    """A closed convex set with straight edges, or a union of boxes. It may be unbounded."""

    @property
    def empty(self) -> bool: ...

    @property
    def bounds(self) -> "Box":
        """A box around it."""

    @property
    def box(self) -> "Box | None":
        """The same set as a box, if it is one."""

    @property
    def lines(self) -> Floats:
        """In the plane, a column (a, b, c) for each edge, with ax + by + c ≥ 0 on its inside.

        A union has those of its bounds.
        """

    @property
    def batch(self) -> "Regions": ...

    def contains(self, points: Floats) -> Bools: ...


class Regions(Protocol):
    """Many regions of one kind, such as the hypotheses of many samples."""

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self: ...

    def __len__(self) -> int: ...

    def __getitem__(self, index: int) -> Region: ...

    def within(self, region: Region) -> bool:
        """True only if all of them lie in that region. It may be False where that is not plain."""

    def outlines(self, frame: "Box") -> Outlines:
        """In the plane: polygons that agree with the regions, or their boxes, in the frame."""


def outline(region: Region, frame: "Box") -> Outlines:
    """The part of the region that lies in the frame."""
    found, bounds = region.batch.outlines(frame), region.bounds
    endless = inf in bounds.high  # and so it has been cut to the frame already
    return found if endless or bounds & frame == bounds else found.cut_to(frame.lines)

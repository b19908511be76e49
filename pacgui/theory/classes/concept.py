"""What every concept provides: it is one member of a class, as a scene records it."""

from typing import ClassVar, NamedTuple, Self

from pacgui.phrases import translatable
from pacgui.theory.arrays import Point
from pacgui.theory.classes.handles import Grip, Handle, Viewport
from pacgui.theory.geometry.regions import Region
from pacgui.theory.records import Kinded


class Parameter(NamedTuple):
    """A number that can be typed."""

    name: str
    title: str  # translatable
    value: float


class Concept(Kinded, frozen=True, dict=True):
    """Edits that cannot be made raise a `Refusal`, with a translatable sentence."""

    hint: ClassVar[str] = translatable(
        "Drag the target. Click to add a point, right-click to remove one."
    )
    # Where its groups of parameters are shown one at a time: the button's name, and its text.
    group_names: ClassVar[tuple[str, str]] = translatable("Next corner"), translatable("corner {n}")

    @property
    def pieces(self) -> tuple[Region, ...]:
        """The regions whose union it is."""
        raise NotImplementedError

    @property
    def landmarks(self) -> list[Point]:
        """The points that a picture of it should show. Infinite coordinates are ignored."""
        raise NotImplementedError

    @property
    def swapped(self) -> Self | None:
        """The concept with the opposite labels, if the class has it."""
        return None

    def check(self) -> None:
        """Refuse what the types of its fields let through, starting with the key at fault."""

    def handles(self, view: Viewport) -> list[Handle]:
        raise NotImplementedError

    def grip(self, at: Point, view: Viewport) -> Grip["Concept"] | None:
        raise NotImplementedError

    def without(self, at: Point, view: Viewport) -> Self | None:
        """With the handle at this place removed, if there is one that can be."""
        return None

    def parameters(self) -> list[list[Parameter | str]]:
        """In groups, with the symbols that stand between them."""
        raise NotImplementedError

    def typed(self, name: str, value: float) -> Self:
        raise NotImplementedError

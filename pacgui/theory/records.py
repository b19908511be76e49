"""The base of everything that is saved."""

from typing import Annotated

from msgspec import Meta, Struct

from pacgui.refusal import MAX_COORDINATE

Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Pair = tuple[Coordinate, Coordinate]  # the ends of a span, or a point in the plane


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """An immutable value that is also its own file schema."""


class Kinded(Record, frozen=True, tag_field="kind"):
    """A record that is one of several, told apart by `kind`."""

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)

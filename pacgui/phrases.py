"""Words that are written where there is no Qt, for the window to translate."""

from typing import NamedTuple


def translatable(text: str) -> str:
    """Marks text for the catalogue where `tr` is called on it later."""
    return text


class Phrase(NamedTuple):
    """A translatable text, with a number or a vector for each `{name}` in it."""

    text: str
    values: dict[str, float | tuple[float, ...]] = {}  # noqa: RUF012

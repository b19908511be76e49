"""The files that were open lately, and the place where the lecture stopped."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from pacgui.ui.session.preferences import Preferences

T = TypeVar("T")
MOST_FILES = 10


class Place(msgspec.Struct, frozen=True):
    """A step of a bundled lesson, or else of the lesson at `path`."""

    title: str
    step: int
    bundled: str = ""
    path: str = ""
    declined: bool = False  # the offer to resume there


class Recent:
    """It is read afresh each time, since another window may have added to it."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def files(self) -> list[Path]:
        """The latest first."""
        return [Path(each) for each in self._read("recent_files", list[str]) or ()]

    @property
    def place(self) -> Place | None:
        place = self._read("lecture", Place)
        return place if place and place.step >= 0 else None

    def add_file(self, path: Path) -> None:
        files = dict.fromkeys(map(str, (path.absolute(), *self.files)))
        self._write("recent_files", list(files)[:MOST_FILES])

    def clear_files(self) -> None:
        self._write("recent_files", [])

    def keep_place(self, place: Place | None) -> None:
        self._write("lecture", place and msgspec.structs.asdict(place))

    def _read(self, key: str, kind: type[T]) -> T | None:
        with suppress(ValueError, msgspec.ValidationError):  # nothing is kept, or it is damaged
            return msgspec.convert(json.loads(self._preferences.recall(key)), kind)
        return None

    def _write(self, key: str, value: object) -> None:
        self._preferences.remember(key, json.dumps(value))

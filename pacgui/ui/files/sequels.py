"""Which lesson file follows another in its folder."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pacgui.lessons.file import SUFFIXES

_STEPS = re.compile(rb"^[ \t]*(\[\[[ \t]*steps[ \t]*\]\]|steps[ \t]*=)", re.MULTILINE)
_HEAD = 200_000  # bytes, within which a lesson names its steps


def next_lesson(path: Path) -> Path | None:
    """By name, with week2 before week10. Scenes are passed over."""
    with suppress(OSError):
        return _next_lesson(path, path.parent.stat().st_mtime_ns)
    return None


@lru_cache(maxsize=1)
def _next_lesson(path: Path, _folder_changed: int) -> Path | None:
    files = (each for each in path.parent.iterdir() if each.suffix.lower() in SUFFIXES)
    later = (each for each in files if _order(each) > _order(path) and each.name[0] != ".")
    return next(filter(_is_lesson, sorted(later, key=_order)), None)


def _order(path: Path) -> tuple[str, str]:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.stem.casefold()), path.name


def _is_lesson(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return bool(_STEPS.search(file.read(_HEAD).removeprefix(b"\xef\xbb\xbf")))
    return False

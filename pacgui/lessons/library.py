"""The lessons that come with the app."""

import tomllib
from functools import cache
from pathlib import Path

from pacgui.lessons.file import load_lesson, scenes_in, with_rows
from pacgui.lessons.model import Lesson
from pacgui.scene.files.links import linked_files

_BUNDLED = Path(__file__).parent / "bundled"


def bundled() -> dict[str, Path]:
    """By name, in teaching order."""
    return {path.stem.partition("-")[2]: path for path in sorted(_BUNDLED.glob("*.toml"))}


@cache
def bundled_title(name: str) -> str:
    """Read from the file's head alone, since the menu needs every title at the start."""
    head = bundled()[name].read_text("utf-8").partition("[[steps]]")[0]
    return str(tomllib.loads(head)["title"])


def load_bundled(name: str) -> Lesson:
    """With its tables as its own: a saved copy must not link into the installation."""
    lesson = load_lesson(bundled()[name])
    return with_rows(lesson, linked_files(scenes_in(lesson)))

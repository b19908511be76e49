"""Tables that a scene names by `file`. Saving keeps the name, and leaves the rows where they are.

In a file, a link is relative to that file's folder and has no `data`. In a scene that is open,
it has the whole path and the rows that were read.
"""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from pacgui.refusal import Refusal
from pacgui.scene.distributions import Table
from pacgui.scene.files.importing import filled
from pacgui.scene.files.storage import blaming, read_bytes
from pacgui.scene.model import DISTRIBUTION_KEYS, Scene
from pacgui.tables.columns import choose
from pacgui.tables.model import Choices
from pacgui.tables.sheet import Source, read, source_of

# Windows sends the user's credentials to any server named in a path that it is asked to open.
_REMOTE = re.compile(r"//|/\?\?/|\w\w+://")


class Links:
    """The links of one file in `folder`. However many steps name a table, it is read once."""

    def __init__(self, folder: Path, known: Iterable[Table] = ()) -> None:
        self.folder = Path(os.path.realpath(folder))
        self._tables = {_without_rows(table): table for table in known}
        self._source = lru_cache(maxsize=8)(lambda path: source_of(read_bytes(path)))

    def followed(self, key: str, table: Table) -> Table:
        """The table with the rows of its `file`, if it names one."""
        if table.file is None:
            return table
        if table.data is not None:
            raise Refusal(f"{key}: expected either `file` or `data`, got both")
        name = table.file.strip().replace("\\", "/")  # a scene typed on Windows opens anywhere
        if not name or min(name) < " ":
            raise Refusal(f"{key}.file: expected the name of a table, with / after a folder")
        if _REMOTE.match(name):
            raise Refusal(f"{key}.file: expected a file on this computer, got a network address")
        path = Path(os.path.normpath(Path(self.folder, name)))
        link = replace(_without_rows(table), file=str(path))
        if link not in self._tables:
            with blaming(key), blaming(path):
                self._tables[link] = _with_rows(link, self._source(path))
        return self._tables[link]

    def written(self, table: Table) -> Table:
        """As it stands in the file."""
        if table.file is None:
            return table
        name = table.file
        with suppress(ValueError):  # on Windows, no relative path leads to another drive
            name = os.path.relpath(name, self.folder)
        return replace(_without_rows(table), file=Path(name).as_posix())

    def reread(self, table: Table) -> Table | None:
        """What a file saved here would get for this link now, or None if it would not open."""
        try:
            return self.followed("", self.written(table))
        except Refusal:
            return None


def linked_tables(scenes: Iterable[Scene]) -> list[Table]:
    specs = (getattr(scene, key) for scene in scenes for key in DISTRIBUTION_KEYS)
    return list(dict.fromkeys(spec for spec in specs if isinstance(spec, Table) and spec.file))


def linked_files(scenes: Iterable[Scene]) -> list[Path]:
    return list(dict.fromkeys(Path(table.file or "") for table in linked_tables(scenes)))


def with_tables(scene: Scene, change: Callable[[str, Table], Table]) -> Scene:
    """`change` gets each table of the scene, after its key."""
    for key in DISTRIBUTION_KEYS:
        if isinstance(spec := getattr(scene, key), Table):
            scene = replace(scene, **{key: change(key, spec)})
    return scene


def unlinked(scene: Scene, files: Iterable[Path]) -> Scene:
    """The scene with the rows of these files as its own, to be saved in it."""
    names = set(map(str, files))
    no_link = dict.fromkeys(["file", *(key.name for key in fields(Choices))])
    return with_tables(scene, lambda _, t: replace(t, **no_link) if t.file in names else t)


def _with_rows(link: Table, source: Source) -> Table:
    """Nobody is there to be asked, so a question that the keys leave open is a refusal."""
    axes = [name for name in (link.x, link.y) if name is not None]
    choices = Choices(**{key.name: getattr(link, key.name) for key in fields(Choices)})
    sheet = read(source, choices, axes)
    chosen = None if sheet.questions else choose(sheet, axes, link.label, link.positive)
    if chosen is None or chosen.questions:
        raise Refusal(str((chosen or sheet).questions[0]))
    return filled(link, sheet, chosen)


def _without_rows(table: Table) -> Table:
    return replace(table, data=None, left_out=0)

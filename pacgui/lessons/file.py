"""Opening and saving scenes and lessons. The window and every command come through here."""

import re
from pathlib import Path

from msgspec.structs import replace

from pacgui.lessons.document import lesson_document, lesson_from
from pacgui.lessons.model import Lesson
from pacgui.refusal import Refusal
from pacgui.scene.files.document import SceneFile, scene_document, scene_from
from pacgui.scene.files.links import Links, linked_files, linked_tables, unlinked
from pacgui.scene.files.storage import Fingerprint, blaming, protect, read_bytes, write_bytes
from pacgui.scene.files.toml import Document, comments_in, encode, parse, read_document
from pacgui.scene.model import Scene

Content = Lesson | SceneFile
# The files are alike. The installers register the first with the system, and leave the other alone.
SUFFIXES = ".pacgui", ".toml"
_OWN_KEY = re.compile(
    rb"(?:^|\A\xef\xbb\xbf)[ \t]*+"
    rb"(?:\[++ *+(?:target|steps) *+[].]|target *+(?:=|\.kind)|steps *+=)",
    re.IGNORECASE | re.MULTILINE,
)


def is_table(path: Path) -> bool:
    """Tables come under any name, so it is scenes and lessons that are known, by their keys."""
    with blaming(path):
        return path.suffix.lower() not in SUFFIXES and not _OWN_KEY.search(read_bytes(path))


def load(path: Path) -> Content:
    table = is_table(path)
    with blaming(path):
        if table:
            raise Refusal("expected a scene or a lesson; a table is named by `file` in a scene")
        return _content(read_document(path), Links(path.parent))


def load_lesson(path: Path) -> Lesson:
    with blaming(path):
        return lesson_from(read_document(path), Links(path.parent))


def save(content: Content, path: Path, replacing: Fingerprint | None = None) -> Fingerprint:
    """Nothing is written unless it opens again as what it was.

    With `replacing`, a file at `path` must still be the one that had this fingerprint. Its
    comments are kept, at the top.
    """
    scenes = scenes_in(content)
    protect(linked_files(scenes), path)
    links = Links(path.parent, known=linked_tables(scenes))
    with blaming(path):
        if isinstance(content, Lesson):
            data = encode(lesson_document(content, links))
        else:
            data = encode(scene_document(content, links))
        if replacing and path.is_file():
            data = comments_in(read_bytes(path)) + data
        if _without_images(_content(parse(data), links)) != _without_images(content):
            raise Refusal("it would not open again as it is now")
    return write_bytes(path, data, replacing)


def scenes_in(content: Content) -> list[Scene]:
    shown = content.steps if isinstance(content, Lesson) else [content]
    return [each.scene for each in shown if each.scene]


def with_rows(lesson: Lesson, files: list[Path]) -> Lesson:
    """The lesson with the rows of these linked files as its own."""
    steps = (
        replace(step, scene=step.scene and unlinked(step.scene, files)) for step in lesson.steps
    )
    return replace(lesson, steps=tuple(steps))


def _content(document: Document, links: Links) -> Content:
    """A file with `steps` is a lesson, and any other a scene."""
    return lesson_from(document, links) if "steps" in document else scene_from(document, links)


def _without_images(content: Content) -> Content:
    """The new folder may well have one that was missing."""
    return replace(content, images=()) if isinstance(content, Lesson) else content

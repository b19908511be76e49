"""The images that a lesson's text names. An open lesson holds their bytes."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace

from pacgui.lessons.model import Image, Lesson
from pacgui.lessons.text import parse
from pacgui.refusal import MAX_FILE_BYTES, Refusal
from pacgui.scene.files.storage import read_bytes

SUFFIXES = ".png", ".jpg", ".jpeg"


def with_images(lesson: Lesson, folder: Path | None) -> Lesson:
    """With just those that it names, as far as it has them already or the folder does."""
    named = (step.text for step in lesson.steps if "![" in step.text)
    names = dict.fromkeys(
        block.file for text in named for block in parse(text).blocks if block.file
    )
    known, room = {image.name: image.data for image in lesson.images}, MAX_FILE_BYTES // 2
    images = []
    for name in names:
        if (data := known.get(name) or _read(folder, name)) and len(data) <= room:
            images.append(Image(name, data))
            room -= len(data)
    return replace(lesson, images=tuple(images))


def image_files(lesson: Lesson, folder: Path) -> list[Path]:
    """Those that a lesson in this folder reads."""
    names = (image.name for image in lesson.images if _read(folder, image.name))
    return [Path(folder, *PureWindowsPath(name).parts) for name in names]


def without_files(lesson: Lesson, folder: Path) -> Lesson:
    """For saving: an image that is not beside the saved file goes into it, and so is not lost."""
    own = (image for image in lesson.images if _read(folder, image.name) != image.data)
    return replace(lesson, images=tuple(own))


def _read(folder: Path | None, name: str) -> bytes | None:
    """Only from within the folder. The name is judged before the disk or a network is asked."""
    written = PureWindowsPath(name)  # which takes either kind of slash
    outside = written.anchor or ".." in written.parts or ":" in name
    if folder and not outside and written.suffix.lower() in SUFFIXES:
        with suppress(OSError, Refusal, RuntimeError, ValueError):
            path = Path(folder, *written.parts).resolve()
            return read_bytes(path) if path.is_relative_to(folder.resolve()) else None
    return None

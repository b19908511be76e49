"""Reading files within the size limit, and writing them whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

from pacgui.refusal import MAX_FILE_BYTES, Refusal

Fingerprint = bytes  # of a file's content, since its time stamp can stay or change for no reason

_drafts: set[Path] = set()  # being written now, on any thread


class ChangedOnDisk(Refusal):
    """Writing would undo what someone else did to the file."""


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Put the name of a file, or of a place in one, before any refusal or failure of the disk."""
    try:
        yield
    except Refusal as refusal:
        refusal.args = (f"{source}: {refusal}",)
        raise
    except OSError as error:
        raise Refusal(f"{source}: {error.strerror or error}") from error


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise Refusal("expected a file, got a folder or a device")
    with path.open("rb") as file:
        return within_limit(file.read(MAX_FILE_BYTES + 1))


def within_limit(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(f"larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    return data


def fingerprint_of(path: Path) -> Fingerprint | None:
    """None if there is no such file."""
    with blaming(path):
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return blake2b(file.read(MAX_FILE_BYTES + 1)).digest()


def protect(inputs: Iterable[Path], output: Path) -> None:
    """Refuse an output that is one of the inputs, under whatever name."""
    for source in inputs:
        with suppress(OSError):  # one of the two is not there
            if source.samefile(output):
                raise Refusal(f"{output}: this file is read as input; write to another name")


def remove_drafts() -> None:
    """For a process that is about to end in the middle of writing."""
    for draft in list(_drafts):
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(path: Path, replacing: Fingerprint | None = None) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once all of it is on the disk."""
    with blaming(path):
        with suppress(FileNotFoundError):
            path.stat()  # a loop of links is an OSError here, and a RuntimeError in `resolve`
        real = path.resolve()
        if real.exists() and not real.is_file():
            raise Refusal("expected a file, got a folder or a device")
        if real.exists() and not os.access(real, os.W_OK):
            raise Refusal("the file is read-only")
        draft = real.with_name(f".pacgui-{secrets.token_hex(6)}.part")
        _drafts.add(draft)
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # a new file, or a drive that has no modes
                shutil.copymode(real, draft)
            if replacing and fingerprint_of(real) not in (replacing, None):
                raise ChangedOnDisk("it has changed on disk")
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
            _drafts.discard(draft)


def write_bytes(path: Path, data: bytes, replacing: Fingerprint | None = None) -> Fingerprint:
    with writing(path, replacing) as file:
        file.write(data)
    return blake2b(data).digest()

"""A process that is told to end leaves no half-written file behind."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from pacgui.scene.files.storage import remove_drafts


@contextmanager
def tidy_end(*names: str) -> Iterator[None]:
    """Signals that this system lacks, or that the caller has had ignored, are left alone."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {
        number: signal.signal(number, _end)
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _end(number: int, frame: object) -> None:
    remove_drafts()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)

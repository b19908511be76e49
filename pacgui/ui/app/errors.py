"""An unexpected exception is logged and shown quietly, and the lecture goes on."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from time import monotonic
from types import TracebackType

from PySide6.QtCore import QTimer

from pacgui.refusal import Refusal
from pacgui.ui.kit.controls.notice import Notice
from pacgui.ui.kit.words import tr

_REPEAT_SECONDS = 20  # a fault in painting would otherwise report itself on every frame
Hook = Callable[[type[BaseException], BaseException, TracebackType | None], None]


def start_log(folder: Path) -> Path:
    path, root = folder / "pacgui.log", logging.getLogger()
    handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
    with suppress(OSError):  # a home that cannot be written must not stop a lecture
        folder.mkdir(parents=True, exist_ok=True)
        handlers.append(
            RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
        )
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        root.addHandler(handler)
    logging.captureWarnings(True)
    return path


def reporter(notice: Notice, log: Path) -> Hook:
    """A function for `sys.excepthook`."""
    last_seen: dict[str, float] = {}

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        for old in [key for key, at in last_seen.items() if monotonic() - at >= _REPEAT_SECONDS]:
            del last_seen[old]
        if repr(error) in last_seen:
            return
        last_seen[repr(error)] = monotonic()
        logging.getLogger("pacgui").error("Unexpected error", exc_info=(kind, error, trace))
        message = tr(
            "Something went wrong, and your scene is kept. The details are in {log}", log=log
        )
        QTimer.singleShot(
            0, notice, lambda: notice.say(str(error) if isinstance(error, Refusal) else message)
        )

    return report

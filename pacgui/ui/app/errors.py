"""An unexpected exception is logged and shown quietly, and the lecture goes on."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from logging.handlers import RotatingFileHandler
from pathlib import Path
from time import monotonic
from types import FunctionType, TracebackType
from typing import Any

from PySide6.QtCore import QObject, QTimer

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


def guard_overrides(base: type = QObject) -> None:
    """Keep an exception in an event handler from ending the process. Call it before any window.

    Python 3.11 makes the object of an error such as IndexError only once something catches it.
    PySide6 6.12 reads that object regardless, and crashes, whenever the handler runs below another
    call from Python, as `showEvent` does below `setVisible`.
    """
    if sys.version_info >= (3, 12):
        return
    subclasses: list[type] = base.__subclasses__()
    for kind in subclasses:
        if kind.__module__.startswith("pacgui."):
            qt = next(each for each in kind.__mro__ if each.__module__.startswith("PySide6."))
            for name, method in list(vars(kind).items()):
                overrides = (
                    isinstance(method, FunctionType) and name[0] != "_" and hasattr(qt, name)
                )
                if overrides and not hasattr(method, "__wrapped__"):
                    setattr(kind, name, _catching(method))
        guard_overrides(kind)


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception:
            raise

    return guarded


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

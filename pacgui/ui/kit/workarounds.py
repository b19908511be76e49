"""What makes up for faults of Qt, Python and glibc, each with the condition for its removal.

The benchmarks that these name are run by `python -m tests.benchmarks NAME`.
"""

import builtins
import ctypes
import gc
import os
import sys
from collections.abc import Callable
from functools import wraps
from time import sleep
from types import FunctionType
from typing import Any

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QCoreApplication, QObject

from pacgui.theory.stopping import pause_all

_PAINTING = 0.05  # seconds that the window takes to paint itself anew
_M_ARENA_MAX = -8  # from glibc's malloc.h


def tune_process(app: QCoreApplication) -> None:
    # A thread that typesets in pure Python must hand the interpreter back to the window fast.
    # Remove it on a Python without the global lock, or when typesetting leaves the process.
    sys.setswitchinterval(0.0001)
    # glibc gives each thread a heap of its own, and the freed samples in them add up.
    # Remove it if the benchmark `memory` stays level without it.
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # Qt keeps no picture of a letter over 64 pixels, as the figures have on a large screen.
    # Remove it if the benchmark `drag` is no worse without it.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "160")
    # Qt shares out even a small fill among threads, whose waking takes longer than the fill.
    # Remove it on the same condition.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    # Collected on a worker thread, a Qt object waits for the interpreter while it holds one of
    # Qt's locks, and the window's thread the other way round. So only the window's collects.
    # Remove it when PySide6 can destroy an object on any thread without that deadlock.
    app.setProperty("collector", GarbageCollector(interval=0.25))


def import_plainly() -> None:
    """PySide6 reads the source of every module that is imported, for the sake of `__feature__`.

    Nothing here uses that. Remove it if the benchmark `start` is no worse without it.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def spare_loaded_objects() -> None:
    """Or each full collection walks every module, and drops a frame or two.

    Remove it when Python collects the oldest generation in small steps.
    """
    gc.freeze()


def let_window_paint() -> None:
    """For a thread to call: beside a busy one, the window takes several times as long to paint.

    Remove it, and `make_way`, on a Python without the global lock, or if the benchmark `stalls`
    is no worse without them.
    """
    sleep(_PAINTING)


def make_way() -> None:
    """For the window to call before it lays out or paints much anew: it pauses all threads."""
    pause_all(1.5 * _PAINTING)


def guard_overrides() -> None:
    """Keep an exception in an event handler from ending the process. Call it before any window.

    It also guards the classes of modules that are loaded later.

    Python 3.11 makes the object of an error such as IndexError only once something catches it.
    PySide6 6.12 reads that object regardless, and crashes, whenever the handler runs below another
    call from Python, as `showEvent` does below `setVisible`.

    Remove it when the project requires Python 3.12.
    """
    if sys.version_info < (3, 12) and "__init_subclass__" not in vars(QObject):
        _guard(QObject)
        QObject.__init_subclass__ = classmethod(_guard_new)  # type: ignore[assignment,method-assign]


def _guard_new(kind: Any, /, **named: Any) -> None:
    super(QObject, kind).__init_subclass__(**named)
    _guard(kind)


def _guard(kind: type) -> None:
    """This class, and all that derive from it."""
    if kind.__module__.startswith("pacgui."):
        qt = next(each for each in kind.__mro__ if each.__module__.startswith("PySide6."))
        for name, method in list(vars(kind).items()):
            overrides = isinstance(method, FunctionType) and name[0] != "_" and hasattr(qt, name)
            if overrides and not hasattr(method, "__wrapped__"):
                setattr(kind, name, _catching(method))
    subclasses: list[type] = kind.__subclasses__()
    for each in subclasses:
        _guard(each)


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception:
            raise

    return guarded

"""A result that is worked out in the background, and stays until the next one is there."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from pacgui.ui.kit.jobs import Job

T = TypeVar("T")
_PATIENCE = 0.005  # seconds


class Latest(Generic[T]):
    """Work under way is finished first, or a long drag would never show a result."""

    def __init__(self, owner: QWidget, work: Callable[..., T], show: Callable[[T], object]) -> None:
        self._job, self._work, self._show = Job(owner), work, show
        self._wanted: tuple[object, ...] = ()
        self._shown: tuple[object, ...] = ()
        self._delivered = False

    def ask(self, *arguments: object) -> None:
        self._wanted = arguments
        if arguments != self._shown and not self._job.running:
            arrived = partial(self._arrived, arguments)
            self._job.start(
                lambda: [self._work(*arguments)], arrived, self._ended, patience=_PATIENCE
            )

    def _arrived(self, arguments: tuple[object, ...], result: T) -> None:
        self._shown, self._delivered = arguments, True
        self._show(result)

    def _ended(self) -> None:
        """Work that was stopped, or that broke, is not started again."""
        delivered, self._delivered = self._delivered, False
        if delivered:
            self.ask(*self._wanted)

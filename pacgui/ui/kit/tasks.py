"""Long actions of the user's, such as opening and exporting, run a small step at a time."""

from collections.abc import Generator

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from pacgui.refusal import Refusal
from pacgui.ui.kit.controls.notice import Notice

Task = Generator[float | None, None, None]  # it yields the share done, or None for no news


class Running(QObject):
    """Drives a task between the window's events, with progress and a way to stop it."""

    def __init__(self, notice: Notice, task: Task, doing: str, failure: str) -> None:
        super().__init__(notice)
        self._notice, self._task, self._doing, self._failure = notice, task, doing, failure
        self._share: float | None = None
        self._ended = self._stepping = False
        self._timer = QTimer(self, interval=4)
        self._timer.timeout.connect(self._step)
        self._timer.start()
        notice.say("")
        notice.progress(self, doing, None, self.stop)
        self._step()

    def stop(self) -> None:
        """It may be called again, and by the task itself, as when that closes the window."""
        if not self._ended:
            self._ended = True
            self._timer.stop()
            if not self._stepping:
                self._task.close()
            self._notice.done(self)
            self.deleteLater()

    def _step(self) -> None:
        try:
            share = self._advance()
        except StopIteration:
            self.stop()
        except Refusal as refusal:
            self.stop()
            self._notice.say(f"{self._failure} {refusal}")
        except Exception:
            self.stop()
            raise
        else:
            if self._ended:
                self._task.close()
            elif share is not None and share != self._share:
                self._share = share
                self._notice.progress(self, self._doing, share, self.stop)

    def _advance(self) -> float | None:
        self._stepping = True
        try:
            return next(self._task)
        finally:
            self._stepping = False


def finish(task: Task) -> None:
    """Run a task to its end, where there is no event loop."""
    for _ in task:
        QCoreApplication.processEvents()

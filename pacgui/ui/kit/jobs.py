"""Work off the window's thread. Threads touch no Qt object: the window asks them for news."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from threading import Event, Thread
from threading import enumerate as threads
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from pacgui.theory.stopping import Stopped, checkpoint, pause_left, stop_signal
from pacgui.ui.kit.workarounds import let_window_paint

T = TypeVar("T")
_POLL_MS = 40
_GLANCE = 0.012  # seconds that a task holds up the window to wait for a thread


def threads_end(seconds: float) -> bool:
    """Whether all work that was stopped comes to its end within this time."""
    deadline, runs = monotonic() + seconds, [each for each in threads() if isinstance(each, _Run)]
    return all(run.wait(max(0.0, deadline - monotonic())) for run in runs)


class _Run(Thread):
    """Each piece of work has a thread of its own, so that a save never queues behind others."""

    def __init__(self, work: Callable[[], Iterable[Any]]) -> None:
        super().__init__(name="pacgui")
        self.newest: deque[Any] = deque(maxlen=1)
        self.stop, self._done = Event(), Event()
        self.error: BaseException | None = None
        self._work = work
        self.start()

    def run(self) -> None:
        stop_signal.set(self.stop)
        try:
            checkpoint()
            for result in self._work():
                self.newest.append(result)
                checkpoint()
        except Stopped:
            pass
        except BaseException as error:  # raised again on the window's thread
            self.error = error
        finally:
            self._done.set()

    def wait(self, seconds: float | None) -> bool:
        return self._done.wait(seconds)


class Job(QObject):
    """One piece of work at a time. Starting another drops the one before, with its results."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: _Run | None = None
        self._deliver: Callable[[Any], object] = lambda result: None
        self._ended: Callable[[], object] = lambda: None
        self._failed: Callable[[], object] = lambda: None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(
        self,
        work: Callable[[], Iterable[T]],
        deliver: Callable[[T], object],
        ended: Callable[[], object] = lambda: None,
        failed: Callable[[], object] = lambda: None,
        patience: float = 0.0,
    ) -> None:
        """`deliver` gets the newest result now and then, and always the last.

        `ended` is called however the work ends. If it broke, `failed` is too, and the exception
        is raised again. Work that takes less than `patience` seconds is delivered at once.
        """
        self.stop()
        self._run, self._deliver, self._ended, self._failed = _Run(work), deliver, ended, failed
        self._timer.start()
        if patience:
            self.wait(patience)

    def refine(
        self,
        work: Callable[[], Iterable[T]],
        deliver: Callable[[T], object],
        ended: Callable[[], object] = lambda: None,
    ) -> None:
        """Start work that yields a rough result fast and then better ones.

        The rough one is delivered at once if it can be, and painted before the work goes on.
        """
        first = Event()

        def politely() -> Iterator[T]:
            for result in work():
                yield result
                if not first.is_set():
                    first.set()
                    let_window_paint()

        self.start(politely, deliver, ended)
        if not pause_left():
            first.wait(_GLANCE / 2)
            self._poll()

    def wait(self, seconds: float | None = None) -> None:
        if self._run:
            self._run.wait(seconds)
            self._poll()

    def stop(self) -> None:
        if run := self._release():
            run.stop.set()
            self._ended()

    def _release(self) -> _Run | None:
        run, self._run = self._run, None
        self._timer.stop()
        return run

    def _poll(self) -> None:
        run, deliver, ended, failed = self._run, self._deliver, self._ended, self._failed
        if run is None:
            return
        if done := run.wait(0):
            self._release()
        try:
            if run.newest:
                deliver(run.newest.pop())
        finally:
            if done:
                ended()
        if done and run.error:
            failed()
            raise run.error


def offloaded(work: Callable[[], T]) -> Generator[None, None, T]:
    """For use in a task: yields until `work` has run on another thread, and returns its result."""
    run = _Run(lambda: [work()])
    try:
        while not run.wait(_GLANCE):
            yield
        if run.error:
            raise run.error
        result: T = run.newest.pop()
        return result
    finally:
        run.stop.set()


def finished(jobs: Sequence[Job]) -> Iterator[None]:
    """For use in a task: yields until none of these has anything left to deliver."""
    while running := [job for job in jobs if job.running]:
        running[0].wait(_GLANCE)
        yield


def stop_jobs(owner: QObject) -> None:
    for job in owner.findChildren(Job):
        job.stop()

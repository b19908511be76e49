import threading
import weakref

from PySide6.QtGui import QFileOpenEvent

from pacgui.ui.app.finder import Finder
from pacgui.ui.kit.jobs import Job


class Cycle:
    def __init__(self):
        self.own = self


def test_garbage_is_collected_on_the_windows_thread_even_when_a_worker_makes_it(window, qtbot):
    collectors = []

    def litter():
        weakref.finalize(Cycle(), lambda: collectors.append(threading.current_thread()))
        yield [Cycle() for _ in range(20_000)]

    job = Job(window)
    job.start(litter, lambda _: None)
    job.wait()
    qtbot.waitUntil(lambda: bool(collectors))
    assert collectors == [threading.main_thread()]


def test_a_file_that_the_finder_hands_over_opens(window, qapp, qtbot, tmp_path):
    path = tmp_path / "week 1.pacgui"
    path.write_text('[target]\nkind = "threshold"\nat = 0.25\n')
    finder = Finder(qapp, window, window.documents.open)
    qapp.sendEvent(qapp, QFileOpenEvent(str(path)))
    qapp.removeEventFilter(finder)
    qtbot.waitUntil(lambda: window.windowTitle().startswith("week 1.pacgui"))
    assert window.session.scene.target.at == 0.25

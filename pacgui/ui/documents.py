"""Opening scenes, lessons and tables, without losing unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from pacgui.lessons.file import Content, load
from pacgui.lessons.model import Lesson
from pacgui.scene.handiwork import has_new_distribution
from pacgui.scene.model import OPENING_SCENE
from pacgui.scene.storage import Fingerprint, fingerprint_of
from pacgui.scene.table_sheet import Sheet, parse_sheet, read_sheet
from pacgui.scene.view import View
from pacgui.ui.dialogs import ask
from pacgui.ui.dialogs.ask import Role, Then, nothing
from pacgui.ui.dialogs.table import TableDialog
from pacgui.ui.kit.jobs import offloaded
from pacgui.ui.kit.words import tr
from pacgui.ui.lecture import Lecture
from pacgui.ui.panels.notice import Notice
from pacgui.ui.recovery import Recovery, remove_copies
from pacgui.ui.saving import Saving
from pacgui.ui.session import Origin, Session
from pacgui.ui.tasks import Running, Task

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")


def read(path: Path) -> tuple[Content, Fingerprint | None]:
    """The fingerprint is taken first, so that a change during the reading counts as one."""
    fingerprint = fingerprint_of(path)
    return load(path), fingerprint


class Documents:
    def __init__(self, window: QWidget, session: Session, lecture: Lecture, notice: Notice) -> None:
        self._window, self._session, self._lecture, self._notice = window, session, lecture, notice
        self.saving = Saving(window, session, lecture, notice, self._reload)
        self.recovery = Recovery(session, lecture, notice)
        self._reading: Running | None = None

    # Opening

    def choose_file(self) -> None:
        ask.file_to_open(
            self._window, tr("Open"), tr("Scenes and lessons") + " (*.toml)", self.open
        )

    def choose_table(self) -> None:
        kinds = tr("Tables") + " (" + " ".join(f"*{suffix}" for suffix in TABLE_SUFFIXES) + ")"
        ask.file_to_open(self._window, tr("Open a table"), kinds, self._open_table)

    def open(self, path: Path) -> None:
        def task() -> Task:
            content, fingerprint = yield from offloaded(partial(read, path))
            self.show(content, path, fingerprint)

        if path.suffix.lower() in TABLE_SUFFIXES:
            self._open_table(path)
        else:
            self.saving.afterwards(partial(self._opening, task()))

    def show(
        self, content: Content, path: Path | None = None, fingerprint: Fingerprint | None = None
    ) -> None:
        if isinstance(content, Lesson):
            origin = Origin(path, content, fingerprint)
            self.guard_lesson(partial(self._lecture.open, content, origin))
            return
        scene, view = content  # an open lesson stays, so that the scene can be added to it
        if view == View():
            before = self._session.view
            view = View(chart=before.chart, strips=before.strips, log_axes=before.log_axes)
        self._session.load(scene, view, scene_origin=Origin(path, scene, fingerprint))

    def paste_table(self) -> None:
        self._opening(self._offer_columns(partial(parse_sheet, QApplication.clipboard().text())))

    def reset(self) -> None:
        start = partial(
            self._session.load, OPENING_SCENE, View(), lesson=None, step=0, lesson_origin=Origin()
        )
        self.guard_lesson(start)

    def offer_recovery(self) -> None:
        copies = self.recovery.abandoned()

        def task() -> Task:
            for content in (yield from offloaded(lambda: list(map(load, copies)))):
                if isinstance(content, Lesson):
                    self._lecture.open(content, Origin())
                else:
                    self._session.load(*content, scene_origin=Origin())
            self.recovery.adopt(copies)

        if copies:
            ask.choice(
                self._window,
                tr("pacgui ended with work unsaved. Do you want it back?"),
                (tr("Restore"), Role.AcceptRole, lambda: self._opening(task())),
                (tr("Discard"), Role.DestructiveRole, partial(remove_copies, copies)),
                (tr("Later"), Role.RejectRole, nothing),
            )

    def _reload(self, path: Path) -> None:
        """For a file that another program has changed, while nothing is unsaved here."""

        def task() -> Task:
            content, fingerprint = yield from offloaded(partial(read, path))
            if isinstance(content, Lesson) and not self._lecture.unsaved:
                step = min(self._session.step, len(content.steps) - 1)
                self._lecture.open(content, Origin(path, content, fingerprint), step)
            else:
                self.show(content, path, fingerprint)
            self._notice.say(
                tr("{name} had changed on disk, and was opened again.", name=path.name)
            )

        self._opening(task())

    def _open_table(self, path: Path) -> None:
        self.saving.imported.add(path)
        self._opening(self._offer_columns(partial(read_sheet, path)))

    def _offer_columns(self, read: Callable[[], Sheet]) -> Task:
        sheet = yield from offloaded(read)
        TableDialog(self._window, self._session, sheet).open()

    def _opening(self, task: Task) -> None:
        if self._reading:  # or a slow file would arrive on top of one that was asked for later
            self._reading.stop()
        self._reading = Running(self._notice, task, tr("Opening…"), tr("Could not open:"))

    # Asking first

    @property
    def anything_unsaved(self) -> bool:
        return self._lesson_unsaved or self._distribution_unsaved

    @property
    def _lesson_unsaved(self) -> bool:
        return self._lecture.unsaved or self._session.unrecorded

    @property
    def _distribution_unsaved(self) -> bool:
        """A drag or a click is redone in a moment, but a painting is worth a question."""
        return has_new_distribution(self._session.scene, self._lecture.kept_scenes)

    def guard_lesson(self, then: Then) -> None:
        def guard() -> None:
            save = partial(self.saving.save_lesson, self._session.lesson_origin.path, then)
            self._guard(self._lesson_unsaved, tr("The lesson has unsaved changes."), save, then)

        self.saving.afterwards(guard)

    def guard_all(self, then: Then) -> None:
        def guard() -> None:
            save = partial(self.saving.save_scene, self._session.scene_origin.path, then)
            question = tr("The distribution that you made is not saved.")
            self._guard(self._distribution_unsaved, question, save, then)

        self.guard_lesson(guard)

    def _guard(self, unsaved: bool, question: str, save: Then, then: Then) -> None:
        if not unsaved:
            then()
            return
        ask.choice(
            self._window,
            question,
            (tr("Save"), Role.AcceptRole, save),
            (tr("Discard"), Role.DestructiveRole, then),
            (tr("Cancel"), Role.RejectRole, nothing),
        )

"""Keeps copies of unsaved work, and finds the copies that a crash left behind.

A window has up to two, which share the first part of their names: `NAME.toml` for the lesson,
and `NAME.scene.toml` for the scene on screen.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QFileInfo, QLockFile, QObject, QStandardPaths, QTimer

from pacgui.lessons.file import Content, save
from pacgui.refusal import Refusal
from pacgui.scene.files.document import SceneFile
from pacgui.scene.files.storage import blaming
from pacgui.scene.handiwork import has_new_distribution, has_new_points
from pacgui.ui.kit.controls.notice import Notice
from pacgui.ui.kit.jobs import Job
from pacgui.ui.kit.words import tr
from pacgui.ui.session.session import Session

_PAUSE_MS = 700
_LESSON, _SCENE = ".toml", ".scene.toml"


def data_folder() -> Path:
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    )


def remove_copies(copies: Iterable[Path]) -> None:
    for copy in copies:
        with suppress(OSError):
            copy.unlink()


def offer(copies: list[Path]) -> str:
    """The question that says what these copies hold, and from when."""
    time = QFileInfo(copies[0]).lastModified().toString("yyyy-MM-dd HH:mm")
    if copies[0].name.endswith(_SCENE):
        return tr("pacgui ended with a scene of {time} unsaved. Do you want it back?", time=time)
    return tr("pacgui ended with a lesson of {time} unsaved. Do you want it back?", time=time)


def _stem(copy: Path) -> Path:
    return copy.with_name(copy.name.partition(".")[0])


def _lock_of(stem: Path) -> QLockFile:
    lock = QLockFile(str(stem.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock


class Recovery(QObject):
    def __init__(self, session: Session, notice: Notice) -> None:
        super().__init__(session)
        self._session, self._notice = session, notice
        self._stem = data_folder() / "unsaved" / uuid4().hex
        self._lock = _lock_of(self._stem)
        self._kept: dict[Path, Content] = {}
        self._job = Job(self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._keep)
        session.changed.connect(self._changed)

    def abandoned(self) -> list[Path]:
        """The newest copies of one window that is no longer running, the lesson first."""
        ages = {}
        for copy in self._stem.parent.glob("*.toml"):
            with suppress(OSError):  # another window may remove its copy at any moment
                ages[copy] = copy.stat().st_mtime
        for stem in map(_stem, sorted(ages, key=ages.__getitem__, reverse=True)):
            lock = _lock_of(stem)
            if lock.tryLock(0):
                lock.unlock()
                return [copy for copy in map(stem.with_suffix, (_LESSON, _SCENE)) if copy in ages]
        return []

    def adopt(self, copies: list[Path]) -> None:
        """Take over abandoned copies, so that the work is never without one."""
        self._lock.tryLock(0)
        for copy in copies:
            with blaming(copy):
                copy.replace(self._stem.with_suffix("".join(copy.suffixes)))
        self._kept = self._unsaved()

    def discard(self) -> None:
        self._timer.stop()
        self._job.wait()
        self._kept = {}
        remove_copies(map(self._stem.with_suffix, (_LESSON, _SCENE)))
        self._lock.unlock()

    def _unsaved(self) -> dict[Path, Content]:
        session, kept = self._session, self._session.state.kept_scenes
        scene, unsaved = session.scene, dict[Path, Content]()
        if session.lesson and self._session.state.lesson_unsaved:
            unsaved[self._stem.with_suffix(_LESSON)] = session.lesson
        if (
            session.state.unrecorded
            or has_new_distribution(scene, kept)
            or has_new_points(scene, kept)
        ):
            unsaved[self._stem.with_suffix(_SCENE)] = SceneFile(scene, session.view)
        return unsaved

    def _changed(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        unsaved, before = self._unsaved(), self._kept
        if unsaved == before:
            return
        # Writing a large table again and again would slow a drag, so only a first copy is made.
        if self._job.running or (self._session.in_gesture and unsaved.keys() == before.keys()):
            self._timer.start()
        elif not unsaved:
            self.discard()
        else:
            self._kept = unsaved
            with suppress(OSError):  # the write then fails too, and says why
                self._stem.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            self._job.start(lambda: _write(unsaved, before), self._refused)

    def _refused(self, refusal: Refusal) -> None:
        self._notice.say(f"{tr('Could not save:')} {refusal}")


def _write(unsaved: dict[Path, Content], before: dict[Path, Content]) -> list[Refusal]:
    try:
        for copy, content in unsaved.items():
            if content != before.get(copy):
                save(content, copy)
    except Refusal as refusal:
        return [refusal]
    remove_copies(before.keys() - unsaved.keys())
    return []

"""The number of a step, as it is typed. Enter goes there."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QWidget

from pacgui.lessons.model import MAX_STEPS
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.look import text_width
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.words import tr
from pacgui.ui.presenting.presenter import Presenter
from pacgui.ui.session.session import Session

_PAUSE_MS = 4_000
_SIZE, _PADDING = 22, 14


class StepNumber(Scaled, QWidget):
    """It shows on the lecturer's desk, and belongs to the main window in between."""

    def __init__(
        self, window: QWidget, session: Session, presenter: Presenter, go: Callable[[int], object]
    ) -> None:
        super().__init__(window)
        self.setObjectName("step_number")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._home, self._session, self._presenter, self._go = window, session, presenter, go
        self.typed, self._typed_at = "", 0
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.drop)
        presenter.changed.connect(self.drop)
        session.changed.connect(self._follow)
        self.hide()

    def text(self) -> str:
        lesson = self._session.lesson
        if not (lesson and self.typed):
            return ""
        if (index := self._index) is None:
            return tr("No step {n}: the last is {last}", n=self.typed, last=len(lesson.steps))
        title = " ".join(lesson.steps[index].title.split())
        return tr("Go to step {n}", n=self.typed) + (f":  {title}" if title else "")

    def press(self, key: str) -> None:
        """A digit, Backspace, or Enter."""
        if key.isdigit():
            self._type((self.typed + key)[: len(str(MAX_STEPS))])
        elif key == "Backspace":
            self._type(self.typed[:-1])
        else:
            index = self._index
            self.drop()
            if index is not None:
                self._go(index)

    def drop(self) -> None:
        self._type("")

    def paintEvent(self, event: QPaintEvent) -> None:
        font, room = self.appearance.font(_SIZE, True), self.width() - self.px(_PADDING)
        text = QFontMetricsF(font).elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        with surface_on(self) as surface:
            surface.fill(QRectF(self.rect()), "ink")
            surface.text(text, self.width() / 2, self.height() / 2, "card", 0.5, 0.5, _SIZE, True)

    @property
    def _index(self) -> int | None:
        lesson, number = self._session.lesson, int(self.typed or 0)
        return number - 1 if lesson and 1 <= number <= len(lesson.steps) else None

    def _follow(self) -> None:
        if self.typed and not (self._session.lesson and self._session.state.step == self._typed_at):
            self.drop()

    def _type(self, typed: str) -> None:
        self.typed, desk = typed, self._presenter.desk if typed else self._home
        if self.parentWidget() is not desk:
            self.setParent(desk)
        self.setVisible(bool(typed))
        if typed:
            self._typed_at = self._session.state.step
            self._pause.start()
            self.setAccessibleName(self.text())
            padding, font = self.px(_PADDING), self.appearance.font(_SIZE, True)
            width = min(ceil(text_width(self.text(), font)), desk.width() - 4 * padding)
            self.resize(width + 2 * padding, self.px(_SIZE) + 2 * padding)
            self.move(
                (desk.width() - self.width()) // 2, desk.height() - self.height() - self.px(70)
            )
            self.raise_()
            self.update()

"""The step of a lesson: its title, caption and question, and the way to the next."""

from PySide6.QtGui import QResizeEvent

from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.session.session import Session

_SIZE = 17
_LEAST, _MOST = 66, 120  # the height of the text; within the first, the picture keeps still


class Caption(Card):
    def __init__(self, session: Session, commands: Catalogue) -> None:
        super().__init__(gap=0, margins=(13, 5))
        self._session = session
        self._shown: object = None
        self._title = Label(size=19, role="ink", bold=True, name="step_heading")
        self._lesson = Label(size=14, name="lesson_heading", right=True)
        self._caption = Paragraph(_SIZE, name="caption", with_formulas=True)
        self._question = Paragraph(_SIZE, "hypothesis", "question", with_formulas=True)
        back, forward, edit, close = (
            Button(commands[name], height=26)
            for name in ("previous", "next", "edit_lesson", "close_lesson")
        )
        stepping = row(back, forward, gap=4).only_on("desk", "projector")
        managing = row(edit, close, gap=4).only_on("desk")
        self.add(row((self._title, 3), (self._lesson, 2), stepping, managing, gap=10))
        self.add(self._caption, self._question)
        for paragraph in (self._caption, self._question):
            paragraph.typeset.connect(self._measure)
        session.changed.connect(self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        self._shown = None
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._measure()

    def _refresh(self) -> None:
        lesson, index = self._session.lesson, self._session.state.step
        marked = self._session.state.unrecorded and self.appearance.medium != "projector"
        if (lesson, index, marked) == self._shown:
            return
        self._shown = lesson, index, marked
        self.setVisible(lesson is not None)
        if lesson:
            step = lesson.steps[index]
            self._title.say(step.title)
            name = tr("● The screen differs from this step.") if marked else lesson.title
            role = "error" if marked else "muted"
            self._lesson.say(f"{name}   {index + 1}/{len(lesson.steps)}", role)
            self._caption.say(step.caption)
            self._question.say(step.question)
            self._measure()

    def _measure(self) -> None:
        width = self.width() - self.px(26)
        caption, question = (
            paragraph.laid_out(_SIZE, width).height if paragraph.text() else 0.0
            for paragraph in (self._caption, self._question)
        )
        squeeze = min(1.0, self.px(_MOST) / max(1.0, caption + question))
        height = round(caption * squeeze)
        self._caption.reserve(height)
        self._question.reserve(max(round(question * squeeze), self.px(_LEAST) - height))

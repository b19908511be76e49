"""Writing a lesson: its steps in order, and the words of the one on screen."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from pacgui.lessons.model import MAX_CAPTION, MAX_TITLE
from pacgui.phrases import translatable
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import named
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.session.lecture import Lecture
from pacgui.ui.session.session import Session

_WORDS = {
    "lesson": translatable("Lesson"),
    "title": translatable("Step title"),
    "caption": translatable("Caption"),
    "question": translatable("Question"),
}
_BUTTONS = "add_step", "step_up", "record_step", "step_down", "delete_step", "save_lesson"


class LessonEditor(Scaled, QDialog):
    """The main window stays live beside it, and shows the caption as it is typed."""

    step_chosen = Signal(int)

    def __init__(
        self, window: QWidget, session: Session, lecture: Lecture, commands: Catalogue
    ) -> None:
        super().__init__(window, Qt.WindowType.Tool)
        self.setObjectName("lesson_editor")
        self._session, self._lecture = session, lecture
        self._lesson = named(QLineEdit(maxLength=MAX_TITLE), "lesson_title")
        self._lesson.textEdited.connect(lecture.retitle)
        self._list = named(QListWidget(), "steps")
        self._list.currentRowChanged.connect(self.step_chosen)
        self._title = named(QLineEdit(maxLength=MAX_TITLE), "step_title")
        self._title.textEdited.connect(lambda text: lecture.rewrite("title", title=text))
        self._texts = {key: self._text_field(key) for key in ("caption", "question")}
        self._fields: dict[str, QWidget] = {
            "lesson": self._lesson,
            "title": self._title,
            **self._texts,
        }
        self._help = Paragraph(13.5, "muted", "editor_help", height=38)

        buttons = QGridLayout()
        for index, name in enumerate(_BUTTONS):
            button = Button(commands[name], height=28)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            buttons.addWidget(button, index // 2, index % 2)
        form = QFormLayout(self)
        form.addRow(Label(_WORDS["lesson"]), self._lesson)
        form.addRow(self._list)
        form.addRow(buttons)
        for key in ("title", "caption", "question"):
            form.addRow(Label(_WORDS[key]), self._fields[key])
        form.addRow(self._help)
        self.resize(self.px(460), self.px(530))
        session.changed.connect(self._refresh)

    def begin_writing(self) -> None:
        self.show()
        self._refresh()
        self.activateWindow()
        (self._texts["caption"] if self._title.text() else self._title).setFocus()

    def event(self, event: QEvent) -> bool:
        # The main window's keys work here too, but Esc is for closing the editor.
        asked = event.type() == QEvent.Type.ShortcutOverride
        if asked and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._session.set_without_undo(editor_open=event.type() == QEvent.Type.Show)
        return super().event(event)

    def apply_look(self) -> None:
        self._refresh()
        self.setWindowTitle(tr("Edit the lesson"))
        self._list.setAccessibleName(tr("Steps"))
        for key, field in self._fields.items():
            field.setAccessibleName(tr(_WORDS[key]))
        for key, lines in (("caption", 90), ("question", 50)):
            self._texts[key].setFixedHeight(self.px(lines))

    def _text_field(self, key: str) -> QPlainTextEdit:
        field = named(QPlainTextEdit(tabChangesFocus=True), f"step_{key}")

        def typed() -> None:
            if (excess := len(field.toPlainText()) - MAX_CAPTION) > 0:
                with QSignalBlocker(field):  # what was just typed gives way, and not the end
                    cursor = field.textCursor()
                    cursor.movePosition(
                        QTextCursor.MoveOperation.PreviousCharacter,
                        QTextCursor.MoveMode.KeepAnchor,
                        excess,
                    )
                    cursor.removeSelectedText()
                self._session.noticed.emit(
                    tr("A caption has at most {limit} characters.", limit=MAX_CAPTION)
                )
            self._lecture.rewrite(key, **{key: field.toPlainText()[:MAX_CAPTION]})

        field.textChanged.connect(typed)
        return field

    def _refresh(self) -> None:
        lesson, index = self._session.lesson, self._session.state.step
        if lesson is None or self.appearance.medium == "projector":
            self.hide()
        if lesson is None or not self.isVisible():
            return
        step = lesson.steps[index]
        names = [
            f"{n}. {each.title or each.caption[:40]}" for n, each in enumerate(lesson.steps, 1)
        ]
        if self._session.state.off_step:
            names[index] = "● " + names[index]
            self._help.say(tr("● The screen differs from this step."), "error")
        else:
            hint = tr(
                "Put LaTeX between $ signs. A caption has at most {limit} characters.",
                limit=MAX_CAPTION,
            )
            self._help.say(hint, "muted")
        with QSignalBlocker(self._list):
            if names != [self._list.item(row).text() for row in range(self._list.count())]:
                self._list.clear()
                self._list.addItems(names)
            self._list.setCurrentRow(index)
        for line, text in ((self._lesson, lesson.title), (self._title, step.title)):
            if line.text() != text:
                line.setText(text)
        for key, field in self._texts.items():
            if field.toPlainText() != getattr(step, key).replace("\u00a0", " "):
                with QSignalBlocker(field):
                    field.setPlainText(getattr(step, key))
                    field.moveCursor(QTextCursor.MoveOperation.End)

"""Writing a lesson, in a panel beside the step as the projector will show it."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy, QTabWidget

from pacgui.lessons.cues import parts_after
from pacgui.lessons.model import MACRO_NAME, MAX_TEXT, MAX_TITLE
from pacgui.lessons.text import parse
from pacgui.phrases import translatable
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, named, row
from pacgui.ui.kit.jobs import Job
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.kit.words import count, tr
from pacgui.ui.session.context import Context
from pacgui.ui.session.lecture import Lecture
from pacgui.ui.slides.checklist import Checklist
from pacgui.ui.slides.faults import faults
from pacgui.ui.slides.text_view import typeset_all
from pacgui.ui.slides.words import Words

_PAGES = {
    "text": translatable("Text"),
    "show": translatable("Shown"),
    "notes": translatable("Notes"),
    "macros": translatable("Macros"),
}
_HINTS = {
    "text": translatable(
        "Markdown, with LaTeX between $ signs.\n\n::: theorem\nA block\n:::\n\n"
        ". . . draw\n\nA line of three dots is a click. {{true_error}} is a live number."
    ),
    "notes": translatable("For the speaker only."),
    "macros": translatable("One on each line, as in\neps = \\varepsilon"),
}
_MACRO = re.compile(rf"\s*\\?({MACRO_NAME})\s*=\s*(.*?)\s*")
_NEWCOMMAND = re.compile(r"\s*\\(?:re)?newcommand\s*\{?(\\\w+)\}?\s*(?:\[\d\])?\s*\{(.*)\}\s*")
_PAUSE_MS = 250  # in typing, after which the step is checked


class Editor(Card):
    step_chosen = Signal(int)

    def __init__(self, context: Context, lecture: Lecture) -> None:
        super().__init__(gap=5, margins=(8, 7))
        self.setObjectName("lesson_editor")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._session, self._lecture = context.session, lecture
        self._lesson = named(QLineEdit(maxLength=MAX_TITLE), "lesson_title")
        self._lesson.textEdited.connect(lambda text: lecture.change("lesson title", title=text))
        self._steps = named(QComboBox(), "steps")
        self._steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._steps.activated.connect(self.step_chosen)
        self._title = named(QLineEdit(maxLength=MAX_TITLE), "title_field")
        self._title.textEdited.connect(lambda text: lecture.rewrite("title", title=text))
        self._fields = {
            "text": self._field("text", lambda text: lecture.rewrite("text", text=text)),
            "notes": self._field("notes", lambda text: lecture.rewrite("notes", notes=text)),
            "macros": self._field(
                "macros", lambda text: lecture.change("macros", macros=_macros(text))
            ),
        }
        self._checklist = Checklist()
        self._checklist.ticked.connect(lecture.list_parts)
        self._pages = named(QTabWidget(), "editor_pages")
        for name in _PAGES:
            self._pages.addTab(self._fields.get(name, self._checklist), "")
        self._faults = Paragraph(14, "error", "step_faults", height=56)
        self._checking, self._found = Job(self), list[str]()
        self._checked: object = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._check)

        def buttons(*names: str) -> list[Button]:
            return [Button(context.commands[name], height=27) for name in names]

        self.add(
            row((self._lesson, 1), *buttons("save_lesson", "close_editor"), gap=4),
            row((self._steps, 1), *buttons("previous", "next", "step_up", "step_down"), gap=4),
            row(*buttons("add_step", "add_text_step", "delete_step"), None, gap=4),
            row(*buttons("explore", "record_step"), None, gap=4),
            self._title,
            (self._pages, 1),
            self._faults,
        )
        context.session.changed.connect(self._refresh)

    def begin_writing(self) -> None:
        if self._session.state.click and not self._session.state.off_step:
            self._lecture.go(self._session.state.step)  # whose scene is the one that is recorded
        self._session.set_without_undo(editor_open=True)
        self._pages.setCurrentIndex(0)
        (self._fields["text"] if self._title.text() else self._title).setFocus()

    def apply_look(self) -> None:
        super().apply_look()
        self._steps.setAccessibleName(tr("Steps"))
        for line, words in ((self._lesson, tr("Lesson")), (self._title, tr("Step title"))):
            line.setPlaceholderText(words)
            line.setAccessibleName(words)
        for index, words in enumerate(_PAGES.values()):
            self._pages.setTabText(index, tr(words))
        for name, field in self._fields.items():
            field.setPlaceholderText(tr(_HINTS[name]))
            field.setAccessibleName(tr(_PAGES[name]))
        self._refresh()

    def _field(self, name: str, enter: Callable[[str], object]) -> QPlainTextEdit:
        field = named(QPlainTextEdit(tabChangesFocus=True), f"{name}_field")

        def typed() -> None:
            if (excess := len(_content(field)) - MAX_TEXT) > 0:
                with QSignalBlocker(field):  # what was just typed gives way, and not the end
                    cursor, mode = field.textCursor(), QTextCursor.MoveMode.KeepAnchor
                    cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, mode, excess)
                    cursor.removeSelectedText()
                limit = count(MAX_TEXT)
                self._session.noticed.emit(
                    tr("A text has at most {limit} characters.", limit=limit)
                )
            enter(_content(field)[:MAX_TEXT])

        field.textChanged.connect(typed)
        return field

    def _refresh(self) -> None:
        state = self._session.state
        self.setVisible(state.editor_open and state.lesson is not None)
        if self.isHidden() or (lesson := state.lesson) is None:
            return
        step = lesson.steps[state.step]
        names = [f"{n}. {each.title}" for n, each in enumerate(lesson.steps, 1)]
        if names != [self._steps.itemText(row) for row in range(self._steps.count())]:
            self._steps.clear()
            self._steps.addItems(names)
        self._steps.setCurrentIndex(state.step)
        for line, text in ((self._lesson, lesson.title), (self._title, step.title)):
            if line.text() != text:
                line.setText(text)
        texts = {"text": step.text, "notes": step.notes}
        if _macros(_content(self._fields["macros"])) != lesson.macros:
            texts["macros"] = "\n".join(f"{name} = {body}" for name, body in lesson.macros.items())
        for name, text in texts.items():
            if _content(field := self._fields[name]) != text:
                with QSignalBlocker(field):
                    field.setPlainText(text)
        if self._checked != (subject := (step, lesson.macros, lesson.images, self.appearance.key)):
            self._checked = subject
            self._checklist.show_parts(parts_after(step, 0))
            self._pause.start()
        self._report()

    def _check(self) -> None:
        if lesson := self._session.lesson:
            text = parse(lesson.steps[self._session.state.step].text)
            sources = list(Words(lesson.macros).sources(text))
            self._checking.start(partial(typeset_all, sources), self._typeset)

    def _typeset(self, _: object) -> None:
        if (lesson := self._session.lesson) and not self._pause.isActive():
            self._found = faults(lesson, self._session.state.step)
            self._report()

    def _report(self) -> None:
        lines = [each for each in _content(self._fields["macros"]).splitlines() if each.strip()]
        found = [tr("Not a macro: {line}", line=x[:60]) for x in lines if not _macros(x)]
        found += (
            self._found
            + [tr("● The screen differs from this step.")] * self._session.state.off_step
        )
        self._faults.say("\n".join(found[:2]), tip="\n".join(found))


def _content(field: QPlainTextEdit) -> str:
    """`toPlainText` would turn a no-break space into a plain one."""
    return field.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")


def _macros(text: str) -> dict[str, str]:
    lines = (_NEWCOMMAND.sub(r"\1 = \2", line) for line in text.splitlines())
    return {found[1]: found[2] for found in map(_MACRO.fullmatch, lines) if found}

"""Below an exercise: the field or the options' letters, and the buttons."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from pacgui.lessons.exercises.model import LETTERS
from pacgui.lessons.exercises.numbers import NumberTask
from pacgui.scene.shown import Shown
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.look import look
from pacgui.ui.kit.words import tr
from pacgui.ui.session.context import Context
from pacgui.ui.slides.controls import Control

_HEIGHT, _FIELD_WIDTH = 36, 150
_REMOTE_SIGNS = Qt.Key.Key_Space, Qt.Key.Key_Period, Qt.Key.Key_B
_ARROWS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down


class AnswerField(Scaled, QLineEdit):
    """It keeps every letter and digit from the window's keys, but not a remote's clicks."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer_field")
        self.setMaxLength(40)
        self.setAcceptDrops(False)  # a file dropped here is for the window

    def apply_look(self) -> None:
        colours, px = look.palette, self.px
        self.setFixedSize(px(_FIELD_WIDTH), px(_HEIGHT))
        self.setPlaceholderText(tr("Your answer"))
        self.setAccessibleName(tr("Your answer"))
        self.setStyleSheet(
            f"AnswerField {{ font-size: {px(18)}px; background: {colours.card}; "
            f"color: {colours.ink}; border: 1px solid {colours.muted}; "
            f"border-radius: {px(6)}px; padding: 0 {px(5)}px; }}"
            f"AnswerField:focus {{ border: 2px solid {colours.hypothesis}; }}"
        )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            presenting, key = self.appearance.medium == "projector", event.key()
            if presenting and (key in _ARROWS or (key in _REMOTE_SIGNS and not self.text())):
                return True
            if event.matches(QKeySequence.StandardKey.InsertParagraphSeparator):
                event.accept()  # or, while presenting, Enter is taken for a step's number
                return True
        return super().event(event)


class AnswerBar(Control):
    def __init__(self, context: Context) -> None:
        super().__init__(gap=5)
        self._session, self._commands = context.session, context.commands
        self._field = AnswerField()
        self._field.textEdited.connect(self._type)
        self._field.returnPressed.connect(self._enter)
        self._asked: object = None

        def buttons(*names: str, kind: str = "") -> list[Button]:
            return [Button(context.commands[name], kind, _HEIGHT) for name in names]

        self.add(
            self._field,
            *buttons(*(f"option_{letter}" for letter in LETTERS)),
            *buttons("check_answer", kind="primary"),
            *buttons("hint", "try_again"),
            None,
            *buttons("solved_before", "show_answer", "another"),
        )

    def refresh(self, shown: Shown) -> None:
        state, field = self._session.state, self._field
        wanted = isinstance(state.task, NumberTask) and state.attempt.open
        focused = self.focusWidget()
        if focused and (not state.attempt.open or (focused is field and not wanted)):
            focused.clearFocus()  # or Qt hands it on as Tab does
        field.setVisible(wanted)
        field.setEnabled(state.unanswered)
        if field.text() != state.attempt.typed:
            field.setText(state.attempt.typed)
        asked = state.task if wanted and state.unanswered and not state.attempted else None
        if asked and asked is not self._asked and self.appearance.medium == "desk":
            field.setFocus()
        self._asked = asked

    def hideEvent(self, event: QEvent) -> None:
        self._asked = None

    def _type(self, text: str) -> None:
        attempt = self._session.state.attempt
        self._session.set_without_undo(attempt=attempt._replace(typed=text, verdict=None))

    def _enter(self) -> None:
        self._commands.command("check_answer").trigger()
        self._field.selectAll()
        if self.appearance.medium == "projector":
            self._field.clearFocus()

"""The options of a choice: each with its text, whether it is right, and its reason."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton

from pacgui.lessons.exercises.model import LETTERS, Option
from pacgui.phrases import translatable
from pacgui.ui.kit.controls.cards import Panel, named, row
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import tr
from pacgui.ui.slides.exercise_form.fields import Dropdown, ExpressionField, LineField, Remover
from pacgui.ui.slides.exercise_form.limits import MAX_EXPRESSION, MAX_WORDS

_RIGHT = translatable("wrong"), translatable("right"), translatable("right if…")
_FEWEST = 2
Change = Callable[..., object]  # takes what is being typed in, and the keys that change


class _Row(Panel):
    def __init__(self, letter: str, change: Change, remove: Callable[[], object]) -> None:
        super().__init__(upright=True, gap=2)

        def line(key: str, words: tuple[str, str], kind: type[LineField]) -> LineField:
            name = f"option_{letter}_{key}"
            field = kind(name, words, lambda text: change(name, **{key: text}), lambda: None)
            field.setMaxLength(MAX_EXPRESSION if kind is ExpressionField else MAX_WORDS)
            return field

        self._text = line("text", (translatable("Option"),) * 2, LineField)
        reason = translatable("Reason"), translatable("Why it is right or wrong")
        self._reason = line("reason", reason, LineField)
        condition = translatable("Condition"), translatable("as in true_error > epsilon")
        self._condition = line("right", condition, ExpressionField)
        self._right = Dropdown(f"option_{letter}_kind", translatable("Answer"), _RIGHT)
        self._right.activated.connect(partial(self._choose, change))
        self.remover = Remover(f"option_{letter}_remove", remove)
        self.add(
            row(Label(letter, role="ink", bold=True), (self._text, 1), self.remover, gap=4),
            row((self._right, 2), (self._reason, 3), gap=4),
            self._condition,
        )
        self.setFocusProxy(self._text)

    def show_option(self, option: Option) -> None:
        self._text.show_value(option.text, option.text)
        self._reason.show_value(option.reason, option.reason)
        self._right.setCurrentIndex(2 if isinstance(option.right, str) else option.right)
        self._condition.setVisible(isinstance(option.right, str))
        if isinstance(option.right, str):
            self._condition.show_value(option.right, option.right)

    def _choose(self, change: Change, index: int) -> None:
        """The cursor goes to the condition, or its letters would be the window's keys."""
        conditional = index == len(_RIGHT) - 1
        if not (conditional and self._condition.isVisibleTo(self)):
            change(None, right="" if conditional else bool(index))
        if conditional:
            self._condition.setFocus()


class Options(Panel):
    def __init__(self, change: Change) -> None:
        super().__init__(upright=True, gap=8)
        self._change = change
        self._options: tuple[Option, ...] = ()
        self._rows = [
            _Row(letter, partial(self._edit, index), partial(self._put, index))
            for index, letter in enumerate(LETTERS)
        ]
        self._adder = named(QPushButton(), "add_option")
        self._adder.clicked.connect(self._add_option)
        self.add(*self._rows, row(self._adder, None))

    def apply_look(self) -> None:
        super().apply_look()
        self._adder.setText(tr("Add an option"))

    def show_options(self, options: tuple[Option, ...]) -> None:
        self._options = options
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(options))
            each.remover.setEnabled(len(options) > _FEWEST)
        for each, option in zip(self._rows, options, strict=False):
            each.show_option(option)
        self._adder.setVisible(len(options) < len(LETTERS))

    def _add_option(self) -> None:
        self._put(index := len(self._options), Option(""))
        self._rows[index].setFocus()

    def _edit(self, index: int, typing: str | None, **changes: object) -> None:
        self._put(index, replace(self._options[index], **changes), typing=typing)

    def _put(self, index: int, *new: Option, typing: str | None = None) -> None:
        self._change(typing, options=(*self._options[:index], *new, *self._options[index + 1 :]))

"""Fields that report what the user enters, and that are not disturbed by hearing it back."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QToolButton,
)

from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.words import count, tooltip, tr


class TextField(Scaled, QPlainTextEdit):
    """For Markdown. `enter` gets the text after each change, and `refuse` a sentence."""

    def __init__(
        self,
        name: str,
        words: tuple[str, str],
        limit: int,
        enter: Callable[[str], object],
        refuse: Callable[[str], object],
        height: int = 0,
    ) -> None:
        """`words` are its title, and what stands in it while it is empty."""
        super().__init__(tabChangesFocus=True)
        self.setObjectName(name)
        self._words, self._limit, self._height = words, limit, height
        self._enter, self._refuse = enter, refuse
        self.textChanged.connect(self._typed)

    @property
    def content(self) -> str:
        """`toPlainText` would turn a no-break space into a plain one."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def apply_look(self) -> None:
        self.setAccessibleName(tr(self._words[0]))
        self.setPlaceholderText(tr(self._words[1]))
        if self._height:
            self.setFixedHeight(self.px(self._height))

    def show_text(self, text: str) -> None:
        if self.content != text:
            with QSignalBlocker(self):
                self.setPlainText(text)

    def _typed(self) -> None:
        if (excess := len(self.content) - self._limit) > 0:
            with QSignalBlocker(self):  # what was just typed gives way, and not the end
                cursor, mode = self.textCursor(), QTextCursor.MoveMode.KeepAnchor
                cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, mode, excess)
                cursor.removeSelectedText()
            self._refuse(tr("A text has at most {limit} characters.", limit=count(self._limit)))
        self._enter(self.content[: self._limit])


class LineField(QLineEdit):
    """`read` turns its text into a value, or raises a ValueError that says what is expected."""

    def __init__(
        self,
        name: str,
        words: tuple[str, str],
        enter: Callable[[object], object],
        complain: Callable[[], object],
        read: Callable[[str], object] = str,
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self._words, self._enter, self._complain, self._read = words, enter, complain, read
        self._shown: object = self  # nothing yet
        self.fault = ""
        self.textEdited.connect(self._typed)

    def apply_look(self) -> None:
        self.setAccessibleName(tr(self._words[0]))
        self.setPlaceholderText(tr(self._words[1]))

    def show_value(self, value: object, text: str) -> None:
        """Half-typed text stays for as long as the value does."""
        if value != self._shown:
            self._shown, self.fault = value, ""
            self.setText(text)

    def forget(self) -> None:
        self._shown, self.fault = self, ""

    def _typed(self, text: str) -> None:
        try:
            self._shown, self.fault = self._read(text), ""
        except ValueError as error:
            self.fault = f"{self.accessibleName()}: {error}"
        else:
            self._enter(self._shown)
        self._complain()


class ExpressionField(LineField):
    """It takes the names of values bare, and not between braces."""


class Dropdown(QComboBox):
    """The wheel scrolls the form, and never changes the choice on its way."""

    def __init__(self, name: str, title: str, choices: Collection[str]) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._title, self._choices = title, choices
        self.addItems(list(choices))

    def apply_look(self) -> None:
        self.setAccessibleName(tr(self._title))
        for index, words in enumerate(self._choices):
            self.setItemText(index, tr(words))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Ticks(QPushButton):
    """A menu of names to tick, on a button that lists the ticked ones."""

    def __init__(self, name: str, enter: Callable[[tuple[str, ...]], object]) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setStyleSheet("QPushButton { text-align: left; padding: 3px; }")
        self._enter, self._menu = enter, QMenu(self)
        self._titles: Mapping[str, str] = {}
        self._ticked: tuple[str, ...] = ()
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)

    def show_names(self, titles: Mapping[str, str], ticked: tuple[str, ...]) -> None:
        self._titles, self._ticked = {name: name for name in ticked} | dict(titles), ticked
        text = ", ".join(self._titles[name] for name in ticked) or tr("nothing")
        self.setText(text.replace("&", "&&"))
        self.setToolTip(tooltip(text))

    def _fill(self) -> None:
        self._menu.clear()
        for name, title in self._titles.items():
            action = self._menu.addAction(title.replace("&", "&&"), partial(self._toggle, name))
            action.setCheckable(True)
            action.setChecked(name in self._ticked)

    def _toggle(self, name: str) -> None:
        others = tuple(each for each in self._ticked if each != name)
        self._enter(others if name in self._ticked else (*others, name))


class Remover(QToolButton):
    def __init__(self, name: str, remove: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setText("×")
        self.clicked.connect(lambda: remove())

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Remove"))
        self.setToolTip(tooltip(tr("Remove")))

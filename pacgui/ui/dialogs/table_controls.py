"""The table dialog's controls. They show what was used, and report only what the user changes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSpinBox, QWidget

from pacgui.phrases import translatable
from pacgui.tables.model import SPACE, Choices
from pacgui.ui.kit.controls.cards import named
from pacgui.ui.kit.words import tr

SEPARATORS = {
    ",": translatable("comma"),
    ";": translatable("semicolon"),
    "\t": translatable("tab"),
    SPACE: translatable("blanks"),
    "|": translatable("vertical bar"),
    ":": translatable("colon"),
}
_ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1252": "Windows-1252 (äéñ)",
    "cp874": "Windows-874 (ไทย)",
    "cp1250": "Windows-1250 (čłő)",
    "cp1251": "Windows-1251 (абв)",
    "mac_roman": "Mac Roman",
    "gb18030": "GB 18030",
    "cp932": "Shift JIS",
}
_LAST_LINE = 9_999_999


class Columns(NamedTuple):
    """By their place from 0, so that they stay chosen when another row gives the names."""

    x: int
    y: int | None = None
    label: int | None = None
    positive: str | None = None


class _Controls(QWidget):
    """A row of controls, each below its title."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def _add(self, control: QWidget, name: str, title: str, stretch: int) -> None:
        column = self._grid.count() // 2
        named(control, name).setAccessibleName(title)
        self._grid.addWidget(QLabel(title), 0, column)
        self._grid.addWidget(control, 1, column)
        self._grid.setColumnStretch(column, stretch)

    def _combo(
        self, name: str, title: str, changed: Callable[[Any], object], stretch: int = 3
    ) -> QComboBox:
        box = QComboBox()
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.currentIndexChanged.connect(lambda: changed(box.currentData()))
        self._add(box, name, title, stretch)
        return box


def _offer(box: QComboBox, items: dict[Any, str], current: object) -> None:
    with QSignalBlocker(box):
        if [box.itemText(index) for index in range(box.count())] != list(items.values()):
            box.clear()
            for value, text in items.items():
                box.addItem(text, value)
        box.setCurrentIndex(list(items).index(current) if current in items else -1)
    box.setEnabled(bool(items))


class ReadingControls(_Controls):
    def __init__(
        self, sheets: list[str] | None, choose: Callable[[dict[str, Any]], object]
    ) -> None:
        super().__init__()
        self._boxes: dict[str, tuple[QComboBox, dict[Any, str]]] = {}
        self._rows: dict[str, QSpinBox] = {}

        def combo(key: str, title: str, items: dict[Any, str], stretch: int = 3) -> None:
            box = self._combo(f"table_{key}", title, lambda value: choose({key: value}), stretch)
            self._boxes[key] = box, items

        def row(key: str, title: str, least: int) -> QSpinBox:
            field = self._rows[key] = QSpinBox(minimum=least, maximum=_LAST_LINE)
            field.setKeyboardTracking(False)
            field.valueChanged.connect(lambda value: choose({key: value}))
            self._add(field, f"table_{key}", title, 2)
            return field

        if sheets is None:
            combo("separator", tr("Separator"), {key: tr(SEPARATORS[key]) for key in SEPARATORS})
            combo("encoding", tr("Encoding"), _ENCODINGS, stretch=5)
        else:
            combo("sheet", tr("Sheet"), {title: title for title in sheets}, stretch=6)
        marks = {None: tr("as found"), ".": "1.5", ",": "1,5"}
        combo("decimal", tr("Decimal mark"), marks)
        row("header", tr("Header row"), 0).setSpecialValueText(tr("none"))
        row("first_row", tr("First row"), 1)
        row("last_row", tr("Last row"), 1)

    def with_titles(self, message: str) -> str:
        """A refusal names a scene's keys, where the dialog has controls."""
        for control in self.findChildren(QWidget):
            key = control.objectName().removeprefix("table_")
            message = message.replace(f"`{key}`", f"“{control.accessibleName()}”")
        return message

    def show_choices(self, used: Choices) -> None:
        for key, (box, items) in self._boxes.items():
            value = getattr(used, key)  # which may be one that the file names, and the list lacks
            _offer(box, items if value is None or value in items else items | {value: value}, value)
        for key, field in self._rows.items():
            with QSignalBlocker(field):
                field.setValue(getattr(used, key) or field.minimum())


class ColumnControls(_Controls):
    def __init__(self, pick: Callable[[Columns], object]) -> None:
        super().__init__()
        titles = "x", "y", tr("Labels"), tr("Positive value")

        def changed(_: object) -> None:
            x, y, label, positive = (box.currentData() for box in self._boxes)
            pick(Columns(x, y, label, positive))

        self._boxes = [
            self._combo(f"column_{key}", title, changed)
            for key, title in zip(Columns._fields, titles, strict=True)
        ]
        self.setFocusProxy(self._boxes[0])

    def show_columns(self, names: list[str], columns: Columns | None, values: list[str]) -> None:
        listed = dict(enumerate(names))
        offers: list[dict[Any, str]] = [
            listed,
            {None: tr("none: points on the line"), **listed} if names else {},
            {None: tr("none: I drag a target"), **listed} if names else {},
            {value: value for value in values},
        ]
        for box, items, current in zip(self._boxes, offers, columns or Columns(0), strict=True):
            _offer(box, items, current)

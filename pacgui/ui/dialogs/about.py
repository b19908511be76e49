"""The About box, with the licences of what comes with the app."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from pacgui import __version__
from pacgui.ui.kit.appearance import appearance_of
from pacgui.ui.kit.controls.cards import named
from pacgui.ui.kit.look import font_of
from pacgui.ui.kit.words import tr

_PACKAGE = Path(__file__).parents[2]
BUNDLED_LICENCES = _PACKAGE / "licences"  # an installer adds this folder: a file for each library
_OWN_DATA = {
    "Inter, Noto Sans Thai": _PACKAGE / "ui" / "fonts" / "LICENSE.txt",
    "STIX Two Math": _PACKAGE / "ui" / "fonts" / "LICENSE-STIX.txt",
    "Iris": _PACKAGE / "lessons" / "bundled" / "iris-credit.txt",
}


def licences() -> dict[str, Path]:
    found = _OWN_DATA | {path.stem: path for path in BUNDLED_LICENCES.glob("*.txt")}
    return {name: found[name] for name in sorted(found, key=str.casefold)}


def show_about(window: QWidget) -> None:
    dialog = named(QDialog(window), "about_box")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("About pacgui"))
    close = QPushButton(tr("Close"))
    close.clicked.connect(dialog.accept)

    layout = QVBoxLayout(dialog)
    layout.addLayout(_heading(window))
    layout.addWidget(_label(tr("Licences"), bold=True))
    layout.addLayout(_licence_reader(), 1)
    layout.addWidget(close, alignment=Qt.AlignmentFlag.AlignRight)
    dialog.resize(
        min(appearance_of(window).px(1040), window.width()), round(window.height() * 0.85)
    )
    close.setFocus()
    dialog.open()


def _heading(window: QWidget) -> QHBoxLayout:
    icon, px = QLabel(), appearance_of(window).px
    icon.setPixmap(window.windowIcon().pixmap(px(88)))
    lines = QVBoxLayout()
    lines.addWidget(_label(f"pacgui {__version__}", bold=True))
    for text in (
        tr("Teach PAC learning: drag a target, draw samples, read the error beside the bound."),
        tr("The German and Thai texts are model-translated."),
        tr("pacgui uses Qt and PySide6 under the GNU LGPL, version 3."),
    ):
        lines.addWidget(_label(text))
    heading = QHBoxLayout()
    heading.setSpacing(px(14))
    lines.setSpacing(px(3))
    heading.addWidget(icon)
    heading.addLayout(lines, 1)
    return heading


def _licence_reader() -> QHBoxLayout:
    files = licences()
    names, text = named(QListWidget(), "licence_names"), named(QPlainTextEdit(), "licence_text")
    text.setReadOnly(True)
    for widget in (names, text):
        widget.setAccessibleName(tr("Licences"))
    names.addItems(list(files))
    names.currentTextChanged.connect(lambda name: text.setPlainText(files[name].read_text("utf-8")))
    names.setCurrentRow(0)
    reader = QHBoxLayout()
    reader.addWidget(names, 2)
    reader.addWidget(text, 7)
    return reader


def _label(text: str, bold: bool = False) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setWordWrap(True)
    label.setFont(font_of(15, bold))  # the window's style sheet overrules the size
    return label

"""The glossary: a list of terms to search, and the chosen one set as a slide's text is."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QWidget,
)

from pacgui.lessons.glossary import Entry, search
from pacgui.lessons.text import Block, Span, Text, parse
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.controls.cards import named
from pacgui.ui.kit.jobs import Job
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.words import tr
from pacgui.ui.slides.column import Column
from pacgui.ui.slides.text_view import typeset_all
from pacgui.ui.slides.words import Words

_SIZE = 800, 440  # at scale 1
_MARGIN = 14
_PATIENCE = 0.03  # seconds that a term waits for its formulas, so that it seldom shows without
_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class Meaning(Scaled, QLabel):
    """`text()` is its Markdown."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("glossary_meaning")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._text, self._typesetting = Text(), Job(self)

    def explain(self, entry: Entry | None) -> None:
        self.setText(entry.text if entry else tr("No term has these words."))
        self._text = Text(list(parse(self.text()).blocks))
        if entry:
            foreign = entry.english.casefold() != entry.term.casefold()
            title = Span("text", entry.term + f" ({entry.english})" * foreign)
            self._text.blocks.insert(0, Block("heading", (((title,),),), 0))
        work = partial(typeset_all, list(Words({}).sources(self._text)))
        self._typesetting.start(work, lambda _: self.update(), patience=_PATIENCE)
        self.update()

    def column(self) -> Column:
        width = self.width() - 2 * self.px(_MARGIN)
        return Column(self._text, Words({}), (), width, self.appearance)

    def paintEvent(self, event: QPaintEvent) -> None:
        with surface_on(self) as surface:
            surface.fill(self.rect().toRectF(), "card")
            surface.painter.translate(self.px(_MARGIN), self.px(_MARGIN))
            self.column().paint(surface)


class Glossary(Scaled, QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("glossary_box")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Glossary"))
        self._found: list[Entry] = []
        self._query = named(QLineEdit(maxLength=100, clearButtonEnabled=True), "glossary_search")
        self._query.setPlaceholderText(tr("Search"))
        self._query.setAccessibleName(tr("Search"))
        self._query.textChanged.connect(self._search)
        self._query.installEventFilter(self)
        self._terms = named(QListWidget(), "glossary_terms")
        self._terms.setWordWrap(True)
        self._terms.setAccessibleName(tr("Glossary"))
        self._terms.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._terms.currentRowChanged.connect(self._choose)
        self._meaning = Meaning()
        close = QPushButton(tr("Close"), autoDefault=False)
        close.clicked.connect(self.accept)

        grid = QGridLayout(self)
        grid.addWidget(self._query, 0, 0)
        grid.addWidget(self._terms, 1, 0, 2, 1)
        grid.addWidget(close, 2, 1, Qt.AlignmentFlag.AlignRight)
        grid.setRowStretch(1, 1)
        grid.addWidget(self._meaning, 0, 1, 2, 1)
        grid.setColumnStretch(1, 1)
        for widget in (self._query, self._terms):
            widget.setFixedWidth(self.px(240))
        width, height = map(self.px, _SIZE)
        self.setMinimumSize(min(width, window.width()), min(height, window.height()))
        self.resize(self.minimumSize())
        self._search("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows choose a term while the cursor stays in the search field."""
        if isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QCoreApplication.sendEvent(self._terms, event)
        return False

    def _search(self, query: str) -> None:
        self._terms.clear()
        self._found = search(query, look.language)
        self._terms.addItems([entry.term for entry in self._found])
        self._terms.setCurrentRow(0)
        if not self._found:
            self._meaning.explain(None)

    def _choose(self, row: int) -> None:
        if row >= 0:
            self._meaning.explain(self._found[row])


def show_glossary(window: QWidget) -> None:
    Glossary(window).open()

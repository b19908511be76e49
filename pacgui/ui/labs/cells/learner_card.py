"""One learner's card: its cells, its true error, and the bound that goes with it."""

from PySide6.QtWidgets import QSizePolicy

from pacgui.labs.cells import Attempt
from pacgui.theory.bounds.failure import fails
from pacgui.ui.kit.controls.cards import Card, Panel, column, row
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import count, percent, stated_percent, tr
from pacgui.ui.labs.cells.grid import CellGrid


class FigureWithDetail(Panel):
    def __init__(self, name: str, role: str) -> None:
        super().__init__(upright=True, gap=0)
        self.kind = Paragraph(14, name=f"{name}_kind")
        self._value = Label(size=30, role=role, bold=True, name=name)
        self._detail = Paragraph(14, "muted", f"{name}_detail", with_formulas=True, height=42)
        self.add(self.kind, self._value, self._detail)

    def say(self, kind: str, value: str, detail: str, tip: str) -> None:
        self.kind.say(kind)
        self._value.say(value, tip=tip)
        self._value.setAccessibleName(f"{kind}: {value}")
        self._detail.say(detail)


class LearnerCard(Card):
    def __init__(self, name: str, with_edges: bool) -> None:
        super().__init__(gap=0, margins=(13, 6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._title = Label(size=17, role="ink", bold=True)
        self._grid = CellGrid(f"{name}_cells", with_edges)
        self._error = FigureWithDetail(f"{name}_error", "error")
        self.bound = FigureWithDetail(f"{name}_bound", "bound")
        self.figures = row(self._error, self.bound, gap=8)
        self.note = Paragraph(14, "muted", f"{name}_note")
        self._body = column((self._grid, 1), self.figures, gap=8)
        self.add(self._title, (self._body, 1), self.note)

    def lay_out(self, low: bool, wrapping: bool) -> None:
        """On a low card the figures stand beside the cells."""
        for words in (self._error.kind, self.bound.kind, self.note):
            words.reserve(self.px(38 if wrapping else 20))
        self._body.turn(upright=not low)
        self._body.share(3, 2 * low)
        self.figures.turn(upright=low)
        self.figures.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_attempt(self, title: str, attempt: Attempt, epsilon: float, rule: str) -> None:
        error, stated = attempt.true_error, stated_percent(epsilon)
        wrong = tr(
            "{wrong} of {n} cells are labelled wrongly.",
            wrong=count(attempt.mistakes),
            n=count(len(attempt.seen)),
        )
        self._title.say(title, tip=rule)
        self._grid.show_attempt(attempt)
        self._grid.setAccessibleName(title)
        self._grid.setAccessibleDescription(wrong)
        self._error.say(
            tr("True error, exact"),
            percent(error, unlike=epsilon),
            tr("above ε = {epsilon}", epsilon=stated)
            if fails(error, epsilon)
            else tr("within ε = {epsilon}", epsilon=stated),
            f"{rule} {wrong}",
        )

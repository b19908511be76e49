"""The board, and what follows from it: each labelling, their growth, and the VC bound."""

from PySide6.QtWidgets import QSizePolicy

from pacgui.labs.growth import Growth, growth, lab_parts
from pacgui.labs.shattering import Survey, survey
from pacgui.scene.parts import GROWTH, Parts
from pacgui.ui.charts.chart_view import ChartView
from pacgui.ui.kit.controls.cards import Card, row
from pacgui.ui.kit.look import look
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.shattering.board import Board
from pacgui.ui.labs.shattering.bound_card import BoundCard
from pacgui.ui.labs.shattering.buttons import Arranging, ClassLine, Pages
from pacgui.ui.labs.shattering.gallery import Gallery
from pacgui.ui.labs.shattering.growth_chart import GrowthChart
from pacgui.ui.labs.shattering.latest import Latest
from pacgui.ui.labs.shattering.statements import finding, tally
from pacgui.ui.session.context import Context

_WIDTHS = {"board": 37, "gallery": 63, "growth": 63, "vc-bound": 63}  # in proportion


class ShatteringLab(Lab):
    def __init__(self, context: Context) -> None:
        session = context.session
        super().__init__(session, "shattering")
        self._parts: Parts = frozenset()
        self._board, self._gallery = Board(session), Gallery(survey(session.scene))
        self._bound = BoundCard(session)
        self._chart: ChartView | None = None  # until there is something to draw
        self._counting = Latest(self, growth, self._show_growth)
        self._arranging, self._pages = Arranging(session), Pages(session)
        self._hint = Paragraph(14, "muted", "shattering_hint", height=37)
        self._count = Label(size=22, role="ink", bold=True, name="shattering_count")
        self._chart_count = Label(size=22, role="ink", bold=True, name="growth_count")
        self._key = Paragraph(14, "muted", "shattering_key")
        self._finding = Label(size=17, role="ink", bold=True, name="shattering_finding")
        self._conclusion = Paragraph(17, name="vc_dimension", height=44)
        self._cards = {name: Card(gap=2, margins=(10, 6)) for name in _WIDTHS}
        self._cards["board"].add((self._board, 1), self._hint)
        self._cards["gallery"].add(self._count, (self._gallery, 1), self._key)
        self._cards["growth"].add(self._chart_count)
        self._cards["vc-bound"].add((self._bound, 1))
        for card in self._cards.values():
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._class = ClassLine(session)
        self._bar = row(self._arranging, None, self._pages)
        cards = row(*((self._cards[name], width) for name, width in _WIDTHS.items()))
        self._summary = Card(gap=0, margins=(13, 5)).add(self._finding, self._conclusion)
        self.add(self._bar, self._class, (cards, 1), self._summary)
        self._gallery.choice_changed.connect(self.refresh)
        session.replaced.connect(self._forget_choice)

    def refresh(self) -> None:
        session = self.session
        scene, found = session.scene, survey(session.scene)
        self._parts = parts = lab_parts(scene, session.view, session.shown.parts)
        shown = {*parts, *["growth"] * (not parts.isdisjoint(GROWTH))}
        for name, card in self._cards.items():
            if name not in shown and (focus := card.focusWidget()) and focus.hasFocus():
                self.setFocus()  # or Qt hands it on to a button, which then looks chosen
            card.setVisible(name in shown)
        self._class.refresh()
        self._bar.setVisible(self._has_buttons)
        self._arranging.setVisible("board" in shown)
        self._arranging.refresh()
        self._pages.setVisible(session.shown.parts is None)
        self._pages.refresh()
        for label in (self._count, self._chart_count):
            label.say(tally(found))
        self._board.show_labelling(self._show_gallery(found) if "gallery" in shown else None)
        self._hint.setVisible(self.appearance.medium == "desk")
        self._hint.say(tr("Drag a point. Click to add one, right-click to remove one."))
        if "growth" in shown:
            self._chart_count.setVisible("growth.board" in parts)
            self._counting.ask(found.concept_class, scene.shattering.points)
            if self._chart and not session.in_gesture:  # a click may have added a curve
                self._chart.refresh()
        if "vc-bound" in shown:
            self._bound.refresh()
        self._summary.setVisible(session.view.numbers and "board" in shown)
        self._finding.say(finding(found))
        self._conclusion.say(tr(found.concept_class.vc_argument))
        self._conclusion.setVisible(found.realised is not None)

    def _show_gallery(self, found: Survey) -> int | None:
        """Returns the labelling for the board to show large."""
        self._gallery.show_survey(found)
        self._gallery.setAccessibleDescription(tally(found))
        self._key.reserve(self.px(20 if self._gallery.width() > self.px(600) else 38))
        key = f"● {look.notation.label(True)}    ○ {look.notation.label(False)}"
        crossed = "" if found.shattered else f"    × {tr(found.concept_class.obstruction_key)}"
        self._key.say(key + crossed)
        if self._gallery.chosen is None and self.session.shown.parts is not None:
            return _impossible(found)  # tiles are small in a hall
        return self._gallery.chosen

    def _show_growth(self, counted: Growth) -> None:
        self._growth = counted
        if self._chart is None:
            self._chart = ChartView(
                self.session, "growth", lambda _: GrowthChart(self._growth, self._parts)
            )
            self._cards["growth"].add((self._chart, 1))
            apply_look(self._chart)
            self._chart.show()
        self._chart.refresh()

    def _forget_choice(self) -> None:
        self._gallery.chosen = None
        self._gallery.update()

    @property
    def _has_buttons(self) -> bool:
        """In the hall, a lesson's clicks choose the arrangement."""
        medium, exploring = self.appearance.medium, self.session.shown.parts is None
        if exploring:
            return medium != "paper"
        return medium == "desk" and "board" in self._parts


def _impossible(found: Survey) -> int | None:
    """Of the labellings that cannot be realised, one with the most positive points."""
    labellings = found.labellings
    indices = (index for index, each in enumerate(labellings) if not each.realisable)
    return max(indices, key=lambda index: sum(labellings[index].labels), default=None)

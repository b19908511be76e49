"""One experiment with the coins on the left, and what happens over many on the right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from pacgui.labs.coins import Setting
from pacgui.lessons.cues import cues_of, parts_after
from pacgui.scene.parts import COINS, Parts
from pacgui.scene.view import Against
from pacgui.ui.charts.chart import Chart
from pacgui.ui.charts.chart_view import ChartView
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, row
from pacgui.ui.kit.controls.commands import Command, same
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.coins.chart import AXES, CoinChart
from pacgui.ui.labs.coins.controls import Controls
from pacgui.ui.labs.coins.figures import RateTable, ShareFigures
from pacgui.ui.labs.coins.picture import MARKS, coin_picture
from pacgui.ui.session.context import Context
from pacgui.ui.session.session import Session
from pacgui.ui.session.state import State

_ALL: Parts = frozenset().union(*COINS.values())


def listed(state: State) -> tuple[Parts, Parts]:
    """What is shown now, and what room is kept for. A step that names no part shows them all."""
    if state.lesson is None or state.parts is None:
        return _ALL, _ALL
    step = state.lesson.steps[state.step]
    each = (parts_after(step, clicks) for clicks in range(len(cues_of(step)) + 1))
    ever = _ALL & state.parts.union(*each)
    return (_ALL & state.parts, ever) if ever else (_ALL, _ALL)


class _View(ChartView):
    """Its chart takes no long work, so the lab hands it over at each move of a slider."""

    def __init__(self, session: Session, name: str, specify: Callable[[], Chart]) -> None:
        super().__init__(session, name, lambda _: specify())
        self._shown_for: object = None

    def refresh(self) -> None:
        state = self._session.state
        key = Setting.of(state.scene), state.view.against, listed(state), self.appearance.key
        if key != self._shown_for:
            self._shown_for = key
            super().refresh()


class CoinsLab(Lab):
    def __init__(self, context: Context) -> None:
        session = context.session
        super().__init__(session, "coins")
        self._shown: object = None
        self._shares, self._table = ShareFigures(), RateTable()
        self._picture = _View(session, "coins_picture", self._specify_picture)
        self._chart = _View(session, "coins_chart", self._specify_chart)
        self._title = Label(size=16, role="ink", bold=True, name="coins_chart_title")
        self._key = Label(size=14, name="coins_chart_key")
        self._actions = [self._choice(against) for against in AXES]
        self._axes = row(*(Button(each, height=26) for each in self._actions), gap=3)
        self._left = Card(gap=0, margins=(10, 5)).add(self._shares, (self._picture, 1))
        self._right = Card(gap=0, margins=(10, 5))
        self._right.add(row((self._title, 1), self._axes), self._key, (self._chart, 1))
        for card in (self._left, self._right):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._meaning = Paragraph(15, name="coins_meaning", height=40)
        self._meaning.middled = True
        self._summary = Card(margins=(13, 3)).add(self._meaning)
        self._controls = Controls(session, context.commands)
        sides = row((self._left, 1), (self._right, 1))
        self.add((sides, 1), self._table, self._summary, self._controls)

    def refresh(self) -> None:
        state = self.session.state
        setting, (parts, ever) = Setting.of(state.scene), listed(state)
        on_slide = state.parts is not None  # which has its own words and controls
        numbers, against = state.view.numbers, state.view.against
        key = setting, parts, ever, on_slide, numbers, against, self.appearance.key
        if key == self._shown:
            return
        self._shown = key
        pictured, charted, tabled = (not ever.isdisjoint(group) for group in COINS.values())
        self._left.setVisible(pictured)
        self._right.setVisible(charted)
        self._shares.setVisible(numbers and any(f"coin-picture.{n}" in ever for n in MARKS))
        self._table.setVisible(numbers and tabled)
        self._summary.setVisible(numbers and not on_slide)
        self._controls.setVisible(not on_slide)
        self._axes.setVisible(not on_slide and self.appearance.medium != "paper")
        for view, wanted in ((self._picture, pictured), (self._chart, charted)):
            if wanted:
                view.refresh()
        for action in self._actions:
            action.refresh()
        self._shares.show_setting(setting, parts)
        self._table.show_setting(setting, parts, ever)
        self._controls.show_setting(setting)
        self._title.say(tr("Off by more than ε"))
        kinds = ("-observed", tr("dots: observed")), ("-exact", tr("solid lines: exact"))
        self._key.say("    ".join(k for end, k in kinds if any(p.endswith(end) for p in parts)))
        self._meaning.say(
            tr(
                "Heads are mistakes, and the bias is the true error. The first coin, chosen "
                "beforehand, is a test error. The luckiest, chosen afterwards, is a training error."
            )
        )

    def _choice(self, against: Against) -> Command:
        session, (symbol, title) = self.session, AXES[against]
        return Command(
            self,
            f"coins_against_{against}",
            title,
            partial(session.set_view, against=against),
            checked=same(lambda: session.view.against, against),
            short=lambda: symbol,
        )

    def _specify_picture(self) -> Chart:
        state = self.session.state
        return coin_picture(Setting.of(state.scene), listed(state)[0])

    def _specify_chart(self) -> Chart:
        state = self.session.state
        return CoinChart(Setting.of(state.scene), state.view.against, *listed(state))

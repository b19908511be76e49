"""The number of coins, their flips and their bias, and ε and δ."""

from pacgui.labs.coins import Setting, with_bias, with_coins
from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.model import MAX_COINS
from pacgui.scene.records import MAX_POINTS
from pacgui.ui.kit.controls.cards import Card, Panel, column, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import count, stated_percent, tr
from pacgui.ui.labs.controls import prefix_names, sampling_row
from pacgui.ui.panels.counts import Count, Seed
from pacgui.ui.panels.sliding import drives
from pacgui.ui.session.session import Session

_BIAS = translatable("Bias")
_BIASES = [n / 100 for n in (1, 2, *range(5, 100, 5), 98, 99)]


class Controls(Panel):
    def __init__(self, session: Session, commands: Catalogue) -> None:
        super().__init__(upright=True)
        self._coins = Count(session, "count", translatable("Coins M"), (1, MAX_COINS), with_coins)
        self._m = Count(session, "m", translatable("Flips m"), (0, MAX_POINTS), edits.resize)
        self._bias = drives(Slider("bias_slider", _BIAS, _BIASES), session, with_bias)
        self._bias_value = Label(role="ink", name="bias", right=True)
        bias = column(row(Label(_BIAS), (self._bias_value, 1)), self._bias, gap=0)
        self._seeding = Seed(session)
        counts = Card(gap=16, margins=(13, 3), upright=False)
        counts.add((self._coins, 3), (self._m, 3), (bias, 1))
        self.add(counts, sampling_row(session, commands, self._seeding))
        prefix_names(self, "coins")

    def show_setting(self, setting: Setting) -> None:
        m = setting.needed(setting.coins)
        enough = (m, tr("{m} suffice", m=count(m))) if m and m <= MAX_POINTS else None
        self._coins.show_value(setting.coins, None)
        self._m.show_value(setting.m, enough)
        self._bias.show_value(setting.bias)
        self._bias_value.say(stated_percent(setting.bias))
        self._seeding.show_value(setting.seed)

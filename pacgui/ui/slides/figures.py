"""Single numbers on a slide, each under the words that say what it is."""

from math import ceil

from pacgui.phrases import translatable
from pacgui.scene.parts import CONTROLS, FIGURES
from pacgui.scene.shown import Shown
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.controls.cards import Panel
from pacgui.ui.kit.look import text_width
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import tr
from pacgui.ui.wording.readings.registry import READINGS

_TITLE_SIZE, _VALUE_SIZE = 15, 28
_TITLES = FIGURES | CONTROLS | {"guess": translatable("error of your guess")}


def figure_title(name: str) -> str:
    return tr(_TITLES[name])


def figure_width(title: str, appearance: Appearance) -> int:
    return max(ceil(text_width(title, appearance.font(_TITLE_SIZE))) + 2, appearance.px(112))


def figure_text(name: str, shown: Shown) -> str:
    reading = READINGS[name]
    measured = name == "bound" and shown.analysis.guarantee.agnostic  # on the training error
    if (reading.secret or measured) and not shown.results:
        return "?"
    return reading.text(shown.analysis) if reading.applies(shown.analysis) else "—"


class Figure(Panel):
    def __init__(self, name: str) -> None:
        super().__init__(upright=True, gap=0)
        self._name = name
        label = {"bound": "pac_bound"}.get(name, name.replace("-", "_"))
        self._title = Label(size=_TITLE_SIZE)
        self._value = Label(size=_VALUE_SIZE, role=READINGS[name].role, bold=True, name=label)
        self.add(self._title, self._value)

    def refresh(self, shown: Shown) -> None:
        self._title.say(figure_title(self._name))
        self._value.say(figure_text(self._name, shown))
        self._value.setAccessibleName(f"{self._title.text()}: {self._value.text()}")

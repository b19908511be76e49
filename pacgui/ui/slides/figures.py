"""Single numbers on a slide, each under the words that say what it is."""

from math import ceil

from pacgui.phrases import translatable
from pacgui.scene.parts import CONTROLS, FIGURES
from pacgui.scene.shown import Shown
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.controls.cards import Panel
from pacgui.ui.kit.look import text_width
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import count, decimal, percent, stated_percent, tr
from pacgui.ui.wording.verdict import bound_figure

_TITLE_SIZE, _VALUE_SIZE = 15, 28
_TITLES = FIGURES | CONTROLS | {"guess": translatable("error of your guess")}
_ROLES = {
    "training-error": "hypothesis",
    "test-error": "test",
    "true-error": "error",
    "bound": "bound",
    "needed": "bound",
    "guess": "guess",
    "margin": "hypothesis",
}
_SECRET = {"training-error", "test-error", "true-error", "target-mass", "margin", "guess"}


def figure_title(name: str) -> str:
    return tr(_TITLES[name])


def figure_width(title: str, appearance: Appearance) -> int:
    return max(ceil(text_width(title, appearance.font(_TITLE_SIZE))) + 2, appearance.px(112))


def figure_text(name: str, shown: Shown) -> str:
    analysis, scene = shown.analysis, shown.scene
    if name in _SECRET and not shown.results:
        return "?"
    margin, needed = analysis.fit.result.figures.get("margin"), analysis.required_size
    texts = {
        "training-error": lambda: percent(analysis.training_error),
        "test-error": lambda: percent(analysis.test_error),
        "true-error": lambda: percent(analysis.fit.true_error, unlike=scene.epsilon),
        "guess": lambda: percent(analysis.guess_error or 0.0, unlike=analysis.fit.true_error),
        "target-mass": lambda: percent(analysis.problem.labeller.mass, unlike=scene.epsilon),
        "allowed": lambda: stated_percent(scene.epsilon),
        "bound": lambda: bound_figure(analysis.error_bound(analysis.bound_size), scene.epsilon),
        "needed": lambda: "—" if needed is None else count(needed),
        "margin": lambda: "—" if margin is None else decimal(margin, 3),
        "m": lambda: count(scene.sample.size),
        "cells": lambda: count(scene.cells.n),
        "epsilon": lambda: stated_percent(scene.epsilon),
        "delta": lambda: stated_percent(scene.delta),
        "noise": lambda: stated_percent(scene.noise.rate if scene.noise else 0.0),
    }
    return texts[name]()


class Figure(Panel):
    def __init__(self, name: str) -> None:
        super().__init__(upright=True, gap=0)
        self._name = name
        label = {"bound": "pac_bound"}.get(name, name.replace("-", "_"))
        self._title = Label(size=_TITLE_SIZE)
        self._value = Label(size=_VALUE_SIZE, role=_ROLES.get(name, "ink"), bold=True, name=label)
        self.add(self._title, self._value)

    def refresh(self, shown: Shown) -> None:
        self._title.say(figure_title(self._name))
        self._value.say(figure_text(self._name, shown))
        self._value.setAccessibleName(f"{self._title.text()}: {self._value.text()}")

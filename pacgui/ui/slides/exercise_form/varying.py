"""What changes from one variant of an exercise to the next."""

import math
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton

from pacgui.lessons.exercises.model import Values
from pacgui.phrases import translatable
from pacgui.scene.distributions import PRESETS
from pacgui.scene.model import Scene
from pacgui.scene.parts import CONTROLS
from pacgui.scene.view import Stage
from pacgui.ui.kit.controls.cards import Panel, named, row
from pacgui.ui.kit.controls.fields import parse_number
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import tr, typed
from pacgui.ui.slides.exercise_form.fields import LineField, Remover, Ticks
from pacgui.ui.slides.exercise_form.options import Change
from pacgui.ui.wording import titles

_RANDOM = {"seed": translatable("Another sample"), "target": translatable("Random target")}
_NUMBERS: dict[str, tuple[str, Values]] = {  # each with the list that it starts from
    "epsilon": (CONTROLS["epsilon"], (0.05, 0.1, 0.2)),
    "delta": (CONTROLS["delta"], (0.01, 0.05, 0.1)),
    "m": (CONTROLS["m"], (10, 20, 30)),
    "noise": (CONTROLS["noise"], (0.05, 0.1, 0.2)),
    "seed": (translatable("Seed"), (1, 2, 3)),
    "update": (translatable("Further updates"), (0, 1, 2)),
    "cells": (CONTROLS["cells"], (20, 50, 100)),
}
_NAMED = {
    "distribution": translatable("Distribution"),
    "learner": translatable("Learner"),
    "points": translatable("The points to shatter"),
}


def _choices(name: str, scene: Scene) -> dict[str, str]:
    if name == "learner":
        return {each.name: tr(each.title) for each in scene.concept_class.learners}
    if name == "points":
        offered = scene.target_class.arrangements
        return {each.replace("_", "-"): tr(words) for each, words, _ in offered}
    return {each.tag: tr(titles.DISTRIBUTIONS[each.tag]) for each in PRESETS}


def _numbers(text: str) -> Values:
    """A comma that no blank follows is a decimal one."""
    words = re.split(r",?\s+|;", re.sub(r"\s+%", "%", text).strip(" ,"))
    found = [parse_number(word) for word in words if word]
    numbers = [each for each in found if each is not None and math.isfinite(each)]
    if not numbers or numbers != found:
        raise ValueError(tr("expected numbers, with semicolons between them"))
    return tuple(int(x) if x.is_integer() and abs(x) < 1e15 else x for x in numbers)


def _title(name: str) -> str:
    return _NUMBERS[name][0] if name in _NUMBERS else _NAMED.get(name, name)


class Varying(Panel):
    def __init__(self, change: Change, complain: Callable[[], object]) -> None:
        super().__init__(upright=True, gap=4)
        self._change, self._complain = change, complain
        self._vary: dict[str, Values] = {}
        self._offered: dict[str, Values] = {}
        self._rows: dict[str, tuple[Panel, LineField | Ticks]] = {}
        self._random = {name: named(QCheckBox(), f"vary_random_{name}") for name in _RANDOM}
        for name, box in self._random.items():
            box.clicked.connect(partial(self._set_random, name))
        self._adder, self._menu = named(QPushButton(), "vary_more"), QMenu(self)
        self._adder.setMenu(self._menu)
        self._menu.aboutToShow.connect(self._fill)
        self.add(
            Label(translatable("What varies"), role="ink", bold=True),
            *self._random.values(),
            row(self._adder, None),
        )

    def apply_look(self) -> None:
        super().apply_look()
        self._adder.setText(tr("Add a list of values"))
        for name, box in self._random.items():
            box.setText(tr(_RANDOM[name]))

    def show_varied(self, vary: dict[str, Values], scene: Scene, stage: Stage) -> None:
        self._vary = vary
        fitting = {"cells": stage == "cells", "points": stage == "shattering"}
        fitting["update"] = scene.stop_after is not None
        starts = {name: values for name, (_, values) in _NUMBERS.items()}
        starts |= {name: tuple(_choices(name, scene))[:2] for name in _NAMED}
        self._offered = {k: v for k, v in starts.items() if fitting.get(k, True) and len(v) > 1}
        for name, box in self._random.items():
            box.setChecked(vary.get(name) == "random")
        lists = {name: values for name, values in vary.items() if values != "random"}
        for name, values in lists.items():
            field = (self._rows.get(name) or self._add_row(name))[1]
            if isinstance(field, Ticks):
                field.show_names(_choices(name, scene), tuple(map(str, values)))
            else:
                texts = (typed(x) if isinstance(x, float) else str(x) for x in values)
                field.show_value(values, "; ".join(texts))
        for name, (line, _) in self._rows.items():
            line.setVisible(name in lists)

    def _add_row(self, name: str) -> tuple[Panel, LineField | Ticks]:
        own, words = f"vary_{name}", (_title(name), "")
        field = (
            Ticks(own, partial(self._set, None, name))
            if name in _NAMED
            else LineField(own, words, partial(self._set, own, name), self._complain, _numbers)
        )
        remover = Remover(f"{own}_remove", partial(self._set, None, name, ()))
        line = row(Label(words[0]), (field, 1), remover, gap=4)
        self.items.insertWidget(self.items.count() - 1, line)
        apply_look(line)
        self._rows[name] = line, field
        return line, field

    def _fill(self) -> None:
        self._menu.clear()
        for name, values in self._offered.items():
            if name not in self._vary:
                self._menu.addAction(tr(_title(name)), partial(self._set, None, name, values))

    def _set_random(self, name: str) -> None:
        self._set(None, name, "random" if self._random[name].isChecked() else ())

    def _set(self, typing: str | None, name: str, values: Any) -> None:
        others = {key: each for key, each in self._vary.items() if key != name}
        self._change(typing, vary=self._vary | {name: values} if values else others)

"""The whole numbers of a scene that have a slider on a slide, and a cue of the same name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pacgui.labs.cells import with_cells
from pacgui.labs.coins import with_coins
from pacgui.phrases import translatable
from pacgui.refusal import Refusal
from pacgui.scene import edits
from pacgui.scene.model import MAX_CELLS, MAX_COINS, MIN_CELLS, Scene
from pacgui.scene.records import MAX_POINTS
from pacgui.theory.choosing.choice import MOST_CLASSES
from pacgui.theory.classes.concept_class import Setting
from pacgui.theory.classes.registry import SETTINGS


class Dial(NamedTuple):
    title: str  # translatable
    symbol: str
    widget: str  # the name of its field
    limits: Callable[[Scene], tuple[int, int]]
    read: Callable[[Scene], int | None]  # None where the scene has no such number
    write: Callable[[Scene, int], Scene]


def _own(name: str, scene: Scene) -> Setting | None:
    setting = scene.concept_class.setting
    return setting if setting and setting.name == name else None


def _read(name: str, scene: Scene) -> int | None:
    by_hand = _own(name, scene) and not scene.choice.by
    return scene.concept_class.setting_value if by_hand else None


def _write(name: str, scene: Scene, value: int) -> Scene:
    if _own(name, scene) is None:
        raise Refusal(f"the learner's class has no {name}")
    return edits.set_setting(scene, value)


def _of_class(setting: Setting) -> Dial:
    name = setting.name
    return Dial(
        setting.title,
        setting.symbol,
        f"class_{name}",
        lambda scene: (_own(name, scene) or setting).limits,
        partial(_read, name),
        partial(_write, name),
    )


DIALS = {
    "m": Dial(
        translatable("Sample size m"),
        "m",
        "sample_size",
        lambda _: (0, MAX_POINTS),
        lambda scene: scene.sample.size,
        edits.resize,
    ),
    **{setting.name: _of_class(setting) for setting in SETTINGS},
    "largest": Dial(
        translatable("Largest class K"),
        "K",
        "largest_class",
        lambda _: (1, MOST_CLASSES),
        lambda scene: scene.choice.largest if scene.choice.by else None,
        lambda scene, largest: edits.set_choice(scene, largest=largest),
    ),
    "cells": Dial(
        translatable("Cells n"),
        "n",
        "cells_n",
        lambda _: (MIN_CELLS, MAX_CELLS),
        lambda scene: scene.cells.n,
        with_cells,
    ),
    "coins": Dial(
        translatable("Coins M"),
        "M",
        "coins_count",
        lambda _: (1, MAX_COINS),
        lambda scene: scene.coins.count,
        with_coins,
    ),
}

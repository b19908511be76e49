"""Single sliders and rows of buttons on a slide."""

from msgspec.structs import replace

from pacgui.labs.dials import DIALS
from pacgui.scene.edits import set_noise_rate
from pacgui.scene.model import Scene
from pacgui.scene.parts import CONTROLS
from pacgui.scene.shown import Shown
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel, column, row
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import count, said, tr
from pacgui.ui.panels.counts import DialledCount
from pacgui.ui.panels.parameters import STOPS
from pacgui.ui.panels.sliding import drives
from pacgui.ui.panels.what_if import NOISE_RATES, STEP_BUTTONS
from pacgui.ui.session.context import Context
from pacgui.ui.slides.figures import figure_text

_SYMBOLS = {"epsilon": "ε", "delta": "δ", "noise": "η"}


class Control(Panel):
    def refresh(self, shown: Shown) -> None:
        """Show the scene's value."""


def control(name: str, context: Context) -> Control:
    if name in _SYMBOLS:
        return _Probability(name, context)
    if name in DIALS:
        return _Whole(name, context)
    return {"sampling": _Sampling, "updates": _Updates}[name](context)


class _Whole(Control):
    def __init__(self, name: str, context: Context) -> None:
        super().__init__()
        self._name, self._count = name, DialledCount(context.session, DIALS[name])
        self.add(self._count)

    def refresh(self, shown: Shown) -> None:
        needed = shown.analysis.required_size if self._name == "m" and shown.has("needed") else None
        mark = None if needed is None else (needed, tr("{m} suffice", m=count(needed)))
        self._count.show_scene(shown.newest, mark)


class _Probability(Control):
    def __init__(self, name: str, context: Context) -> None:
        super().__init__()
        self._name = name
        slider = Slider(f"{name}_slider", CONTROLS[name], NOISE_RATES if name == "noise" else STOPS)
        self._slider = drives(slider, context.session, self._with)
        self._value = Label(size=17, role="ink", name=f"{name}_value", right=True)
        line = row(Label(_SYMBOLS[name], size=17), (self._slider, 4), (self._value, 1))
        self.add(column(None, line))  # level with the slider for m, which has its mark above it

    def refresh(self, shown: Shown) -> None:
        scene = shown.newest
        rate = scene.noise.rate if scene.noise else 0.0
        self._slider.show_value(rate if self._name == "noise" else getattr(scene, self._name))
        self._value.say(figure_text(self._name, shown))

    def _with(self, scene: Scene, value: float) -> Scene:
        if self._name == "noise":
            return set_noise_rate(scene, value)
        return replace(scene, **{self._name: value})


class _Sampling(Control):
    def __init__(self, context: Context) -> None:
        super().__init__(gap=5)
        names = "new_sample", "add_1", "add_10", "play"
        self.add(*(Button(context.commands[name]) for name in names), None)


class _Updates(Control):
    def __init__(self, context: Context) -> None:
        super().__init__(gap=8)
        buttons = row(*(Button(context.commands[name]) for name in STEP_BUTTONS), None, gap=3)
        self._remarks = Paragraph(name="updates")
        self._remarks.middled = True
        self.add(buttons.only_on("desk"), (self._remarks, 1))

    def refresh(self, shown: Shown) -> None:
        self.turn(upright=self.width() < self.px(600))
        self._remarks.say("\n".join(map(said, shown.remarks)))

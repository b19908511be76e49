"""ε, δ and the formula."""

from functools import partial

from msgspec.structs import replace

from pacgui.phrases import translatable
from pacgui.scene.model import Scene
from pacgui.scene.records import MIN_PROBABILITY
from pacgui.ui.kit.controls.cards import Card, column, row
from pacgui.ui.kit.controls.fields import NumberField, parse_number
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.kit.look import text_width
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.panels.sliding import drives
from pacgui.ui.session.session import Session
from pacgui.ui.wording import bound_notes

STOPS = [
    *(n / 1000 for n in (1, 2, 3, 5, 7)),
    *(n / 100 for n in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50)),
]
_SHORT_NUMBER = 8  # characters; a longer one needs the room of the names
_WIDE = 579  # from this width on, even the agnostic formula fits on one line
_WORDS = {"epsilon": translatable("Accuracy ε"), "delta": translatable("Failure δ")}
_SYMBOLS = {"epsilon": "ε", "delta": "δ"}


def _with(key: str, scene: Scene, value: float) -> Scene:
    return replace(scene, **{key: value})


class Parameters(Card):
    priority = 2
    ROOMY = 469  # from this width on, ε and δ have their names beside them

    def __init__(self, session: Session) -> None:
        super().__init__(gap=0, margins=(13, 6))
        self._session = session
        self._controls: dict[str, tuple[Slider, NumberField]] = {}
        self.sliders = row(gap=12)
        self._titles: list[tuple[Label, Label]] = []
        for key, words in _WORDS.items():
            slider = drives(Slider(f"{key}_slider", words, STOPS), session, partial(_with, key))
            field = NumberField(key, words, partial(self._typed, key), width=58)
            self._controls[key] = slider, field
            titles = Label(words), Label(_SYMBOLS[key], size=17, role="ink")
            self._titles.append(titles)
            self.sliders.add((row(*titles, (slider, 1), field, gap=2), 1))
        self.formula = Paragraph(20, name="formula", with_formulas=True, display=True)
        self._premise = Paragraph(14, "muted", "formula_premise")
        self._premise.centred = True
        self.statement = column(None, self._premise, (self.formula, 100), None, gap=0)
        self.add(self.sliders, (self.statement, 1))
        self.statement.priority = 1
        self._roomy = True
        session.changed.connect(self._refresh)

    def arrange(self, width: float, two_rows: bool, large: bool) -> None:
        """Where the sliders are short of room, the symbols stand without their names."""
        self.sliders.turn(upright=two_rows)
        self.sliders.share(*[int(not two_rows)] * 2)
        self._roomy = two_rows or width >= self.ROOMY
        self._show_names()
        two_lines = self._session.analysis.guarantee.agnostic and width < _WIDE
        # In a hall it cannot shrink, and without its last words it would be false.
        premise = bound_notes.premise(self._session.analysis)
        long = text_width(premise, self.appearance.font(14)) > self.px(width - 2 * self._margins[0])
        wraps = long and self.appearance.medium == "projector"
        self._premise.reserve(self.px(38 if wraps else 19))
        self.formula.size_wanted = 25 if large else 20
        self.formula.reserve(self.px(82 if two_lines else 52), grows=large)

    def apply_look(self) -> None:
        super().apply_look()
        self._refresh()

    def _show_names(self) -> None:
        long = any(len(field.text()) > _SHORT_NUMBER for _, field in self._controls.values())
        for name, symbol in self._titles:
            name.setVisible(self._roomy and not long)
            symbol.setVisible(long or not self._roomy)

    def _typed(self, key: str, text: str) -> None:
        value = parse_number(text)
        if value is None or not MIN_PROBABILITY <= value < 1:
            message = tr(
                "{name} must be a number between 0 and 1, such as 0.05, not “{text}”.",
                name=tr(_WORDS[key]),
                text=text[:30],
            )
            self._session.noticed.emit(message)
        else:
            self._session.edit(_with(key, self._session.scene, value))

    def _refresh(self) -> None:
        if self._session.nudged:
            return
        for key, controls in self._controls.items():
            for control in controls:
                control.show_value(getattr(self._session.scene, key))
        self._show_names()
        analysis = self._session.analysis
        self._premise.say(bound_notes.premise(analysis))
        if (
            text := bound_notes.worked_formula(analysis, self._session.view.hidden)
        ) != self.formula.text() or not self._session.in_gesture:
            bound = analysis.guarantee.headline
            self.formula.say(text, tip=bound_notes.note(bound) if bound else text)

"""The bar that shows the departures from the textbook setting, and only while there are any."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from pacgui.scene.distributions import Table
from pacgui.scene.model import Noise, Scene
from pacgui.scene.problem import labelled_table
from pacgui.theory.classes.tightest import TIGHTEST
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.kit.look import text_width
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import count, decimal, tr, translatable
from pacgui.ui.panels.sliding import drives
from pacgui.ui.session.session import Session
from pacgui.ui.session.state import Tool
from pacgui.ui.wording import titles
from pacgui.ui.wording.verdict import departure


def _with_rate(scene: Scene, rate: float) -> Scene:
    return replace(scene, noise=Noise(scene.noise.kind, rate)) if scene.noise else scene


class WhatIf(Card):
    def __init__(self, session: Session, commands: Catalogue) -> None:
        super().__init__(gap=8, margins=(8, 3), upright=False)
        self._session = session
        self._rate = Slider(
            "noise_rate", translatable("Noise rate η"), [n / 100 for n in range(46)]
        )
        drives(self._rate, session, _with_rate)
        self._eta = Label(role="ink", name="eta")

        def button(name: str) -> Button:
            return Button(commands[name], height=27)

        self._learner, self._test = button("learner_menu"), button("test_menu")
        self._noise = row(button("noise_menu"), self._rate, self._eta, gap=2)
        self._tools = row(*map(button, ("brush", "eraser", "clusters_tool", "target_tool")), gap=4)
        self._controls = row(self._learner, self._noise, self._test, self._tools)
        self._sentence = Paragraph(14, name="departure")
        self._sentence.middled = True
        self._shown: object = None
        self.below = False
        self.add(self._controls, (self._sentence, 1))
        session.changed.connect(self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        for widget, width in ((self._rate, 100), (self._eta, 62)):
            widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            widget.setFixedWidth(self.px(width))
        self._refresh()

    @property
    def room(self) -> int:
        """The height that it takes, at scale 1."""
        return 0 if self.isHidden() else 66 if self.below else 47

    def _refresh(self) -> None:
        scene, shaping = self._session.scene, self._session.state.tool is not Tool.TARGET
        sentences = " ".join(filter(None, self._sentences()))
        view = self._session.view
        on_stage = view.stage == "learner" and (view.theorem or view.numbers or shaping)
        key = scene.learner, scene.noise, scene.test_distribution, shaping, sentences, on_stage
        if (key, self.window().width(), self.appearance.key) == self._shown:
            return
        self._shown = key, self.window().width(), self.appearance.key
        shown = {
            self._learner: scene.learner != TIGHTEST.name
            or bool(self._session.analysis.guarantee.agnostic),
            self._noise: scene.noise is not None,
            self._test: scene.test_distribution is not None,
            self._tools: shaping,
        }
        if (
            self.appearance.medium == "paper"
        ):  # in words, since the buttons speak for the window's own scene
            eta = f", η = {decimal(scene.noise.rate, 3)}" if scene.noise else ""
            named = (
                titles.learner(scene),
                titles.noise(scene) + eta,
                titles.test_distribution(scene),
            )
            said = [f"{name}. " for name, on in zip(named, shown.values(), strict=False) if on]
            sentences, shown = "".join(said) + sentences, dict.fromkeys(shown, False)
        for widget, visible in shown.items():
            widget.setVisible(visible)
        if scene.noise:
            self._rate.show_value(scene.noise.rate)
            self._eta.say(f"η = {decimal(scene.noise.rate, 3)}")
        self._sentence.say(sentences)
        # The sentences stand beside the controls if two lines of them fit there.
        controls = sum(widget.sizeHint().width() for widget, visible in shown.items() if visible)
        room = self.window().width() - controls - self.px(50)
        self.below = text_width(sentences, self.appearance.font(13)) > 1.85 * room
        self.turn(upright=self.below)
        self.items.setAlignment(self._controls, Qt.AlignmentFlag.AlignLeft)
        self._sentence.reserve(self.px(19 if self.below else 35))
        self._controls.setVisible(any(shown.values()))
        self.setVisible(on_stage and (bool(sentences) or any(shown.values())))

    def _sentences(self) -> list[str]:
        analysis = self._session.analysis
        scene, problem = analysis.scene, analysis.problem
        sentences = [departure(analysis)]
        if labelled_table(scene) and problem.labeller.box is not None:
            sentences.insert(0, tr("A box of the class fits every row's label exactly."))
        if isinstance(scene.distribution, Table) and scene.distribution.left_out:
            sentences.append(
                tr("Rows left out for a missing value: {n}.", n=count(scene.distribution.left_out))
            )
        fallback = problem.learner is not TIGHTEST and not problem.learner.tolerates_mistakes
        if fallback and analysis.fit.mistakes:
            sentences.append(tr("No box is consistent, so h is the tightest fit."))
        return sentences

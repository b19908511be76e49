"""The sample size, the class's setting, the seed, and the buttons that draw points."""

from pacgui.labs.dials import DIALS
from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.records import MAX_POINTS
from pacgui.theory.classes.registry import SETTINGS
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.words import count, tr
from pacgui.ui.panels.counts import Count, DialledCount, Seed
from pacgui.ui.panels.toolbar import has_toolbar
from pacgui.ui.session.session import Session


class Sampling(Card):
    def __init__(self, session: Session, commands: Catalogue) -> None:
        super().__init__(margins=(13, 5))
        self._session = session
        self._size = Count(
            session, "sample_size", translatable("Sample size m"), (0, MAX_POINTS), edits.resize
        )
        self._seeding = Seed(session).only_on("desk")
        self._revealing = Button(commands["hide_target"])
        drawing = [Button(commands[name]) for name in ("add_1", "add_10", "play", "clear")]
        first = Button(commands["new_sample"], "primary")
        buttons = row(first, *drawing, None, self._seeding, self._revealing, gap=5)
        names = [*(each.name for each in SETTINGS), "largest"]
        self._settings = {name: DialledCount(session, DIALS[name]) for name in names}
        self.add(*self._settings.values(), self._size, buttons.only_on("desk", "projector"))
        session.changed.connect(self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        self._refresh()

    def _refresh(self) -> None:
        if self._session.nudged:
            return
        session = self._session
        needed = session.analysis.required_size if session.view.theorem else None
        mark = None if needed is None else (needed, tr("{m} suffice", m=count(needed)))
        self._size.show_value(session.scene.sample.size, mark)
        for name, slider in self._settings.items():
            if own := DIALS[name].read(session.scene) is not None:
                slider.show_scene(session.scene)
            slider.setVisible(own)
        self._seeding.show_value(session.scene.sample.seed)
        self._revealing.setVisible(
            session.shown.guessing and not has_toolbar(session, self.appearance)
        )

"""The board beside the gallery of labellings, and what they say of the VC dimension."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from pacgui.labs.shattering import Survey, arrange, survey
from pacgui.scene.model import Spot
from pacgui.theory.classes.concept_class import Arrangement
from pacgui.theory.classes.registry import CLASSES
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, Panel, row
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.look import look
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.shattering.board import Board
from pacgui.ui.labs.shattering.gallery import Gallery
from pacgui.ui.labs.shattering.statements import finding
from pacgui.ui.session.context import Context


class ShatteringLab(Lab):
    def __init__(self, context: Context) -> None:
        session = context.session
        super().__init__(session, "shattering")
        self._actions: list[Command] = []
        self._board, self._gallery = Board(session), Gallery(survey(session.scene))
        offers = dict.fromkeys(each.arrangements for each in CLASSES.values())
        self._offers = {offer: self._buttons(offer) for offer in offers}
        self._hint = Paragraph(14, "muted", "shattering_hint", height=37)
        self._count = Label(size=22, role="ink", bold=True, name="shattering_count")
        self._key = Paragraph(14, "muted", "shattering_key")
        self._finding = Label(size=17, role="ink", bold=True, name="shattering_finding")
        self._conclusion = Paragraph(17, name="vc_dimension", height=44)
        left = Card(margins=(10, 8)).add(*self._offers.values(), (self._board, 1), self._hint)
        right = Card(gap=2, margins=(10, 6)).add(self._count, (self._gallery, 1), self._key)
        for card in (left, right):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._summary = Card(gap=0, margins=(13, 5)).add(self._finding, self._conclusion)
        self.add((row((left, 37), (right, 63)), 1), self._summary)
        self._gallery.choice_changed.connect(self.refresh)
        session.replaced.connect(self._forget_choice)

    def refresh(self) -> None:
        found, notation = survey(self.session.scene), look.notation
        self._gallery.show_survey(found)
        chosen = self._gallery.chosen
        if chosen is None and self.session.shown.parts is not None:  # tiles are small in a hall
            chosen = _impossible(found)
        self._board.show_labelling(chosen)
        for action in self._actions:
            action.refresh()
        for offer, buttons in self._offers.items():
            buttons.setVisible(offer == found.concept_class.arrangements and self._has_buttons)
        self._hint.setVisible(self.appearance.medium == "desk")
        self._hint.say(tr("Drag a point. Click to add one, right-click to remove one."))
        tally = tr(
            "Labellings realised: {realised} of {all}",
            realised=found.realised,
            all=len(found.labellings),
        )
        self._count.say(tally)
        self._gallery.setAccessibleDescription(tally)
        self._key.reserve(self.px(20 if self._gallery.width() > self.px(600) else 38))
        key = f"● {notation.label(True)}    ○ {notation.label(False)}"
        crossed = "" if found.shattered else f"    × {tr(found.concept_class.obstruction_key)}"
        self._key.say(key + crossed)
        self._summary.setVisible(self.session.view.numbers)
        self._finding.say(finding(found))
        self._conclusion.say(tr(found.concept_class.vc_argument))

    def _buttons(self, offered: tuple[Arrangement, ...]) -> Panel:
        actions = [
            Command(
                self,
                name,
                words,
                partial(self._arrange, points),
                checked=partial(self._shows, points),
            )
            for name, words, points in offered
        ]
        self._actions += actions
        return row(*(Button(action, height=28) for action in actions), None, gap=4)

    def _arrange(self, points: tuple[Spot, ...]) -> None:
        self.session.interrupt()
        self.session.edit(arrange(self.session.scene, points))

    def _shows(self, points: tuple[Spot, ...]) -> bool:
        return self.session.scene.shattering.points == points

    def _forget_choice(self) -> None:
        self._gallery.chosen = None
        self._gallery.update()

    @property
    def _has_buttons(self) -> bool:
        """In the hall, a lesson's clicks choose the arrangement."""
        medium = self.appearance.medium
        return medium == "desk" or (medium == "projector" and self.session.shown.parts is None)


def _impossible(found: Survey) -> int | None:
    """Of the labellings that cannot be realised, one with the most positive points."""
    labellings = found.labellings
    indices = (index for index, each in enumerate(labellings) if not each.realisable)
    return max(indices, key=lambda index: sum(labellings[index].labels), default=None)

"""The board beside the gallery of labellings, and what they say of the VC dimension."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from pacgui.labs.shattering import ARRANGEMENTS, arrange, survey
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, Panel, row
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.look import look
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.words import tr, translatable
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.shattering.board import Board
from pacgui.ui.labs.shattering.gallery import Gallery
from pacgui.ui.labs.shattering.statements import conclusion, finding
from pacgui.ui.session.context import Context

_OFFERED = {  # by the number of axes
    1: {
        "one_point": translatable("One point"),
        "two_points": translatable("Two points"),
        "three_points": translatable("Three points"),
    },
    2: {
        "diamond": translatable("Diamond"),
        "diagonal": translatable("Diagonal"),
        "diamond_with_centre": translatable("Diamond with centre"),
    },
}


class ShatteringLab(Lab):
    def __init__(self, context: Context) -> None:
        session = context.session
        super().__init__(session, "shattering")
        self._actions: list[Command] = []
        self._board, self._gallery = Board(session), Gallery(survey(session.scene))
        self._offers = {dims: self._buttons(offered) for dims, offered in _OFFERED.items()}
        self._hint = Paragraph(14, "muted", "shattering_hint", height=37)
        self._count = Label(size=22, role="ink", bold=True, name="shattering_count")
        self._key = Label(size=14, name="shattering_key")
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
        self._board.show_labelling(self._gallery.chosen)
        for action in self._actions:
            action.refresh()
        for dims, buttons in self._offers.items():
            buttons.setVisible(
                dims == found.concept_class.dims and self.appearance.medium != "paper"
            )
        self._hint.setVisible(self.appearance.medium == "desk")
        self._hint.say(tr("Drag a point. Click to add one, right-click to remove one."))
        tally = tr(
            "Labellings realised: {realised} of {all}",
            realised=found.realised,
            all=len(found.labellings),
        )
        self._count.say(tally)
        self._gallery.setAccessibleDescription(tally)
        self._key.say(
            tr(
                "● {positive}    ○ {negative}    × a negative point that no box around the "
                "positives can avoid",
                positive=notation.label(True),
                negative=notation.label(False),
            )
        )
        self._summary.setVisible(self.session.view.numbers)
        self._finding.say(finding(found))
        self._conclusion.say(conclusion(found.concept_class))

    def _buttons(self, offered: dict[str, str]) -> Panel:
        actions = [
            Command(
                self, name, words, partial(self._arrange, name), checked=partial(self._shows, name)
            )
            for name, words in offered.items()
        ]
        self._actions += actions
        return row(*(Button(action, height=28) for action in actions), None, gap=4)

    def _arrange(self, name: str) -> None:
        self.session.interrupt()
        self.session.edit(arrange(self.session.scene, ARRANGEMENTS[name]))

    def _shows(self, name: str) -> bool:
        return self.session.scene.shattering.points == ARRANGEMENTS[name]

    def _forget_choice(self) -> None:
        self._gallery.chosen = None
        self._gallery.update()

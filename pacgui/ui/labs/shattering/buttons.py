"""The buttons that arrange the points, the class's slider, and the tabs."""

from functools import partial

from pacgui.labs.dials import DIALS
from pacgui.labs.growth import lab_parts
from pacgui.labs.shattering import add_point, arrange, arrange_best, survey
from pacgui.phrases import translatable
from pacgui.scene.model import MAX_SHATTERED, Scene, Spot
from pacgui.scene.parts import changed
from pacgui.theory.classes.concept_class import Arrangement
from pacgui.theory.classes.registry import SETTINGS
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel, column, row
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.labs.shattering.statements import class_in_words
from pacgui.ui.panels.counts import DialledCount
from pacgui.ui.session.session import Session

_HEIGHT = 28
_AT_ONCE = 5
_PAGES = {
    "gallery": translatable("Labellings"),
    "growth": translatable("Growth"),
    "vc-bound": translatable("VC bound"),
}


class Arranging(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(gap=4)
        self._session = session
        self._offers: dict[tuple[Arrangement, ...], Panel] = {}
        self._commands = [
            Command(
                self,
                "more_points",
                translatable("+5 points"),
                self._add,
                enabled=lambda: len(self._points) < MAX_SHATTERED,
                short=lambda: f"+{_AT_ONCE}",
            ),
            Command(
                self,
                "best_arrangement",
                translatable("Best known"),
                lambda: self._edit(arrange_best(session.scene)),
                enabled=lambda: self._points and survey(session.scene).realised,
                tip=translatable("Arrange these points for as many labellings as we know how."),
            ),
        ]
        self.add(*(Button(command, height=_HEIGHT) for command in self._commands))

    def refresh(self) -> None:
        offered = self._session.scene.concept_class.arrangements
        if offered not in self._offers:
            self._offers[offered] = buttons = row(*map(self._button, offered), gap=4)
            self.items.insertWidget(0, buttons)
            apply_look(buttons)
        for offer, buttons in self._offers.items():
            buttons.setVisible(offer == offered)
        for command in self._commands:
            command.refresh()

    def _button(self, offer: Arrangement) -> Button:
        command = Command(
            self,
            offer.name,
            offer.title,
            lambda: self._edit(arrange(self._session.scene, offer.points)),
            checked=lambda: self._points == offer.points,
        )
        command.refresh()
        self._commands.append(command)
        return Button(command, height=_HEIGHT)

    def _add(self) -> None:
        scene = self._session.scene
        for _ in range(_AT_ONCE):
            scene = add_point(scene)
        self._edit(scene)

    def _edit(self, scene: Scene) -> None:
        self._session.interrupt()
        self._session.edit(scene)

    @property
    def _points(self) -> tuple[Spot, ...]:
        return self._session.scene.shattering.points


class ClassLine(Panel):
    """Names the learner's class, with a slider for its setting except in a step and on paper."""

    def __init__(self, session: Session) -> None:
        super().__init__(gap=16)
        self._session = session
        self._name = Label(size=17, role="ink", name="shattering_class")
        self._sliders = {each.name: DialledCount(session, DIALS[each.name]) for each in SETTINGS}
        self.add(
            (column(None, self._name, margins=(0, 4)), 4),
            *((slider, 3) for slider in self._sliders.values()),
        )

    def refresh(self) -> None:
        scene, sliding = self._session.scene, False
        exploring = self._session.shown.parts is None and self.appearance.medium != "paper"
        for name, slider in self._sliders.items():
            if own := exploring and DIALS[name].read(scene) is not None:
                slider.show_scene(scene)
            slider.setVisible(own)
            sliding |= own
        self._name.say(class_in_words(scene, with_setting=not sliding))
        self.setVisible(bool(self._name.text()))


class Pages(Panel):
    """With too many points to picture, the gallery gives way to the chart."""

    def __init__(self, session: Session) -> None:
        super().__init__(gap=2)
        self._session = session
        self._commands = [
            Command(
                self,
                f"page_{page.replace('-', '_')}",
                title,
                partial(session.set_view, shattering_page=page),
                checked=partial(self._shows, page),
                enabled=partial(self._has_room, page),
            )
            for page, title in _PAGES.items()
        ]
        self.add(*(Button(command, "tab", _HEIGHT) for command in self._commands))

    def refresh(self) -> None:
        for command in self._commands:
            command.refresh()

    def _shows(self, page: str) -> bool:
        shown = lab_parts(self._session.scene, self._session.view, None)
        return changed(frozenset(), [page]) <= shown

    def _has_room(self, page: str) -> bool:
        return page != "gallery" or bool(survey(self._session.scene).labellings)

"""The step's title, its place in the lesson, and the buttons that lead on."""

from math import ceil

from PySide6.QtWidgets import QSizePolicy

from pacgui.lessons.model import Lesson
from pacgui.ui.kit.appearance import Appearance
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel, row
from pacgui.ui.kit.look import text_width
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.text.prose import Prose, Run
from pacgui.ui.kit.words import tr
from pacgui.ui.labs.registry import HOME, LABS
from pacgui.ui.session.context import Context
from pacgui.ui.session.state import State
from pacgui.ui.slides.plan import TITLE_SIZE
from pacgui.ui.wording.settings import described, in_passing

_PLACE_SIZE, _WHAT_IF_SIZE, _GAP = 15, 18, 12


def what_if(state: State) -> str:
    """What the screen assumes and the step's text does not. The editor has its own warning."""
    if state.lesson is None or state.editor_open:
        return ""
    scene, view = state.as_written[-1]
    words = described(state.scene, scene, state.departures)
    if (stage := state.view.stage) != view.stage:
        words.insert(0, tr("the learner") if stage == HOME else in_passing(LABS[stage].title))
    return tr("What if: {setting}", setting=", ".join(words)) if words else ""


def place_of(lesson: Lesson, index: int, width: float, appearance: Appearance) -> str:
    """The lesson's title is left out where the step's needs the room."""
    number, font = f"{index + 1}/{len(lesson.steps)}", appearance.font(_PLACE_SIZE)
    title = text_width(lesson.steps[index].title, appearance.font(TITLE_SIZE, True))
    whole = f"{lesson.title}   {number}"
    return whole if title + text_width(whole, font) + appearance.px(3 * _GAP) < width else number


def header_height(lesson: Lesson, index: int, width: float, appearance: Appearance) -> int:
    place = text_width(place_of(lesson, index, width, appearance), appearance.font(_PLACE_SIZE))
    title, font = Run(lesson.steps[index].title or " "), appearance.font(TITLE_SIZE, True)
    return ceil(Prose.of((title,), font, width - place - appearance.px(2 * _GAP)).height) + 1


class Header(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(gap=_GAP)
        self._session = context.session
        self._title = Paragraph(TITLE_SIZE, name="step_title")
        self._title.bold = self._title.middled = True
        self._place = Label(size=_PLACE_SIZE, name="lesson_heading", right=True)
        self._place.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        names = "previous", "next", "explore", "edit_lesson", "close_lesson"
        self._buttons = row(*(Button(context.commands[name], height=27) for name in names), gap=4)
        self._what_if = Paragraph(_WHAT_IF_SIZE, "error", "step_what_if")
        self._what_if.bold = self._what_if.middled = True
        self._what_if.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._heading = row((self._title, 1), self._what_if, gap=0)
        self.add((self._heading, 1), self._place, self._buttons)

    def show_step(self, lesson: Lesson, index: int, width: int) -> int:
        """Returns the height that it needs."""
        state, appearance = self._session.state, self.appearance
        at_desk = appearance.medium == "desk" and not state.editor_open
        self._buttons.setVisible(at_desk)
        width -= (self._buttons.sizeHint().width() + self.px(_GAP)) * at_desk
        marked = at_desk and state.unrecorded
        asked = what_if(state)
        place = "● " * marked + place_of(lesson, index, 0 if asked else width, appearance)
        tip = tr("● The screen differs from this step.") if marked else ""
        self._title.say(lesson.steps[index].title)
        self._place.say(place, "error" if marked else "muted", tip)
        self._place.setFixedWidth(ceil(text_width(place, appearance.font(_PLACE_SIZE))) + 1)
        height = header_height(lesson, index, width, appearance)
        return height + self._show_what_if(asked, width - self._place.width() - self.px(2 * _GAP))

    def _show_what_if(self, text: str, width: int) -> int:
        """Beside the title if there is room, or else below it. Returns the height that it adds."""
        label, font = self._what_if, self.appearance.font
        label.setVisible(bool(text))
        label.say(text)
        if not text:
            return 0
        needed = ceil(text_width(text, font(_WHAT_IF_SIZE, True))) + self.px(_GAP)
        below = text_width(self._title.text(), font(TITLE_SIZE, True)) + needed > width
        height = ceil(label.laid_out(_WHAT_IF_SIZE, width).height)
        self._heading.turn(upright=below)
        label.setFixedSize(width if below else needed, height)
        return height * below

"""The step on screen. Without a lesson, the lab on stage has all of its room."""

from collections.abc import Callable
from functools import cache
from typing import cast

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacgui.lessons.model import Lesson
from pacgui.scene.parts import charts_in, has_picture
from pacgui.scene.shown import Shown
from pacgui.ui.canvas.canvas import Canvas
from pacgui.ui.charts.registry import CHARTS
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.session.context import Context
from pacgui.ui.slides.controls import Control, control
from pacgui.ui.slides.figures import Figure
from pacgui.ui.slides.header import Header
from pacgui.ui.slides.plan import Contents, Plan, margins, plan
from pacgui.ui.slides.text_view import BLEED, TextView
from pacgui.ui.wording import verdict

PROJECTOR = QSize(1024, 768)  # the smallest that a step must fit
PROJECTOR_SCALE = 1.25


class Slide(Scaled, QWidget):
    """Its widgets are built when a step first lists them."""

    def __init__(self, context: Context, labs: QWidget) -> None:
        super().__init__()
        self.setObjectName("slide")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._context, self._session, self._labs = context, context.session, labs
        labs.setParent(self)
        self._widgets: dict[str, QWidget] = {"labs": labs}
        self._planned: object = None
        self._plan, self._contents, self._sheet = Plan(), Contents(()), QRect()
        context.runs.changed.connect(self.refresh)

    def visual(self, kind: str) -> QWidget | None:
        """The picture or the first chart, if the step shows one of its own."""
        names = ("picture",) if kind == "canvas" else CHARTS
        own = (self._widgets[name] for name in names if name in self._widgets)
        return next((widget for widget in own if not widget.isHidden()), None)

    def apply_look(self) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._session.lesson and self._contents.visuals != ("dashboard",):
            with surface_on(self) as surface:
                surface.fill((self._sheet & event.rect()).toRectF(), "card")

    def refresh(self) -> None:
        lesson, shown = self._session.lesson, self._session.shown
        if lesson is None:
            self._planned = None
            self._place({"labs": self.rect()})
            return
        self._lay_out(lesson, shown)
        found, contents = self._plan, self._contents
        names = ["picture"] * has_picture(shown.listed) + charts_in(shown.listed) * shown.results
        if contents.visuals[:1] in (("lab",), ("dashboard",)):
            names = ["labs"]
        places = dict(
            zip(names, found.visuals[::-1] if self._waits(names) else found.visuals, strict=False)
        )
        guessed = shown.results and shown.scene.guess is not None
        for name, rect in found.others.items():
            if name == "caveat" or shown.has(name) or (name == "guess" and guessed):
                places[name] = rect
        self._place({name: rect.translated(self._sheet.topLeft()) for name, rect in places.items()})
        for name in places:
            if isinstance(widget := self._widgets[name], Figure | Control):
                widget.refresh(shown)
            elif name == "caveat":
                cast(Paragraph, widget).say(caveat_of(shown))

    def _waits(self, names: list[str]) -> bool:
        """Whether a chart is alone while the place to its left is kept for the picture."""
        return len(names) == 1 and names[0] in CHARTS and self._contents.visuals[0] != "chart"

    def _lay_out(self, lesson: Lesson, shown: Shown) -> None:
        state, appearance = self._session.state, self.appearance
        paper = appearance.medium == "paper"
        contents = Contents.of(lesson.steps[state.step], (shown.view, shown.listed), paper)
        text, header = cast(TextView, self._widget("text")), cast(Header, self._widget("header"))
        words = text.load(lesson, state.step, banner=contents.visuals == ("dashboard",))
        sheet = self.rect()
        if state.editor_open and not state.exploring:  # in the proportions of the projector
            size = PROJECTOR * (appearance.scale / PROJECTOR_SCALE)
            sheet.setSize(size.boundedTo(self.size()))
            sheet.moveCenter(self.rect().center())
        frame = lesson.steps[state.step].title, lesson.title, state.step, len(lesson.steps)
        still = frame, state.unrecorded, state.exploring, contents, sheet, appearance.key
        before = self._planned
        self._planned = still, words, self._session.in_gesture
        if self._planned == before:
            return
        # A live number may add a line, but the picture keeps still under the pointer.
        if not (self._session.in_gesture and isinstance(before, tuple) and before[0] == still):
            side, top = margins(appearance)
            height = header.show_step(lesson, state.step, width := sheet.width() - 2 * side)
            header.setGeometry(sheet.left() + side, sheet.top() + top, width, height)
            text_height: Callable[[int], float] = cache(
                lambda width: 0.0 if state.exploring else text.column(width).height
            )
            self._plan = plan(contents, sheet.size(), height, text_height, appearance)
            self._contents, self._sheet = contents, sheet
            bleed = QMargins(self.px(BLEED), 0, 0, 0)
            text.setGeometry(self._plan.text.translated(sheet.topLeft()) + bleed)
            self.update()
        text.lay_out(alone=not self._contents.visuals)

    def _place(self, places: dict[str, QRect]) -> None:
        for name, rect in places.items():
            self._widget(name).setGeometry(rect)
        state = self._session.state
        always = (
            () if state.lesson is None else ("header",) if state.exploring else ("text", "header")
        )
        for name, widget in self._widgets.items():
            if widget.isHidden() == (shown := name in places or name in always):
                widget.setVisible(shown)
                if shown and name == "picture" and not self._session.state.editor_open:
                    widget.setFocus(Qt.FocusReason.OtherFocusReason)

    def _widget(self, name: str) -> QWidget:
        if name not in self._widgets:
            self._widgets[name] = widget = self._build(name)
            widget.setParent(self)
            apply_look(widget)
        return self._widgets[name]

    def _build(self, name: str) -> QWidget:
        context = self._context
        if name == "text":
            text = TextView(context)
            text.typeset.connect(self.refresh)
            return text
        if name in CHARTS:
            return CHARTS[name].page(context)
        makers: dict[str, Callable[[], QWidget]] = {
            "header": lambda: Header(context),
            "picture": lambda: Canvas(self._session),
            "caveat": lambda: Paragraph(14.5, "muted", "caveat"),
        }
        if name in makers:
            return makers[name]()
        return Figure(name) if name in self._contents.figures else control(name, context)


def caveat_of(shown: Shown) -> str:
    """What the bound on the slide says, and whether it covers this sample."""
    analysis = shown.analysis
    charted = [
        name for name in ("textbook", "sharp", "consistent") if shown.has(f"learning-curve.{name}")
    ]
    if not (shown.has("bound") or charted):
        return ""
    if analysis.guarantee.headline is None:
        return verdict.departure(analysis)
    exceeded = verdict.exceeded_bound(analysis, "sharp" in charted) if shown.results else ""
    return verdict.caveat(analysis, exceeded, spelled_out=True)

"""The target's sides as fields, or those of the guess while the target is hidden."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pacgui.refusal import MAX_COORDINATE
from pacgui.scene import edits
from pacgui.theory.geometry.boxes import BOTTOM, LEFT, RIGHT, TOP, Box, Side
from pacgui.ui.canvas.visible import Visible
from pacgui.ui.kit.controls.cards import Panel, row
from pacgui.ui.kit.controls.fields import NumberField, parse_number
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import tr, translatable
from pacgui.ui.session.session import Session

_WORDS = {
    LEFT: translatable("Left side"),
    RIGHT: translatable("Right side"),
    BOTTOM: translatable("Bottom side"),
    TOP: translatable("Top side"),
}
_GAPS = 44  # all of them, in one row


class Sides(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(gap=12)
        self._session = session
        self._fields = fields = {
            side: NumberField(f"target_{side.name}", words, partial(self._typed, side), width=56)
            for side, words in _WORDS.items()
        }
        self._titles = Label(translatable("Target")), Label(translatable("Guess"))
        self._right = row(Label("≤"), fields[RIGHT], gap=4)
        self._across = row(fields[LEFT], Label("≤ x"), self._right, gap=4)
        self._upward = row(fields[BOTTOM], Label("≤ y ≤"), fields[TOP], gap=4)
        self._axes = row(self._across, self._upward, gap=12)
        self._room = 0
        self.add(*self._titles, self._axes)
        session.changed.connect(self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        self._refresh()

    def fit_into(self, width: int) -> None:
        """Long numbers put y below x."""
        self._room = width
        if not self._session.in_gesture:  # or the picture would move under the pointer
            shown = [each for each in self.findChildren(QWidget) if each.isVisibleTo(self)]
            widths = [each.sizeHint().width() for each in shown if isinstance(each, NumberField)]
            widths += [each.width() for each in shown if isinstance(each, Label)]
            self._axes.turn(upright=sum(widths) + self.px(_GAPS) > width)

    def _box(self) -> Box | None:
        visible = Visible.of(self._session)
        return (
            visible.guess
            if visible.view.hidden
            else next(iter(visible.awaited_target or visible.target), None)
        )

    def _typed(self, side: Side, text: str) -> None:
        session, box, value = self._session, self._box(), parse_number(text)
        if value is None or abs(value) > MAX_COORDINATE:
            session.noticed.emit(
                tr(
                    "{name} must be a number, such as 0.25, not “{text}”.",
                    name=tr(_WORDS[side]),
                    text=text[:30],
                )
            )
        elif box and session.scene.concept_class == session.analysis.scene.concept_class:
            # Past its opposite, a side takes that one along, so the next field typed completes it.
            opposite = side._replace(upper=not side.upper)
            box = box.with_edge(side, value)
            box = box.with_edge(opposite, value) if box.empty else box
            hidden = session.view.hidden
            session.edit(
                edits.move_guess(session.scene, box)
                if hidden
                else edits.move_target(session.scene, 0, box)
            )

    def _refresh(self) -> None:
        box, hidden = self._box(), self._session.view.hidden
        sides = self._session.analysis.scene.concept_class.sides if box else ()
        shown = {
            self._titles[0]: box and not hidden, self._titles[1]: hidden,
            self._across: LEFT in sides, self._right: RIGHT in sides, self._upward: TOP in sides,
        }  # fmt: skip
        for widget, visible in shown.items():
            widget.setVisible(bool(visible))
        for side in sides:
            assert box is not None
            self._fields[side].show_value(box.edge(side), not self._session.in_gesture)
        self.fit_into(self._room)

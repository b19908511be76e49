"""The Proof tab. The canvas lights the part that each step speaks of."""

from PySide6.QtGui import QResizeEvent, QShowEvent

from pacgui.scene.view import PROOF_STEPS
from pacgui.ui.charts.argument import Argument
from pacgui.ui.charts.follower import Follower
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel, row
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.session.context import Context


class Proof(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(upright=True, gap=5, margins=(4, 0))
        session, commands = context.session, context.commands
        self._session = session
        self._title = Label(size=18, role="ink", bold=True, name="proof_title")
        self._formula = Paragraph(23, name="proof_formula", with_formulas=True, display=True)
        self._reason = Paragraph(18, name="proof_reason", with_formulas=True)
        self._numbers = Paragraph(18, "hypothesis", name="proof_numbers")
        controls = row(
            *(Button(commands[name], height=27) for name in ("step_back", "step_forward")), gap=4
        ).only_on("desk", "projector")
        self.add(
            row((self._title, 1), controls),
            (self._formula, 600),
            (self._reason, 800),
            (self._numbers, 500),
            None,
        )
        self._reason.typeset.connect(self._reason.hug)
        self._follower = Follower(session, self, self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        self._formula.setMaximumHeight(self.px(90))
        self._follower.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._follower.catch_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reason.hug()

    def _refresh(self) -> None:
        step = self._session.view.proof_step
        line = Argument(self._session.analysis).line(step)
        self._title.say(f"{step}/{PROOF_STEPS}  {line.title}" if line.latex else line.title)
        self._formula.say(f"${line.latex}$" if line.latex else "")
        self._reason.say(line.reason)
        self._numbers.say(line.numbers)
        self._reason.hug()

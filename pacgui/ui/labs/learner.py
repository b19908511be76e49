"""The canvas and the sample on the left; the errors, the theorem and the charts on the right."""

from pacgui.ui.canvas.canvas import Canvas
from pacgui.ui.charts.tabs import Tabs
from pacgui.ui.kit.controls.cards import row
from pacgui.ui.kit.controls.fitting import FittingColumn
from pacgui.ui.labs.base import Lab
from pacgui.ui.panels.canvas_card import CanvasCard
from pacgui.ui.panels.parameters import Parameters
from pacgui.ui.panels.readout import Readout
from pacgui.ui.panels.sampling import Sampling
from pacgui.ui.panels.what_if import WhatIf
from pacgui.ui.session.context import Context


class LearnerLab(Lab):
    def __init__(self, context: Context) -> None:
        session, commands = context.session, context.commands
        super().__init__(session, "learner")
        self._left, self._right = FittingColumn(), FittingColumn()
        picture = CanvasCard(session, Canvas(session), commands)
        self._left.add((picture, 1), Sampling(session, commands))
        self._readout, self._parameters = Readout(session), Parameters(session)
        self._tabs = Tabs(context)
        self._right.add(self._readout, self._parameters, self._tabs, None)
        columns = row((self._left, 51), (self._right, 49))
        self.add(WhatIf(session, commands), (columns, 1))
        self._left.resized.connect(self._left.fit)
        self._right.resized.connect(self._arrange)
        self._arranged_for: object = None

    def refresh(self) -> None:
        # The panels keep still under the pointer.
        if not self.session.in_gesture or self._arranged_for != self._asked_for:
            self._arrange()

    @property
    def _asked_for(self) -> object:
        view = self.session.view
        return view.numbers, view.theorem, view.chart, self.appearance.key

    def _arrange(self) -> None:
        self._arranged_for, view = self._asked_for, self.session.view
        readout, parameters, right = self._readout, self._parameters, self._right
        charted, width = view.chart != "none", right.width() / self.appearance.scale
        readout.setVisible(view.numbers)
        parameters.wanted = view.theorem
        self._tabs.setVisible(charted)
        self._tabs.arrange(width)
        # A narrow column with height to spare puts the figures and the sliders in two rows each.
        for two_rows in (True, False) if not charted and width < parameters.ROOMY else (False,):
            readout.arrange(width, two_rows)
            parameters.arrange(width, two_rows, large=not charted)
            if right.fits():
                break
        right.share(0, int(not charted), 1, int(not charted and not view.theorem))
        self._left.fit()
        right.fit()
        right.setVisible(view.numbers or view.theorem or charted)
        readout.follow_formula(parameters.statement.isVisibleTo(right))

"""The card that holds the charts and the proof. A page is built when it is first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget, QWidget

from pacgui.scene.view import ChartName
from pacgui.ui.charts.failure_chart import FailurePage
from pacgui.ui.charts.histogram import ManySamples
from pacgui.ui.charts.learning_curve import LearningCurve
from pacgui.ui.charts.proof import Proof
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.kit.words import tr
from pacgui.ui.session.runs import Runs
from pacgui.ui.session.session import Session


class Tabs(Card):
    def __init__(self, session: Session, runs: Runs, commands: Catalogue) -> None:
        super().__init__(gap=3, margins=(9, 5))
        self._session = session
        self._makers: dict[ChartName, Callable[[], QWidget]] = {
            "learning-curve": lambda: LearningCurve(session),
            "many-samples": lambda: ManySamples(session, runs, commands),
            "failure-probability": lambda: FailurePage(session),
            "proof": lambda: Proof(session, commands),
        }
        self._pages: dict[ChartName, QWidget] = {}
        self._veil = Paragraph(16, "muted", "veil", display=True)
        self.stack = QStackedWidget()
        self.stack.addWidget(self._veil)
        self._log = Button(commands["log_axes"], height=25)
        tabs = [Button(commands[chart], "tab", height=29) for chart in self._makers]
        self.bar = row(*tabs, None, self._log, gap=2)
        self.add(self.bar, (self.stack, 1))
        session.changed.connect(self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        self._veil.say(tr("Hidden with the target."))
        self._refresh()

    def _refresh(self) -> None:
        view = self._session.view
        self._log.setVisible(
            view.chart == "learning-curve"
            and not view.hidden
            and self.appearance.medium != "projector"
        )
        if view.hidden or view.chart == "none":
            self.stack.setCurrentWidget(self._veil)
            return
        if view.chart not in self._pages:
            self._pages[view.chart] = page = self._makers[view.chart]()
            self.stack.addWidget(page)
            apply_look(page)
        self.stack.setCurrentWidget(self._pages[view.chart])

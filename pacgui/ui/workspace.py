"""Lays out the panels, and leaves out what there is no room for."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QStackedWidget, QWidget

from pacgui.scene.view import Stage
from pacgui.theory.geometry.boxes import CLASSES
from pacgui.ui.canvas.canvas import Canvas
from pacgui.ui.charts.histogram import Histogram
from pacgui.ui.charts.tabs import Tabs
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Panel, column, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.jobs import Job, finished, make_way
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.labs import LABS
from pacgui.ui.panels.canvas_card import CanvasCard
from pacgui.ui.panels.caption import Caption
from pacgui.ui.panels.parameters import Parameters
from pacgui.ui.panels.readout import Readout, bases
from pacgui.ui.panels.sampling import Sampling
from pacgui.ui.panels.what_if import WhatIf
from pacgui.ui.session.runs import Runs
from pacgui.ui.session.session import Session

# Heights at scale 1. A chart keeps its room first, then the sliders, then the formula.
_CHART, _SLIDERS, _FORMULA, _TOOLBAR, _CAPTION, _SECOND_ROW = 250, 46, 52, 38, 108, 135
_PREMISE = 19  # the line above the formula
_LEGEND = 60  # which a narrow chart has below it
_READOUT = 166  # without its sentences
_RIGHT_SHARE = 49  # per cent of the width
_ROOMY = 480  # from this width on, ε and δ have their names beside them
_WIDE = 590  # from this width on, the verdict fits on one line


class Workspace(Panel):
    def __init__(self, session: Session, commands: Catalogue, canvas: Canvas, runs: Runs) -> None:
        super().__init__(upright=True, margins=(8, 6))
        self.items.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._session, self._commands, self._canvas, self._runs = session, commands, canvas, runs
        self._arranged: object = None

        def buttons(*names: str) -> Panel:
            return row(*(Button(commands[name]) for name in names), gap=4)

        self._learning = buttons("distribution_menu", "hide_target", "strips")
        self._back, self._extras = buttons("stage_learner"), buttons("what_if_menu", "lessons_menu")
        self._toolbar = row(
            buttons(*CLASSES),
            self._learning,
            self._back,
            None,
            self._extras,
            buttons("present"),
            gap=10,
        )
        self._caption = Caption(session, commands)
        self.canvas_card = CanvasCard(session, canvas, commands)
        self._sampling = Sampling(session, commands)
        self._readout = Readout(session)
        self._parameters = Parameters(session)
        self.tabs = Tabs(session, runs, commands)
        self._what_if = WhatIf(session, commands)
        self._left = column((self.canvas_card, 1), self._sampling)
        self._right = column(self._readout, self._parameters, self.tabs, None)
        self._columns = row((self._left, 100 - _RIGHT_SHARE), (self._right, _RIGHT_SHARE))
        for side in (self._left, self._right):
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # Whatever else is squeezed, the figures are not.
        self._readout.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.tabs.setMinimumHeight(1)
        self._stages: dict[Stage, QWidget] = {"learner": self._columns}
        self.stage = QStackedWidget()
        self.stage.addWidget(self._columns)
        self.add(self._toolbar, self._caption, self._what_if, (self.stage, 1))
        session.changed.connect(self._arrange)

    def part(self, name: str) -> tuple[QWidget, str]:
        """The canvas, the chart or the whole window, with the colour of the ground behind it."""
        if name == "window":
            return self, "page"
        if self._session.view.stage != "learner":
            return self.stage, "page"
        page = self.tabs.stack.currentWidget() or self.tabs
        return self._canvas if name == "canvas" else getattr(page, "figure", page), "card"

    def completed(self, name: str) -> Iterator[None]:
        """For a task: yields until this part is computed, typeset and laid out, and no longer."""
        for _ in range(3):  # a typeset caption changes the layout, which may ask for more
            yield from finished([self._session.job])
            widget = self.part(name)[0]
            shown = [each for each in (widget, *widget.findChildren(QWidget)) if each.isVisible()]
            shown += self._caption.findChildren(Paragraph)  # whose height decides the part's
            for each in shown:
                if isinstance(each, Paragraph):
                    each.typeset_formulas()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            jobs = [job for each in shown for job in each.children() if isinstance(job, Job)]
            counting = any(isinstance(each, Histogram) for each in shown)
            yield from finished([*jobs, *[self._runs.job] * counting])

    def minimumSizeHint(self) -> QSize:
        return QSize(320, 240)

    def apply_look(self) -> None:
        super().apply_look()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        session, view = self._session, self._session.view
        paper = self.appearance.medium == "paper"
        lesson, long_formula = session.lesson is not None, bool(session.analysis.guarantee.agnostic)
        based = any(bases(session.analysis))
        parts = (
            based,
            view.stage,
            view.chart,
            view.numbers,
            view.theorem,
            view.hidden,
            lesson,
            self._what_if.room,
        )
        key = parts, long_formula, paper, self.size(), self.appearance.key
        if key == self._arranged:
            return
        self._arranged = key
        make_way()
        plain, charted = self.appearance.medium == "projector" or paper, view.chart != "none"
        toolbar = not paper and not (self.appearance.medium == "projector" and lesson)
        width = self.width() / self.appearance.scale * _RIGHT_SHARE / 100
        wide, roomy = width >= _WIDE, width >= _ROOMY
        lines = 2 - wide, 2 - roomy
        spare = self.height() / self.appearance.scale - 12 - _TOOLBAR * toolbar - _CAPTION * lesson
        spare -= self._what_if.room + (_READOUT + 18 * sum(lines) + 20 * based) * view.numbers
        spare -= _CHART * charted + _LEGEND * (view.chart == "failure-probability" and not wide)
        formula = _FORMULA + 30 * (long_formula and not wide)
        two_rows = (
            not charted and not roomy and spare >= _SECOND_ROW + _SLIDERS + _PREMISE + formula
        )
        shown = {
            self._toolbar: toolbar,
            self._learning: view.stage == "learner",
            self._back: view.stage != "learner",
            self._extras: self.appearance.medium != "projector",
            self._caption.stepping: not paper,
            self._caption.managing: not plain,
            self.canvas_card.header: not plain,
            self._sampling.buttons: not paper,
            self._sampling.seeding: not plain,
            self._sampling.revealing: not toolbar and view.hidden,
            self._readout: view.numbers,
            self._parameters: view.theorem and (spare >= _SLIDERS or not charted),
            self._right: view.numbers or view.theorem or charted,
            self._parameters.statement: spare >= _SLIDERS + _PREMISE + formula or not charted,
            self.tabs: charted,
            self.tabs.bar: toolbar,
        }
        for widget, visible in shown.items():
            widget.setVisible(visible)
        self._readout.arrange(*lines, two_rows)
        self._readout.follow_formula(shown[self._parameters] and shown[self._parameters.statement])
        self._parameters.arrange(two_rows, roomy)
        self._parameters.formula.size_wanted = 20 if charted else 25
        self._parameters.formula.reserve(self.px(formula), grows=not charted)
        self._right.share(0, int(not charted), 1, int(not charted and not view.theorem))
        if view.stage not in self._stages:
            self._stages[view.stage] = lab = LABS[view.stage](self._session, self._commands)
            self.stage.addWidget(lab)
            apply_look(lab)
        self.stage.setCurrentWidget(self._stages[view.stage])

"""All within the window: the toolbar, the step of a lesson, and the lab that is on stage."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from pacgui.scene.view import Stage
from pacgui.ui.canvas.canvas import Canvas
from pacgui.ui.charts.tabs import Tabs
from pacgui.ui.kit.controls.cards import Panel
from pacgui.ui.kit.jobs import Job, finished
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.kit.workarounds import make_way
from pacgui.ui.labs.base import Lab
from pacgui.ui.labs.registry import HOME, LABS
from pacgui.ui.panels.caption import Caption
from pacgui.ui.panels.toolbar import Toolbar, has_toolbar
from pacgui.ui.session.context import Context


class Workspace(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(upright=True, margins=(8, 6))
        self.items.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._context, self._session = context, context.session
        self._arranged: object = None
        self._toolbar = Toolbar(context.commands, [lab.tools for lab in LABS.values()])
        self._caption = Caption(context.session, context.commands)
        self._labs: dict[Stage, Lab] = {}
        self.stage = QStackedWidget()
        self.add(self._toolbar, self._caption, (self.stage, 1))
        context.session.changed.connect(self._arrange)
        self._lab = self._build(HOME)

    @property
    def canvas(self) -> Canvas:
        """That of the lab on stage, or else the learner's."""
        canvas = self._lab.findChild(Canvas) or self._labs[HOME].findChild(Canvas)
        assert canvas is not None
        return canvas

    def part(self, name: str) -> tuple[QWidget, str]:
        """The canvas, the chart or the whole window, with the colour of the ground behind it."""
        if name == "window":
            return self, "page"
        if name == "canvas" and (canvas := self._lab.findChild(Canvas)):
            return canvas, "card"
        if name == "chart" and (tabs := self._lab.findChild(Tabs)):
            return tabs.exported, "card"
        return self.stage, "page"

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
            counting = any(each.objectName() == "histogram" for each in shown)
            yield from finished([*jobs, *[self._context.runs.job] * counting])

    def minimumSizeHint(self) -> QSize:
        return QSize(320, 240)

    def apply_look(self) -> None:
        super().apply_look()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        session, view = self._session, self._session.view
        panels = view.stage, view.chart, view.numbers, view.theorem, view.hidden
        key = panels, session.lesson is None, self.size(), self.appearance.key
        if key == self._arranged:
            return
        self._arranged = key
        make_way()
        self._toolbar.setVisible(has_toolbar(session, self.appearance))
        self._toolbar.show_tools(LABS[view.stage].tools)
        if view.stage not in self._labs:
            apply_look(self._build(view.stage))
        self._lab = self._labs[view.stage]
        self.stage.setCurrentWidget(self._lab)

    def _build(self, stage: Stage) -> Lab:
        self._labs[stage] = lab = LABS[stage].make(self._context)
        self.stage.addWidget(lab)
        self._session.changed.connect(lab.follow)  # after its panels, whose sizes it goes by
        return lab

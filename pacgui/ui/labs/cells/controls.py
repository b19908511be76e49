"""The number of cells, the sample, ε and δ."""

from PySide6.QtWidgets import QWidget

from pacgui.labs.cells import Contest, with_cells
from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.model import MAX_CELLS, MIN_CELLS
from pacgui.scene.records import MAX_POINTS
from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card, Panel, row
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.words import count, tr
from pacgui.ui.panels.counts import Count, Seed
from pacgui.ui.panels.parameters import Parameters
from pacgui.ui.session.session import Session


class Controls(Panel):
    def __init__(self, session: Session, commands: Catalogue) -> None:
        super().__init__(upright=True)
        self._session = session
        self._n = Count(
            session, "cells_n", translatable("Cells n"), (MIN_CELLS, MAX_CELLS), with_cells
        )
        self._m = Count(
            session, "cells_m", translatable("Sample size m"), (0, MAX_POINTS), edits.resize
        )
        self._seeding = Seed(session).only_on("desk")
        drawing = row(
            Button(commands["new_sample"], "primary"),
            *(Button(commands[name]) for name in ("add_1", "add_10", "play")),
            self._seeding,
            gap=5,
        ).only_on("desk", "projector")
        parameters = Parameters(session)
        parameters.statement.hide()  # it is the learner's
        lower = row(drawing, (parameters, 1), gap=10)
        for widget in lower.findChildren(QWidget):  # the plain names are the learner's too
            if widget.objectName():
                widget.setObjectName(f"cells_{widget.objectName()}")
        counts = Card(gap=20, margins=(13, 3), upright=False).add((self._n, 1), (self._m, 1))
        self.add(counts, lower)

    def show_contest(self, contest: Contest) -> None:
        scene, n, m = self._session.scene, contest.defeating_cells, contest.threshold_size
        defeat = (n, tr("{n} cells defeat m", n=count(n))) if n and n <= MAX_CELLS else None
        enough = (m, tr("threshold: {m}", m=count(m))) if m <= MAX_POINTS else None
        self._n.show_value(scene.cells.n, defeat)
        self._m.show_value(scene.sample.size, enough)
        self._seeding.show_value(scene.sample.seed)

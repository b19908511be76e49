"""The number of cells, the sample, ε and δ."""

from pacgui.labs.cells import Contest, with_cells
from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.model import MAX_CELLS, MIN_CELLS
from pacgui.scene.records import MAX_POINTS
from pacgui.ui.kit.controls.cards import Card, Panel
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.words import count, tr
from pacgui.ui.labs.controls import prefix_names, sampling_row
from pacgui.ui.panels.counts import Count, Seed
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
        self._seeding = Seed(session)
        lower = sampling_row(session, commands, self._seeding)
        prefix_names(lower, "cells")
        counts = Card(gap=20, margins=(13, 3), upright=False).add((self._n, 1), (self._m, 1))
        self.add(counts, lower)

    def show_contest(self, contest: Contest) -> None:
        scene, n, m = self._session.scene, contest.defeating_cells, contest.threshold_size
        defeat = (n, tr("{n} cells defeat m", n=count(n))) if n and n <= MAX_CELLS else None
        enough = (m, tr("threshold: {m}", m=count(m))) if m <= MAX_POINTS else None
        self._n.show_value(scene.cells.n, defeat)
        self._m.show_value(scene.sample.size, enough)
        self._seeding.show_value(scene.sample.seed)

"""Every labelling as a small picture. One of them can be chosen, to be shown large."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacgui.labs.shattering import Survey
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.words import tooltip, tr
from pacgui.ui.labs.shattering.sketch import Sketch
from pacgui.ui.labs.tiling import Tiling

_Key = Qt.Key
_LINE_ASPECT = 2.8


class Gallery(Scaled, QWidget):
    choice_changed = Signal()

    def __init__(self, survey: Survey) -> None:
        super().__init__()
        self.setObjectName("labellings")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._survey = survey
        self.chosen: int | None = None

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Every labelling of the points"))
        self.setToolTip(tooltip(tr("Click a picture, or use the arrow keys, to see it large.")))

    def show_survey(self, survey: Survey) -> None:
        if survey is not self._survey:
            if survey.size != self._survey.size:
                self.chosen = None
            self._survey = survey
            self.update()

    def choose(self, index: int | None) -> None:
        self.chosen = index
        self.update()
        self.choice_changed.emit()

    def tiles(self) -> list[QRectF]:
        tiling = self._tiling()
        gap = max(2, round(tiling.tile(0, 0).height() / 28))
        return [
            tiling.tile(index % tiling.columns, index // tiling.columns).adjusted(
                gap, gap, -gap, -gap
            )
            for index in range(len(self._survey.labellings))
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hits = (index for index, tile in enumerate(self.tiles()) if tile.contains(event.position()))
        index = next(hits, None)
        self.choose(None if index == self.chosen else index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns = self._tiling().columns
        ways = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Up: -columns, _Key.Key_Down: columns}
        key = _Key(event.key())
        if key in ways:
            to = 0 if self.chosen is None else self.chosen + ways[key]
            if 0 <= to < len(self._survey.labellings):
                self.choose(to)
        elif key == _Key.Key_Space:
            self.choose(0 if self.chosen is None else None)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        tiles, survey = self.tiles(), self._survey
        if not tiles:
            return
        radius = min(
            self.px(9), max(2.5, tiles[0].width() / (17 if survey.concept_class.dims == 2 else 26))
        )
        with surface_on(self) as surface:
            for index, tile in enumerate(tiles):
                if not survey.labellings[index].realisable:
                    surface.fill(tile, "error", 0.13)
                surface.outline(tile, "border", 1)
                sketch = Sketch(survey, tile, radius)
                sketch.draw_axis(surface)
                sketch.draw_labelling(surface, index)
            if self.chosen is not None:
                surface.outline(tiles[self.chosen], "ink", 3)
            if self.hasFocus():
                surface.outline(QRectF(self.rect()).adjusted(1, 1, -1, -1), "hypothesis", 1.5)

    def _tiling(self) -> Tiling:
        aspect = 1.0 if self._survey.concept_class.dims == 2 else _LINE_ASPECT
        count = max(1, len(self._survey.labellings))
        return Tiling.of(count, QRectF(self.rect()), aspect, tallest=self.px(280) / aspect)

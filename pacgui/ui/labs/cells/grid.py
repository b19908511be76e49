"""The cells as tiles, numbered down each column in turn, so that a threshold runs left to right."""

from math import ceil

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacgui.labs.cells import Attempt
from pacgui.theory.arrays import Bools
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.paths import region
from pacgui.ui.kit.painting.surface import DASHED, SOLID, Dashes, Surface, surface_on
from pacgui.ui.labs.marks import cross, dot
from pacgui.ui.labs.tiling import Tiling

MOST_TILES = 400
_NAMES = 19  # the room above and below the tiles, for the names of a threshold's edges


def stride(n: int) -> int:
    """One cell in so many is drawn."""
    return ceil(n / MOST_TILES)


class CellGrid(Scaled, QWidget):
    def __init__(self, name: str, with_edges: bool) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._with_edges = with_edges
        self.drawn: Attempt | None = None

    def show_attempt(self, attempt: Attempt) -> None:
        step = stride(len(attempt.seen))
        self.drawn = Attempt(
            attempt.seen[::step],
            attempt.target[::step],
            attempt.hypothesis[::step],
            attempt.guessed,
        )
        self.update()

    def tiles(self) -> list[QRectF]:
        count = len(self.drawn.seen) if self.drawn else 1
        room = QRectF(self.rect()).adjusted(2, self.px(_NAMES), -2, -self.px(_NAMES))
        tiling = Tiling.of(count, room, tallest=self.px(90))
        return [tiling.tile(*divmod(index, tiling.rows)) for index in range(count)]

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawn is None:
            return
        seen, target, hypothesis = self.drawn.seen, self.drawn.target, self.drawn.hypothesis
        tiles, wrong = self.tiles(), target != hypothesis
        side = tiles[0].height()
        gap = max(1, round(side / 16))
        faces = [tile.adjusted(0, 0, -gap, -gap) for tile in tiles]
        grounds = [
            (~hypothesis & ~wrong, "track", 0.6),
            (hypothesis & ~wrong, "hypothesis", 0.28),
            (wrong, "error", 1.0),
        ]
        with surface_on(self) as surface:
            for chosen, role, alpha in grounds:
                surface.fill(
                    region(*(faces[index] for index in np.flatnonzero(chosen))), role, alpha
                )
            for index in np.flatnonzero(seen):
                dot(surface, faces[index].center(), 0.25 * side, bool(target[index]))
            for index in np.flatnonzero(wrong):
                cross(surface, faces[index].center(), 0.2 * side, "card")
            if self._with_edges and self.drawn.guessed:
                _edge(surface, tiles, target, look.notation.target, "ink", SOLID, above=True)
                _edge(surface, tiles, hypothesis, "h", "hypothesis", DASHED, above=False)


def _edge(
    surface: Surface,
    tiles: list[QRectF],
    labels: Bools,
    name: str,
    role: str,
    dashes: Dashes,
    above: bool,
) -> None:
    """The stair before the first positive tile."""
    if not labels.any():
        return
    first = tiles[int(labels.argmax())]
    top, bottom = tiles[0].top(), max(tile.bottom() for tile in tiles)
    upper = first.left() if first.top() == top else first.right()
    x = np.array([upper, upper, first.left(), first.left()]) - 0.5
    surface.curve(x, np.array([top, first.top(), first.top(), bottom]), role, 3, dashes)
    if above:
        surface.text(f"{name} →", upper - surface.px(5), top, role, down=1, bold=True)
    else:
        surface.text(f"{name} →", first.left() - surface.px(5), bottom, role, bold=True)

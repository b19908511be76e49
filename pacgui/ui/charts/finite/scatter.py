"""Any number of dots: one by one while they can be told apart, and then as an image."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from pacgui.theory.arrays import Floats
from pacgui.ui.kit.painting.surface import Surface

_MOST_DOTS = 700  # different ones
_FEW = 150  # that are drawn large
_CELL = 3  # pixels along a cell of the image


def scatter(
    surface: Surface, pixels: Floats, role: str, strong: bool = False, diamonds: bool = False
) -> Floats:
    """Returns some of the pixels, for names to keep clear of."""
    area, cell = surface.bounds, surface.px(_CELL)
    width, height = int(area.width() / cell) + 1, int(area.height() / cell) + 1
    across = ((pixels[0] - area.left()) / cell).astype(np.int64).clip(0, width - 1)
    down = ((pixels[1] - area.top()) / cell).astype(np.int64).clip(0, height - 1)
    cells = down * width + across
    counts = np.bincount(cells, minlength=width * height)
    filled = np.flatnonzero(counts)
    one_in_each = np.empty(len(counts), np.int64)
    one_in_each[cells] = np.arange(len(cells))
    seen = pixels[:, one_in_each[filled]]
    if len(filled) > _MOST_DOTS:
        # A single hypothesis stays plain to see, and a crowd is darker.
        alpha = np.zeros(len(counts), np.uint8)
        alpha[filled] = np.minimum(255, 110 + 25 * np.log2(counts[filled]))
        whole = QRectF(area.left(), area.top(), width * cell, height * cell)
        surface.tint(alpha.reshape(height, width), whole, role)
        return seen[:, :: len(filled) // _MOST_DOTS]
    centres = map(QPointF, *seen.tolist())
    if diamonds:
        for centre in centres:
            surface.diamond(centre, 6.5, role, 1, role)
    else:
        surface.dots(centres, 4 if strong else 2.8 if len(filled) <= _FEW else 1.6, role)
    return seen

"""Asks a picture what it shows at a place: which colour, and whether it is hatched."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF

from pacgui.ui.kit.look import look
from tests.ui.user import pixels

_TINTS = "error", "test", "bound", "hypothesis", "guess"
_ALIKE = 45  # in red, green and blue; no two colours that mean something are as close as this


class Word(NamedTuple):
    text: str
    box: QRectF


def colour(role):
    return np.array(look.colour(role).getRgb()[:3], float)


def tint_of(rgb):
    """The colour that has been laid, however thinly, over a grey ground; None if there is none."""
    card, fits = colour("card"), []
    for role in _TINTS:
        paints = np.array([colour("muted") - card, colour(role) - card]).T
        (_, amount), misfit, *_ = np.linalg.lstsq(paints, rgb - card)
        if amount > 0.04:
            fits.append((misfit.sum(), role))
    return min(fits)[1] if fits else None


class Shot:
    """Places are in data units, or in pixels if they are `QPoint`s. Reaches are in pixels."""

    def __init__(self, user, widget, image, words):
        self._user, self._widget, self.words = user, widget, words
        self.rgb = pixels(image).astype(float)

    def pixel(self, place):
        return self._user.pixel(place, self._widget)

    def place(self, column, row):
        """The data at the middle of a pixel."""
        corner = self._widget.mapToScene(0, 0)
        at = self._widget.getViewBox().mapSceneToView(corner + QPointF(column + 0.5, row + 0.5))
        return at.x(), at.y()

    def patch(self, place, reach):
        at = self.pixel(place)
        return self.rgb[at.y() - reach : at.y() + reach + 1, at.x() - reach : at.x() + reach + 1]

    def mask(self, role):
        """The pixels that have this colour at full strength."""
        return np.linalg.norm(self.rgb - colour(role), axis=-1) < _ALIKE

    def has(self, role, place, reach=2):
        distances = np.linalg.norm(self.patch(place, reach) - colour(role), axis=-1)
        return bool((distances < _ALIKE).any())

    def tint(self, place, reach=3):
        return tint_of(np.median(self.patch(place, reach), axis=(0, 1)))

    def colour_of(self, box):
        """Of the words in this box."""
        box = box.toRect()
        within = slice(box.top(), box.bottom()), slice(box.left(), box.right())
        return max(_TINTS, key=lambda role: self.mask(role)[within].sum())

    def darkness(self, place, reach=1):
        """Of the pixel that is most like ink: 0 is the bare card, and 1 is ink."""
        card, ink = colour("card").sum(), colour("ink").sum()
        return float(((self.patch(place, reach).sum(axis=-1) - card) / (ink - card)).max())

    def hatched(self, place):
        """A hatch changes from side to side, and stays the same along its slant."""
        patch = self.patch(place, 4).sum(axis=-1)
        across = np.abs(np.diff(patch, axis=1)).mean()
        along = np.abs(patch[1:, :-1] - patch[:-1, 1:]).mean()
        return bool(across > 8 and along < across / 4)

    def stroke(self, role, places):
        """How a line through these places is drawn: "solid", "dashed", or None if it is not."""
        places = self.clear(places)
        assert len(places) >= 10, "too little of the line can be seen"
        if np.mean([self.has(role, place, 3) for place in places]) < 0.9:
            return None
        on_it = np.mean([self.has(role, place, 1) for place in places])
        return "solid" if on_it > 0.95 else "dashed"

    def clear(self, places, margin=6):
        """Those that no words lie over."""
        boxes = [word.box.adjusted(-margin, -margin, margin, margin) for word in self.words]
        return [
            place
            for place in places
            if not any(box.contains(QPointF(self.pixel(place))) for box in boxes)
        ]

    def marker(self, place):
        """What the key below the picture would call the marker here."""
        at = self.pixel(place)

        def on_diagonals(role, step):
            corners = [at + QPoint(x, y) for x in (-step, step) for y in (-step, step)]
            return all(self.has(role, corner, 1) for corner in corners)

        found = set()
        if self.has("ink", at, 0):
            found.add("filled")
        elif self.has("card", at, 0) and self.darkness(at, 6) > 0.5:
            found.add("hollow")
        if on_diagonals("guess", 6):
            found.add("crossed")
        if on_diagonals("hypothesis", 7):
            found.add("ringed")
        return found

    def marker_shape(self, place):
        """A diamond reaches further up and down than a circle. Nothing else may be near."""
        column = self.patch(place, 9)[:, 8:11].sum(axis=-1).min(axis=1)
        rows = np.flatnonzero(column < column[0] - 150)
        return "diamond" if np.ptp(rows) >= 13 else "circle"

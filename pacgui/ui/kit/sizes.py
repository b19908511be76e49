"""Sizes on paper. The command line reads them before it loads Qt."""

import re
from typing import NamedTuple

CM_PER_INCH = 2.54
PIXELS_PER_CM = 45  # at which the smallest text of the screen, 13 pixels, is just over 8 points
SHORTEST, LONGEST = 3, 40  # cm
_UNITS = {"cm": 1.0, "mm": 0.1, "in": CM_PER_INCH}
_WRITTEN = re.compile(r"(\d+(?:\.\d+)?)(cm|mm|in)?[x×](\d+(?:\.\d+)?)(cm|mm|in)?")


class Size(NamedTuple):
    """In centimetres."""

    width: float
    height: float

    def pixels(self, per_cm: float = PIXELS_PER_CM) -> tuple[int, int]:
        return round(self.width * per_cm), round(self.height * per_cm)


def parse_size(text: str) -> Size | None:
    """From words such as 8x6cm. None if they are no size, or one out of range."""
    found = _WRITTEN.fullmatch("".join(text.lower().replace(",", ".").split()))
    if found is None:
        return None
    width, own_unit, height, unit = found.groups()
    unit = unit or own_unit or "cm"
    size = Size(float(width) * _UNITS[own_unit or unit], float(height) * _UNITS[unit])
    return size if min(size) >= SHORTEST and max(size) <= LONGEST else None

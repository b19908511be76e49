"""The marks that both labs draw. Sizes are in pixels, since they follow the tiles."""

from PySide6.QtCore import QPointF

from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.surface import Ink


def dot(ink: Ink, centre: QPointF, radius: float, positive: bool) -> None:
    radius /= look.scale
    role = "ink" if positive else "muted"
    ink.circle(centre, radius, role, min(2.5, max(1.0, radius / 3)), "ink" if positive else "card")


def cross(ink: Ink, centre: QPointF, arm: float, role: str) -> None:
    x, y, width = centre.x(), centre.y(), min(4.0, max(1.4, arm / look.scale / 2.8))
    ink.line(x - arm, y - arm, x + arm, y + arm, role, width)
    ink.line(x - arm, y + arm, x + arm, y - arm, role, width)

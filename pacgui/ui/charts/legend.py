"""What tells a chart's marks apart: names beside them, or a table."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from pacgui.theory.arrays import Floats
from pacgui.ui.kit.painting.placing import Anchor, Placer
from pacgui.ui.kit.painting.surface import Dashes, Surface

ValueLine = tuple[str, str, str]  # what it is, its value, and its colour
Entry = tuple[ValueLine, Dashes | None, str]  # of a table, with its line and its tooltip
Tip = tuple[QRectF, str]
_KEY_ROOM = "\u2003\u2002\u2009"


class Name(NamedTuple):
    """Of something that has been drawn. Without text, it only gives `area` a tooltip."""

    text: str
    role: str
    key: Dashes | Literal["area"] | None = None  # the piece of it that stands before the text
    pixels: Floats = np.empty((2, 0))  # that all names keep clear of
    spots: Sequence[Anchor] = ()
    tip: str = ""
    area: QRectF | None = None


def draw_names(surface: Surface, names: Sequence[Name], log: bool) -> list[Tip]:
    area, px = surface.bounds, surface.px
    taken = np.concatenate([np.empty((2, 0)), *(name.pixels for name in names)], axis=1)
    placer = Placer(surface, taken, margin=1, backed=False)
    # With no room beside its curve, a name goes to the corner that falling curves leave free.
    corner: list[Anchor] = [
        (area.left(), area.bottom() - y, 0, 1) if log else (area.right(), area.top() + y, 1, 0)
        for y in (row * ceil(surface.text_box("", 0, 0, size=14).height()) for row in range(5))
    ]
    tips = []
    for name in names:
        if name.key is None:
            tips.append((name.area or placer.label(name.text, name.role, name.spots), name.tip))
            continue
        spots = [*name.spots, *corner]
        box = placer.label(_KEY_ROOM + name.text, name.role, spots, 14)
        key = QRectF(box.left() + 2, box.top() + px(3), px(20), box.height() - px(6))
        if name.key == "area":
            surface.fill(key, name.role, 0.25)
        else:
            y = key.center().y()
            surface.line(key.left(), y, key.right(), y, name.role, 2.2, name.key)
        tips.append((box, name.tip))
    return tips


def draw_entries(surface: Surface, entries: Sequence[Entry], spot: Anchor) -> list[Tip]:
    if not entries:
        return []
    rows, keys, tips = zip(*entries, strict=True)
    return list(zip(table(surface, rows, spot, keys=keys), tips, strict=True))


def table(
    surface: Surface,
    rows: Sequence[ValueLine],
    spot: Anchor,
    framed: bool = False,
    keys: Sequence[Dashes | None] = (),
) -> list[QRectF]:
    """Names and values in two columns, each row after a piece of its line if `keys` are given."""
    px, size = surface.px, 13.5
    indent = px(34 if keys else 5)

    def width_at(size: float) -> float:
        return (
            indent
            + px(14)
            + max(
                surface.text_box(what, 0, 0, size=size).width()
                + surface.text_box(value, 0, 0, size=size, bold=True).width()
                for what, value, _ in rows
            )
        )

    size *= min(
        1.0,
        surface.bounds.width() * 0.96 / width_at(size),
        surface.bounds.height() / (len(rows) * px(18) + px(8)),
    )
    width, line = width_at(size), size * 1.3 * surface.scale
    height = len(rows) * line + px(6)
    x, y, across, down = spot
    left = max(surface.bounds.left(), min(x - across * width, surface.bounds.right() - width))
    box = QRectF(left, y - down * height, width, height)
    surface.fill(box, "card", 0.96 if framed else 0.8)
    if framed:
        surface.outline(box, "muted", 1)
    places = []
    for index, (what, value, role) in enumerate(rows):
        top = box.top() + px(3) + index * line
        if keys and (dashes := keys[index]) is not None:
            surface.line(
                left + px(4), top + line / 2, left + px(30), top + line / 2, role, 2.2, dashes
            )
        surface.text(what, left + indent, top, role, size=size)
        surface.text(value, box.right() - px(4), top, role, 1, size=size, bold=True)
        places.append(QRectF(left, top, width, line))
    return places

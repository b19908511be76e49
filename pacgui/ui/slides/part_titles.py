"""Everything that a step can show, under the headings by which an author looks for it."""

from typing import NamedTuple

from pacgui.phrases import translatable
from pacgui.scene import parts
from pacgui.ui.charts.registry import CHARTS


class Heading(NamedTuple):
    title: str
    members: dict[str, str]  # the title of each part, by its name
    name: str = ""  # that stands for all its members, if one does


HEADINGS = [
    Heading(translatable("Picture"), parts.PICTURE, "picture"),
    Heading(translatable("More in the picture"), parts.PICTURE_EXTRAS),
    Heading(translatable("Figures"), parts.FIGURES),
    Heading(translatable("Controls"), parts.CONTROLS),
    *(Heading(tab.title, parts.CHARTS[name], name) for name, tab in CHARTS.items()),
    *(Heading(title, parts.COINS[name], name) for name, title in parts.COIN_TITLES.items()),
    Heading(translatable("Shattering and VC dimension"), parts.SHATTERING),
    Heading(translatable("Growth"), parts.GROWTH, "growth"),
    Heading(translatable("Or else"), {parts.DASHBOARD: translatable("The whole dashboard")}),
]
PART_TITLES = {each.name: each.title for each in HEADINGS if each.name} | {
    name: title for each in HEADINGS for name, title in each.members.items()
}

"""What all windows share: colours, fonts, language and notation."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor, QFont, QFontMetricsF

from pacgui.scene.notation import NOTATIONS, Notation

TEXT_FAMILIES = ["Inter", "Noto Sans Thai"]
MATH_FAMILY = "STIX Two Math"


@dataclass(frozen=True)
class Palette:
    """Each idea has one colour. All but the first four are at least 4.5:1 against the first two."""

    page: str
    card: str
    border: str
    track: str
    ink: str  # text, the target and positive points
    muted: str  # quiet text and negative points
    hypothesis: str
    test: str  # also a strip that was hit
    error: str  # also a strip that was missed
    bound: str
    guess: str


PALETTES = {
    "light": Palette(
        "#f3f4f8", "#ffffff", "#d5d9e3", "#d9dde7",
        "#1b212d", "#515b6e", "#0062ad", "#00734d", "#b94200", "#8338a8", "#7a5c00",
    ),
    "dark": Palette(
        "#10131a", "#1a1f29", "#394153", "#3b4456",
        "#eef1f6", "#aab3c4", "#66b6ff", "#4fd1a1", "#ff9a5c", "#d3a0f5", "#ecd05a",
    ),
}  # fmt: skip


@dataclass
class Look:
    theme: str = "light"
    language: str = "en"
    symbols: str = "f"

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]

    @property
    def notation(self) -> Notation:
        return NOTATIONS[self.symbols]

    def colour(self, role: str, alpha: float = 1.0) -> QColor:
        return _colour(getattr(self.palette, role), alpha)

    @contextmanager
    def themed(self, theme: str | None) -> Iterator[None]:
        """Another theme for a moment, in which no event may reach a window: never yield in it."""
        usual, self.theme = self.theme, theme or self.theme
        try:
            yield
        finally:
            self.theme = usual


@lru_cache(maxsize=256)
def _colour(name: str, alpha: float) -> QColor:
    colour = QColor(name)
    colour.setAlphaF(alpha)
    return colour


@lru_cache(maxsize=1024)
def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


@lru_cache(maxsize=256)
def font_of(pixels: int, bold: bool = False, maths: bool = False) -> QFont:
    font = QFont([MATH_FAMILY, *TEXT_FAMILIES] if maths else [*TEXT_FAMILIES, MATH_FAMILY])
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Unhinted text has the same width on every screen and in every export.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # Inter swaps "+", "-" and brackets near digits and capitals for shapes that no PDF can search.
    font.setFeature(QFont.Tag("calt"), 0)
    return font


look = Look()

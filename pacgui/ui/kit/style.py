"""Applies the look and a window's appearance to Qt's own widgets."""

from pathlib import Path

from PySide6.QtGui import QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from pacgui.ui.kit.appearance import Appearance, set_appearance
from pacgui.ui.kit.look import look

_ROLES = {
    "page": ("Window", "AlternateBase"),
    "card": ("Base", "Button", "ToolTipBase", "HighlightedText"),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "hypothesis": ("Highlight", "Link", "Accent"),
}


def load_fonts() -> None:
    """The app brings its own fonts, so that it reads the same on any machine, Thai included."""
    for file in sorted(Path(__file__).parents[1].glob("fonts/*.?tf")):
        QFontDatabase.addApplicationFont(str(file))


def restyle(window: QWidget, appearance: Appearance) -> None:
    """Give a window its appearance. Call it again after any change to the look."""
    set_appearance(window, appearance)
    palette = QPalette(look.colour("card"), look.colour("page"))
    for colour, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], look.colour(colour))
    for role in _ROLES["ink"]:
        palette.setColor(
            QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], look.colour("muted", 0.6)
        )
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
    with look.themed(appearance.theme):
        sheet = _style_sheet(appearance)
    if sheet != window.styleSheet():
        window.setStyleSheet(sheet)
    apply_look(window)
    window.update()


def apply_look(root: QWidget) -> None:
    """Widgets with sizes or words of their own set them in a method of this name."""
    for widget in [*reversed(root.findChildren(QWidget)), root]:
        if own := getattr(widget, "apply_look", None):
            own()


def _style_sheet(appearance: Appearance) -> str:
    c, px = look.palette, appearance.px
    field_rim = c.card if appearance.medium == "paper" else c.border
    return f"""
    QWidget {{ font-size: {px(15)}px; }}
    QMenuBar {{ background: {c.page}; font-size: {px(14)}px; }}
    QMenuBar::item {{ padding: {px(2)}px {px(9)}px; background: transparent; }}
    QMenuBar::item:selected {{ background: {c.track}; }}
    QToolTip {{ background: {c.card}; color: {c.ink}; border: 1px solid {c.muted};
        padding: {px(5)}px; font-size: {px(15)}px; }}
    Button {{ background: {c.card}; color: {c.ink}; border: 1px solid {c.border};
        border-radius: {px(6)}px; padding: 0; }}
    Button:hover {{ border-color: {c.muted}; }}
    Button:pressed {{ background: {c.track}; }}
    Button:checked, Button[primary="true"] {{ background: {c.ink}; color: {c.card};
        border-color: {c.ink}; }}
    Button:focus {{ border: 2px solid {c.hypothesis}; }}
    Button::menu-indicator {{ image: none; }}
    NumberField, CountField {{ background: {c.card}; color: {c.ink}; border: 1px solid {field_rim};
        border-radius: {px(5)}px; padding: 0 {px(3)}px; }}
    NumberField:focus, CountField:focus {{ border-color: {c.hypothesis}; }}
    Button[tab="true"] {{ border: none; border-radius: 0; background: transparent;
        border-bottom: {px(3)}px solid transparent; }}
    Button[tab="true"]:checked {{ border-bottom-color: {c.ink}; }}
    Button[tab="true"]:focus {{ background: {c.track}; }}
    """

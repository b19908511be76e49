"""Which display faces the class, and which the lecturer."""

from typing import NamedTuple

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


class Displays(NamedTuple):
    projector: QScreen
    laptop: QScreen | None


def displays(own: QScreen, chosen: str) -> Displays:
    """Unless one is `chosen` by name, the projector is a display that is not the main one.

    Of several such, it is the window's `own`. Displays that mirror each other count as one.
    """
    main = QGuiApplication.primaryScreen()
    screens = sorted(QGuiApplication.screens(), key=lambda each: each is not main)

    def apart(one: QScreen) -> list[QScreen]:
        return [each for each in screens if not each.geometry().intersects(one.geometry())]

    named = [each for each in screens if chosen and each.name() == chosen]
    others = sorted(apart(main), key=lambda each: each is not own)
    projector = (*named, *others, main)[0]
    return Displays(projector, next(iter(apart(projector)), None))


def fill(window: QWidget, screen: QScreen) -> None:
    """A window manager moves no window while it is in full screen."""
    if window.screen() is not screen or not window.isVisible():
        if window.isVisible():
            window.showNormal()
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
    window.showFullScreen()

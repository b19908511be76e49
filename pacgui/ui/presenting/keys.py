"""Keys by their place on the keyboard, for layouts without Latin letters or plain digits."""

from PySide6.QtWidgets import QWidget


def follow_keys(window: QWidget) -> None:
    """For each window that has the commands: the main one, and the console."""

import pytest

from pacgui.ui.kit.painting.surface import Surface
from tests.ui.meaning.probe import Shot, Word
from tests.ui.user import surface


@pytest.fixture
def user(user):
    """With no chart open, since a chart simulates thousands of samples for each scene."""
    user.do("none")
    return user


@pytest.fixture
def shoot(user, monkeypatch):
    """Takes a picture of the widget with this name, and notes the words painted on it."""
    words, paint = [], Surface.write

    def noting(surface, written):
        paint(surface, written)
        words.append(Word(written.text.replace("\u00a0", " "), written.box))

    monkeypatch.setattr(Surface, "write", noting)

    def take(name="canvas"):
        user.settle()
        words.clear()
        widget = user.find(name)
        return Shot(user, widget, surface(widget).grab().toImage(), list(words))

    return take

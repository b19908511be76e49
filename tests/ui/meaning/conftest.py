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
    words, paint = [], Surface.text

    def noting(surface, text, *rest, **named):
        box = paint(surface, text, *rest, **named)
        words.append(Word(text.replace("\u00a0", " "), box))
        return box

    monkeypatch.setattr(Surface, "text", noting)

    def take(name="canvas"):
        user.settle()
        words.clear()
        widget = user.find(name)
        return Shot(user, widget, surface(widget).grab().toImage(), list(words))

    return take

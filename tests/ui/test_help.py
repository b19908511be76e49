"""The glossary, and the line for a first start."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from pacgui.lessons.glossary import entries
from pacgui.lessons.text import parse
from pacgui.ui.commands.welcome import welcome
from pacgui.ui.kit.text import formulas
from pacgui.ui.slides.words import Words
from tests.ui.user import RECTANGLE, User


def test_typing_finds_a_term_and_the_arrows_choose_the_next(user):
    user.key("Ctrl+G")
    user.write("glossary_search", "margin of")
    user.key("Down")  # past the margin of a bound
    assert user.text("glossary_meaning").startswith("The distance from a consistent line")
    user.key("Down", "Return")
    assert "votes against" in user.text("glossary_meaning")
    user.write("glossary_search", "<b>zebra")
    assert user.text("glossary_meaning") == "No term has these words."
    user.key("Esc")
    assert not user.sees("glossary_box")


def test_the_glossary_follows_the_notation(user):
    pictures = []
    for notation in ("notation_c", "notation_f"):
        user.do(notation, "glossary")
        user.write("glossary_search", "true error")
        pictures.append(user.picture(user.find("glossary_meaning")))
        user.answer("Close", type(user.dialog()))
    assert (pictures[0] != pictures[1]).any()


def test_every_term_is_typeset_and_fits_in_the_hall(user):
    user.do("start_presenting")
    user.window.resize(1024, 768)
    user.do("glossary")
    meaning = user.find("glossary_meaning")
    assert user.find("glossary_terms").font().pixelSize() >= 18
    for entry in (*entries("en"), *entries("de"), *entries("th")):
        for source in Words({}).sources(parse(entry.text)):
            assert isinstance(formulas.typeset(source), formulas.Formula), source
        meaning.explain(entry)
        column = meaning.column()
        assert column.height + meaning.px(28) <= meaning.height(), entry.key
        assert not column.too_wide, entry.key


@pytest.mark.parametrize(
    ("button", "title", "presenting"),
    [
        ("close", None, False),
        ("learn", "Thresholds", False),
        ("present", "Thresholds", True),
        ("write", "", False),
    ],
)
def test_the_first_line_does_what_it_says_and_never_comes_back(
    user, new_window, button, title, presenting
):
    welcome(user.window)
    user.settle()
    assert user.sees(f"welcome_{button}")
    user.do(f"welcome_{button}")
    assert (user.session.lesson and user.session.lesson.title) == title
    assert user.window.presenter.active == presenting
    assert not user.sees("welcome")
    if button == "close":
        later = User(new_window(), user.folder)
        welcome(later.window)
        later.settle()
        assert not later.sees("welcome")
    assert user.window.preferences.recall("welcomed")


def test_the_first_line_gives_way_to_a_file_and_to_the_projector(user):
    for act in (lambda: user.do("start_presenting", "escape"), lambda: user.open(RECTANGLE)):
        welcome(user.window)
        user.settle()
        assert user.sees("welcome")
        assert not user.window.workspace.isAncestorOf(user.find("welcome"))
        act()
        assert not user.sees("welcome")


def test_the_first_line_fits_in_every_language(user):
    welcome(user.window)
    user.window.resize(1024, 768)
    for language in ("de", "th", "en"):
        user.do(f"language_{language}")
        user.settle()
        buttons = user.find("welcome").findChildren(QAbstractButton)
        own = [each for each in buttons if each.objectName().startswith("welcome_")]
        assert [each.width() >= each.sizeHint().width() for each in own] == [True] * 4

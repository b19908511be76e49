import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from pacgui.lessons.library import bundled, load_bundled
from pacgui.ui.kit.look import NOTATIONS
from pacgui.ui.kit.text import formulas
from pacgui.ui.kit.text.labels import Label, Paragraph
from pacgui.ui.kit.text.prose import latex_in
from pacgui.ui.kit.words import LANGUAGES
from pacgui.ui.session.lecture import bundled_lesson
from tests.ui.user import settled

every_language = pytest.mark.parametrize("language", LANGUAGES)


def painted_pixels(formula):
    size = 20
    width, height = formula.width * size, (formula.ascent + formula.descent) * size
    image = QImage(int(width) + 1, int(height) + 1, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        formulas.paint(painter, formula, 0, formula.ascent * size, size)
    return np.count_nonzero(np.frombuffer(image.constBits(), np.uint32))


@every_language
def test_every_lesson_can_be_stepped_through_by_key(window, qtbot, language):
    window.preferences.choose("language", language)
    window.commands["start_presenting"].trigger()
    title = window.findChild(Label, "step_heading")
    caption, question = (window.findChild(Paragraph, name) for name in ("caption", "question"))
    for name in bundled():
        window.commands[f"lesson_{name}"].trigger()
        for english, step in zip(load_bundled(name).steps, bundled_lesson(name).steps, strict=True):
            for paragraph in (caption, question):
                list(settled(paragraph))
            assert not window.grab().isNull()  # an error in any painting fails the test
            assert (window.session.scene, window.session.view) == (english.scene, english.view)
            assert (title.text(), caption.text()) == (step.title, step.caption)
            assert question.text() == step.question
            assert (step.caption == english.caption) == (language == "en")
            assert caption.fitted().height <= caption.height() + 2
            qtbot.keyClick(window, Qt.Key.Key_PageDown)
        assert window.session.state.step == len(window.lecture.steps) - 1


@every_language
@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_formula_paints(window, language, notation):
    window.preferences.choose("language", language)
    window.preferences.choose("notation", notation)
    steps = [step for name in bundled() for step in bundled_lesson(name).steps]
    texts = [text for step in steps for text in (step.caption, step.question)]
    assert not [text for text in texts if text.count("$") != 2 * len(latex_in(text))]
    for latex in {latex for text in texts for latex in latex_in(text)}:
        formula = formulas.typeset(latex)
        assert isinstance(formula, formulas.Formula), (latex, formula)
        assert painted_pixels(formula) > 10, latex


def test_an_open_lesson_follows_the_language_and_keeps_its_place(window, qtbot):
    window.commands["lesson_thresholds"].trigger()
    qtbot.keyClick(window, Qt.Key.Key_PageDown)
    window.preferences.choose("language", "de")
    assert window.findChild(Label, "step_heading").text() == "Ein vorsichtiger Lerner"
    assert not window.session.state.lesson_unsaved

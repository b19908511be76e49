"""Giving a lesson, writing one, and never losing it."""

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFileDialog

from pacgui.lessons.file import load_lesson
from pacgui.scene.model import OPENING_SCENE
from pacgui.ui.kit.text import formulas
from pacgui.ui.kit.text.prose import latex_in
from tests.ui.user import INTERVAL

LESSON = """
title = "Three steps"

[[steps]]
title = "First"
caption = 'The error is $\\err(h)$.'
question = "Why?"
view = { strips = true, chart = "proof", proof_step = 4 }
scene.target = { kind = "rectangle", x = [0.2, 0.8], y = [0.25, 0.75] }
scene.sample = { seed = 3, size = 40 }

[[steps]]
title = "Second"
view = { chart = "none", zoom = { x = [0.39, 0.41] } }
scene.target = { kind = "threshold", at = 0.4 }
scene.sample = { size = SIZE }

[[steps]]
title = "Third"
view = { hidden = true }
scene.target = { kind = "interval", x = [0.3, 0.7] }
"""


def open_lesson(user, size=50):
    return user.open(LESSON.replace("SIZE", str(size)), name="lesson.toml")


def titles(user):
    steps = user.find("steps")
    return [steps.itemText(row).split(". ")[1] for row in range(steps.count())]


def with_caption(user, caption):
    target = 'scene.target = { kind = "threshold", at = 0.4 }'
    user.open(f"[[steps]]\ntitle = '''{caption[:99]}'''\ncaption = '''{caption}'''\n{target}")


def test_a_lesson_steps_with_its_captions_and_stops_at_either_end(user):
    open_lesson(user)
    assert (user.text("step_title"), user.text("step_text")) == (
        "First",
        "The error is $\\err(h)$.\nWhy?",
    )
    user.do("previous", "next")
    assert (user.text("step_title"), user.sides()) == ("Second", [0.4])
    user.do("next", "next")
    assert "3/3" in user.text("lesson_heading")
    assert user.text("true_error") == "?"
    user.do("close_lesson")
    assert not user.sees("step_text")


def test_returning_to_a_step_restores_it_to_the_pixel(user):
    open_lesson(user)
    recorded = user.picture(user.window.workspace.stage)
    for way_back in (["Home"], ["PgDown", "PgUp"]):
        user.drag((0.8, 0.5), (1.0, 0.5))
        user.wheel((0.3, 0.3), 2)
        user.do("bell", "many-samples", "brush", "play")
        user.key(*way_back)
        user.tick()
        assert (user.picture(user.window.workspace.stage) == recorded).all()
    assert "*" not in user.window.windowTitle()


@pytest.mark.parametrize("size", [50, 500_000], ids=["at once", "in the background"])
def test_a_step_keeps_its_zoom_when_it_is_reached_and_when_undo_returns_to_it(user, size):
    open_lesson(user, size)
    for keys in (["PgDown"], ["PgUp", "Ctrl+Z"]):
        for key in keys:
            user.key(key)
            user.settle()
        assert user.shown_range()[0] == pytest.approx([0.39, 0.41])


def test_a_lesson_is_written_reordered_cut_and_saved_in_the_window(user):
    for title, concept_class in (
        ("Plane", "rectangle"),
        ("Spare", "interval"),
        ("Line", "threshold"),
    ):
        user.do(concept_class, "add_step")
        user.write("title_field", title)
        user.write("text_field", f"Class b, no. 1: $x$ on a {concept_class}")
    user.write("lesson_title", "Mine")
    assert user.text("step_text") == "Class b, no. 1: $x$ on a threshold"
    user.do("step_up", "step_up")
    assert titles(user) == ["Line", "Plane", "Spare"]
    user.do("add_10", "record_step")
    user.focus("steps")
    user.key("Down", "Down")
    user.do("delete_step")
    assert "*" in user.window.windowTitle()
    lesson = load_lesson(user.save("save_lesson", "mine.toml"))
    assert "*" not in user.window.windowTitle()
    assert lesson.title == "Mine"
    assert [(s.title, s.scene.concept_class.tag, s.scene.sample.size) for s in lesson.steps] == [
        ("Line", "threshold", 110),
        ("Plane", "rectangle", 100),
    ]


def test_a_deleted_step_and_a_typed_title_come_back_by_one_undo_each(user):
    open_lesson(user)
    user.do("edit_lesson")
    user.write("title_field", "Another title")
    user.do("record_step", "delete_step", "undo")
    assert titles(user) == ["Another title", "Second", "Third"]
    user.do("undo")
    assert titles(user) == ["First", "Second", "Third"]
    assert "*" not in user.window.windowTitle()


def test_the_editor_goes_away_on_escape_and_for_presenting(user):
    open_lesson(user)
    for key in ("Esc", "F5"):
        user.do("edit_lesson")
        user.focus("text_field")
        user.key(key)
        assert not user.sees("lesson_editor"), key


def test_typing_into_a_full_text_does_not_push_its_end_out(user):
    with_caption(user, "a")
    user.do("edit_lesson")
    user.focus("text_field").setPlainText("a " * 4998 + " end")
    user.key("Ctrl+Home", "X")
    assert user.text("step_text").endswith("end")
    assert "at most 10,000" in user.text("notice")


@pytest.mark.parametrize("leave", ["quit", "reset", "close_lesson"])
def test_an_unsaved_lesson_is_asked_about_before_it_is_left(user, leave):
    user.do("add_step", leave)
    user.answer("Cancel")
    assert user.sees("step_text")
    user.do(leave)
    user.answer("Discard")
    assert not user.sees("step_text")


def test_the_window_closes_only_once_the_lesson_is_really_saved(user):
    user.do("add_step", "quit")
    user.answer("Save")
    user.dialog(QFileDialog).reject()
    assert user.window.isVisible()
    user.do("quit")
    user.answer("Save")
    user.choose_file(user.folder / "kept.toml")
    assert not user.window.isVisible()
    assert load_lesson(user.folder / "kept.toml").steps[0].scene == OPENING_SCENE


def test_a_scene_opened_beside_a_lesson_can_be_added_to_it(user):
    open_lesson(user)
    user.open(INTERVAL)
    user.do("add_step")
    assert user.session.lesson.steps[1].scene.concept_class.tag == "interval"
    open_lesson(user)
    user.answer("Cancel")
    assert len(user.session.lesson.steps) == 4


def test_a_painting_is_asked_about_on_closing_even_after_a_lesson_was_closed(user):
    open_lesson(user)
    user.do("brush")
    user.drag((0.3, 0.3), (0.6, 0.6))
    user.do("close_lesson", "quit")
    assert user.window.isVisible()
    user.answer("Discard")
    assert not user.window.isVisible()


@pytest.mark.parametrize(
    "runaway",
    [r"\def\x{\frac\x\x}\x", r"\underbrace{\hspace{9999999em}}"],
    ids=["recursive", "wide"],
)
def test_a_formula_without_end_is_refused_and_the_next_one_is_typeset(user, runaway):
    with_caption(user, f"${runaway}$ $z_{{{len(runaway)}}}$")
    user.picture(user.window)
    refused, following = (
        formulas.Source(each.latex, False) for each in latex_in(user.text("step_text"))
    )
    user.wait(lambda: formulas.ready(following))
    assert isinstance(formulas.ready(refused), formulas.Broken)
    assert formulas.ready(following).width > 0


def test_a_caption_is_never_read_as_html(user):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(QColor(255, 0, 255))
    image.save(str(path := user.folder / "m.png"))
    for caption in (
        f'<img src="{path}">',
        '<font color="#ff00ff">████ a<b and c>d</font>',
        rf"$\color{{magenta}}{{\blacksquare}}$ $\includegraphics{{{path}}}$",
    ):
        with_caption(user, caption)
        assert user.text("step_text") == caption
        assert not (user.picture(user.window) == (255, 0, 255)).all(axis=-1).any()

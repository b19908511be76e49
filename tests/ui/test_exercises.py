"""Doing exercises in the window, at the desk and in a lecture."""

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from pacgui.cli import main
from pacgui.lessons.exercises.variants import variant
from pacgui.ui.kit.look import look
from pacgui.ui.presenting import presenter
from pacgui.ui.presenting.displays import Displays
from pacgui.ui.session.progress import progress_text
from tests.lessons.bundled.solving import realisable, sample
from tests.lessons.exercises.examples import STEPS, source, step
from tests.ui.test_export import program
from tests.ui.user import RIGHT


def begin(user, *steps):
    path = user.open(source(*steps))
    user.canvas = user.window.canvas
    return path


def text(user):
    return user.text("step_text")


def has_colour(user, place, role, reach=18):
    at, picture = user.pixel(place), user.picture()
    patch = picture[at.y() - reach : at.y() + reach, at.x() - reach : at.x() + reach]
    return (np.abs(patch.astype(int) - look.colour(role).getRgb()[:3]).sum(axis=2) < 40).any()


def all_that_is_said(user):
    shown = (each for each in user.window.findChildren(QWidget) if each.isVisible())
    said = (f"{w.toolTip()} {w.accessibleName()} {w.accessibleDescription()}" for w in shown)
    return " ".join([user.all_text(), *said])


def test_a_number_is_hidden_until_it_is_right_and_a_slip_is_named(user):
    begin(user, "number")
    before = user.scene
    QTest.keyClicks(user.window.focusWidget(), "nose 2")  # the field has the focus
    user.key("Return")
    assert "Type a number" in text(user)
    user.canvas.setFocus()
    user.key("N", "E", "S", "H", "2", "Ctrl+2", "Q")
    user.click((0.5, 0.5))
    user.drag((0.2, 0.5), (0.1, 0.5))
    assert user.scene == before
    user.enter("answer_field", 175)
    user.do("hint")
    assert "round down" in text(user)
    assert "Solve for" in text(user)
    assert "176" not in all_that_is_said(user)
    assert "True error" not in all_that_is_said(user)
    assert not user.session.shown.hypothesis
    assert not user.window.workspace.slide.visual("chart")
    user.enter("answer_field", 176)
    assert "✓ Right" in text(user)
    assert user.text("needed") == "176"
    assert user.session.shown.hypothesis
    assert user.command("explore").isEnabled()


def test_numbers_are_typed_as_in_any_field(user):
    asks = 'exercise = { kind = "number", answer = "%s" }'
    begin(user, asks % "3 / 25", asks % "10^3")
    for index, typed in ((0, "12 %"), (0, "0,12"), (1, "1,000"), (1, "1e3")):
        user.window.lecture.go(index)
        user.enter("answer_field", typed)
        assert "✓ Right" in text(user), typed


def test_another_has_fresh_numbers_and_changes_no_lesson(user):
    begin(user, "number")
    user.key("F4")
    user.settle()
    assert user.scene == variant(step("number"), 1).scene
    assert not user.sees("step_what_if")
    user.enter("answer_field", 88)
    assert "✓ Right" in text(user)
    user.do("edit_lesson")
    assert user.scene == step("number").scene
    assert not user.session.state.lesson_needs_saving


def test_an_option_is_chosen_by_a_click_or_the_keys_and_gets_its_reason(user):
    begin(user, "choice")
    words = user.find("step_text")
    option = words.column(words.width()).placed[1].rect.center()
    user.click(QPoint(50, round(option.y())), on=words)
    user.do("check_answer")
    assert "Look at the frame" in text(user)
    assert not user.sees("true_error")
    user.focus("option_B")
    user.key("Space", "Ctrl+Return")
    assert "✓ Right" in text(user)
    assert user.share("true_error") <= 0.1


def test_a_dragged_rectangle_is_shown_its_mistakes_until_it_has_none(user):
    begin(user, "consistent")
    points, labels = sample(user.scene)
    assert not has_colour(user, (0.2, 0.7), "ink", 4)  # the target's side
    user.do("check_answer")
    for point, positive in zip(points.tolist(), labels, strict=True):
        assert not positive or has_colour(user, tuple(point), "error")
    user.drag((0.42, 0.42), (0.2, 0.25))
    assert "Not yet" not in text(user)
    user.drag((0.58, 0.58), (0.8, 0.75))
    user.do("check_answer")
    assert "✓ Right" in text(user)
    assert user.session.shown.target
    assert not user.session.state.lesson_needs_saving
    assert not user.sees("step_what_if")


def test_points_are_shown_the_labelling_that_they_lack(user):
    begin(user, "shatter")
    for place in ((0.15, 0.5), (0.85, 0.55), (0.5, 0.15), (0.55, 0.45)):
        user.click(place)
    assert user.session.shown.labels is None
    user.do("check_answer")
    assert not realisable("rectangle", sample(user.scene)[0], user.session.shown.labels)
    assert has_colour(user, (0.55, 0.45), "error")
    user.click((0.55, 0.45), RIGHT)
    user.click((0.55, 0.85))
    user.do("check_answer")
    assert "all 16 labellings" in text(user)


def test_a_labelling_is_clicked_and_a_possible_one_is_shown_its_member(user):
    begin(user, "labelling")
    points = sample(user.scene)[0]
    first, second = points[list(user.session.state.task.answer)].tolist()
    user.click(tuple(first))
    user.do("check_answer")
    assert user.session.shown.hypothesis.contains(points.T).tolist() == [
        each == first for each in points.tolist()
    ]
    user.click(tuple(second))
    assert not realisable("half-plane", points, user.session.shown.labels)
    user.do("check_answer")
    assert "✓ Right" in text(user)


def test_progress_outlasts_the_window_and_can_be_reset(user, new_window):
    path = begin(user, "number", "choice")
    user.enter("answer_field", 176)
    user.key("PgDown")
    user.do("show_answer")
    assert user.command("go_to_exercises").text() == "Exercises: 1/2 solved"
    assert path.read_text() == source("number", "choice")
    user.do("reset_progress")
    assert progress_text(new_window().preferences, path) == "1/2"
    user.answer("Reset the progress")
    assert progress_text(user.window.preferences, path) == ""


def test_the_remote_reveals_what_the_console_foretells_but_a_student_moves_on(user, monkeypatch):
    monkeypatch.setattr(presenter, "displays", lambda own, chosen: Displays(own, own))
    begin(user, "number", "fail")
    user.key("PgDown")
    assert user.session.state.step == 1
    user.key("PgUp", "F5")
    console = user.window.presenter.console
    user.wait(console.isActiveWindow)
    foretold = console.findChild(QLabel, "next_click").text()
    assert "Shows the answer" in foretold
    assert "It is 176" in foretold
    assert "176" not in text(user)
    user.key("Space")
    assert "Answer: 176" in text(user)
    user.key("PgUp")
    assert "176" not in text(user)
    user.key("PgDown", "PgDown", "PgDown")
    assert len(user.scene.sample.placed) == 5
    assert "above ε" in text(user)


def test_paper_has_the_question_and_its_options_but_no_answer(new_window, tmp_path):
    (file := tmp_path / "in.toml").write_text(source("number", "choice"), "utf-8")
    for name, *options in (("a.pdf",), ("b.pdf", "--view", "notes"), ("c.tex",)):
        out = tmp_path / name
        assert main(["export", str(file), str(out), *options]) == 0
        words = out.read_text() if name == "c.tex" else program("pdftotext", out, "-").decode()
        assert all(each in words for each in ("Does the learner fail?", "Yes", "No"))
        assert "176" not in words


def test_a_faulty_exercise_opens_and_says_so(user):
    begin(user, STEPS["choice"].replace("vary =", 'given = ["h"]\nvary ='))
    assert "has no answer" in text(user)
    assert not user.sees("check_answer")


def test_check_names_the_step_of_a_faulty_exercise(new_window, tmp_path, capsys):
    faulty = STEPS["number"].replace("Solve for $m$", r"$\nosuch$").replace('"bounds.', '"x.')
    (file := tmp_path / "in.toml").write_text(source("choice", faulty), "utf-8")
    assert main(["check", str(file)]) == 2
    said = "".join(capsys.readouterr())
    assert all(each in said for each in ("step 2", "x.textbook.m", r"\nosuch"))


def test_the_menu_shows_the_progress_in_each_bundled_lesson(user):
    user.do("lesson_rectangles")
    steps = [each for each in user.session.lesson.steps if each.exercise]
    assert user.command("lesson_rectangles").text() == "4. Rectangles"
    user.do("go_to_exercises")
    user.enter("answer_field", variant(steps[0]).key)
    assert user.command("lesson_rectangles").text() == f"4. Rectangles   ✓ 1/{len(steps)}"

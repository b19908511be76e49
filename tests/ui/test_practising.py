"""What a student meets between the question and the answer: keys, undo, and what keeps still."""

from PySide6.QtWidgets import QMenu

from pacgui.cli import main
from pacgui.ui.session.progress import progress_text
from tests.lessons.bundled.solving import sample
from tests.lessons.exercises.examples import BOX, STEPS, source
from tests.ui.test_exercises import begin, has_colour, text
from tests.ui.test_export import program
from tests.ui.test_writing_exercises import choose, edit

ON_THE_LINE = """
text = "Make the learner fail."
scene = { target = { kind = "threshold", at = 0.4 } }
exercise = { kind = "points", goal = "fail", count = 2, hint = 'Leave $a$ a gap.', solution = "So" }
"""


def test_the_picture_keeps_still_as_hints_and_verdicts_come_and_go(user):
    begin(user, ON_THE_LINE)
    place = user.canvas.geometry()
    user.click(0.8)
    for key, words in (("Return", "at least 2"), ("F2", "a gap"), ("F3", "above ε")):
        user.key(key)
        user.settle()
        assert words in text(user)
        assert user.canvas.geometry() == place


def test_closing_an_open_exercise_does_not_show_its_scene(user):
    begin(user, "next-update")
    asked = user.scene
    user.key("Ctrl+W")
    assert user.session.lesson is None
    assert user.scene.target != asked.target
    user.key("Ctrl+Z")
    assert user.scene == asked
    assert user.sees("check_answer")


def test_a_variant_whose_answer_was_shown_does_not_count_but_the_next_does(user):
    path = begin(user, "number")
    user.key("F3", "Ctrl+Z")
    user.enter("answer_field", 176)
    assert "does not count" in text(user)
    assert progress_text(user.window.preferences, path) == ""
    user.key("F4")
    user.settle()
    assert not user.sees("solved_before")
    user.enter("answer_field", 88)
    assert progress_text(user.window.preferences, path) == "1/1"
    user.do("restore_step")
    assert user.sees("solved_before")


def test_undo_opens_a_solved_exercise_again_and_enter_leaves_no_crosshair(user):
    begin(user, "labelling")
    for point in sample(user.scene)[0][list(user.session.state.task.answer)].tolist():
        user.click(tuple(point))
    user.key("Return")
    solved = user.picture()
    assert "✓ Right" in text(user)
    user.key("Return", "Ctrl+Return")
    assert (user.picture() == solved).all()
    user.key("Ctrl+Z")
    assert "Right" not in text(user)
    user.do("check_answer")
    assert "✓ Right" in text(user)


def test_enter_places_a_point_under_the_crosshair_and_the_button_says_what_it_removes(user):
    begin(user, "shatter")
    user.canvas.setFocus()
    user.key("Left", "Return")
    assert len(user.scene.sample.placed) == 1
    assert "Not yet" not in text(user)
    assert user.command("try_again").iconText() == "Remove my points (F6)"
    user.key("F6")
    assert not user.scene.sample.placed


def test_a_letter_chooses_its_option_and_a_reminder_goes_with_it(user):
    options = ", ".join(f'{{ text = "{n} %", right = {str(n == 5).lower()} }}' for n in range(6))
    begin(user, f'exercise = {{ kind = "choice", options = [{options}] }}')
    user.key("Return")
    assert "Choose an option first" in text(user)
    for index, letter in enumerate("ABCDEF"):
        user.key(letter)
        assert user.session.state.attempt.chosen == index
    assert "Choose an option first" not in user.all_text()
    user.key("Return")
    assert "✓ Right" in text(user)
    assert not user.sees("notice")
    assert user.command("fit").shortcut().toString() == "F"


def test_a_fraction_is_a_number(user):
    begin(user, 'exercise = { kind = "number", answer = "0.06" }')
    for typed in ("3/0", "3/", "1/2/3"):
        user.enter("answer_field", typed)
        assert "Type a number" in text(user)
    user.enter("answer_field", "3 / 50")
    assert "✓ Right" in text(user)


def test_the_perceptrons_point_is_ringed_at_once_and_the_answer_states_the_new_w(user):
    points = "sample = { placed = [[0.25, 0.75], [0.5, 0.125]] }"
    begin(user, STEPS["next-update"].replace("sample = { seed = 1, size = 8 }", points))
    assert has_colour(user, (0.5, 0.125), "error")
    assert not has_colour(user, (0.25, 0.75), "error")
    user.key("F3")
    assert "(1, 0.25, 0.75) + (−1, −0.5, −0.125) = (0, −0.25, 0.625)" in text(user)


def test_menus_are_disabled_with_their_entries(user):
    begin(user, "number")
    menus = [user.find(name, QMenu).menuAction() for name in ("what_if_menu", "classes_menu")]
    assert not any(each.isEnabled() for each in menus)
    user.key("F3")
    assert all(each.isEnabled() for each in menus)


def test_live_bounds_are_rounded_as_the_screen_rounds_them_and_noise_has_a_value(user):
    line = 'target = { kind = "threshold", at = 0.4 }, sample = { size = 30 }'
    noise = 'noise = { kind = "symmetric", rate = 0.2 }'
    begin(
        user,
        'text = "{{bounds.textbook.epsilon}}, {{bounds.sharp.delta}}"\nshow = ["bound"]\n'
        f"scene = {{ {line} }}",
        f'text = "{{{{noise}}}}"\nscene = {{ {line}, {noise} }}',
    )
    assert text(user) == user.text("pac_bound") + ", 4.3 %"  # 0.9³⁰ is 4.24 %
    user.key("PgDown")
    assert text(user) == "20 %"


def test_the_menu_of_values_has_words_for_a_finite_class(user):
    edit(user, f'scene = {{ {BOX}, hypotheses = {{ kind = "grid" }}, sample = {{ size = 30 }} }}')
    choose(user, "exercise_kind", "Type a number")
    button = user.find("insert_value")
    user.wait(lambda: button.numbers)
    button.menu().aboutToShow.emit()
    groups = {each.title(): each for each in button.menu().findChildren(QMenu)}
    assert "Hoeffding bound" in groups
    assert groups["Finite classes"].actions()[0].text().startswith("hypotheses |H|")


def test_slides_ask_for_a_drawing_and_have_no_starting_guess(new_window, tmp_path):
    (file := tmp_path / "in.toml").write_text(source("consistent"), "utf-8")
    out = tmp_path / "a.pdf"
    assert main(["export", str(file), str(out)]) == 0
    words = program("pdftotext", out, "-").decode()
    assert "Draw a hypothesis" in words
    assert "guess" not in words


def test_a_sample_that_was_slid_down_to_nothing_is_still_the_question(user):
    begin(user, STEPS["shatter"].replace(BOX, BOX + ", sample = { seed = 7, seen = true }"))
    user.click((0.5, 0.5))
    assert user.session.state.unanswered
    user.key("F3")
    assert len(user.scene.sample.placed) == 4
    assert not user.session.shown.target

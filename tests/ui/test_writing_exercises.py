"""A lecturer makes a step an exercise in the editor."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from pacgui.lessons.exercises.model import Choice, Number, Option, Points
from pacgui.lessons.file import load
from tests.lessons.exercises.examples import BOX, source
from tests.ui.user import LEFT

PLAIN = f'show = ["picture", "true-error"]\nscene = {{ {BOX}, sample = {{ size = 30 }} }}'


def edit(user, *steps):
    path = user.open(source(*steps), name="lesson.toml")
    user.do("edit_lesson")
    user.find("editor_pages").setCurrentWidget(user.find("exercise_form"))
    return path


def choose(user, name, words):
    box = user.focus(name)
    for _ in range(box.findText(words) - box.currentIndex()):
        user.key("Down")
    assert box.currentText() == words


def press(user, name):
    QTest.mouseClick(widget := user.find(name), LEFT, pos=QPoint(6, widget.height() // 2))


def pick(user, button, *path):
    menu = user.find(button).menu()
    menu.aboutToShow.emit()
    for words in path[:-1]:
        menu = next(each for each in menu.findChildren(QMenu) if each.title() == words)
    next(each for each in menu.actions() if each.text().startswith(path[-1])).trigger()


def exercise(user):
    return user.session.lesson.steps[user.session.state.step].exercise


def test_a_number_is_written_without_knowing_a_name_saved_and_undone(user):
    path = edit(user, PLAIN)
    assert not user.sees("insert_value")
    assert not user.sees("hint_field")
    choose(user, "exercise_kind", "Type a number")
    user.wait(lambda: "exercise:" in user.text("step_faults"))
    pick(user, "insert_value", "textbook bound", "m that suffices")
    user.wait(lambda: user.text("exercise_key") == "Key: 176")  # 40 ln 80 = 175.3
    assert user.text("step_faults") == ""
    user.write("tolerance", "2")
    user.write("hint_field", "Use ")
    pick(user, "insert_value", "Accuracy")
    pick(user, "vary_more", "Failure")
    user.write("vary_delta", "0,01; 5 %, 0.2")
    press(user, "vary_random_seed")
    pick(user, "given", "true error")
    user.do("save")
    user.settle()
    assert load(path).steps[0].exercise == Number(
        answer="bounds.textbook.m",
        tolerance=2,
        hint="Use {{epsilon}}",
        given=("true-error",),
        vary={"delta": (0.01, 0.05, 0.2), "seed": "random"},
    )
    user.do("undo", "undo", "undo")
    assert user.text("vary_delta") == "0.01; 0.05; 0.1"
    user.do(*["undo"] * 5)
    assert exercise(user) is None


def test_what_cannot_be_read_is_named_at_once_and_stays_out_of_the_lesson(user):
    edit(user, *['exercise = { kind = "number", answer = "1" }'] * 2)
    user.write("tolerance", "-1")
    assert "Tolerance: expected a number" in user.text("step_faults")
    assert exercise(user).tolerance is None
    user.do("next")
    user.wait(lambda: user.session.state.step == 1)
    assert user.text("tolerance") == user.text("step_faults") == ""
    user.write("answer", "nonsense")
    user.wait(lambda: "nothing is called 'nonsense'" in user.text("step_faults"))


def test_options_are_added_and_removed_and_another_kind_keeps_the_hint(user):
    edit(user, PLAIN)
    choose(user, "exercise_kind", "Choose an option")
    user.write("hint_field", "Look.")
    assert not user.find("option_A_remove").isEnabled()
    press(user, "add_option")
    for letter in "ABC":
        user.write(f"option_{letter}_text", letter.lower())
    user.write("option_C_reason", "So.")
    choose(user, "option_C_kind", "right if…")
    user.write("option_C_right", "drawn > 9")
    press(user, "option_B_remove")
    options = Option("a", right=True), Option("c", "So.", "drawn > 9")
    assert exercise(user) == Choice(options=options, hint="Look.")
    assert user.text("option_B_text") == "c"
    choose(user, "exercise_kind", "Place points on which the learner fails")
    user.write("exercise_positives", 3)
    assert exercise(user) == Points(goal="fail", count=5, positives=3, hint="Look.")


def test_the_form_fits_and_changes_nothing_by_showing_it(user):
    user.window.resize(1024, 768)
    edit(user, "number", "choice", "fail")
    form, tabs = user.find("exercise_form"), user.find("editor_pages").tabBar()
    for index, language in enumerate(("th", "de", "de")):
        user.window.lecture.go(index)
        user.do(f"language_{language}")
        assert form.widget().width() <= form.viewport().width()
        assert tabs.sizeHint().width() <= form.width()
    assert not user.session.state.lesson_unsaved
    user.do("language_en")


def test_what_is_typed_after_right_if_goes_into_the_condition(user):
    edit(user, PLAIN)
    choose(user, "exercise_kind", "Choose an option")
    choose(user, "option_A_kind", "right if…")
    QTest.keyClicks(user.window.focusWidget(), "true_error > epsilon")
    assert exercise(user).options[0].right == "true_error > epsilon"

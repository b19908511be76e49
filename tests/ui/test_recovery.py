"""Unsaved work is offered back after a crash."""

import pytest
from PySide6.QtWidgets import QMessageBox

from pacgui.lessons.file import load, load_lesson
from tests.ui.user import User, settled


def copies(user):
    return list((user.folder / "data").rglob("*.toml"))


def test_a_lesson_is_offered_again_after_a_crash_and_not_while_its_window_runs(user, new_window):
    user.do("add_step")
    user.write("title_field", "Precious")
    user.wait(lambda: any("Precious" in copy.read_text() for copy in copies(user)))
    again = User(new_window(), user.folder)
    again.window.documents.offer_recovery()
    assert again.dialog(QMessageBox) is None

    (copy,) = copies(user)
    content = copy.read_bytes()
    user.window.close_regardless()
    assert not copies(user)
    copy.write_bytes(content)  # as a crash would have left it
    for answer in ("Later", "Restore"):
        again.window.documents.offer_recovery()
        again.answer(answer)
    assert again.text("step_title") == "Precious"
    assert "*" in again.window.windowTitle()
    again.save("save_lesson", "rescued.toml")
    again.wait(lambda: not copies(user))


def test_a_damaged_copy_is_refused_and_can_be_discarded(user):
    (user.folder / "data" / "unsaved").mkdir(parents=True)
    user.file("[[steps", "data/unsaved/left.toml")
    user.window.documents.offer_recovery()
    user.answer("Restore")
    assert "Could not open" in user.text("notice")
    user.window.documents.offer_recovery()
    user.answer("Discard")
    assert not copies(user)


def test_a_data_folder_that_cannot_be_written_is_reported_and_stops_nothing(user):
    user.file("in the way", "data")
    user.do("add_step")
    user.wait(lambda: "unsaved" in user.text("notice"))
    assert load_lesson(user.save("save_lesson", "mine.toml")).steps


def paint(user):
    user.do("brush")
    user.drag((0.3, 0.3), (0.6, 0.6))


def place(user):
    user.click((0.1, 0.9))
    user.do("hide_target")


def place_beside_a_lesson(user):
    user.do("add_step")
    user.click((0.1, 0.9))


@pytest.mark.parametrize("work", [paint, place, place_beside_a_lesson])
def test_what_was_made_by_hand_comes_back_as_it_was(user, new_window, work):
    work(user)
    made = user.scene, user.session.view
    # Windows lets nobody read a file while it is being replaced.
    user.wait(lambda: not list(settled(user.window)) and made in map(load, copies(user)))
    user.settle()
    left = {copy: copy.read_bytes() for copy in copies(user)}
    user.window.close_regardless()
    assert not copies(user)
    for copy, content in left.items():  # as a crash would have left them
        copy.write_bytes(content)
    again = User(new_window(), user.folder)
    again.window.documents.offer_recovery()
    again.answer("Restore")
    assert (again.scene, again.session.view) == made
    assert again.session.lesson == user.session.lesson
    assert len(copies(user)) == len(left)
    again.save("save_scene_as", "kept.toml")
    again.wait(lambda: len(copies(user)) == len(left) - 1 or again.session.lesson)

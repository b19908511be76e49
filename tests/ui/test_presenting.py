"""Presenter mode, the guessing game, and use by everyone."""

from dataclasses import asdict

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QTreeWidget, QWidget

from pacgui.scene.model import OPENING_SCENE
from pacgui.ui.charts.registry import CHARTS as TABS
from pacgui.ui.charts.registry import own_charts
from pacgui.ui.kit.look import PALETTES
from tests.ui.user import RECTANGLE, THRESHOLD, User, sample

STEPS = "".join(
    f'[[steps]]\ntitle = "Step {n}"\nscene.target = {{ kind = "threshold", at = 0.{n} }}\n'
    for n in (1, 2, 3)
)
CHARTS = "learning-curve", "many-samples", "failure-probability", "proof"


def tab_stops(user):
    stops = []
    user.focus("canvas")
    while (widget := QApplication.focusWidget()) not in stops:
        stops.append(widget)
        user.key("Tab")
    return stops


def test_f5_presents_in_full_screen_with_larger_type_and_esc_leaves(user):
    size, height = user.window.size(), user.find("true_error").height()
    user.key("F5")
    assert user.window.isFullScreen()
    assert not user.window.menuBar().isVisible()
    user.window.resize(1024, 768)
    user.settle()
    assert user.find("true_error").height() > height
    user.drag((0.8, 0.5), (0.9, 0.5))
    assert user.scene.target.x[1] == pytest.approx(0.9, abs=0.006)
    user.key("Esc")
    assert not user.window.isFullScreen()
    assert user.window.menuBar().isVisible()
    assert user.window.width() <= size.width()


def test_the_keys_of_a_remote_work_wherever_the_focus_is(user):
    user.open(STEPS)
    user.focus("epsilon")
    user.key("F5")
    for widget in [user.find("epsilon"), *tab_stops(user)]:
        widget.setFocus()
        for forward, back in (("PgDown", "PgUp"), ("Right", "Left"), ("Down", "Up")):
            user.key(forward)
            assert user.text("step_title") == "Step 2", (widget.objectName(), forward)
            user.key(back)
            assert user.text("step_title") == "Step 1", (widget.objectName(), back)
        for key in ("B", "."):
            user.key(key)
            assert user.sees("blank_screen"), (widget.objectName(), key)
            user.key(key)
        assert user.scene.sample.size == 0


def test_page_down_steps_from_a_field_outside_presenter_mode_too(user):
    user.open(STEPS)
    user.focus("sample_size")
    user.key("PgDown", "PgDown", "PgDown", "PgUp")
    assert (user.text("step_title"), user.text("sample_size")) == ("Step 2", "0")


def test_a_blank_screen_is_black_and_the_next_key_only_ends_it(user):
    user.open(STEPS)
    user.key("F5", "B")
    user.session.noticed.emit("A message")
    assert not user.picture(user.window).any()
    user.key("PgDown")
    assert (user.sees("blank_screen"), user.text("step_title")) == (False, "Step 1")


def test_without_a_lesson_the_remote_goes_through_the_charts_and_the_proof(user):
    user.key(*["PgDown"] * 20)
    assert user.text("proof_title").startswith("6/6")
    user.key(*["PgUp"] * 20)
    assert user.sees("learning_curve")


@pytest.mark.parametrize(
    "targets",
    [
        (RECTANGLE, RECTANGLE.replace("0.8", "7").replace("0.25", "0.31")),
        (THRESHOLD, THRESHOLD.replace("0.4", "0.123")),
    ],
    ids=["plane", "line"],
)
def test_hidden_targets_that_give_the_same_labels_look_and_read_the_same(user, targets):
    placed = [[0.3, 0.4], [0.6, 0.7], [0.1, 0.1]] if RECTANGLE in targets else [0.1, 0.5, 0.9]

    def all_that_shows(target):
        user.open(target, sample(placed=placed))
        user.do("version_space", "hide_target")
        seen = []
        for chart in CHARTS:
            user.do(chart)
            picture = user.picture(user.window).tobytes()
            widgets = [each for each in user.window.findChildren(QWidget) if each.isVisible()]
            seen += [picture, *(w.toolTip() + w.accessibleDescription() for w in widgets)]
        for x in range(11):
            user.hover((x / 10, 0.35))
            seen.append(user.canvas.viewport().cursor().shape())
        return seen

    user.do("strips")
    first, second = map(all_that_shows, targets)
    assert [a == b for a, b in zip(first, second, strict=True)] == [True] * len(first)
    assert not user.command("export_chart").isEnabled()


def test_reveal_scores_the_guess_beside_the_learner(user):
    user.open(THRESHOLD, sample(placed=[0.1, 0.52]))
    user.do("hide_target")
    assert user.text("true_error") == "?"
    user.drag(user.sides()[0], 0.3)
    assert user.sides() == pytest.approx([0.3], abs=0.006)
    user.enter("target_left", "0.35")
    user.do("hide_target")
    assert user.sides() == [0.4]
    assert "5.0 % for your guess, 12.0 % for the learner" in user.text("verdict")


def test_a_random_target_starts_a_fair_round(user):
    targets = {OPENING_SCENE.target}
    for _ in range(3):
        user.key("R")
        assert (user.text("true_error"), user.text("caveat"), user.scene.guess) == ("?", "", None)
        user.drag((0.5, 0.5), (0.6, 0.6))
        targets.add(user.scene.target)
        user.key("H")
    assert len(targets) == 4


def test_the_notation_changes_the_target_s_name_and_the_labels(user):
    formula = user.picture(user.find("formula"))
    assert "−1" in user.text("key")
    user.do("notation_c")
    assert user.text("key").split() == ["●", "1", "○", "0"]
    assert "target c" in user.canvas.accessibleDescription()
    assert (user.picture(user.find("formula")) != formula).any()


def test_theme_and_text_size_are_kept_for_the_next_start(user, new_window):
    height = user.find("true_error").height()
    assert user.picture().mean() > 170
    user.key("Ctrl+D", "Ctrl+=")
    again = User(new_window(), user.folder)
    assert again.picture().mean() < 85
    assert again.find("true_error").height() > height
    again.key("Ctrl+0")
    assert again.find("true_error").height() == height


@pytest.mark.parametrize("theme", PALETTES)
def test_text_has_a_contrast_of_at_least_four_and_a_half(theme):
    def luminance(colour):  # as WCAG 2 defines it
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    colours = asdict(PALETTES[theme])
    for text in colours.keys() - {"page", "card", "border", "track"}:
        for ground in ("page", "card"):
            darker, lighter = sorted(luminance(colours[role]) for role in (text, ground))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (text, ground)


def test_tab_reaches_every_control_and_each_has_a_name(user):
    user.open(STEPS)
    user.do("rectangle", "noise_one-sided", "brush")
    for chart in CHARTS:
        user.do(chart)
        user.settle()
        stops = tab_stops(user)
        for widget in user.window.findChildren(QWidget):
            usable = widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
            if usable and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                assert widget in stops, widget.objectName()
        for widget in stops:
            own = widget.text() if isinstance(widget, QAbstractButton) else ""
            name = widget.accessibleName() or own
            assert any(map(str.isalnum, name)), f"{widget.objectName()} is called {name!r}"


def test_no_key_has_two_meanings_and_the_sheet_lists_them_all(user):
    commands = [each for each in user.window.actions() if each.shortcuts()]
    charts = [user.command(name) for name, tab in TABS.items() if tab.needs]
    for name in ("hypotheses_grid", "hypotheses_stumps", "intervals"):
        user.do(name)  # the charts of one class share their keys with those of another
        offered = [each for each in commands if each not in charts or each.isVisible()]
        keys = [key.toString() for each in offered for key in each.shortcuts()]
        assert len(keys) == len(set(keys))
        user.key("Ctrl+7")
        assert user.session.view.chart == own_charts(user.scene)[1]
    user.key("F1")
    tree = user.find("shortcut_sheet").findChild(QTreeWidget)
    for command in commands:
        assert tree.findItems(command.text(), Qt.MatchFlag.MatchRecursive, 1), command.text()
    user.dialog().reject()


def test_every_command_is_in_a_menu_or_has_a_key_or_a_button(user):
    user.do("lesson_rectangles", "go_to_exercises", "add_step")
    for command in user.window.actions():
        places = [o for o in command.associatedObjects() if isinstance(o, QMenu | QAbstractButton)]
        assert places or command.shortcuts(), command.objectName()
    assert user.window.findChild(QAction, "quit").shortcuts()


def test_a_decimal_can_be_typed_while_presenting(user):
    user.key("F5")
    user.enter("epsilon", "0.2")
    assert user.scene.epsilon == 0.2
    assert user.scene.concept_class.tag == "rectangle"
    assert not user.sees("blank_screen")


def test_no_key_changes_the_scene_behind_the_blank_screen(user):
    user.key("F5", "B", "N", "1", "C")
    assert user.scene == OPENING_SCENE
    assert not user.picture(user.window).any()
    user.key("B", "N")
    assert user.scene.sample.seed == OPENING_SCENE.sample.seed + 1


def test_letters_are_commands_again_once_a_number_is_entered(user):
    user.enter("sample_size", 176)
    user.key("A")
    assert user.scene.sample.size == 177


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_the_largest_text_leaves_the_four_figures_whole(user, size):
    user.window.resize(*size)
    user.do("noise_symmetric", "many-samples", *["larger_text"] * 4)
    user.settle()
    for name in ("training_error", "test_error", "true_error", "pac_bound"):
        label = user.find(name)
        assert label.visibleRegion().boundingRect() == label.rect()


def test_a_second_window_that_presents_leaves_the_first_as_it_was(user, new_window, tmp_path):
    user.do("none")
    user.window.resize(900, 620)

    def repainted():
        user.do("new_sample")
        user.do("undo")
        user.canvas.setFocus()
        return user.picture(user.window.workspace)

    before = repainted()
    other = User(new_window(), tmp_path)
    other.key("F5")
    other.window.resize(1600, 1000)
    presented = other.picture(other.window.workspace)
    assert other.find("true_error").height() > 1.5 * user.find("true_error").height()
    assert not user.command("blank").isEnabled()
    assert (repainted() == before).all()

    user.window.resize(1100, 800)
    user.settle()
    assert user.window.menuBar().isVisible()
    assert (other.picture(other.window.workspace) == presented).all()

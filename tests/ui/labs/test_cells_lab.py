import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from pacgui.scene import edits
from pacgui.scene.model import MAX_CELLS

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def find(open_lab):
    return open_lab("cells")


def enter(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def read(label):
    return label.text().replace("\u00a0", " ")


def test_the_bounds_are_those_of_the_formulas(find):
    assert read(find("memoriser_bound")) == "≥ 6.6 %"  # 0.98¹⁰⁰ / 2
    assert read(find("threshold_bound")) == "≤ 3.0 %"  # ln 20 / 100


@pytest.mark.parametrize("learner", ["memoriser", "threshold"])
def test_the_true_error_is_the_share_of_wrong_cells_in_the_picture(find, learner):
    enter(find("cells_m"), "9")
    drawn = find(f"{learner}_cells").drawn
    wrong = drawn.target != drawn.hypothesis
    assert read(find(f"{learner}_error")) == f"{2 * wrong.sum()}.0 %"
    assert not (wrong & drawn.seen).any()


def test_raising_n_defeats_the_memoriser_and_leaves_the_thresholds_bound(find):
    # ½(1 − 1/82)¹⁰⁰ = 0.1466, and ε + δ(1 − ε) = 0.145.
    assert read(find("cells_verdict")).startswith("Raise n to 82,")
    enter(find("cells_n"), "100000")
    assert read(find("cells_verdict")).startswith("At m = 100 every learner has a target")
    assert read(find("memoriser_bound")) == "≥ 49.9 %"
    assert read(find("memoriser_error_detail")) == "above ε = 10 %"
    assert read(find("threshold_bound")) == "≤ 3.0 %"
    assert "One cell in 250 is shown." in read(find("threshold_note"))


def test_a_slide_to_the_limit_is_one_undo_step(window, find):
    slider = find("cells_n_slider")
    QTest.mousePress(slider, LEFT, pos=QPoint(slider.width() // 2, 30))
    QTest.mouseMove(slider, QPoint(slider.width() - 1, 30))
    QTest.mouseRelease(slider, LEFT)
    assert window.session.scene.cells.n == MAX_CELLS
    QTest.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert find("cells_n").value() == 50


@pytest.mark.parametrize("text", ["1", "1000001", "2.5"])
def test_an_impossible_n_is_refused_with_the_limits(window, find, notices, text):
    enter(find("cells_n"), text)
    assert notices[0] == "Cells n must be a whole number from 2 to 1,000,000."
    assert window.session.scene.cells.n == find("cells_n").value() == 50


def test_the_seed_can_be_typed_or_stepped(window, find):
    enter(find("cells_seed"), "41")
    QTest.mouseClick(find("cells_new_sample"), LEFT)
    assert window.session.scene.sample.seed == 42


def test_with_no_draws_the_bound_says_nothing(find):
    enter(find("cells_m"), "0")
    assert read(find("threshold_bound_detail")) == "says nothing yet"
    assert read(find("threshold_error")) == "60.0 %"


def test_no_defeat_is_claimed_for_an_epsilon_of_a_half(window, find):
    window.session.edit(replace(window.session.scene, epsilon=0.5))
    assert "does not prove" in read(find("cells_verdict"))


def test_a_sample_beyond_the_bound_is_explained(window, find):
    enter(find("cells_n"), "100000")
    window.session.edit(edits.reseed(window.session.scene, 3))
    assert read(find("threshold_error")) == "3.4 %"
    assert read(find("threshold_bound_detail")) == "exceeded: at a fixed m, δ allows it"


def test_a_lesson_can_hold_back_the_numbers(window, find):
    window.session.set_view(numbers=False)
    assert not find("memoriser_error").isVisible()
    assert not find("cells_verdict").isVisible()

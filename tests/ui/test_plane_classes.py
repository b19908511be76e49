"""Half-planes and convex sets in the window, by pointer and keys."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from tests.classes import plain
from tests.ui.user import RIGHT, sample

KNOWN = plain.REFERENCE["plane"]["half_plane"]
HALF_PLANE = '[target]\nkind = "half-plane"\nthrough = [[0.1, 0.2], [0.9, 0.7]]\n'
TRIANGLE = '[target]\nkind = "polygon"\ncorners = [[0.15, 0.2], [0.9, 0.3], [0.45, 0.85]]\n'
PERCEPTRON = 'learner = "perceptron"\n'
PLACED = sample(placed=KNOWN["placed"])


def near(*values):
    return pytest.approx(np.array(values), abs=0.006)


def test_further_classes_share_a_menu_and_boxes_controls_make_way(user):
    assert not any(map(user.sees, ("half-plane", "convex", "swap_sides", "play_updates")))
    user.key("4")
    assert user.find("classes_menu").defaultAction().iconText() == "Half-plane"
    assert not user.sees("strips")
    assert "61 points suffice for this learner, and 1,686" in user.text("departure")
    user.do("proof")
    assert "for thresholds, intervals and rectangles" in user.text("proof_reason")
    user.key("5")
    assert (user.text("pac_bound"), user.command("version_space").isVisible()) == ("—", False)
    assert "infinite VC dimension" in user.text("formula")
    user.key("3")
    assert user.sees("strips")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_the_plane_has_square_pixels(user, size):
    user.window.resize(*size)
    for key in ("3", "4", "I", "5"):
        user.key(key)
        user.settle()
        box = user.canvas.getViewBox()
        width, height = np.ptp(user.shown_range(), axis=1)
        assert box.width() / width == pytest.approx(box.height() / height, rel=1e-6)


def test_a_line_is_dragged_turned_swapped_and_typed(user):
    user.open(HALF_PLANE)
    assert user.share("true_error") == pytest.approx(0.55)
    user.drag((0.3, 0.325), (0.3, 0.425))
    assert user.scene.target.through == near((0.1, 0.3), (0.9, 0.8))
    user.drag((0.9, 0.8), (0.9, 0.3))
    assert user.scene.target.through == near((0.1, 0.3), (0.9, 0.3))
    assert user.share("true_error") == pytest.approx(0.7, abs=0.006)
    user.click(user.pixel((0.5, 0.3)) - QPoint(0, 34))  # the arrow's tip
    assert user.share("true_error") == pytest.approx(0.3, abs=0.006)
    user.key("W")
    assert user.share("true_error") == pytest.approx(0.7, abs=0.006)
    for name, value in {"x1": "0,25", "x2": 0.25, "y1": 0, "y2": 1}.items():
        user.enter(f"target_{name}", value)
        if user.text("notice"):  # on the way, the two points may be one
            assert "two different points" in user.text("notice")
    user.enter("target_x2", 0.25)
    assert user.text("true_error") == "25.0 %"
    while user.command("undo").isEnabled() and user.scene.target.through != (
        (0.1, 0.2),
        (0.9, 0.7),
    ):
        user.key("Ctrl+Z")
    assert user.share("true_error") == pytest.approx(0.55)


def test_the_keys_move_a_line_as_the_pointer_does(user):
    user.open(HALF_PLANE)
    user.focus("canvas")
    user.key("Up", "Up", "Up", "Up", "Up", "Up", "Shift+Up", "Shift+Up", "Left")
    (x, y), step = user.scene.target.through[0], 16 * user.canvas.frame.pixel[1]
    assert (x, y) == near(0.1, 0.2 + step)


def test_corners_are_dragged_added_removed_and_typed(user):
    def corners():
        return sorted(user.scene.target.corners)

    user.open(TRIANGLE)
    user.drag((0.45, 0.85), (0.15, 0.8))
    assert corners()[2] == (0.9, 0.3)
    assert user.share("true_error") == pytest.approx(0.75 * 0.6 / 2, abs=0.006)
    user.drag((0.525, 0.55), (0.9, 0.8))
    assert len(corners()) == 4
    assert user.share("true_error") == pytest.approx(0.75 * 0.55, abs=0.008)
    user.click((0.9, 0.3), RIGHT)
    assert (0.9, 0.3) not in corners()
    user.click((0.15, 0.2), RIGHT)
    assert (len(corners()), user.text("notice")) == (3, "A polygon needs three corners.")

    user.open(TRIANGLE.replace("[0.45, 0.85]", "[0.9, 0.8], [0.15, 0.8]"))
    user.do("next_corner")
    user.enter("target_y2", 0.75)
    user.enter("target_x2", 0.2)
    assert user.text("notice") == "The polygon would not be convex."
    assert user.scene.target.corners[1] == (0.9, 0.75)


def test_a_corner_that_is_pushed_inside_goes_and_the_polygon_stays_convex(user):
    user.open(TRIANGLE.replace("[0.45, 0.85]", "[0.9, 0.8], [0.15, 0.8]"))
    user.drag((0.9, 0.8), (0.3, 0.4))
    assert sorted(user.scene.target.corners) == [(0.15, 0.2), (0.15, 0.8), (0.9, 0.3)]


def test_the_perceptron_is_stepped_played_and_rewound(user):
    def weights():
        return user.session.analysis.fit.hypothesis.lines[[2, 0, 1], 0]

    history = plain.perceptron(KNOWN["placed"], [True] * 4 + [False] * 4)
    user.open(PERCEPTRON, HALF_PLANE, PLACED)
    assert user.text("departure").startswith("Updates: 6. Novikoff’s bound: at most")
    user.do("first_update")
    assert "w ← (0, 0, 0) + (1, 0.2, 0.7)" in user.text("departure")
    user.key("K", "K", "PgDown", "J")
    assert weights() == pytest.approx(history[2])
    user.do("play_updates")
    user.tick(6)
    assert (weights(), user.scene.stop_after) == (pytest.approx(history[6]), None)
    assert not user.command("play_updates").isChecked()
    user.key("Ctrl+Z")
    assert user.scene.stop_after == 2


def test_a_perceptron_that_is_stopped_early_has_no_bound_for_consistent_learners(user):
    user.open(PERCEPTRON, "stop_after = 1\n", HALF_PLANE, sample(30))
    assert user.text("caveat") == "h is not consistent, so only the VC bound covers it."
    user.do("last_update")
    assert "consistent-learner bound" in user.find("pac_bound").accessibleDescription()


def test_noise_makes_each_learner_say_that_no_line_separates(user):
    user.open('noise = { kind = "symmetric", rate = 0.3 }\n', HALF_PLANE, sample(30))
    assert "No line separates" in user.text("departure")
    fallback = user.share("training_error")
    user.do("none", "learner_perceptron")
    user.settle()
    assert "Updates: 100,000. No line separates" in user.text("departure")
    user.do("learner_fewest-mistakes")
    user.settle()
    assert 0 < user.share("training_error") <= fallback


def test_the_hull_learns_a_uniform_distribution_and_not_the_ring(user):
    user.do("convex")
    user.enter("sample_size", 600)
    assert user.share("true_error") < 0.06
    user.do("ring")
    assert user.share("true_error") == pytest.approx(0.999**600, abs=0.04)
    assert "No one m suffices" in user.text("departure")


def test_rectangles_can_be_set_to_learn_a_triangle(user):
    user.open(TRIANGLE, sample(placed=[[0.15, 0.2], [0.9, 0.3], [0.45, 0.85]]))
    assert user.share("true_error") == 0
    assert not user.command("hypotheses_interval").isVisible()
    user.do("hypotheses_rectangle")
    assert user.share("true_error") == pytest.approx(0.75 * 0.65 - 0.22875, abs=0.0006)
    assert "not in the class" in user.text("departure")
    assert user.sees("hypotheses_menu")
    user.do("convex")
    assert (user.scene.hypotheses, user.share("true_error")) == (None, 0)


def test_a_guess_at_a_hidden_line_is_scored(user):
    user.open(HALF_PLANE, PLACED)
    user.do("hide_target")
    user.drag((0.4, 0.5), (0.4, 0.45))
    user.do("hide_target")
    # The lines cross at x = 0.5, and part by 5/8 of the way from there.
    guess = float(user.text("verdict").split()[2]) / 100
    assert guess == pytest.approx(2 * 0.5**2 * 0.625 / 2, abs=0.002)


@pytest.mark.parametrize(
    ("kind", "arrangement", "realised"),
    [
        ("half-plane", "triangle", "8 of 8"),
        ("half-plane", "diamond", "14 of 16"),
        ("half-plane", "triangle_with_centre", "14 of 16"),
        ("convex", "circle", "64 of 64"),
    ],
)
def test_shattering_counts_the_textbooks_labellings(user, kind, arrangement, realised):
    user.do(kind, "stage_shattering", arrangement)
    assert user.text("shattering_count").endswith(realised)

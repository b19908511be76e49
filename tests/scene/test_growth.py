from math import comb, log, sqrt

import pytest

from pacgui.labs.growth import growth, lab_parts, live_value, worked_bound
from pacgui.labs.shattering import arrange_best
from pacgui.lessons.cues import moments
from pacgui.lessons.model import Step
from pacgui.scene.model import OPENING_SCENE
from pacgui.scene.parts import changed
from pacgui.scene.view import View
from pacgui.theory.classes.registry import CLASSES


def test_the_curves_tell_apart_these_points_the_best_ones_and_the_bound():
    found = growth(CLASSES["rectangle"], tuple((i / 10, i / 10) for i in range(6)))
    assert found.board == (1, 2, 4, 7, 11, 16, 22)
    assert found.best == (1, 2, 4, 8, 16, 28, 49, 77, 121, None, None)
    assert found.sauer == (1, 2, 4, 8, 16, 31, 57, 99, 163, 256, 386)


def test_convex_sets_have_no_bound_but_all_labellings():
    found = growth(CLASSES["convex"], ())
    assert found.best == tuple(2**m for m in range(11))
    assert not any(found.sauer)
    assert worked_bound(CLASSES["convex"], 10**7, 0.1, 0.05) is None


@pytest.mark.parametrize(
    ("kind", "d", "most"),
    [
        ("rectangle", 4, lambda n: sum(comb(n, i) for i in range(5))),
        ("half-plane", None, lambda n: n * n - n + 2),
    ],
)
def test_the_worked_bound_uses_the_best_count_that_the_class_has(kind, d, most):
    def gap(m):
        return sqrt(8 / m * log(4 * most(2 * m) / 0.05))

    worked = worked_bound(CLASSES[kind], 500, 0.1, 0.05)
    assert (worked.labellings, worked.sauer_dimension) == (most(1_000), d)
    assert worked.gap == pytest.approx(gap(500))
    assert gap(worked.needed) <= 0.1 < gap(worked.needed - 1)
    empty = worked_bound(CLASSES[kind], 0, 1e-290, 0.05)
    assert (empty.gap, empty.needed) == (None, None)


@pytest.mark.parametrize(
    ("listed", "points", "shown"),
    [
        ("picture", 6, "board gallery"),
        ("m", 7, "board growth"),
        ("gallery", 4, "gallery"),
        ("picture growth.sauer", 4, "board growth.sauer"),
        ("board gallery growth.all", 4, "board growth.all"),
        ("board growth vc-bound", 4, "growth vc-bound"),
    ],
)
def test_a_step_shows_up_to_two_of_the_things_that_it_lists(listed, points, shown):
    listed, shown = (changed(frozenset(), each.split()) for each in (listed, shown))
    assert lab_parts(arrange_best(OPENING_SCENE, points), View(), listed) == shown


def test_a_cue_puts_points_on_the_board_and_the_live_values_follow():
    text, faults = "A\n. . . points:7\nB\n. . . points:31\nC\n. . . points:0\nD", []
    _, seven, refused, empty = moments(Step(text=text, scene=OPENING_SCENE), faults=faults)
    names = "points", "realised", "most", "sauer", "labellings"
    assert [live_value(seven.scene, name) for name in names] == [7, 77, 77, 99, 128]
    assert [live_value(empty.scene, name) for name in names] == [0, 1, 1, 1, 1]
    assert refused == seven
    assert faults == ["the cue 'points:31': expected at most 30 points, got 31"]

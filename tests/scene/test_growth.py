from math import comb, log, sqrt

import numpy as np
import pytest

from pacgui.labs.growth import growth, lab_parts, live_value, worked_bound
from pacgui.labs.shattering import arrange, arrange_best, survey
from pacgui.lessons.cues import moments
from pacgui.lessons.file import load
from pacgui.lessons.model import Step
from pacgui.scene import edits
from pacgui.scene.model import OPENING_SCENE
from pacgui.scene.parts import changed
from pacgui.scene.view import View
from pacgui.theory.classes.boxes.grid import GridClass
from pacgui.theory.classes.registry import CLASSES
from tests.classes.plain_grid import holds, listed
from tests.ui.user import RECTANGLE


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


def test_the_chart_runs_well_past_the_break():
    found = growth(CLASSES["intervals"].with_setting(4), ())
    assert found.best[-1] == sum(comb(20, i) for i in range(9)) < 2**20 / 3


def on_grid(kind, n):
    scene = edits.choose_class(OPENING_SCENE, CLASSES[kind])
    return edits.choose_hypotheses(scene, GridClass(n=n))


def test_a_grid_spans_the_board_whatever_the_range_of_a_table(tmp_path):
    (tmp_path / "far.csv").write_text("a,b\n10,200\n30,700\n")
    (tmp_path / "far.toml").write_text(
        RECTANGLE + '[hypotheses]\nkind = "grid"\n'
        '[distribution]\nkind = "table"\nfile = "far.csv"\nx = "a"\ny = "b"\n'
    )
    scene = arrange_best(load(tmp_path / "far.toml").scene, 4)
    assert survey(scene).realised == live_value(scene, "realised") == 16
    assert live_value(scene, "most") == 16


def test_the_best_known_points_suit_a_coarse_grid():
    assert survey(arrange_best(on_grid("threshold", 2), 3)).realised == 4  # all of the class
    found = survey(arrange_best(on_grid("rectangle", 5), 14))
    assert len({holds(box, found.points).tobytes() for box in listed("rectangle", 5)}) > 120


def test_points_that_beat_the_best_known_ones_stay():
    scene, middles = on_grid("rectangle", 5), (0.1, 0.3, 0.5, 0.7, 0.9)
    lucky = arrange(scene, tuple((x, y) for x in middles for y in middles))
    assert survey(lucky).realised == 15**2 + 1 > survey(arrange_best(scene, 25)).realised
    assert arrange_best(lucky) == lucky


@pytest.mark.parametrize("kind", ["threshold", "interval", "rectangle"])
def test_each_member_shown_is_on_the_grid_and_gives_its_labelling(kind):
    rng, boxes = np.random.default_rng(3), listed(kind, 4)
    for size in range(6):
        spots = tuple(map(tuple, (rng.integers(0, 9, (size, 2)) / 8).tolist()))
        found = survey(arrange(on_grid(kind, 4), spots))
        realised = [each for each in found.labellings if each.realisable]
        assert {each.labels for each in realised} == {
            tuple(holds(box, found.points).tolist()) for box in boxes
        }
        for each in realised:
            (member,) = each.shapes
            assert member.empty or tuple(member.spans) in boxes
            assert tuple(member.contains(found.points).tolist()) == each.labels


def test_a_member_of_a_fine_grid_is_not_hidden_by_its_point():
    found = survey(arrange(on_grid("interval", 100), ((0.3, 0.5), (0.7, 0.5))))
    assert found.labellings[1].shapes[0].spans[0] == pytest.approx((0.21, 0.39))

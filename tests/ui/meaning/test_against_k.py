"""Unions of intervals in the window: their gestures, their picture, and the chart against k."""

import numpy as np
import pytest

from pacgui.ui.canvas.line_layout import DENSITY_BASE, HYPOTHESIS, POINTS, TARGET
from tests.classes.test_intervals import fewest_mistakes, spans
from tests.ui.meaning.reading import Hovered, rounded
from tests.ui.user import RIGHT, sample

CHART = "against_k"
ENDS = [[0.08, 0.26], [0.42, 0.6], [0.74, 0.92]]
THREE = f'[target]\nkind = "intervals"\nx = {ENDS}\n'
NOISE = '[noise]\nkind = "symmetric"\nrate = 0.2\n'


def allowed(k):
    return f'[hypotheses]\nkind = "intervals"\nk = {k}\n'


def test_intervals_are_added_and_removed_in_the_targets_lane_and_points_elsewhere(user):
    user.open(THREE)
    user.click((0.34, POINTS))
    assert (len(user.scene.target.x), len(user.scene.sample.placed)) == (3, 1)
    user.click((0.34, TARGET))
    assert user.scene.target.x[1] == pytest.approx((0.313, 0.367), abs=0.002)
    assert user.text("class_k") == "4"
    user.click((0.5, POINTS), RIGHT)
    user.click((0.8, TARGET), RIGHT)
    user.drag((0.26, TARGET), (0.33, TARGET))
    assert np.ravel(user.scene.target.x) == pytest.approx([0.08, 0.367, 0.42, 0.6], abs=0.002)
    user.enter("target_b2", 0.7)
    assert user.scene.target.x[1] == (0.42, 0.7)


def test_the_keys_remove_add_and_drag_an_interval(user):
    user.open(THREE)
    user.focus("canvas")
    area = user.canvas.frame.area
    user.key(*["Down"] * round((0.5 - TARGET) * area.height() / 8), "Delete")
    assert user.scene.target.x == (tuple(ENDS[0]), tuple(ENDS[2]))
    user.key("Return")
    assert user.scene.target.x[1] == pytest.approx((0.42, 0.58), abs=0.002)
    user.key("Shift+Right")
    assert user.scene.target.x[1][0] == pytest.approx(0.42 + 8 * 1.05 / area.width(), abs=0.003)


def test_each_interval_has_its_bar_and_what_just_one_union_covers_is_hatched(user, shoot):
    user.open(THREE, allowed(2), sample(400))
    shot = shoot()
    for x, in_f, in_h in ((0.11, 1, 1), (0.3, 0, 0), (0.45, 1, 1), (0.64, 0, 1), (0.97, 0, 0)):
        assert (shot.darkness((x, TARGET + 0.015)) > 0.15) == in_f
        assert (shot.tint((x, HYPOTHESIS + 0.015), 1) == "hypothesis") == in_h
        assert shot.hatched((x + 0.015, DENSITY_BASE + 0.08)) == (in_f != in_h)


def test_the_curves_have_the_errors_at_the_k_that_a_click_sets(user, shoot):
    user.open(THREE, NOISE, sample(120, seed=11))
    user.do("against-k")
    shot, analysis = shoot(CHART), user.session.analysis
    least = fewest_mistakes(analysis.points.draw.points[0], analysis.fit.labels, 20) / 120
    assert {"best k = 3", "noise", "approximation", "estimation"} <= {
        word.text.strip() for word in shot.words
    }
    for k, best in ((1, 0.3), (2, 0.14), (7, 0), (19, 0)):
        user.click((k, 0.1), on=user.find(CHART))
        assert user.text("class_k") == str(k)
        ends = np.sort(np.ravel([*ENDS, *spans(user.session.analysis.fit.hypothesis)]))
        error = np.diff(ends)[::2].sum()
        values = dict(Hovered(user, CHART, k).rows)
        assert rounded(values["training error"]) == least[k - 1]
        assert rounded(values["error on new noisy points"]) == 0.2 + 0.6 * error
        assert rounded(values["best in the class"]) == 0.2 + 0.6 * best
        assert rounded(values["part due to estimation"]) == 0.6 * (error - best)
        assert shot.has("error", (k, 0.2 + 0.6 * error), 1)
        assert shot.has("hypothesis", (k, least[k - 1]), 2)


def test_the_chart_gives_way_to_a_hidden_target_and_to_another_class(user):
    user.open(THREE, sample(30))
    user.do("against-k", "hide_target")
    assert not user.sees(CHART)
    user.do("hide_target", "shrinking_target")
    assert (user.sees(CHART), user.text("class_k")) == (True, "6")
    user.do("rectangle")
    assert not user.sees(CHART)
    assert not user.command("shrinking_target").isVisible()


def test_a_step_has_the_line_above_the_chart_and_a_bound_only_where_it_holds(user, shoot):
    user.open(
        'format = 2\ntitle = "A"\n[[steps]]\ntitle = "B"\ntext = "C"\n'
        'show = ["points", "target", "against-k.bound", "estimation-error", "k"]\n'
        f'scene = {{ target = {{ kind = "intervals", x = {ENDS} }}, sample = {{ size = 5000 }} }}\n'
    )
    assert any("VC bound, 95 %" in word.text for word in shoot(CHART).words)
    line, chart = user.find("canvas"), user.find(CHART)
    figure = user.find("estimation_error").parentWidget()
    assert line.geometry().bottom() < min(chart.y(), figure.y())
    assert chart.geometry().right() < figure.x() < line.geometry().right()
    user.drag((0.26, TARGET), (0.3, TARGET), on=line)
    named = [word.text.strip() for word in shoot(CHART).words if "VC" in word.text]
    assert named == ["VC bound: no guarantee"]


def test_the_strip_proof_is_not_spoken_of_for_unions(user):
    user.open(THREE, sample(50))
    assert user.text("departure") == "The bound shown holds for any consistent learner."
    user.do("noise_symmetric")
    assert user.text("departure") == "Labels are not always right, so only the VC bound holds."

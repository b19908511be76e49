"""Painted distributions and clusters."""

import numpy as np
import pytest

from pacgui.scene.files.document import load_scene
from pacgui.scene.model import OPENING_SCENE
from tests.ui.user import INTERVAL, RECTANGLE, RIGHT, sample

CLUSTER = """
[[distribution.parts]]
x = { kind = "normal", mean = 0.3, sd = 0.05 }
y = { kind = "normal", mean = 0.3, sd = 0.05 }
"""


def points(user):
    return user.session.analysis.points.draw.points


def test_points_fall_where_the_brush_went_and_not_where_the_eraser_did(user):
    user.do("brush")
    user.drag((0.1, 0.5), (0.9, 0.5))
    assert np.abs(points(user)[1] - 0.5).max() < 0.1
    assert user.scene.target == OPENING_SCENE.target
    assert "needs a new sample" in user.text("caveat")
    user.do("eraser")
    user.drag((0.5, 0.2), (0.5, 0.8))
    assert np.abs(points(user)[0] - 0.5).min() > 0.04
    assert load_scene(user.save("save_scene_as", "painted.toml")) == user.scene
    user.key("Ctrl+Z", "Ctrl+Z")
    assert user.scene == OPENING_SCENE


def test_paint_inside_the_target_gives_it_all_the_mass_and_cannot_all_be_erased(user):
    for target, start, end in ((RECTANGLE, (0.45, 0.5), (0.55, 0.5)), (INTERVAL, 0.45, 0.55)):
        user.open(target)
        if user.dialog():
            user.answer("Discard")
        user.do("brush")
        user.drag(start, end)
        assert user.share("true_error") == 1
        user.do("eraser")
        user.drag(start, end)
        user.drag(end, start)
        assert user.share("true_error") == 1
        user.do("target_tool")
        assert not user.sees("eraser")


def test_clusters_are_dragged_resized_added_and_removed(user):
    def parts():
        return np.array([[p.x.mean, p.y.mean, p.x.sd] for p in user.scene.distribution.parts])

    user.open(RECTANGLE, '[distribution]\nkind = "mixture"\n', CLUSTER, sample(50))
    user.do("clusters_tool")
    user.drag((0.3, 0.3), (0.5, 0.4))
    assert parts() == pytest.approx(np.array([[0.5, 0.4, 0.05]]), abs=0.006)
    user.drag((0.6, 0.4), (0.8, 0.4))
    assert parts() == pytest.approx(np.array([[0.6, 0.4, 0.1]]), abs=0.006)
    user.click((0.2, 0.8))
    assert len(parts()) == 2
    user.click((0.6, 0.4), RIGHT)
    user.click((0.2, 0.8), RIGHT)  # the last one stays
    assert parts()[:, :2] == pytest.approx(np.array([[0.2, 0.8]]), abs=0.006)
    assert points(user).mean(axis=1) == pytest.approx([0.2, 0.8], abs=0.03)


def test_the_cluster_tool_is_put_down_when_undo_takes_the_clusters_away(user):
    user.do("clusters_tool")
    assert user.scene.distribution.tag == "clusters"
    user.key("Ctrl+Z")
    assert "Drag the target" in user.text("hint")

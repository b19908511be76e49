from math import log

import numpy as np
import pytest

from pacgui.labs import shattering
from pacgui.labs.cells import contest, with_cells
from pacgui.lessons.file import save
from pacgui.refusal import Refusal
from pacgui.scene.files.document import SceneFile, load_scene
from pacgui.scene.model import MAX_CELLS
from tests.theory.support import BOXES, TARGETS, scene_of

OFFERED = {each.name: each.points for own in BOXES.values() for each in own.arrangements}


def arranged(target, points):
    return shattering.arrange(scene_of(target), OFFERED.get(points, points))


@pytest.mark.parametrize("n", [2, 50, MAX_CELLS])
def test_the_thresholds_guarantee_does_not_depend_on_n(n):
    result = contest(with_cells(scene_of(size=100), n))
    assert result.threshold_bound == pytest.approx(log(20) / 100)
    assert result.threshold_size == 30  # 10 ln 20 = 29.96


def test_on_many_cells_the_memoriser_fails_where_the_threshold_keeps_its_guarantee():
    results = [contest(with_cells(scene_of(size=30, seed=seed), 2_000)) for seed in range(2_000)]
    memoriser = np.array([each.memoriser.true_error for each in results])
    threshold = np.array([each.threshold.true_error for each in results])
    assert memoriser.mean() == pytest.approx((1 - 1 / 2_000) ** 30 / 2, abs=0.001)  # 4 sd
    assert memoriser.min() > 0.1
    assert np.mean(threshold > 0.1) == pytest.approx(0.9**30, abs=0.018)  # 4 sd


@pytest.mark.parametrize(
    ("target", "name", "realised"),
    [
        ("rectangle", "diamond", 16),
        ("rectangle", "diagonal", 11),
        ("rectangle", "diamond_with_centre", 21),
        ("interval", "two_points", 4),
        ("interval", "three_points", 7),
        ("threshold", "one_point", 2),
        ("threshold", "two_points", 3),
    ],
)
def test_the_ready_arrangements_have_the_textbook_counts(target, name, realised):
    assert shattering.survey(arranged(target, name)).realised == realised


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("n", range(7))
def test_a_shown_box_has_width_and_holds_the_positives_and_the_forbidding_points_alone(target, n):
    for spots in np.random.default_rng(n).integers(0, 11, (6, n, 2)) / 10:
        survey = shattering.survey(arranged(target, tuple(map(tuple, spots.tolist()))))
        for labelling in survey.labellings:
            (box,) = labelling.shapes
            held = [label or i in labelling.forbidding for i, label in enumerate(labelling.labels)]
            assert box.contains(survey.points).tolist() == held
            assert labelling.forbidding or all(low < high for low, high in box.spans)


@pytest.mark.parametrize("target", TARGETS)
def test_added_points_are_apart_and_stop_at_thirty(target):
    scene = arranged(target, ())
    for _ in range(32):
        scene = shattering.add_point(scene)
    points = shattering.survey(scene).points
    assert points.shape[1] == np.unique(points, axis=1).shape[1] == 30


def test_a_moved_point_stays_within_the_square_and_keeps_its_y_on_the_line():
    for target, expected in (("rectangle", (0.0, 1.0)), ("interval", (0.0, 0.5))):
        scene = shattering.move_point(arranged(target, "one_point"), 0, (-3, 7))
        assert scene.shattering.points == (expected,)


@pytest.mark.parametrize("points", [(), "diagonal"])
def test_the_labs_are_saved_with_the_scene(tmp_path, points):
    scene = with_cells(arranged("interval", points), 777)
    save(SceneFile(scene), tmp_path / "scene.toml")
    assert load_scene(tmp_path / "scene.toml") == scene


@pytest.mark.parametrize(
    "line",
    [
        "cells.n = 1",
        "cells.n = 1_000_001",
        "cells.n = 2.5",
        "shattering.points = [0.5]",
        "shattering.points = [[0.5]]",
        "shattering.points = [[0.5, 1.1]]",
        "shattering.points = [[nan, 0.5]]",
        f"shattering.points = {[[0.5, 0.5]] * 31}",
    ],
)
def test_a_value_out_of_range_is_refused_by_its_key(tmp_path, line):
    path = tmp_path / "scene.toml"
    path.write_text(f'target = {{ kind = "threshold", at = 0.4 }}\n{line}\n')
    with pytest.raises(Refusal, match=line.split()[0] + ".*expected"):
        load_scene(path)

"""The target, the hypothesis, the error region and what is undecided stand where they should."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from pacgui.ui.canvas import line_layout
from tests.ui.meaning.reading import rounded
from tests.ui.meaning.reference import (
    INTERVAL_BOX,
    RECTANGLE_BOX,
    THRESHOLD_BOX,
    inside,
    mass,
    tightest,
)
from tests.ui.user import INTERVAL, RECTANGLE, THRESHOLD, sample

WIDEST = 'learner = "widest"\n'
POSITIVES = [[0.32, 0.4], [0.6, 0.62]]
NEGATIVES = [[0.08, 0.5], [0.93, 0.5], [0.5, 0.1], [0.5, 0.9]]
ON_LINE = [0.1, 0.42, 0.56, 0.85]
UNDER_DENSITY = line_layout.DENSITY_BASE + 0.08
OVER_DENSITY = line_layout.DENSITY_TOP - 0.03


def places(shot, boxes, points=()):
    """All over the picture, but clear of edges, markers and names."""
    steps = np.arange(0.03, 0.98, 0.02)
    axes = [
        [at for at in steps if all(np.abs(box[axis] - at).min() > 0.025 for box in boxes)]
        for axis in range(len(boxes[0]))
    ]
    if len(axes) == 1:
        return shot.clear([(x, UNDER_DENSITY) for x in axes[0]])
    grid = [(x, y) for x in axes[0][::2] for y in axes[1][::2]]
    return shot.clear([at for at in grid if all(np.hypot(*(at - p)) > 0.05 for p in points)])


def check_error_region(shot, pieces, hypothesis, points=()):
    """Returns the kinds of place that were probed, as (in f, in h)."""
    kinds, dims = set(), len(hypothesis)
    for place in places(shot, [*pieces, hypothesis], np.array(points)):
        in_f = any(inside(piece, place[:dims]) for piece in pieces)
        in_h = bool(inside(hypothesis, place[:dims]))
        tint = "error" if in_f != in_h else "hypothesis" if in_h else None
        assert (shot.tint(place), shot.hatched(place)) == (tint, in_f != in_h), place
        kinds.add((in_f, in_h))
    return kinds


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_in_the_plane_only_the_gap_between_f_and_h_is_hatched(user, shoot, dark):
    user.open(RECTANGLE, sample(placed=POSITIVES))
    if dark:
        user.do("dark")
    shot, fit = shoot(), tightest(RECTANGLE_BOX, POSITIVES)
    assert (np.median(shot.rgb) < 100) == dark
    assert len(check_error_region(shot, [RECTANGLE_BOX], fit, POSITIVES)) == 3
    assert rounded(user.text("true_error")) == mass(RECTANGLE_BOX) - mass(fit)


def test_in_the_plane_what_h_has_beyond_f_is_hatched_too(user, shoot):
    points = POSITIVES + NEGATIVES
    user.open(WIDEST, RECTANGLE, sample(placed=points))
    fit = np.array([[0.08, 0.93], [0.1, 0.9]])
    assert (False, True) in check_error_region(shoot(), [RECTANGLE_BOX], fit, points)
    assert rounded(user.text("true_error")) == mass(fit) - mass(RECTANGLE_BOX)


def test_with_no_positive_point_the_whole_target_is_hatched(user, shoot):
    user.open(RECTANGLE, sample(placed=NEGATIVES))
    empty = tightest(RECTANGLE_BOX, NEGATIVES)
    assert len(check_error_region(shoot(), [RECTANGLE_BOX], empty, NEGATIVES)) == 2


def test_a_target_of_two_boxes_is_hatched_wherever_h_differs_from_it(user, shoot):
    pieces = np.array([[[0.1, 0.4], [0.1, 0.5]], [[0.6, 0.9], [0.55, 0.9]]])
    (x, y), (second_x, second_y) = pieces.tolist()
    points = [[0.25, 0.25], [0.75, 0.75]]
    target = f'[target]\nkind = "rectangle"\nx = {x}\ny = {y}\n'
    user.open(target, f"second = {{ x = {second_x}, y = {second_y} }}\n", sample(placed=points))
    assert len(check_error_region(shoot(), pieces, np.array([[0.25, 0.75]] * 2), points)) == 4


@pytest.mark.parametrize(
    ("scene", "target", "fit"),
    [
        (INTERVAL, INTERVAL_BOX, [0.42, 0.56]),
        (WIDEST + INTERVAL, INTERVAL_BOX, [0.1, 0.85]),
        (THRESHOLD.replace("0.4", "0.25"), THRESHOLD_BOX - 0.15, [0.42, np.inf]),
    ],
    ids=["interval", "widest", "threshold"],
)
def test_on_the_line_the_error_is_hatched_under_the_density(user, shoot, scene, target, fit):
    user.open(scene, sample(placed=ON_LINE))
    shot, fit = shoot(), np.array([fit])
    assert len(check_error_region(shot, [target], fit)) == 3
    assert not any(shot.hatched((x, OVER_DENSITY)) for x in np.arange(0.05, 1, 0.05))
    assert rounded(user.text("true_error")) == abs(mass(target) - mass(fit))


def test_the_error_region_follows_a_drag_before_the_button_is_released(user, shoot):
    user.open(RECTANGLE, sample(placed=POSITIVES))
    user.press((0.8, 0.5))
    user.move((0.92, 0.5))
    target = np.array([[0.2, 0.92], [0.25, 0.75]])
    check_error_region(shoot(), [target], tightest(target, POSITIVES), POSITIVES)
    user.release((0.92, 0.5))


def line(shot, start, end):
    """Every pixel from one place to the other, along a row or a column."""
    start, end = shot.pixel(start), shot.pixel(end)
    length = (end - start).manhattanLength()
    return [start + (end - start) * (step / length) for step in range(length)]


def test_in_the_plane_f_is_solid_and_h_is_dashed_along_their_sides(user, shoot):
    user.open(RECTANGLE, sample(placed=POSITIVES))
    shot, fit = shoot(), tightest(RECTANGLE_BOX, POSITIVES)
    for box, role, stroke in ((RECTANGLE_BOX, "ink", "solid"), (fit, "hypothesis", "dashed")):
        # Corners and middles have handles and markers on them.
        xs, ys = (low + (high - low) * np.array([0.15, 0.42]) for low, high in box)
        sides = [[(x, y) for y in ys] for x in box[0]] + [[(x, y) for x in xs] for y in box[1]]
        assert [shot.stroke(role, line(shot, *side)) for side in sides] == [stroke] * 4


def test_on_the_line_f_is_solid_and_h_is_dashed_at_their_ends(user, shoot):
    user.open(INTERVAL, sample(placed=ON_LINE))
    shot = shoot()
    for x, role, stroke in (
        (0.3, "ink", "solid"),
        (0.7, "ink", "solid"),
        (0.42, "hypothesis", "dashed"),
        (0.56, "hypothesis", "dashed"),
    ):
        assert shot.stroke(role, line(shot, (x, UNDER_DENSITY), (x, OVER_DENSITY))) == stroke
    # Each has a band in its own lane, which ends where it does.
    below = QPoint(0, line_layout.BAND)
    for xs, lane, role in (
        ((0.3, 0.7), line_layout.TARGET, "ink"),
        ((0.42, 0.56), line_layout.HYPOTHESIS, "hypothesis"),
    ):
        for x in np.arange(0.05, 1, 0.04):
            assert shot.has(role, shot.pixel((x, lane)) + below, 3) == (xs[0] < x < xs[1]), x


@pytest.mark.parametrize(
    ("scene", "target", "points"),
    [
        (RECTANGLE, RECTANGLE_BOX, [*POSITIVES, *NEGATIVES, [0.86, 0.82]]),
        (INTERVAL, INTERVAL_BOX, ON_LINE),
    ],
    ids=["plane", "line"],
)
def test_a_place_is_shaded_as_undecided_if_either_label_would_fit(
    user, shoot, scene, target, points
):
    user.open(scene, sample(placed=points))
    plain = shoot()
    user.do("version_space")
    shot, points = shoot(), np.reshape(points, (len(points), -1))
    fit, negatives = tightest(target, points), points[~inside(target, points)]
    edges = [target, fit, *(np.array([each, each]).T for each in negatives)]
    kinds = set()
    for place in plain.clear(places(shot, edges, points)):
        at = place[: len(target)]
        grown = np.array([np.minimum(fit[:, 0], at), np.maximum(fit[:, 1], at)]).T
        undecided = not inside(fit, at) and not inside(grown, negatives).any()
        assert (shot.patch(place, 1) != plain.patch(place, 1)).any() == undecided, place
        if undecided and not inside(target, at):
            assert shot.tint(place) == "bound"
        kinds.add((undecided, bool(inside(target, at))))
    assert len(kinds) == 4

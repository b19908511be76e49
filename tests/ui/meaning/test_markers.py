"""Each marker says what its point is."""

import numpy as np
import pytest

from pacgui.ui.canvas import line_layout
from tests.ui.meaning.reference import (
    INTERVAL_BOX,
    RECTANGLE_BOX,
    drawn,
    inside,
    noise,
    tightest,
)
from tests.ui.user import INTERVAL, RECTANGLE, SHIFT, sample


def place_of(point):
    return (point[0], point[1] if len(point) == 2 else line_layout.POINTS)


def alone(shot, points, target):
    """The positions of the points that no other marker, name or side of the target touches."""
    gaps = np.abs(points[:, None] - points).max(axis=-1) + np.eye(len(points))
    apart = (gaps.min(axis=1) > 0.035) & (np.abs(points[..., None] - target) > 0.02).all((1, 2))
    return [i for i in np.flatnonzero(apart) if shot.clear([place_of(points[i])], 10)]


@pytest.mark.parametrize(
    ("scene", "target", "size", "seed"),
    [(RECTANGLE, RECTANGLE_BOX, 60, 1), (INTERVAL, INTERVAL_BOX, 9, 8)],
    ids=["plane", "line"],
)
def test_positive_points_are_filled_negative_ones_hollow_and_those_that_hold_h_ringed(
    user, shoot, scene, target, size, seed
):
    user.open(scene, sample(size, seed=seed))
    shot, (points, _) = shoot(), drawn(size, len(target), seed)
    fit, kinds = tightest(target, points), set()
    for point in points[alone(shot, points, target)]:
        marks = {"filled" if inside(target, point) else "hollow"}
        marks |= {"ringed"} if (point[:, None] == fit).any() else set()
        assert shot.marker(place_of(point)) == marks, point
        kinds.add(frozenset(marks))
    assert len(kinds) == 3


def test_each_of_the_four_sides_of_h_has_its_ring(user, shoot):
    holding = [(0.3, 0.5), (0.7, 0.45), (0.45, 0.33), (0.55, 0.67)]
    user.open(RECTANGLE)
    for place in [*holding, (0.5, 0.5)]:
        user.click(place)
    shot = shoot()
    assert [shot.marker(place) for place in holding] == [{"filled", "ringed"}] * 4
    assert shot.marker((0.5, 0.5)) == {"filled"}


def test_placed_points_are_diamonds_and_drawn_ones_circles(user, shoot):
    user.open(RECTANGLE, sample(30))
    placed = {(0.5, 0.5): "filled", (0.1, 0.9): "hollow"}
    for place in placed:
        user.click(place)
    shot, points = shoot(), np.vstack([drawn(30, 2)[0], list(placed)])
    for place, mark in placed.items():
        assert (shot.marker(place), shot.marker_shape(place)) == ({mark}, "diamond")
    fit = tightest(RECTANGLE_BOX, points)
    free = [i for i in alone(shot, points, np.hstack([RECTANGLE_BOX, fit])) if i < 30]
    # The hatch would be taken for part of a marker, but no point lies in it.
    assert {shot.marker_shape(tuple(point)) for point in points[free]} == {"circle"}


def test_a_label_turned_by_hand_changes_its_fill_and_gets_a_cross(user, shoot):
    user.open(INTERVAL, sample(placed=[0.1, 0.35, 0.5, 0.65]))
    turned, kept = (0.5, line_layout.POINTS), (0.1, line_layout.POINTS)
    user.click(turned, held=SHIFT)
    shot = shoot()
    assert shot.marker(turned) == {"hollow", "crossed"}
    assert shot.marker(kept) == {"hollow"}
    assert shot.marker_shape(kept) == "diamond"
    user.click(turned, held=SHIFT)
    assert shoot().marker(turned) == {"filled"}


@pytest.mark.parametrize("kind", ["one-sided", "symmetric"])
def test_under_noise_points_show_the_label_they_got_and_a_cross_if_it_is_wrong(user, shoot, kind):
    user.open(RECTANGLE, sample(70), noise(kind, 0.3))
    shot, (points, noise_draws) = shoot(), drawn(70, 2)
    clean = inside(RECTANGLE_BOX, points)
    turned, kinds = (noise_draws < 0.3) & (clean | (kind == "symmetric")), set()
    for i in alone(shot, points, RECTANGLE_BOX):
        marks = {"filled" if clean[i] != turned[i] else "hollow"}
        marks |= {"crossed"} if turned[i] else set()
        if "ringed" not in (found := shot.marker(tuple(points[i]))):  # a ring covers a cross
            assert found == marks, points[i]
            kinds.add(frozenset(marks))
    assert len(kinds) == 3 + (kind == "symmetric")

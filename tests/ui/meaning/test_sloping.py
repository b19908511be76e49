"""Half-planes and polygons: each place has the colour of what f and h say there."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from tests.classes import plain
from tests.ui.test_plane_classes import HALF_PLANE, KNOWN, PERCEPTRON, PLACED, TRIANGLE
from tests.ui.user import sample

GRID = list(product(np.arange(0.04, 0.98, 0.03), repeat=2))
CORNERS = [(0.15, 0.2), (0.9, 0.3), (0.45, 0.85)]


def height(line, place):
    a, b, c = line
    return (a * place[0] + b * place[1] + c) / np.hypot(a, b)


def depth(corners, place):
    """The distance inside a polygon; negative outside."""
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return min(plain.turn(p, q, place) / np.hypot(*np.subtract(q, p)) for p, q in edges)


def above_target(place):
    return height((-0.5, 0.8, -0.11), place)


def check_regions(shot, f, h, avoided):
    kinds = set()
    for place in shot.clear(GRID):
        crowded = min(np.hypot(*np.subtract(avoided, place).T)) < 0.06
        if min(abs(f(place)), abs(h(place))) > 0.03 and not crowded:
            in_f, in_h = f(place) > 0, h(place) > 0
            tint = "error" if in_f != in_h else "hypothesis" if in_h else None
            assert (shot.tint(place), shot.hatched(place)) == (tint, in_f != in_h), place
            kinds.add((in_f, in_h))
    return kinds


def test_both_wedges_between_two_lines_are_hatched(user, shoot):
    points = [(0.51, 0.48), (0.49, 0.43)]
    user.open(HALF_PLANE, sample(placed=[list(each) for each in points]))
    bisector = (0.02, 0.05, -0.02 * 0.5 - 0.05 * 0.455)
    shot = shoot()
    margin = np.hypot(0.02, 0.05) / 2

    def h(place):  # the margin has a tint of its own
        return np.sign(at := height(bisector, place)) * max(0, abs(at) - margin)

    assert len(check_regions(shot, above_target, h, [*points, (0.46, 0.52)])) == 4


def test_the_margin_is_a_band_out_to_the_points_that_are_ringed(user, shoot):
    user.open(HALF_PLANE, PLACED)
    shot, known = shoot(), KNOWN["max_margin"]
    line = (*known["normal"], known["offset"])
    for point in KNOWN["placed"]:
        distance = abs(height(line, point))
        if not known["margin"] + 1e-9 < distance < known["margin"] + 0.02:
            ringed = shot.has("hypothesis", shot.pixel(tuple(point)) + QPoint(0, -10), 1)
            assert ringed == (distance < known["margin"] + 1e-9), point
    for place in shot.clear([(x, 0.02 + 0.625 * x) for x in (0.2, 0.3, 0.42, 0.75)]):
        assert -known["margin"] < height(line, place) < -0.03
        assert shot.tint(place) == "hypothesis"
    assert shot.tint((0.85, 0.3)) is None


def test_only_the_rim_between_a_polygon_and_the_hull_is_hatched(user, shoot):
    inner = [(0.33, 0.33), (0.66, 0.37), (0.47, 0.66)]
    user.open(TRIANGLE, sample(placed=[list(each) for each in inner]))
    kinds = check_regions(
        shoot(), lambda at: depth(CORNERS, at), lambda at: depth(inner, at), inner
    )
    assert kinds == {(False, False), (True, False), (True, True)}


def test_a_step_of_the_perceptron_rings_the_wrong_point_and_adds_it_to_w(user, shoot):
    history = np.array(plain.perceptron(KNOWN["placed"], [True] * 4 + [False] * 4))
    user.open(PERCEPTRON, "stop_after = 2\n", HALF_PLANE, PLACED)
    shot, update = shoot(), history[3] - history[2]
    wrong = tuple(update[1:] * update[0])
    assert shot.has("error", shot.pixel(wrong) + QPoint(13, 0), 1)
    assert {"wrong point", "w", "update", "next w"} <= {word.text for word in shot.words}
    marks = {mark.name: mark for mark in user.session.shown.marks(user.canvas.frame.shown)}
    ways = [np.diff(marks[name].points, axis=0)[0] for name in ("w", "update", "next w")]
    scale = np.linalg.norm(ways[1]) / np.linalg.norm(update[1:])
    assert ways == pytest.approx(scale * np.array([history[2, 1:], update[1:], history[3, 1:]]))
    assert shot.has("test", tuple(np.mean(marks["next w"].points, axis=0)))


@pytest.mark.parametrize("target", [HALF_PLANE, TRIANGLE], ids=["line", "polygon"])
def test_dust_is_dark_inside_the_target_alone(user, shoot, target):
    user.open(target, sample(40_000))
    user.do("hide_target")
    shot = shoot()
    for place, inside in (((0.4, 0.7), True), ((0.8, 0.1), False)):
        assert (shot.darkness(place, 8) > 0.7) == inside

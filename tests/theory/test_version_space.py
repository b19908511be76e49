from itertools import product
from math import inf, nextafter

import numpy as np
import pytest

from pacgui.theory.classes.boxes.version_space import holding, reachable
from pacgui.theory.geometry.boxes import Box
from tests.theory.support import BOXES, INTERVAL, RECTANGLE, THRESHOLD

each_class = pytest.mark.parametrize("concept_class", BOXES.values(), ids=BOXES)


def tightest(concept_class, positives):
    if not positives.size:
        return Box.nothing(concept_class.dims)
    high = (inf,) if concept_class == THRESHOLD else tuple(positives.max(axis=1).tolist())
    return Box(tuple(positives.min(axis=1).tolist()), high)


def samples(concept_class, count):
    """On a coarse grid, so with many ties. Some have no positive point, some no negative one."""
    rng = np.random.default_rng(1)
    for _ in range(count):
        points = rng.integers(0, 9, (concept_class.dims, rng.integers(0, 22))).astype(float)
        yield (
            points,
            tightest(concept_class, rng.integers(0, 9, (concept_class.dims, 2))).contains(points),
        )


@each_class
def test_a_point_is_reachable_when_the_fit_with_it_holds_no_negative(concept_class):
    # Between the grid's lines, since the definition does not ask about the boxes' own edges.
    probes = np.array(list(product(np.arange(-0.5, 9), repeat=concept_class.dims))).T
    for points, labels in samples(concept_class, 120):
        positives, negatives = points[:, labels], points[:, ~labels]
        found = np.zeros(probes.shape[1], bool)
        for box in reachable(
            concept_class.concept.sides, tightest(concept_class, positives), points, labels
        ):
            found |= box.contains(probes)
        assert found.tolist() == [
            not tightest(concept_class, np.column_stack([positives, probe]))
            .contains(negatives)
            .any()
            for probe in probes.T
        ]


def test_nothing_is_reachable_when_no_box_is_consistent():
    points, labels = np.array([[1.0, 2, 3]]), np.array([True, False, True])
    assert reachable(INTERVAL.concept.sides, Box((1.0,), (3.0,)), points, labels) == []


@each_class
def test_the_points_that_hold_the_tightest_fit_give_it_by_themselves(concept_class):
    for points, labels in samples(concept_class, 60):
        fit = tightest(concept_class, points[:, labels])
        holders = holding(concept_class.concept.sides, fit, points, labels)
        assert labels[holders].all()
        assert len(holders) <= concept_class.vc_dimension
        assert tightest(concept_class, points[:, holders]) == fit


def test_a_wide_box_is_held_by_the_negatives_that_touch_it():
    points = np.array([(5, 5), (8, 20), (8, 5), (5, 1), (0, 0)], float).T
    box = Box((-inf, nextafter(1, inf)), (nextafter(8, -inf), inf))
    assert holding(RECTANGLE.concept.sides, box, points, np.arange(5) == 0).tolist() == [1, 3]
    lower = Box(box.low, (box.high[0], 10))
    assert holding(RECTANGLE.concept.sides, lower, points, np.arange(5) == 0).tolist() == [2, 3]

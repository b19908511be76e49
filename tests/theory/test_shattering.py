from itertools import combinations_with_replacement, product
from math import inf

import numpy as np
import pytest

from pacgui.labs.shattering import labellings
from tests.theory.support import BOXES, THRESHOLD

each_class = pytest.mark.parametrize("concept_class", BOXES.values(), ids=BOXES)


def by_trying_every_box(concept_class, points):
    """For whole coordinates from 0 to 4; a box at 5 holds nothing."""
    ends = range(6)
    spans = list(combinations_with_replacement(ends, 2))
    spans = [(at, inf) for at in ends] if concept_class == THRESHOLD else spans
    return {
        tuple(all(a <= x <= b for x, (a, b) in zip(point, box, strict=True)) for point in points.T)
        for box in product(spans, repeat=concept_class.dims)
    }


@each_class
@pytest.mark.parametrize("n", range(7))
def test_the_realisable_labellings_are_those_that_some_box_gives(concept_class, n):
    rng = np.random.default_rng(n)
    for points in rng.integers(0, 5, (8, concept_class.dims, n)).astype(float):
        found = labellings(concept_class, points)
        assert sorted(each.labels for each in found) == list(product((False, True), repeat=n))
        realisable = {each.labels for each in found if each.realisable}
        assert realisable == by_trying_every_box(concept_class, points)


@each_class
def test_a_forbidding_point_is_a_negative_in_every_box_around_the_positives(concept_class):
    points = np.random.default_rng(3).integers(0, 5, (concept_class.dims, 6)).astype(float)
    possible = np.array(list(by_trying_every_box(concept_class, points)))
    for each in labellings(concept_class, points):
        labels = np.array(each.labels)
        always = possible[possible[:, labels].all(axis=1)].all(axis=0)
        assert each.forbidding == tuple(np.flatnonzero(always & ~labels))


@each_class
def test_one_point_more_than_the_vc_dimension_is_never_shattered(concept_class):
    for points in np.random.default_rng(4).random(
        (100, concept_class.dims, concept_class.vc_dimension + 1)
    ):
        assert not all(each.realisable for each in labellings(concept_class, points))

from itertools import combinations_with_replacement, product
from math import inf, nextafter

import numpy as np
import pytest

from pacgui.theory.geometry.boxes import Box
from tests.theory.support import BOX_LEARNERS, BOXES, INTERVAL, RECTANGLE, THRESHOLD

each_class = pytest.mark.parametrize("concept_class", BOXES.values(), ids=BOXES)
each_learner = pytest.mark.parametrize("learner", BOX_LEARNERS)


def fit(learner, concept_class, points, labels):
    points = np.array(points, float).reshape(concept_class.dims, 1, -1)
    return concept_class.learner(learner).fit(points, np.array(labels, bool)[None])[0]


def mistakes(box, points, labels):
    return int((box.contains(points) != labels).sum())


def fewest_by_trying_every_box(concept_class, points, labels):
    slabs = []
    for values in points:
        ends = combinations_with_replacement(np.unique(values), 2)
        slabs.append(
            np.array(
                [(values >= a) & ((values <= b) | (concept_class == THRESHOLD)) for a, b in ends]
            )
        )
    held = slabs[0] if concept_class.dims == 1 else slabs[0][:, None] & slabs[1]
    return min(labels.sum(), (held != labels).sum(axis=-1).min())


def realisable(concept_class, samples=60, m=14):
    """Small samples on a coarse grid, so with many ties."""
    points = np.random.default_rng(4).integers(0, 9, (concept_class.dims, samples, m)).astype(float)
    target = Box(
        (3.0,) * concept_class.dims,
        (inf if concept_class == THRESHOLD else 6.0,) * concept_class.dims,
    )
    return points, target.contains(points)


@each_class
@pytest.mark.parametrize("values", [2, 5, 1000])
@pytest.mark.parametrize("m", [1, 3, 9, 22])
def test_fewest_mistakes_does_as_well_as_trying_every_box(concept_class, values, m):
    rng = np.random.default_rng(m)
    points = rng.integers(0, values, (concept_class.dims, 30, m)).astype(float)
    labels = rng.random((30, m)) < rng.random((30, 1))
    boxes = concept_class.learner("fewest-mistakes").fit(points, labels)
    for i in range(30):
        best = fewest_by_trying_every_box(concept_class, points[:, i], labels[i])
        assert mistakes(boxes[i], points[:, i], labels[i]) == best


@each_class
@each_learner
@pytest.mark.parametrize("m", [0, 3])
def test_no_positive_point_gives_the_empty_hypothesis(concept_class, learner, m):
    assert fit(learner, concept_class, np.ones((concept_class.dims, m)), [False] * m).empty


@each_class
def test_no_side_of_the_widest_fit_can_move_any_further(concept_class):
    points, labels = realisable(concept_class)
    boxes = concept_class.learner("widest").fit(points, labels)
    for i, side in product(np.flatnonzero(~boxes.empty), concept_class.concept.sides):
        outwards = inf if side.upper else -inf
        further = boxes[i].with_edge(side, nextafter(boxes[i].edge(side), outwards))
        assert boxes[i].edge(side) == outwards or mistakes(further, points[:, i], labels[i])


def test_the_widest_rectangle_grows_along_x_first():
    box = fit("widest", RECTANGLE, [[0, 1], [0, 1]], [1, 0])
    assert box == Box((-inf, -inf), (inf, nextafter(1, 0)))


def test_the_middle_fit_halves_a_gap_and_keeps_an_open_side_tight():
    box = fit("middle", INTERVAL, [1, 3, 4], [0, 1, 1])
    assert box.spans[0] == pytest.approx((2, 4))
    assert fit("middle", THRESHOLD, [1, 3], [0, 1]).spans[0] == pytest.approx((2, inf))


def test_the_middle_fit_parts_neighbouring_floats():
    assert fit("middle", THRESHOLD, [1, nextafter(1, 2)], [0, 1]).low == (nextafter(1, 2),)


@pytest.mark.parametrize("learner", ["widest", "middle"])
def test_an_inconsistent_sample_leaves_the_tightest_fit(learner):
    assert fit(learner, INTERVAL, [0, 1, 2, 3], [0, 1, 0, 1]) == Box((1,), (3,))


@each_class
def test_the_path_is_the_tightest_fit_to_each_beginning_of_the_sample(concept_class):
    points, labels = realisable(concept_class, 1, 40)
    sizes = np.array([0, 1, 2, 2, 5, 17, 33])
    path = concept_class.learner("tightest").path(points[:, 0], labels[0], sizes)
    for i, m in enumerate(sizes):
        assert path[i] == fit("tightest", concept_class, points[:, 0, :m], labels[0, :m])


@pytest.mark.parametrize(
    ("points", "realised"),
    [
        ([[0, 1, 0, -1], [1, 0, -1, 0]], 16),
        ([[0, 1, 2, 3], [0, 1, 2, 3]], 11),
        ([[0, 1, 0, -1, 0], [1, 0, -1, 0, 0]], 21),
    ],
    ids=["diamond", "diagonal", "diamond with its centre"],
)
def test_rectangles_realise_the_known_number_of_labellings(points, realised):
    labellings = product((False, True), repeat=len(points[0]))
    wrong = [
        mistakes(fit("tightest", RECTANGLE, points, y), np.array(points), y) for y in labellings
    ]
    assert wrong.count(0) == realised

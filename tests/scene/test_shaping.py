import numpy as np
import pytest

from pacgui.scene.checks import check
from pacgui.scene.distributions import Bell, Clusters, Grid, Uniform, levels, mixture
from pacgui.scene.edits.brush import Stroke
from pacgui.scene.edits.clusters import (
    MAX_CLUSTERS,
    add_cluster,
    footprint,
    movable_parts,
    move_cluster,
    remove_cluster,
    with_clusters,
)
from pacgui.theory.geometry.boxes import Box
from tests.theory.support import PAINTING, every_family, scene_of


def stroked(scene, *path, erasing=False):
    stroke = Stroke(scene, erasing)
    for point in path:
        scene = stroke.to(scene, point)
    check(scene)
    return scene


def mass(scene, low, high):
    return mixture(scene.distribution, len(low)).mass(Box(low, high))


def test_a_quick_stroke_paints_all_of_its_way_and_nothing_else():
    scene = stroked(scene_of(), (0.2, 0.3), (0.8, 0.3))
    assert mass(scene, (0.11, 0.21), (0.89, 0.39)) == pytest.approx(1)
    assert mass(scene, (0.4, 0.21), (0.6, 0.39)) > 0.25


def test_each_stroke_adds_one_coat_up_to_nine():
    scene, tops = scene_of(), []
    for _ in range(4):
        scene = stroked(scene, (0.4, 0.5), (0.6, 0.5), (0.4, 0.5))
        tops.append(levels(scene.distribution, 2).max())
    assert tops == [3, 6, 9, 9]


def test_the_eraser_makes_a_hole_in_an_even_coat():
    scene = stroked(scene_of(), (0.3, 0.7), erasing=True)
    assert mass(scene, (0.27, 0.67), (0.33, 0.73)) == pytest.approx(0)
    assert mass(scene, (0.5, 0), (1, 0.5)) == pytest.approx(0.25, abs=0.01)


def test_the_last_paint_cannot_be_erased():
    dab = stroked(scene_of(), (0.5, 0.5))
    assert stroked(dab, (0.5, 0.5), erasing=True) == dab


def test_on_the_line_a_stroke_draws_the_density():
    scene = stroked(scene_of("interval"), (0, 0), (1, 1))
    assert mass(scene, (0,), (0.5,)) == pytest.approx(0.25, abs=0.01)  # the triangle's


def test_painting_with_the_sample_in_view_is_recorded():
    assert stroked(scene_of(size=5), (0.5, 0.5)).sample.distribution_edited
    assert not stroked(scene_of(size=0), (0.5, 0.5)).sample.distribution_edited


@pytest.mark.parametrize("target", ["interval", "rectangle"])
def test_a_dab_shows_on_a_painting_with_few_cells(target):
    scene = scene_of(target, distribution=PAINTING)
    before, after = (
        mass(each, *(corner[: scene.dims] for corner in ((0, 0), (0.25, 0.33))))
        for each in (scene, stroked(scene, (0.03, 0.3)))
    )
    assert after > before + 1e-6


@pytest.mark.parametrize("spec", [Uniform(), Grid(), PAINTING])
def test_what_has_no_clusters_is_replaced_by_some(spec):
    scene = scene_of(distribution=spec)
    assert movable_parts(scene) == ()
    assert with_clusters(scene).distribution == Clusters()


@pytest.mark.parametrize("index", range(4))
def test_a_cluster_of_any_family_follows_its_box_and_the_others_stay(index):
    scene = scene_of(distribution=every_family(2))
    before = movable_parts(scene)
    spans = np.array(footprint(before[index]).spans) * 0.5 + 0.1
    moved = move_cluster(scene, index, Box(*map(tuple, spans.T.tolist())))
    check(moved)
    after = movable_parts(moved)
    assert np.array(footprint(after[index]).spans) == pytest.approx(spans)
    assert after[:index] + after[index + 1 :] == before[:index] + before[index + 1 :]


def test_a_cluster_cannot_be_squeezed_to_nothing():
    check(move_cluster(scene_of(distribution=Bell()), 0, Box((0.5, 0.5), (0.5, 0.5))))


def test_clusters_are_added_up_to_the_limit_and_the_last_one_stays():
    scene = scene_of("interval", distribution=Bell())
    for _ in range(MAX_CLUSTERS + 2):
        scene = add_cluster(scene, (0.3,))
    check(scene)
    assert len(movable_parts(scene)) == MAX_CLUSTERS
    for _ in range(MAX_CLUSTERS + 2):
        scene = remove_cluster(scene, 0)
    assert [part.x.mean for part in movable_parts(scene)] == [0.3]

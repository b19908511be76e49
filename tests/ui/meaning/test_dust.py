"""Above 2,000 points in view, a grain of dust is dark if its point is positive."""

import numpy as np
from scipy.spatial import KDTree

from pacgui.ui.canvas import line_layout
from tests.ui.meaning.probe import colour
from tests.ui.meaning.reference import RECTANGLE_BOX, drawn, inside, noise
from tests.ui.user import INTERVAL, RECTANGLE, sample

SIZE = 3_000
POINTS, LUCK = drawn(SIZE, 2)
CLEAN = inside(RECTANGLE_BOX, POINTS)


def grains(shot, target=RECTANGLE_BOX):
    """The positions of the points that have a grain to themselves, with nothing drawn over it."""
    gaps = KDTree(POINTS).query(POINTS, 2, p=np.inf)[0][:, 1]
    off_sides = (np.abs(POINTS[..., None] - target) > 0.035).all(axis=(1, 2))
    return [i for i in np.flatnonzero((gaps > 0.012) & off_sides) if shot.clear([tuple(POINTS[i])])]


def check_labels(shot, labels, which):
    darkness = np.array([shot.darkness(tuple(point)) for point in POINTS[which]])
    labels = labels[which]
    assert min(labels.sum(), (~labels).sum()) > 30
    assert darkness[labels].min() > 0.75
    assert 0.2 < darkness[~labels].min() <= darkness[~labels].max() < 0.55


def test_dust_is_dark_inside_the_target_and_pale_outside(user, shoot):
    user.open(RECTANGLE, sample(SIZE))
    shot = shoot()
    check_labels(shot, CLEAN, grains(shot))


def test_dust_takes_its_new_labels_while_the_target_is_dragged(user, shoot):
    user.open(RECTANGLE, sample(SIZE))
    shoot()  # so that there is an old picture to be tempted by
    user.press((0.8, 0.5))
    user.move((0.5, 0.5))
    shot, target = shoot(), np.array([[0.2, 0.5], [0.25, 0.75]])
    check_labels(shot, inside(target, POINTS), grains(shot, target))
    user.release((0.5, 0.5))


def test_grains_that_noise_has_turned_have_the_colour_of_the_cross(user, shoot):
    user.open(RECTANGLE, sample(SIZE), noise("one-sided", 0.3))
    shot, turned = shoot(), CLEAN & (LUCK < 0.3)
    which = grains(shot)
    assert turned[which].sum() > 10
    for i in which:
        patch = shot.patch(tuple(POINTS[i]), 1).reshape(-1, 3)
        grain = patch[patch.sum(axis=1).argmin()]
        assert (np.linalg.norm(grain - colour("guess")) < 60) == turned[i], POINTS[i]
    check_labels(shot, CLEAN, [i for i in which if not turned[i]])


def test_with_the_target_hidden_dust_shows_the_noisy_labels_and_not_which_are_wrong(user, shoot):
    guess = '[guess]\nkind = "rectangle"\nx = [0.2, 0.8]\ny = [0.25, 0.75]\n'
    user.open(RECTANGLE, guess, sample(SIZE), noise("symmetric", 0.3))
    shoot()
    user.do("hide_target")
    shot = shoot()
    check_labels(shot, CLEAN ^ (LUCK < 0.3), grains(shot))


def test_dust_has_the_labels_of_a_table_and_not_those_of_the_target(user, shoot):
    rows = [(x, y) for x in range(20) for y in range(20)]
    positive = inside(np.array([[3, 11], [8, 16]]), rows)
    lines = [f"{x},{y},{label}\n" for (x, y), label in zip(rows, positive, strict=True)]
    user.file("a,b,kind\n" + "".join(lines), "rows.csv")
    user.open(
        '[target]\nkind = "rectangle"\nx = [8, 18]\ny = [1, 10]\n',
        '[distribution]\nkind = "table"\nfile = "rows.csv"\nx = "a"\ny = "b"\n',
        'label = "kind"\npositive = "True"\n',
        sample(9_000),
    )
    shot = shoot()
    # The sides of h run through the outermost positive rows.
    free = shot.clear([(x, y) for x, y in rows if x not in (3, 11) and y not in (8, 16)])
    darkness = np.array([shot.darkness(row) for row in free])
    labels = positive[[rows.index(row) for row in free]]
    assert darkness[labels].min() > darkness[~labels].max() + 0.05


def test_on_the_line_dust_is_dark_within_the_target(user, shoot):
    user.open(INTERVAL, sample(20_000))
    shot = shoot()
    for x in np.arange(0.05, 1, 0.1):
        darkness = shot.darkness((x, line_layout.POINTS + line_layout.POINTS_SPREAD / 2), 4)
        assert darkness > 0.5 if 0.3 < x < 0.7 else 0.1 < darkness < 0.4, x

"""While the target is hidden, the window tells no more of it than the labels do."""

import numpy as np
import pytest

from tests.ui.meaning.reference import RECTANGLE_BOX, drawn, inside, noise
from tests.ui.user import INTERVAL, RECTANGLE, sample


@pytest.mark.parametrize(
    ("targets", "points"),
    [
        ((RECTANGLE, RECTANGLE.replace("0.8", "0.65")), [[0.3, 0.4], [0.6, 0.6], [0.9, 0.5]]),
        ((INTERVAL, INTERVAL.replace("0.7", "0.8")), [0.1, 0.4, 0.6, 0.9]),
    ],
    ids=["plane", "line"],
)
def test_two_hidden_targets_that_give_the_same_labels_look_the_same(user, shoot, targets, points):
    user.do("strips", "version_space")
    hidden, revealed = [], []
    for target in targets:
        user.open(target, sample(placed=points))
        revealed.append(user.picture())
        user.key("H")
        shot = shoot()
        assert not any(shot.mask(role).any() for role in ("error", "hypothesis", "test", "bound"))
        hidden.append(user.picture(user.window))
        user.key("H")
    assert not np.array_equal(*revealed)
    assert np.array_equal(*hidden)


def test_a_hidden_target_leaves_the_noisy_labels_without_their_crosses(user, shoot):
    user.open(RECTANGLE, sample(20), noise("symmetric", 0.3))
    user.key("H")
    shot, (points, noise_draws) = shoot(), drawn(20, 2)
    labels = inside(RECTANGLE_BOX, points) != (noise_draws < 0.3)
    assert (noise_draws < 0.3).sum() > 3
    marks = [shot.marker(tuple(point)) for point in points]
    assert marks == [{"filled" if label else "hollow"} for label in labels]

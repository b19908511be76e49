"""What of a scene was made by hand, and would take a while to make again."""

from collections.abc import Sequence

from pacgui.scene.distributions import Painting, Parts
from pacgui.scene.model import Scene, Shattering


def has_new_distribution(scene: Scene, kept: Sequence[Scene]) -> bool:
    """Whether it has a painting or clusters that none of the `kept` scenes has."""
    spec = scene.distribution
    return isinstance(spec, Painting | Parts) and all(spec != each.distribution for each in kept)


def has_new_points(scene: Scene, kept: Sequence[Scene]) -> bool:
    """The same for placed points, in the sample or on the board for shattering."""
    placed = [(), *(each.sample.placed for each in kept)]
    boards = [Shattering(), *(each.shattering for each in kept)]
    return scene.sample.placed not in placed or scene.shattering not in boards

from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from pacgui.scene.distributions import Uniform, mixture
from pacgui.theory.geometry.boxes import Box
from pacgui.theory.labellers import TargetLabels

corners = st.tuples(st.integers(0, 2), st.integers(0, 2))
boxes = st.builds(Box.spanning, corners, corners)
HALVES = np.array(list(product(np.arange(5) / 2, repeat=2))).T


@given(boxes, boxes)
def test_two_pieces_are_in_the_class_exactly_when_their_union_fills_its_bounding_box(first, second):
    # With whole-number sides, any gap shows at a point with half-number coordinates.
    target = TargetLabels((first, second), mixture(Uniform(), 2))
    inside = HALVES[:, target.contains(HALVES)]
    hull = Box(tuple(inside.min(axis=1)), tuple(inside.max(axis=1)))
    filled = hull.contains(HALVES).sum() == inside.shape[1]
    assert target.whole == (hull if filled else None)

"""Sorting samples on the line."""

import numpy as np

from pacgui.theory.ordering import in_order


def test_each_sample_is_sorted_with_its_labels_and_only_once():
    x, labels = in_order(np.array([[1.0, 2, 3], [6, 4, 5]]), np.array([[0, 1, 0], [1, 0, 0]]))
    assert (x.tolist(), labels.tolist()) == ([[1, 2, 3], [4, 5, 6]], [[0, 1, 0], [0, 0, 1]])
    assert in_order(x, labels)[0] is x

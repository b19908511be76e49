"""Sorting samples on the line."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacgui.theory.arrays import Floats


def in_order(x: Floats, *others: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    """All of shape (samples, m), with each sample in the order of its x. Quick if it already is."""
    if (x[:, 1:] >= x[:, :-1]).all():
        return x, *others
    order = np.argsort(x) + x.shape[1] * np.arange(len(x))[:, None]
    return tuple(each.take(order) for each in (x, *others))

"""Counting and picking among the fits of a nested class, which are unions of intervals."""

import numpy as np
from numpy.typing import NDArray

from pacgui.theory.arrays import Bools, Floats, Ints
from pacgui.theory.geometry.boxes import Boxes
from pacgui.theory.geometry.regions import Regions
from pacgui.theory.geometry.unions import BoxUnions
from pacgui.theory.ordering import in_order


def mistakes_on(fits: Regions, points: Floats, labels: Bools) -> Ints:
    """For each k and each sample of a `Family`, the mistakes of its fit on these other points.

    A fit errs on every positive point, less those in its intervals, plus the negative ones there.
    """
    assert isinstance(fits, BoxUnions)
    samples, size = labels.shape
    x, labels = in_order(points[0], labels)
    places = _pairs(np.arange(samples).repeat(size), x.ravel())
    balance = np.append(0, (1 - 2 * labels).cumsum())
    first = places.searchsorted(_pairs(fits.owners % samples, fits.boxes.low[0]), "left")
    last = places.searchsorted(_pairs(fits.owners % samples, fits.boxes.high[0]), "right")
    inside = fits.sums(balance[last] - balance[first]).astype(np.int64)
    return np.asarray(labels.sum(axis=1) + inside.reshape(-1, samples))


def picked(fits: Regions, ks: Ints) -> Regions:
    """Of a `Family`, each sample's fit at its own k."""
    assert isinstance(fits, BoxUnions)
    below, samples = np.divmod(fits.owners, len(ks))
    kept = np.flatnonzero(below + 1 == ks[samples])
    kept = kept[np.argsort(samples[kept], kind="stable")]
    boxes = Boxes(fits.boxes.low[:, kept], fits.boxes.high[:, kept])
    return BoxUnions(boxes, samples[kept], len(ks))


def _pairs(samples: Ints, x: Floats) -> NDArray[np.complex128]:
    """NumPy orders complex numbers by their real part first, so one search serves all samples."""
    return np.column_stack([samples, x]).view(np.complex128)[:, 0]

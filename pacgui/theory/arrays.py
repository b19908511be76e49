"""Array types. Points are stored axis first: `points[0]` holds every x."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
# Corners and directions in the plane are x + iy, so that one array operation moves both.
Vectors = NDArray[np.complex128]
Point = tuple[float, ...]


def vectors(points: Floats) -> Vectors:
    return np.asarray(points[0] + 1j * points[1])


def cross(a: Vectors, b: Vectors) -> Floats:
    """Positive where b points to the left of a."""
    return a.real * b.imag - a.imag * b.real

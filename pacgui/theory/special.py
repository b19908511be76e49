"""SciPy's special functions, loaded without the parts of NumPy that they never use.

SciPy copies every name that NumPy lists, which loads NumPy's Fortran compiler front end and its
tools for tests, and takes a tenth of the app's start. So the lists are shorter for that moment.
Import from `scipy.special` again once the benchmark `start` is no worse for it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

_UNUSED = {"ctypeslib", "f2py", "ma", "polynomial", "testing"}


@contextmanager
def _shorter_lists() -> Iterator[None]:
    own = vars(np)
    whole: dict[str, Any] = {
        name: own[name] for name in ("__all__", "__numpy_submodules__") if name in own
    }
    own.update({name: type(names)(set(names) - _UNUSED) for name, names in whole.items()})
    try:
        yield
    finally:
        own.update(whole)


with _shorter_lists():
    from scipy.special import (
        betainc,
        betaincc,
        betainccinv,
        betaincinv,
        gammaincc,
        gammainccinv,
        gammaln,
        ndtr,
        ndtri,
        owens_t,
        xlog1py,
        xlogy,
    )

__all__ = [
    "betainc", "betaincc", "betainccinv", "betaincinv", "gammaincc", "gammainccinv", "gammaln",
    "ndtr", "ndtri", "owens_t", "xlog1py", "xlogy",
]  # fmt: skip

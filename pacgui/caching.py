"""`cached_property`, without the lock that Python 3.11 shares among all instances of a class.

With that lock, the window would wait for a thread that works out the same property of another
object, such as a slow learner's result. Remove this when the project requires Python 3.12.
"""

import functools
from contextlib import nullcontext
from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property  # noqa: TID251
else:

    class cached_property(functools.cached_property):  # noqa: TID251
        def __init__(self, function):
            super().__init__(function)
            self.lock = nullcontext()

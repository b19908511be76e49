"""The boxes whose sides lie on a grid, and a sum over each of them from one table of running sums.

Along an axis, the n + 1 lines make 2n + 3 slots: slot 2i + 1 is line i itself, and the even slots
are what lies between the lines, below the first and above the last. Boxes are closed, so one from
line a to line b covers the slots from 2a + 1 to 2b + 1.
"""

from dataclasses import dataclass
from math import ceil, floor, inf, log10
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacgui.caching import cached_property
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.geometry.boxes import Box, Boxes

_UNIT = 0.0, 1.0
_DIGITS = 14  # of a line that lies in a table's range
_TIE = 1e-9  # so that two sides that are both halfway between lines go the same way


def box_count(n: int, dims: int, rays: bool) -> int:
    """With the empty set."""
    return int((n + 1 if rays else n * (n + 1) // 2) ** dims + 1)


@dataclass(frozen=True)
class BoxGrid:
    """Box 0 is the empty set. The others have each lower side on a line before the upper one."""

    n: int
    area: Box
    rays: bool = False  # the boxes have no upper side

    @property
    def dims(self) -> int:
        return len(self.area.low)

    def __len__(self) -> int:
        return box_count(self.n, self.dims, self.rays)

    @cached_property
    def lines(self) -> Floats:
        """Of shape (axes, n + 1)."""
        return np.array([_lines(self.n, span) for span in self.area.spans])

    @cached_property
    def boxes(self) -> Boxes:
        chosen = np.indices((len(self._spans[0]),) * self.dims).reshape(self.dims, -1)
        ends = np.pad(self.lines, ((0, 0), (0, 1)), constant_values=inf)
        low, high = (np.take_along_axis(ends, side[chosen], axis=1) for side in self._spans)
        return Boxes.joined([Box.nothing(self.dims).batch, Boxes(low, high)])

    @cached_property
    def cell_counts(self) -> Ints:
        """The size of each box."""
        first, last = self._spans
        widths = last - first
        return np.append(0, widths if self.dims == 1 else np.outer(widths, widths))

    @cached_property
    def slots(self) -> Boxes:
        """As boxes, in the order of `slots_of`."""
        ends = np.repeat(self.lines, 2, axis=1)
        low = np.pad(ends, ((0, 0), (1, 0)), constant_values=-inf)
        high = np.pad(ends, ((0, 0), (0, 1)), constant_values=inf)
        low[:, 2::2] = np.nextafter(self.lines, inf)
        high[:, :-1:2] = np.nextafter(self.lines, -inf)
        chosen = np.indices((self._width,) * self.dims).reshape(self.dims, -1)
        return Boxes(*(np.take_along_axis(side, chosen, axis=1) for side in (low, high)))

    @property
    def slot_count(self) -> int:
        return int(self._width**self.dims)

    def slots_of(self, points: Floats) -> Ints:
        found: Any = None
        for values, lines in zip(points, self.lines, strict=True):
            # Arithmetic finds a line next to the point, and comparing with it decides exactly.
            place = (values - lines[0]) * (self.n / (lines[-1] - lines[0])) + 0.5
            slot = place.clip(0, self.n, out=place).astype(np.int64)
            line = lines.take(slot)
            slot *= 2
            slot += (values >= line).view(np.int8) + (values > line).view(np.int8)
            found = slot if found is None else found * self._width + slot
        return np.asarray(found)

    def sums(self, weights: NDArray[Any]) -> NDArray[Any]:
        """From weights of shape (slots, samples), the weight of each box: (boxes, samples)."""
        samples, (first, last) = weights.shape[1], self._spans
        table = weights.reshape(*(self._width,) * self.dims, samples)
        for axis in range(self.dims):
            running = table.cumsum(axis, dtype=weights.dtype)
            table = running.take(2 * last + 1, axis, mode="clip")
            table -= running.take(2 * first, axis)
        return np.concatenate([np.zeros_like(weights[:1]), table.reshape(-1, samples)])

    def has(self, box: Box) -> bool:
        return box.empty or self.nearest(box) == box

    def nearest(self, box: Box) -> Box:
        """With each side on the nearest line, and at least one cell between two of them."""
        spans = []
        for span, lines in zip(box.spans, self.lines, strict=True):
            step = (lines[-1] - lines[0]) / self.n
            low, high = (min(max((end - lines[0]) / step, 0), self.n) for end in span)
            first, last = (floor(end + 0.5 + _TIE) for end in (low, high))
            if first == last and not self.rays:
                first = min(floor((low + high) / 2), self.n - 1)
                last = first + 1
            spans.append((float(lines[first]), inf if self.rays else float(lines[last])))
        return Box.of(*spans)

    @property
    def _width(self) -> int:
        return 2 * self.n + 3

    @cached_property
    def _spans(self) -> tuple[Ints, Ints]:
        """Along one axis, the lines of the lower and the upper sides. Line n + 1 is at infinity."""
        if self.rays:
            return np.arange(self.n + 1), np.full(self.n + 1, self.n + 1)
        first, last = np.triu_indices(self.n + 1, 1)
        return first, last


def _lines(n: int, span: tuple[float, float]) -> Floats:
    shares = np.arange(n + 1) / n
    if span == _UNIT:
        return shares
    low, high = span
    largest = max(abs(low), abs(high))
    if high - low <= n * largest * 1e-12:  # a column of one value has no range to divide
        return _lines(n, (low - (largest / 2 or 0.5), high + (largest / 2 or 0.5)))
    # Rounded, so that a row at 1.3 is on the line at 1.3, and not beside 1.3000000000000003.
    lines = np.round(low + (high - low) * shares, _DIGITS - ceil(log10(largest)))
    lines[[0, -1]] = span
    return lines

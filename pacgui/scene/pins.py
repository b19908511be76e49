"""Results that are kept as ghosts, to be compared with those of the next setting."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

import numpy as np

from pacgui.scene.differences import PROBLEM, SAMPLE, Aspect, differences
from pacgui.scene.distributions import Table
from pacgui.scene.model import Scene
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.geometry.regions import Region
from pacgui.theory.simulation.tally import Tally

MOST_PINS = 3
# Where a ghost belongs. The learning curve has another axis while it compares the learners.
Place = Literal["picture", "errors", "mean errors", "histogram", "failures", "rounds", "against k"]


@dataclass(frozen=True, eq=False)
class Curve:
    sizes: Ints
    values: Floats
    title: str  # translatable; it may have a {share}
    aspects: tuple[Aspect, ...]  # that it depends on
    share: float = 0.0


@dataclass(frozen=True, eq=False)
class Ghost:
    place: Place
    scene: Scene  # that it was taken from
    content: Region | Curve | Tally
    dash: int = 0  # which tells the pins apart

    def differences(self, now: Scene) -> list[Aspect]:
        """Only those that have a bearing on it."""
        if isinstance(self.content, Curve):
            return differences(self.scene, now, self.content.aspects)
        if isinstance(self.content, Tally):
            return differences(self.scene, now, (*PROBLEM, "m"))
        aspects = [each for each in (*PROBLEM, *SAMPLE) if each != "test"]  # h never sees that
        return differences(self.scene, now, [*aspects, "updates"])

    def fits(self, scene: Scene) -> bool:
        """Errors and sizes mean the same everywhere, but a region needs its own axes."""
        return self.place != "picture" or _axes(self.scene) == _axes(scene)


Pin = tuple[Ghost, ...]  # all that was on screen at one time


def with_pin(pins: tuple[Pin, ...], ghosts: Sequence[Ghost]) -> tuple[Pin, ...]:
    """A scene that is pinned again keeps its one pin. Past the limit, the oldest gives way."""
    again = next((pin for pin in pins if pin[0].scene == ghosts[0].scene), ())
    others = [pin for pin in pins if pin is not again][1 - MOST_PINS :]
    taken = {pin[0].dash for pin in others}
    dash = again[0].dash if again else next(n for n in count() if n not in taken)
    newest = {ghost.place: replace(ghost, dash=dash) for ghost in (*again, *ghosts)}
    return (*others, tuple(newest.values()))


def shares_on(pinned: Tally, present: Tally) -> tuple[Floats, Floats]:
    """Edges, and between them the share of the pinned samples to a bar of the present width.

    Both histograms then have the same area, whatever their bars and their numbers of samples.
    """
    coarser = max(pinned, present, key=lambda tally: tally.width)
    below = np.append(0, pinned.counts.cumsum()) / pinned.trials
    edges = coarser.edges
    shares = np.diff(np.interp(edges, pinned.edges, below))
    widths = np.maximum(np.diff(edges), coarser.width)  # the last bar takes all larger errors
    last = int(np.flatnonzero(shares > 1e-12)[-1]) + 1
    return edges[: last + 1], (shares * present.width / widths)[:last]


def _axes(scene: Scene) -> object:
    spec = scene.distribution
    return scene.dims, (spec.x, spec.y)[: scene.dims] if isinstance(spec, Table) else None

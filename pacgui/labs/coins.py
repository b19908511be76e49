"""The scene's coins. Of the sample, only its seed and its size count here."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from pacgui.scene.charts.curves import round_up
from pacgui.scene.model import MAX_COINS, Scene
from pacgui.scene.records import MAX_POINTS
from pacgui.scene.view import Against
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.bounds import deviation
from pacgui.theory.bounds.failure import clopper_pearson
from pacgui.theory.simulation.coins import EXPERIMENTS, Experiment, binomial

_MOST_BARS = 64
_REACHES = 0.002, 0.005, 0.01, 0.025, 0.05, 0.15, 0.3  # of the picture, to each side of the bias
_CURVE_POINTS, _OBSERVATIONS = 300, 10


class Rate(NamedTuple):
    """Of being off the bias by more than ε."""

    times: int  # in `EXPERIMENTS` repetitions
    exact: float
    bound: float
    possible: bool  # which tells an exact 0 from one that is too small for floating point

    @property
    def observed(self) -> float:
        return self.times / EXPERIMENTS

    @property
    def interval(self) -> tuple[float, float]:
        return clopper_pearson(self.times, EXPERIMENTS)


class Shares(NamedTuple):
    """Of heads."""

    first: float
    lowest: float
    highest: float


class Setting(NamedTuple):
    seed: int
    coins: int
    m: int
    bias: float
    epsilon: float
    delta: float

    @classmethod
    def of(cls, scene: Scene) -> "Setting":
        sample, coins = scene.sample, scene.coins
        return cls(sample.seed, coins.count, sample.size, coins.bias, scene.epsilon, scene.delta)

    @property
    def experiment(self) -> Experiment:
        return _experiment(self.seed, self.coins, self.m, self.bias)

    @property
    def shares(self) -> Shares | None:
        """None before the first flip."""
        heads = int(self.experiment.few[0]), *self.experiment.extremes
        return Shares(*(each / self.m for each in heads)) if self.m else None

    @property
    def within(self) -> tuple[int, int]:
        """The fewest and the most heads that are not off."""
        fewest, most = deviation.heads_within(self.m, self.bias, self.epsilon)
        return int(fewest), int(most)

    def needed(self, coins: int) -> int | None:
        return deviation.hoeffding_size(self.epsilon, self.delta, coins)

    def at(self, against: Against, value: float) -> "Setting":
        """With another value of what a chart runs along."""
        if against == "epsilon":
            return self._replace(epsilon=value)
        whole = max(1, round(value))
        if against == "m":
            return self._replace(m=min(whole, MAX_POINTS))
        return self._replace(coins=min(whole, MAX_COINS))


_experiment = lru_cache(maxsize=8)(Experiment)


@lru_cache(maxsize=64)
def rates(setting: Setting) -> tuple[Rate, Rate] | None:
    """For the first coin, and for any coin. None before the first flip."""
    seed, coins, m, bias, epsilon, _ = setting
    if not m:
        return None
    q, (fewest, most) = float(deviation.off_probability(m, bias, epsilon)), setting.within
    first, any_coin = Experiment(seed, coins, m, bias).times_off(epsilon)
    possible = fewest > 0 or most < m
    union = float(deviation.hoeffding(m, epsilon, coins))
    return (
        Rate(first, q, float(deviation.hoeffding(m, epsilon)), possible),
        Rate(any_coin, float(deviation.at_least_once(q, coins)), union, possible),
    )


def shares_in_view(setting: Setting) -> tuple[float, float]:
    """Room for ε and for every coin. It changes in steps, so that the coins are seen to gather."""
    bias, shares = setting.bias, setting.shares
    if shares is None:
        return 0.0, 1.0
    spread = 5.5 * sqrt(bias * (1 - bias) / setting.m)
    wanted = max(1.2 * setting.epsilon, spread, bias - shares.lowest, shares.highest - bias)
    reach = next((each for each in _REACHES if each >= wanted), 1.0)
    return max(0.0, bias - reach), min(1.0, bias + reach)


def bars(setting: Setting) -> tuple[Ints, Ints]:
    """The histogram's edges, in heads, and the coins between them. All bars are equally wide."""
    low, high = (share * setting.m for share in shares_in_view(setting))
    width = max(1, ceil((high - low) / _MOST_BARS))
    edges = np.arange(int(low), ceil(high) + width + 1, width)
    return edges, setting.experiment.histogram(edges)


class Sweep(NamedTuple):
    """The rates along one axis. Each pair is for the first coin, and for any coin."""

    x: Floats
    exact: tuple[Floats, Floats]
    bounds: tuple[Floats, Floats]
    observed: list[tuple[float, tuple[Rate, Rate]]]


def sweep(setting: Setting, against: Against, bounded_coins: int) -> Sweep:
    """It reaches beyond the place where the bound for so many coins meets δ."""
    if against == "coins":
        end = float(MAX_COINS)
    elif against == "m":
        needed = min(setting.needed(bounded_coins) or MAX_POINTS, MAX_POINTS)
        end = min(MAX_POINTS, round_up(max(20, 1.3 * needed)))
    else:
        gap = deviation.hoeffding_gap(setting.m, setting.delta, bounded_coins)
        end = min(1.0, round_up(1.3 * gap * 1e4) / 1e4)
    return _sweep(setting.at(against, end), against, end)


@lru_cache(maxsize=4)
def _sweep(setting: Setting, against: Against, end: float) -> Sweep:
    if against == "coins":
        x, places = np.geomspace(1, end, _CURVE_POINTS), np.geomspace(1, end, 13)
    else:
        x, places = (np.linspace(0, end, n + 1)[1:] for n in (_CURVE_POINTS, _OBSERVATIONS))
    if against != "epsilon":
        x, places = (np.unique(each.round().clip(1)) for each in (x, places))
    m, epsilon, coins = (
        x if name == against else np.array([getattr(setting, name)])
        for name in ("m", "epsilon", "coins")
    )
    q, along = deviation.off_probability(m, setting.bias, epsilon), np.ones(len(x))
    return Sweep(
        x,
        (q * along, deviation.at_least_once(q, coins)),
        (deviation.hoeffding(m, epsilon) * along, deviation.hoeffding(m, epsilon, coins)),
        [(at, found) for at in places.tolist() if (found := rates(setting.at(against, at)))],
    )


def with_coins(scene: Scene, count: int) -> Scene:
    return replace(scene, coins=replace(scene.coins, count=count))


def with_bias(scene: Scene, bias: float) -> Scene:
    return replace(scene, coins=replace(scene.coins, bias=bias))


def live_value(scene: Scene, name: str) -> float | None:
    """For a lesson's `{{coins.name}}`."""
    setting = Setting.of(scene)
    _, coins, m, bias, *_ = setting
    match name.split("."):
        case ["share", whose]:
            return getattr(setting.shares, whose) if setting.shares else None
        case [whose, "needed"]:
            return setting.needed(coins if whose == "any" else 1)
        case [whose, "gap"]:
            return deviation.hoeffding_gap(m, setting.delta, coins if whose == "any" else 1)
        case [whose, rate]:
            return getattr(found[whose == "any"], rate) if (found := rates(setting)) else None
        case ["mean_lowest"]:
            return binomial(m, bias).mean_of_least(coins) / m if m else None
        case ["no_heads"]:
            return float(deviation.at_least_once((1 - bias) ** m, coins))
    return {"count": coins, "flips": m, "bias": bias, "experiments": EXPERIMENTS}[name]

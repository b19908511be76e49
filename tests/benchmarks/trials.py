"""Trials a second, against a NumPy loop that draws m points, labels them and takes extremes."""

import numpy as np

from pacgui.scene.distributions import Clusters, Uniform, parts_of
from pacgui.scene.problem import problem_of
from pacgui.theory.simulation.tally import tallies
from pacgui.theory.simulation.trials import Trials
from tests.benchmarks import rig

RNG = np.random.default_rng(0)
_PARTS = parts_of(Clusters(), 2)
_CUTS = np.cumsum([part.weight for part in _PARTS]) / sum(part.weight for part in _PARTS)
_MEANS = np.array([[part.x.mean, part.y.mean] for part in _PARTS]).T
_SDS = np.array([[part.x.sd, part.y.sd] for part in _PARTS]).T


def uniform(m):
    return RNG.random((2, m))


def clusters(m):
    part = np.searchsorted(_CUTS, RNG.random(m))
    return _MEANS[:, part] + _SDS[:, part] * RNG.standard_normal((2, m))


def labelled(x, y):
    return (x >= 0.2) & (x <= 0.8) & (y >= 0.25) & (y <= 0.75)


def extremes(x, y, positive):
    x, y = x[positive], y[positive]
    return x.min(), x.max(), y.min(), y.max()


def loop_rate(trial):
    return rig.rate(lambda: trial() is not None)


def own_rate(scene, count):
    """As `pacgui simulate` runs them: with each trial's true error, and the histogram."""
    trials = Trials(problem_of(scene))

    def run():
        for _ in tallies(trials.batches(scene.sample.size, count, 0), scene.epsilon):
            pass
        return count

    return rig.rate(run)


def compare(name, baseline, own):
    rig.row(name, f"{baseline:,.0f}", f"{own:,.0f}", f"{own / baseline:,.1f}")


def main():
    rig.table("case", "NumPy loop, trials/s", "pacgui, trials/s", "ratio")
    for spec, draw in ((Uniform(), uniform), (Clusters(), clusters)):
        for m in (176, 2_397, 1_000_000):

            def trial(draw=draw, m=m):
                x, y = draw(m)
                return extremes(x, y, labelled(x, y))

            own = own_rate(rig.scene_of(m, distribution=spec), 200_000)
            compare(f"{spec.tag}, m = {m:,}", loop_rate(trial), own)

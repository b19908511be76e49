"""AdaBoost as the blackboard has it: every stump tried on every point, and exp for the weights."""

from itertools import pairwise
from math import inf, log

import numpy as np


def says(stump, points):
    axis, cut, sign = stump
    return np.where(points[axis] >= cut, sign, -sign)


def all_stumps(points):
    for axis in (0, 1):
        values = sorted(set(points[axis].tolist()))
        for cut in (-inf, *((a + b) / 2 for a, b in pairwise(values))):
            yield from ((axis, cut, sign) for sign in (1, -1))


class Run:
    """`weights[t]` are those after t rounds."""

    def __init__(self, points, labels, rounds):
        self.points, self.signs = points, np.where(labels, 1, -1)
        self.stumps, self.errors, self.alphas = [], [], []
        self.weights = [np.ones(len(labels)) / len(labels)]
        stumps = list(all_stumps(points))
        wrong = np.array([says(each, points) != self.signs for each in stumps], float)
        while len(self.stumps) < rounds and 0 not in self.errors:
            errors = (wrong * self.weights[-1]).sum(axis=1)
            best = int((errors <= errors.min() + 1e-12).argmax())
            if round(error := errors[best], 9) >= 0.5:
                break
            alpha = log((1 - error) / error) / 2 if error else 1.0
            raised = self.weights[-1] * np.exp(-alpha * self.signs * says(stumps[best], points))
            self.stumps.append(stumps[best])
            self.errors.append(error)
            self.alphas.append(alpha)
            self.weights.append(raised / raised.sum())

    def tally(self, t, points):
        votes = zip(self.alphas[:t], self.stumps, strict=False)
        return sum((a * says(stump, points) for a, stump in votes), np.zeros(points.shape[1]))

    def positive(self, t, points):
        return self.tally(t, points) >= -1e-11

    def training_error(self, t):
        return np.mean(self.positive(t, self.points) != (self.signs > 0))

    def margins(self, t):
        return self.signs * self.tally(t, self.points) / sum(self.alphas[:t])

    def product(self, t):
        return np.prod([2 * (e * (1 - e)) ** 0.5 for e in self.errors[:t]])

    def exponential(self, t):
        return np.exp(-2 * sum((0.5 - e) ** 2 for e in self.errors[:t]))

    def first_consistent(self):
        return next(t for t in range(1, len(self.stumps) + 1) if not self.training_error(t))

    def area_of_error(self, t, contains, sides=((), ()), fine=0):
        """On the unit square, cell by cell: exact if the target has only the given `sides`."""
        edges = [
            np.unique(
                [0, 1, *np.linspace(0, 1, fine), *sides[axis]]
                + [cut for own, cut, _ in self.stumps[:t] if own == axis and cut > -inf]
            )
            for axis in (0, 1)
        ]
        x, y = ((each[1:] + each[:-1]) / 2 for each in edges)
        low = np.zeros(1)
        along_x, along_y, corner = (
            self.tally(t, np.array(np.broadcast_arrays(*at))) for at in ((x, 0), (0, y), (low, 0))
        )
        positive = along_x[:, None] + along_y - corner >= -1e-11
        return np.outer(*map(np.diff, edges))[positive != contains(x[:, None], y)].sum()


def run_of(analysis):
    rounds = analysis.scene.concept_class.rounds
    return Run(analysis.points.draw.points, analysis.fit.labels, rounds)


def in_rectangle(x, y):
    return (abs(x - 0.5) <= 0.3) & (abs(y - 0.5) <= 0.25)


def rectangle_error(run, t):
    return run.area_of_error(t, in_rectangle, ((0.2, 0.8), (0.25, 0.75)))

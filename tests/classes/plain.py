"""Slow, plain second opinions on the plane, in exact arithmetic or from other libraries."""

import json
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np

from pacgui.scene.model import Sample, Scene
from pacgui.theory.classes.registry import CLASSES, HYPOTHESES
from pacgui.theory.geometry.boxes import Box
from tests.theory.support import DATA

REFERENCE = json.loads((DATA / "reference-plane.json").read_text(encoding="utf-8"))
UNIT = Box.of((0, 1), (0, 1))


def usual_scene(kind, size=0, seed=1, **fields):
    """A class with no targets of its own is the learner's, against a rectangle."""
    fields.setdefault("sample", Sample(seed, size))
    if kind not in CLASSES:
        fields.setdefault("hypotheses", HYPOTHESES[kind])
        fields.setdefault("target", CLASSES["rectangle"].concept((0.2, 0.8), (0.3, 0.7)))
        return Scene(**fields)
    fields.setdefault("target", CLASSES[kind].usual_target(UNIT))
    return Scene(**fields)


def on_paper(points):
    """As the decimals that they were typed as."""
    return [tuple(Fraction(f"{value:.12g}") for value in point) for point in points]


def turn(p, q, r):
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def hull_corners(points):
    """Andrew's monotone chain."""
    ordered, corners = sorted(set(points)), []
    for sweep in (ordered, ordered[::-1]):
        chain = []
        for point in sweep:
            while len(chain) > 1 and turn(*chain[-2:], point) <= 0:
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return corners or ordered


def in_polygon(corners, point):
    if len(corners) < 3:
        return bool(corners) and hull_corners([*corners, point]) == hull_corners(corners)
    return all(turn(p, q, point) >= 0 for p, q in pairwise([*corners, corners[0]]))


def line_labellings(points):
    """Every labelling that a half-plane gives: a line through two points, tilted a little."""
    found = {(False,) * len(points), (True,) * len(points)}
    for p, q in combinations(set(points), 2):
        on_line = sorted({r for r in points if turn(p, q, r) == 0})
        for cut in range(len(on_line) + 1):
            for taken in (on_line[:cut], on_line[cut:]):
                left = tuple(turn(p, q, r) > 0 or r in taken for r in points)
                found |= {left, tuple(not each for each in left)}
    return found


def perceptron(points, labels, most=100_000):
    """Each w in turn, as the blackboard has it."""
    history, changed = [(0, 0, 0)], True
    while changed and len(history) <= most:
        changed = False
        for (x, y), label in zip(points, labels, strict=True):
            w, sign = history[-1], 1 if label else -1
            if sign * (w[0] + w[1] * x + w[2] * y) <= 0:
                history.append((w[0] + sign, w[1] + sign * x, w[2] + sign * y))
                changed = True
    return history


def coarse_samples(seed, count, dims, values=5, most=10):
    """On a grid of tenths: full of equal and collinear points, and of vertical lines."""
    rng = np.random.default_rng(seed)
    for _ in range(count):
        m = rng.integers(0, most + 1)
        yield rng.integers(1, values + 1, (dims, m)) / 10, rng.random(m) < rng.random()

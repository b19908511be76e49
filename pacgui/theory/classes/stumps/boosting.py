"""The rounds of AdaBoost on stumps (Freund and Schapire), for many samples at once."""

import numpy as np

from pacgui.theory.arrays import Bools, Floats
from pacgui.theory.classes.stumps.vote import Vote
from pacgui.theory.stopping import checkpoint

LEAST_EDGE = 5e-10  # a run whose edges die away has stalled once they are 0 to nine decimals
_TIE = 1e-12  # stumps whose errors differ by less are equally good, and the first is taken


def boost(points: Floats, labels: Bools, rounds: int) -> list[Vote]:
    """`points` has the shape (2, samples, m), and `labels` (samples, m).

    With labels s = ±1, a stump h has the weighted error ½ − ½ Σ w·s·h. For the stump that is
    positive from the k-th point on along an axis, that sum is the total of w·s less twice its
    part before that point. So one running sum over each sorted axis weighs every stump.
    """
    count, m = labels.shape
    if not m:
        return [Vote(np.empty(0, np.int64), *np.empty((3, 0)))] * count
    by_sample, samples = np.ascontiguousarray(points.swapaxes(0, 1)), np.arange(count)
    order = by_sample.argsort(axis=2, kind="stable")
    cuts, possible = _cuts(np.take_along_axis(by_sample, order, axis=2))
    order += m * samples[:, None, None]  # into all the samples' weights in a row
    signs = np.where(labels, 1.0, -1.0)
    weights, running = np.full((count, m), 1 / m), np.ones(count, bool)
    chosen, upward, errors = (np.zeros((rounds, count), kind) for kind in (np.int64, bool, float))
    lengths, before = np.zeros(count, np.int64), np.zeros((count, 2, m + 1))

    for t in range(rounds):
        checkpoint()
        (weights * signs).take(order).cumsum(axis=2, out=before[..., 1:])
        leads = (before[:, :1, -1:] / 2 - before[..., :-1]).reshape(count, -1)  # ½ − error
        edges = np.abs(leads) * possible  # of the stump or of its negation
        best = edges.max(axis=1, keepdims=True)
        running &= best[:, 0] >= LEAST_EDGE
        if not running.any():
            break
        chosen[t] = stump = (edges >= best - _TIE).argmax(axis=1)
        upward[t] = leads[samples, stump] > 0
        beyond = by_sample[samples, stump // m] >= cuts[samples, stump, None]
        # Summed afresh, a tiny error keeps its digits, and rounding does not build up.
        wrong = weights * (beyond ^ labels ^ ~upward[t, :, None])
        right = weights - wrong
        missed, met = wrong.sum(axis=1), right.sum(axis=1)
        errors[t] = missed / (missed + met)
        lengths += running
        running &= missed > 0
        # The factors exp(±α), scaled, give half of the weight to each of the two groups.
        weights = wrong / np.where(running, 2 * missed, 1.0)[:, None] + right / (2 * met)[:, None]

    sides = np.where(upward, 1.0, -1.0)
    return [
        Vote(chosen[:, i] // m, cuts[i, chosen[:, i]], sides[:, i], errors[:, i]).first(length)
        for i, length in enumerate(lengths.tolist())
    ]


def _cuts(ordered: Floats) -> tuple[Floats, Floats]:
    """For each sample, the cut before each point along x and then along y; and 1 where there is
    room for it, or else 0. The cut before all points stands for the constants."""
    low, high = ordered[..., :-1], ordered[..., 1:]
    cuts, possible = np.full(ordered.shape, -np.inf), np.ones(ordered.shape)
    halfway = (low + high) / 2
    cuts[..., 1:] = np.where(halfway > low, halfway, high)  # neighbouring floats have no halfway
    possible[..., 1:] = low < high
    return cuts.reshape(len(cuts), -1), possible.reshape(len(cuts), -1)

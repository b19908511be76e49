"""The histogram's bars and rates are those of the true error's distribution."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from scipy.stats import beta, binom, binomtest

from tests.ui.meaning.reading import Hovered, numbers, percentages, rounded
from tests.ui.meaning.reference import (
    INTERVAL_BOX,
    RECTANGLE_BOX,
    drawn,
    failure_bounds,
    rectangle_failure,
    simulated_errors,
    tightest_error,
)
from tests.ui.user import INTERVAL, RECTANGLE, sample

TRIALS, EPSILON = 10_000, 0.1


def bars(user):
    """The edges and the counts, as the pointer finds them from left to right."""
    reach = user.find("histogram").getViewBox().viewRange()[0][1]
    found = {}
    for x in np.linspace(0, reach, 150)[1:-1]:
        (_, errors), (_, samples), *_ = Hovered(user, "histogram", x).rows
        found[tuple(percentages(errors))] = int(numbers(samples)[0])
    # What is written is rounded. The bars are equally wide, and one ends at ε.
    width = EPSILON / sum(high <= EPSILON for _, high in found)
    edges = width * np.arange(len(found) + 1)
    assert [high for _, high in found] == pytest.approx(edges[1:], abs=0.00051)
    return edges, np.array(list(found.values()))


@pytest.fixture
def shot(user, shoot):
    user.open(INTERVAL, sample(25))
    user.do("many-samples")
    return shoot("histogram")


def test_each_bar_counts_its_share_of_the_samples(user, shot):
    edges, counts = bars(user)
    # The error is the sum of two gaps between neighbouring points.
    shares = np.diff(beta.cdf(edges, 2, 24))
    assert counts.sum() == TRIALS
    assert (counts >= binom.ppf(1e-5, TRIALS, shares)).all()
    assert (counts <= binom.isf(1e-5, TRIALS, shares) + 1).all()
    failures = counts[edges[1:] > 1.001 * EPSILON].sum()
    assert rounded(user.text("observed_rate")) == failures / TRIALS
    times, *interval = numbers(user.text("observed_interval"))
    assert times == failures
    exact = binomtest(int(failures), TRIALS).proportion_ci()
    assert np.array(interval[-2:]) / 100 == pytest.approx(exact, abs=0.00051)


def test_bars_are_as_tall_as_their_counts_and_have_the_colour_of_error_beyond_epsilon(user, shot):
    edges, counts = bars(user)
    middles, heights = (edges[1:] + edges[:-1]) / 2, []
    for x, samples in zip(middles, counts, strict=True):
        if samples > counts.max() / 8:
            foot = shot.pixel((x, 0.0)) - QPoint(0, 20)  # above the diamond
            column = shot.rgb[foot.y() :: -1, foot.x()]
            heights.append((samples, 20 + np.argmax(column.min(axis=1) > 230)))
            assert shot.darkness(foot, 0) > 0.3
            assert shot.tint(foot, 0) == ("error" if x > EPSILON else None), x
    samples, heights = np.array(heights).T
    assert heights == pytest.approx(samples * heights.max() / samples.max(), abs=2)
    assert shot.stroke("ink", [(EPSILON, y) for y in np.linspace(0.5, 0.85, 60)]) == "dashed"


def test_the_diamond_stands_at_the_error_of_the_sample_on_the_canvas(user, shoot, shot):
    for seed in (1, 2):
        _, columns = np.nonzero(shoot("histogram").mask("hypothesis"))
        error = tightest_error(INTERVAL_BOX, drawn(25, 1, seed)[0])
        assert columns.mean() == pytest.approx(shot.pixel((error, 0.0)).x(), abs=1.5)
        user.key("N")


def test_each_rate_beside_the_histogram_is_what_its_name_says(user):
    user.open("delta = 0.03\n", RECTANGLE, sample(65))
    user.do("many-samples")
    user.settle()
    exact, bounds = rectangle_failure(0.3, 65, EPSILON), failure_bounds(4, 65, EPSILON)
    simulated = np.mean(simulated_errors(RECTANGLE_BOX, 65) > EPSILON)
    spread = 4 * np.sqrt(exact / TRIALS)
    assert simulated == pytest.approx(exact, abs=spread)
    assert percentages(user.text("observed_rate")) == pytest.approx([exact], abs=spread)
    assert rounded(user.text("exact_rate")) == exact
    assert rounded(user.text("sharp_rate")) == bounds["sharp"]
    assert rounded(user.text("textbook_rate")) == bounds["textbook"]
    assert rounded(user.text("allowed_rate")) == 0.03

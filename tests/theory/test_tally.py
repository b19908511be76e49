import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacgui.theory.bounds.failure import clopper_pearson, fails
from pacgui.theory.simulation.tally import Tally, tallies
from pacgui.theory.simulation.trials import Batch, Trial


def tally_of(epsilon, *runs):
    batches = [Batch(9, number, np.array(run, float)) for number, run in enumerate(runs)]
    return list(tallies(batches, epsilon))[-1]


runs = st.lists(st.lists(st.floats(0, 1), min_size=1, max_size=20), min_size=1, max_size=3)


@given(st.sampled_from([1e-290, 1e-6, 0.003, 0.1, 0.7, 1 - 2**-53]), runs)
def test_a_tally_counts_what_brute_force_counts(epsilon, runs):
    tally, errors = tally_of(epsilon, *runs), np.concatenate(runs)
    assert tally.trials == len(errors)
    assert tally.failures == sum(fails(error, epsilon) for error in errors)
    assert tally.mean_error == pytest.approx(errors.mean())
    assert tally.interval == clopper_pearson(tally.failures, len(errors))
    assert (tally.failure is None) == (tally.failures == 0)
    assert tally.edges[tally.passing_bars] == epsilon
    assert (np.diff(tally.edges) > 0).all()
    assert set(tally.examples) == set(np.flatnonzero(tally.counts))
    for bar, trial in tally.examples.items():
        error = runs[trial.batch][trial.place]
        assert trial.batch_size == len(runs[trial.batch])
        assert tally.edges[bar] - 1e-8 <= error <= tally.edges[bar + 1] + 1e-8  # room for ties


def test_an_error_of_epsilon_falls_in_the_last_passing_bar():
    tally = tally_of(0.3, [0.1 + 0.2])
    assert tally.counts[tally.passing_bars - 1] == 1


def test_the_failure_on_show_is_the_worst():
    assert tally_of(0.1, [0.05, 0.12], [0.4, 0.2]).failure == Trial(9, 1, 2, 0)


def test_a_single_sample_is_remembered_by_its_seed_and_leaves_the_old_tally_alone():
    blank = Tally.blank(0.1, np.array([0.05]))
    assert blank.with_sample(42, 0.15).failure == Trial(42)
    assert (blank.trials, blank.examples) == (0, {})


def test_a_blank_tally_has_figures_to_show():
    blank = Tally.blank(0.1, np.array([]))
    assert (blank.failure_rate, blank.mean_error, blank.interval) == (0, 0, (0, 1))

"""Intervals, against SciPy and against how often they hold the truth."""

import math
from collections import Counter

import numpy as np
import pytest
from scipy import stats

import wildodds as wo
from wildodds.probability.estimates import mean
from wildodds.probability.intervals import Summary, chance_interval, mean_interval

INF = math.inf


@pytest.mark.parametrize(("yes", "n"), [(0, 1), (0, 10), (3, 10), (10, 10), (81, 263), (1, 5000)])
@pytest.mark.parametrize(("level", "at_least"), [(0.95, 0.93), (0.8, 0.72)])
def test_a_chance_has_wilsons_interval_or_the_exact_one_where_that_is_wider(yes, n, level, at_least):
    test, estimate = stats.binomtest(yes, n), wo.proportion(yes, n, level)
    wilson, exact = test.proportion_ci(level, "wilson"), test.proportion_ci(at_least, "exact")
    expected = min(wilson.low, exact.low), max(wilson.high, exact.high)
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("n", [1, 2, 5, 10, 20, 30, 100, 1000])
def test_the_interval_of_any_chance_holds_it_93_times_in_100(n):
    yes, truths = np.arange(n + 1), np.array([1 / 216, 1 / 36, *np.linspace(0, 1, 501)])[:, None]
    low, high = chance_interval(yes, n)
    coverage = (stats.binom.pmf(yes, n, truths) * ((low <= truths) & (truths <= high))).sum(axis=1)
    assert coverage.min() >= 0.93
    assert n < 100 or coverage.mean() < 0.96
    assert (low[0], high[-1]) == (0, 1)


def drawn(outcomes, chances):
    outcomes, chances = np.array(outcomes, float), np.array(chances, float)
    return lambda rng, size: rng.choice(outcomes, size, p=chances), outcomes @ chances


TRIALS = {
    "a wait for a six": (lambda rng, size: rng.geometric(1 / 6, size), 6, -INF, INF),
    "a wait for heads": (lambda rng, size: rng.geometric(1 / 2, size), 2, 1, INF),
    "a long wait": (lambda rng, size: 4 + rng.geometric(1 / 65, size), 69, 5, INF),
    "a bell": (lambda rng, size: rng.normal(size=size), 0, -INF, INF),
    "a rare prize": (*drawn([0, 1, 1000], [0.5, 0.49, 0.01]), 0, 1000),
    "a rare change": (*drawn([-1, 0, 1], [0.002, 0.968, 0.03]), -1, 1),
    "a large change": (*drawn([-1, 0, 1], [0.05, 0.65, 0.3]), -1, 1),
}


@pytest.mark.parametrize("n", [3, 10, 20, 50, 300])
@pytest.mark.parametrize("name", TRIALS)
def test_the_interval_of_a_mean_holds_it_93_times_in_100_and_nothing_impossible(name, n):
    draw, truth, least, most = TRIALS[name]
    runs = draw(np.random.default_rng(1), (3000, n))
    seen = Summary(n, runs.mean(axis=1), runs.var(axis=1), runs.min(axis=1), runs.max(axis=1))
    low, high = mean_interval(seen, 0.95, least, most)
    shown = np.isfinite(low)
    assert shown.any() == (n >= 10 or math.isfinite(most))
    if shown.any():
        assert np.mean((low <= truth) & (truth <= high), where=shown) >= 0.93
        assert runs.min() <= low[shown].min() or least <= low[shown].min() > -INF
        assert high[shown].max() <= (most if most < INF else runs.max())


def test_many_trials_have_students_interval_even_far_from_zero():
    values = 1e9 + np.random.default_rng(1).normal(size=5000)
    estimate = mean(values)
    student = stats.ttest_1samp(values - 1e9, 0).confidence_interval()
    assert (estimate.low - 1e9, estimate.high - 1e9) == pytest.approx(student, abs=1e-5)


def test_a_mean_of_noughts_and_ones_reaches_as_far_as_the_exact_interval():
    exact = stats.binomtest(1, 40).proportion_ci(0.93, "exact")
    assert mean({0: 39, 1: 1}, least=0, most=1).high == pytest.approx(exact.high)


def test_counts_values_and_each_point_of_a_run_give_one_interval():
    values = np.random.default_rng(1).geometric(1 / 60, 50).astype(np.int16) * np.int16(50)
    counts, means, low, high = mean(values, least=50).running()
    for same in (values[:20], values[:20].tolist(), Counter(values[:20].tolist())):
        estimate = mean(same, least=50)
        at_20 = [part[counts == 20][0] for part in (means, low, high)]
        assert [estimate.value, estimate.low, estimate.high] == pytest.approx(at_20)


def test_a_value_that_cannot_happen_is_refused():
    with pytest.raises(ValueError, match="cannot give -99"):
        mean([3, 5, -99], least=1)

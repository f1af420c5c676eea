"""Intervals and the goodness-of-fit check, against SciPy and against exact coverage."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

import wildodds as wo
from wildodds.odds.verdicts import paired_change
from wildodds.probability.estimates import mean, wilson
from wildodds.probability.fitting import fit


@pytest.mark.parametrize(("yes", "n"), [(0, 1), (0, 10), (3, 10), (10, 10), (81, 263)])
@pytest.mark.parametrize("level", [0.95, 0.8])
def test_a_proportion_has_wilsons_interval(yes, n, level):
    estimate = wo.proportion(yes, n, level)
    assert (estimate.low, estimate.high) == pytest.approx(
        stats.binomtest(yes, n).proportion_ci(level, "wilson")
    )


@pytest.mark.parametrize("n", [10, 30, 100, 1000])
def test_the_interval_holds_the_truth_about_95_times_in_100(n):
    yes, truths = np.arange(n + 1), np.linspace(0.02, 0.98, 193)
    low, high = wilson(yes, n)
    coverage = [stats.binom.pmf(yes[(low <= p) & (p <= high)], n, p).sum() for p in truths]
    assert np.mean(coverage) == pytest.approx(0.95, abs=0.006)
    assert min(coverage) > 0.83


@pytest.mark.parametrize(("gain", "loss"), [(0.01, 0), (0.05, 0.05), (0.3, 0.05), (0.8, 0)])
def test_the_interval_of_a_paired_change_holds_the_truth(gain, loss):
    pairs = np.random.default_rng(1).choice([1, -1, 0], (2000, 60), p=[gain, loss, 1 - gain - loss])
    assert np.mean([gain - loss in paired_change(row) for row in pairs.tolist()]) > 0.93


def test_a_mean_has_students_interval_at_every_point_of_its_run():
    values = 1e9 + np.random.default_rng(1).normal(size=50)
    estimate = mean(values)
    assert (estimate.low, estimate.high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval(), abs=1e-5
    )
    counts, _, low, _ = estimate.running()
    assert low[counts == 20] == pytest.approx(
        stats.ttest_1samp(values[:20], 0).confidence_interval().low, abs=1e-5
    )


@pytest.mark.parametrize(
    ("estimate", "text"),
    [
        (wo.proportion(1, 6), "0.17 (95% interval 0.03 to 0.56, n = 6)"),
        (wo.proportion(166_667, 10**6), "0.1667 (95% interval 0.1659 to 0.1674, n = 1,000,000)"),
        (wo.proportion(0, 0), "unknown (no trials)"),
        (mean([41_234, 52_345, 47_777, 44_321]), "46,000 (95% interval 39,000 to 54,000, n = 4)"),
        (mean([3]), "3 (n = 1, too few for an interval)"),
        (mean([0, 0, 0]), "0 (n = 3, all alike, so no interval)"),
    ],
)
def test_an_estimate_has_only_the_digits_that_it_deserves(estimate, text):
    assert repr(estimate) == text


def test_an_estimate_can_be_formatted_as_a_number():
    assert f"{wo.proportion(1, 8):.1%} {wo.proportion(0, 0)}" == "12.5% unknown (no trials)"


def test_a_conditional_estimate_rests_only_on_the_trials_that_meet_the_condition():
    sample = wo.Sample([1, 2, 4, 6, 6, 3, 5], exact=wo.Die())
    six = sample.chance(6, given=[2, 4, 6])
    assert (six.successes, six.n, six.exact) == (2, 4, Fraction(1, 3))
    assert (sample.mean(given=[2, 4, 6]).value, sample.mean(given=[2, 4, 6]).exact) == (4.5, 4)
    assert sample.chance(6, given=7).n == 0


def test_a_trial_may_give_lists_and_numpy_values():
    assert wo.repeat(lambda rng: [np.int64(1), [2]], 3).counts == {(1, (2,)): 3}
    assert wo.Sample(np.array([[1, 2], [3, 4]])).map(sum) == [3, 7]


def test_the_fit_of_many_rolls_is_pearsons_test():
    counts = {1: 14, 2: 9, 3: 11, 4: 6, 5: 12, 6: 28}
    assert fit(counts).p_value == pytest.approx(stats.chisquare(list(counts.values())).pvalue)
    assert fit(counts).surprising
    assert not fit(counts, wo.Die({1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 3})).surprising


def test_the_fit_of_few_rolls_is_not_left_to_the_chi_squared_curve():
    assert fit([6, 6, 6]).p_value == pytest.approx(6 / 216, abs=0.005)


def test_an_impossible_roll_rules_the_model_out():
    assert fit([1, 2, 7]).p_value == 0
    assert "never give 7" in fit([1, 2, 7]).verdict


def test_a_fair_die_is_doubted_about_one_time_in_twenty():
    classes = np.random.default_rng(1).multinomial(60, [1 / 6] * 6, 1000)
    alarms = sum(fit(dict(enumerate(counts, start=1))).surprising for counts in classes)
    assert 30 < alarms < 70


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: wo.proportion(5, 4), "from 0 to 4"),
        (lambda: wo.proportion(1, 4, 95), "such as 0.95"),
        (lambda: mean([1, math.nan]), "is nan"),
        (lambda: wo.Sample(["a"]).mean(), "is 'a'"),
        (lambda: fit([]), "nothing to check"),
        (lambda: wo.repeat(4, 10), "without its brackets"),
    ],
)
def test_bad_input_is_named(ask, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ask()

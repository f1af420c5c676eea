"""Intervals and the goodness-of-fit check, against SciPy and against exact coverage."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import stats

import wildodds as wo
from wildodds.probability.estimates import mean
from wildodds.probability.fitting import fit


@pytest.mark.parametrize(
    ("estimate", "text"),
    [
        (wo.proportion(1, 6), "0.17 (95% interval 0.01 to 0.61, n = 6)"),
        (wo.proportion(166_667, 10**6), "0.1667 (95% interval 0.1659 to 0.1674, n = 1,000,000)"),
        (wo.proportion(0, 0), "unknown (no trials)"),
        (mean([30_000, 60_000] * 2000), "45,000 (95% interval 44,500 to 45,500, n = 4,000)"),
        (mean([3, 5] * 10).at_least(2), "at least 4 (n = 20, 2 unfinished, so no interval)"),
        (mean([3]), "3 (n = 1, too few trials for an interval)"),
        (mean([0] * 30), "0 (n = 30, all alike, so no interval)"),
    ],
)
def test_an_estimate_has_only_the_digits_that_it_deserves(estimate, text):
    assert repr(estimate) == text


def test_unfinished_trials_leave_no_upper_end_at_any_point():
    for estimate in (wo.Sample([1, 2] * 9).chance(1), mean([1, 2] * 9)):
        assert np.isinf(estimate.at_least(1).running()[3]).all()


def test_rounding_never_shows_an_impossible_value():
    assert "interval 12 to" in repr(mean([12] * 9 + [900], least=12))
    assert "interval 1,234 to" in repr(mean([1234] * 9 + [90_000], least=1234))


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
    assert fit([6, 6, 6]).p_value == pytest.approx(6 / 216)
    assert fit({"H": 12, "T": 4}, ["H", "T"]).p_value == pytest.approx(
        2 * (1820 + 560 + 120 + 16 + 1) / 2**16
    )
    assert "about 7.7%" in fit({"H": 12, "T": 4}, ["H", "T"]).verdict
    assert fit({"H": 5100, "T": 4900}, ["H", "T"]).p_value == pytest.approx(
        stats.binomtest(5100, 10**4).pvalue
    )


def test_the_exact_fit_is_the_share_of_all_runs_that_stray_as_far():
    sides = ["a", "a", "b", "c"]
    fits = [fit(run, sides) for run in product(sides, repeat=4)]
    for one in fits[::17]:
        assert one.p_value == pytest.approx(np.mean([x.statistic > one.statistic - 1e-9 for x in fits]))


def test_counts_are_checked_against_chances_under_their_names():
    jurors = fit(
        dict(zip("abcd", [205, 26, 25, 19], strict=True)), {"a": 0.72, "b": 0.07, "c": 0.12, "d": 0.09}
    )
    assert jurors.p_value == pytest.approx(0.117, abs=0.0005)


def test_a_samples_mean_allows_for_a_rare_prize_that_it_has_not_seen():
    lottery = wo.Distribution({0: 500, 1: 499, 1000: 1})
    assert lottery.mean in lottery.simulate(20, seed=1).mean()
    assert wo.dice(100).total.simulate(30, seed=1).mean().margin < 12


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

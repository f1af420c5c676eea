"""Events and data as people really pass them: read rightly, or refused, but never a silent 0."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import wildodds as wo

ROLLS = [6, 2, 6, 6, 1, 4, 6, 5, 6, 3, 6, 6]
TABLE = pd.DataFrame({"roll": ROLLS})


@pytest.mark.parametrize("form", [np.array, pd.Series])
def test_an_event_may_be_an_array(form):
    assert wo.dice(2).total.chance(form([7, 11])) == Fraction(8, 36)
    assert wo.Sample([7, 8]).chance(form([7, 11])).label == "Chance of 7 or 11"


@pytest.mark.parametrize("rolls", [TABLE.roll, TABLE.roll.value_counts(), TABLE.groupby("roll").size()])
def test_a_column_and_its_counts_are_the_same_rolls(rolls):
    assert wo.fit(rolls).observed == {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 7}
    bars = wo.plots.distribution(rolls, ax=Figure().subplots()).containers[0]
    assert [12 * bar.get_height() for bar in bars] == pytest.approx([1, 1, 1, 1, 1, 7])


def test_counts_and_named_rows_are_weights():
    assert wo.Distribution(TABLE.roll.value_counts(normalize=True))[6] == Fraction(7, 12)
    assert wo.Distribution(pd.Series({"red": 1, "blue": 3}))["red"] == Fraction(1, 4)


def test_a_heat_map_takes_a_column_of_squares():
    ax = wo.plots.heat_map(wo.WildLife(), pd.Series(["Lion"] * 3 + ["Tokyo"]), ax=Figure().subplots())
    assert ax.collections[-1].get_array().tolist() == [0.75, 0.25]


@pytest.mark.parametrize(
    "rolls",
    [[6, math.nan, float("nan")], np.array([6, np.nan, np.nan]), pd.Series([6, None, None], dtype="Int64")],
)
def test_blanks_are_one_outcome_and_no_evidence_against_a_die(rolls):
    assert sorted(wo.Sample(rolls).counts.values()) == [1, 2]
    assert wo.Sample(rolls).chance(6).successes == 1
    with pytest.raises(ValueError, match="2 of the 3 outcomes are blank"):
        wo.fit(rolls)


def test_a_trial_without_a_return_is_pointed_out():
    with pytest.warns(UserWarning, match="end with return"):
        wo.repeat(lambda rng: None, 5)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: wo.dice(2).total.chance((7, 11)), r"write a list: \[7, 11\]"),
        (lambda: wo.dice(2).total.chance("> 7"), "is text"),
        (lambda: wo.Sample(["6", "2"]).chance(6), "Did you mean '6'"),
        (lambda: wo.fit(["6", "2"]), "Did you mean 6"),
        (lambda: wo.dice(2).simulate(9).fit(wo.dice(2).total), "single thing"),
        (lambda: wo.Sample({1: 5, 2: 8}), "these are counts"),
        (lambda: wo.Sample(TABLE.roll.value_counts()), "these are counts"),
        (lambda: wo.Sample(TABLE), "one column"),
        (lambda: wo.Distribution(TABLE.roll), "outcomes or their weights"),
    ],
)
def test_a_slip_is_named(ask, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ask()

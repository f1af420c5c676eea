"""Events and data as people really pass them: read rightly, or refused, but never a silent 0."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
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
    [
        [6, 2, 6, math.nan, float("nan")],
        [6, 2, 6, "", " "],
        [6, 2, 6, pd.NA, pd.NA],
        np.array([6, 2, 6, np.nan, np.nan]),
        np.array([6, 2, 6, None, None]),
        pd.Series([6, 2, 6, None, None]),
        pd.Series([6, 2, 6, None, None], dtype="Int64"),
        pd.Series([6, 2, 6, None, None], dtype=object),
    ],
)
def test_a_blank_is_no_trial(rolls):
    six = wo.Sample(rolls).chance(6)
    assert (six.successes, six.n, six.note) == (2, 3, "Left out: 2 blanks.")
    assert wo.Sample(rolls).mean().value == pytest.approx(14 / 3)
    assert wo.fit(rolls).n == wo.fit(pd.Series(rolls).value_counts(dropna=False)).n == 3


def test_what_a_program_gives_is_never_a_blank():
    assert wo.Sample([True, None]).chance(True).value == 0.5
    for nothing in (None, "", math.nan):
        sample = wo.repeat(lambda rng, nothing=nothing: rng.choice(["win", nothing]), 10, seed=1)
        assert len(sample) == len(sample[:]) == len(wo.Sample(sample)) == sample.chance("win").n == 10


def test_a_row_with_a_blank_is_no_trial():
    assert wo.Sample(np.array([[1, 2], [3, np.nan]])).map(sum) == [3]


def test_a_function_can_measure_outcomes_that_cannot_be_counted():
    @dataclass
    class Game:
        score: int

    games = wo.repeat(lambda rng: Game(6), 4)
    assert games.chance(lambda game: game.score > 3).value == 1
    assert games.map(lambda game: game.score) == [6] * 4
    assert wo.Sample([("Ada", {"roll": 6})]).chance(lambda row: row[1]["roll"] == 2).value == 0
    with pytest.raises(TypeError, match=r"Use \.map"):
        games.fit(wo.Die())


def test_the_letters_of_a_text_keep_their_spaces_and_accents():
    letters = wo.Sample(list("ät mat"))
    assert letters.chance(" ").value == letters.chance("a").value == 1 / 6


def test_a_sample_remembers_a_whole_distribution():
    assert wo.Sample(ROLLS, exact=wo.Die()).exact.simulate(5, seed=1) == wo.dice().simulate(5, seed=1)


@pytest.mark.parametrize(
    ("rolls", "model"),
    [
        ([1, 2, 3, 4, 5, 7, 1, 1], [1, 2, 3, 4, 5, 6]),
        ([1, 2, "crocodile"], wo.Die()),
        (["mouse", "moose"], ["mouse", "cat"]),
        (["head", "heads"], {"head": 0, "heads": 1}),
        (pd.Series([1, 0, 1, 2, 0, 0]).value_counts(), [0, 1]),
    ],
)
def test_an_outcome_that_cannot_happen_rules_a_model_out(rolls, model):
    assert wo.fit(rolls, model).p_value == 0


def test_spaces_make_no_other_outcome():
    assert wo.Sample(["H", "H ", "T", "H ", "T", "H"]).chance("H").value == 2 / 3
    assert wo.fit({"H": 2, "H ": 2, "T": 2}, ["H", "T"]).observed == {"H": 4, "T": 2}


@pytest.mark.parametrize(
    "genes", [["A", "a", "a", "A"], ["Aa", "aa", "AA", "Aa"], ["AaBb", "aabb", "AABB", "AaBb"]]
)
def test_capitals_that_are_meant_tell_outcomes_apart(genes):
    assert wo.Sample(genes).chance(genes[0]).value == wo.Distribution(genes)[genes[0]] == 0.5


FORMS = [
    list,
    iter,
    np.array,
    pd.Series,
    lambda numbers: np.array(numbers, np.float32),
    lambda numbers: pd.Series(numbers, dtype="float32"),
    lambda numbers: pd.Series(numbers, dtype="Float64"),
    lambda numbers: [np.float32(x) for x in numbers],
    lambda numbers: [Decimal(str(x)) for x in numbers],
    lambda numbers: [Fraction(str(x)) for x in numbers],
]


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.lists(st.integers(-12, 12), min_size=2, max_size=6).filter(lambda tenths: sum(tenths) != 10))
def test_lists_arrays_series_and_decimals_give_one_answer(tenths):
    numbers, wanted = [x / 10 for x in tenths], tenths[0] + tenths[1]
    pairs = [a + b for a, b in permutations(tenths, 2)]
    share = Fraction(tenths.count(tenths[0]), len(tenths))
    for form in FORMS:
        assert wo.cards(form(numbers), 2).total.chance(wanted / 10) == Fraction(
            pairs.count(wanted), len(pairs)
        )
        assert float(wo.Distribution(form(numbers)).mean) == sum(tenths) / (10 * len(tenths))
        assert wo.Distribution(numbers).chance(form(numbers[:1])) == share
        assert wo.Sample(form(numbers)).chance(numbers[0]).value == float(share)
        assert wo.Sample(form(numbers)).mean().value == pytest.approx(np.mean(numbers))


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
        (lambda: wo.Distribution(pd.Series([1, 3], index=[1, 2])), "to_dict"),
        (lambda: wo.Distribution(pd.Series([0.2, 0.5, 0.3])), "to_dict"),
        (lambda: wo.fit(pd.Series([10, 9, 11, 10, 8, 12], index=range(1, 7)), wo.Die()), "to_dict"),
        (lambda: wo.fit(pd.Series([3, 5, 4, 6, 2, 4], index=range(1, 7))), "to_dict"),
        (lambda: wo.fit(pd.Series({"H": 12, "T": 4}), ["H", "T"]), "to_dict"),
        (lambda: wo.fit([205, 26, 25, 19], [0.72, 0.07, 0.12, 0.09]), "If they are chances"),
        (lambda: wo.fit({0: 12, 1: 4}, [0.5, 0.5]), "If they are chances"),
        (lambda: wo.fit([10, 9, 11, 10, 8, 12]), "look like counts"),
        (lambda: wo.fit(np.bincount(ROLLS)), "look like counts"),
        (lambda: wo.fit(pd.Series([10, 9, 11, 10, 8, 12], name="count")), "to_dict"),
        (lambda: wo.fit(TABLE.assign(by="Ada")[:6].groupby("roll").by.count()), "to_dict"),
        (lambda: wo.fit(["heads", "Tails", "tails"], ["heads", "tails"]), "Did you mean 'tails'"),
        (lambda: wo.Die(pd.Series([6, 2, 6], index=["Ada", "Ben", "Ada"])), "tolist"),
        (lambda: wo.fit([6, None]), "1 of the 2 outcomes are None"),
        (lambda: wo.Sample([0, 1, 2], [5, 3, 2]), "give counts as"),
        (lambda: wo.Sample("H,T,H"), "not one text"),
        (lambda: wo.Sample(["H", "h", "T"]).chance("H"), "two ways"),
        (lambda: wo.Sample(["Heads", "heads"]).chance("heads"), "two ways"),
        (lambda: wo.Sample([6, "6", 2]).chance(6), "two ways"),
    ],
)
def test_a_slip_is_named(ask, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ask()

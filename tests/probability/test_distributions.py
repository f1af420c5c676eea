"""Dice and cards against icepool and against counting by hand."""

import itertools
import pickle
from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wildodds as wo
from wildodds.probability.distributions import wait_in

LOADED = {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 3}


def chances(die):
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


@pytest.mark.parametrize("n", [1, 2, 3, 20])
def test_sums_of_fair_and_loaded_dice_match_icepool(n):
    assert wo.dice(n).total == chances(n @ icepool.d6)
    assert wo.dice(n, wo.Die(LOADED)).total == chances(n @ icepool.Die(LOADED))


def test_moments_and_maps_match_icepool():
    best, oracle = wo.dice(3, LOADED).map(max), icepool.Die(LOADED).highest(3)
    assert best == chances(oracle)
    assert (best.mean, best.variance) == (oracle.mean(), oracle.variance())


def test_different_dice_can_be_thrown_together():
    assert wo.dice([wo.Die(), wo.Die(range(1, 5))]).total == chances(icepool.d6 + icepool.d4)


def test_the_symbol_die_counts_like_a_binomial():
    assert wo.dice(4, wo.AnimalUponAnimal().die).count("one dot") == chances(4 @ icepool.Die([1, 0, 0]))


def test_hands_of_cards_match_icepool():
    deck = {1: 4, 2: 3, 5: 2, 10: 1}
    oracle = chances(icepool.Deck(deck).deal(4).sum())
    assert wo.cards(deck, 4).total == wo.cards(deck, 4).map(sum) == oracle
    assert wo.cards(deck, 4, replace=True).total == chances(4 @ icepool.Die(deck))


def test_a_large_hand_is_counted_without_listing_it():
    hand = wo.cards(range(48), 12)
    assert hand.count(range(12)) == chances(icepool.Deck({1: 12, 0: 36}).deal(12).sum())
    assert "too many" in repr(hand)
    assert all(len(set(cards)) == 12 for cards in hand.simulate(20, seed=1))
    with pytest.raises(ValueError, match=r"Use \.total"):
        hand.chance(lambda cards: 0 in cards)


def test_a_condition_narrows_the_sample_space():
    assert wo.dice(2).chance((6, 6), given=lambda roll: 6 in roll) == Fraction(1, 11)
    assert wo.dice().given([2, 4, 6]).mean == 4
    assert wo.dice().chance(range(5, 100)) == wo.dice().chance({5, 6}) == Fraction(1, 3)
    assert wo.dice()[7] == 0


@pytest.mark.parametrize("model", [wo.dice(2, LOADED), wo.cards({"a": 3, "b": 2, "c": 1}, 2)])
def test_simulated_outcomes_fit_the_exact_ones(model):
    assert model.simulate(5000, seed=1).fit().p_value > 0.01
    assert model.simulate(20, seed=1) == model.simulate(30, seed=1)[:20]


def test_a_near_certainty_is_not_shown_as_certain():
    any_six = wo.dice(100).count(6).map(bool)
    assert "over 0.9999" in repr(any_six).splitlines()[2]


def test_a_table_shows_fractions_and_keeps_text_as_text():
    spinner = wo.Distribution({"<b>": 0.25, "blue": 0.75})
    assert repr(spinner).splitlines()[1].split() == ["<b>", "1/4", "25.00%"]
    assert "<td>&lt;b&gt;</td>" in spinner._repr_html_()
    assert pickle.loads(pickle.dumps(spinner)) == spinner


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: wo.Distribution([0, 1, 2], [0.2, 0.5, 0.3]), r"dict\(zip"),
        (lambda: wo.dice([1, 2, 3]), "how many dice"),
        (lambda: wo.dice([wo.Die(), wo.Die()], [1, 2]), "not both"),
        (lambda: wo.dice(2).map(7), "without its brackets"),
        (lambda: wo.cards([1, 2], 2, replace="no"), "True or False"),
        (lambda: wo.dice(0), "from 1 to 200"),
        (lambda: wo.dice(2, 6), "list of outcomes"),
        (lambda: wo.cards(["a", "b"], 3), "from 1 to 2,"),
        (lambda: wo.cards({"a": 0.5, "b": 0.5}), "whole cards"),
        (lambda: wo.Distribution({"a": -1}), "weight of 'a'"),
        (lambda: wo.Distribution([]), "at least one"),
        (lambda: wo.dice().given(7), "never happens"),
        (lambda: wo.dice(2, ["heads", "tails"]).total, "needs numbers, not 'heads'"),
        (lambda: wo.dice(2).chance(7), "several parts"),
        (lambda: wo.dice(2).simulate(5).chance([6, 6]), "several parts"),
        (lambda: wo.cards(["Lion", "Zebra"], 2).count("lion"), "Did you mean 'Lion'"),
        (lambda: wo.dice(2).mean, r"Use \.map"),
    ],
)
def test_bad_input_is_named(ask, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ask()


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.lists(st.integers(-3, 6), min_size=3, max_size=6), st.integers(1, 3), st.booleans())
def test_totals_and_counts_agree_with_plain_enumeration(deck, n, replace):
    hands = list(itertools.product(deck, repeat=n) if replace else itertools.permutations(deck, n))
    drawn = wo.cards(deck, n, replace=replace)
    for found, measure in [(drawn.total, sum), (drawn.count([1, 2]), lambda h: h.count(1) + h.count(2))]:
        assert found == {x: Fraction(ways, len(hands)) for x, ways in Counter(map(measure, hands)).items()}


def test_numpy_scalars_do_not_do_the_arithmetic():
    assert wo.dice(2, np.arange(1, 7) == 6).total.mean == Fraction(1, 3)
    assert wo.dice(3, np.array([100, 120], np.int8)).total.mean == 330
    assert wo.dice().map(np.uint8).map(lambda pips: pips * 100).mean == 350
    assert wo.Distribution({1: np.int8(100), 2: np.int8(100)}).mean == Fraction(3, 2)
    assert wo.Sample([(np.int8(100), np.int8(100))]).map(sum) == [200]
    assert wo.Roll(wo.Die(np.array([100, 120], np.int8)).faces).total == 220


def test_decimals_add_up_as_they_do_on_paper():
    coins = wo.cards([0.1, 0.2, 0.5], 2)
    for total in (coins.total, coins.map(sum)):
        assert total.chance(0.3) == total[0.1 + 0.2] == total.chance(lambda x: x <= 0.3) == Fraction(1, 3)
        assert total.chance(Fraction(3, 10)) == Fraction(1, 3)
    assert coins.map(lambda pair: sum(pair) - 0.3).chance(0) == Fraction(1, 3)
    assert wo.dice().map(lambda pips: 1 / 6 * pips).chance(5 / 6) == Fraction(1, 6)
    assert wo.Distribution([0.1, 0.2, 0.3]).mean == 0.2
    assert wo.Distribution([1e13 + 0.5, 1e13]).chance(1e13) == Fraction(1, 2)


@pytest.mark.parametrize("make", [wo.Distribution, lambda weights: wo.Die(weights).chances()])
def test_chances_must_add_up_to_one_but_for_rounding(make):
    assert make(dict.fromkeys(range(3), 0.33))[0] == make(dict.fromkeys(range(3), 1 / 3))[0] == Fraction(1, 3)
    assert make(dict.fromkeys(range(6), 0.17))[0] == Fraction(1, 6)
    assert make(dict.fromkeys(range(6), 0.166))[0] == Fraction(1, 6)
    assert make({n: 0.5**n for n in range(1, 12)})[1] == Fraction(1024, 2047)
    assert make({0: 0.5, 1: 1.5})[0] == Fraction(1, 4)
    assert list(make({0: 0.3, 1: 0.7, 2: 1 - 0.7 - 0.3})) == [0, 1]
    for short in (0.3, Fraction(3, 10), "3/10"):
        with pytest.raises(ValueError, match=r"add up to 0\.9\."):
            make(dict.fromkeys(range(3), short))


def test_a_high_power_of_a_half_is_not_zero():
    assert wo.dice(100).count([1, 2, 3]).map(lambda halvings: 0.5**halvings).chance(lambda x: x > 0) == 1


def test_only_the_certain_is_100_percent_and_only_the_impossible_0():
    assert repr(wo.dice(6).count(6).map(lambda k: k < 6)).split()[-5:] == [
        *["1/46656", "<0.01%"],
        *["True", "46655/46656", ">99.99%"],
    ]
    assert ">99.9%" in repr(wo.Sample([0] * 9999 + [1]))
    assert "1e-400" in repr(wo.dice(200, {0: 99, 1: 1}).total)


def test_a_mean_may_be_written_with_or_without_brackets():
    die = wo.dice()
    assert (die.mean(), die.variance(), die.sd()) == (Fraction(7, 2), Fraction(35, 12), die.sd)
    assert (repr(die.mean), f"{die.mean} {die.mean:.1f}") == ("Fraction(7, 2)", "7/2 3.5")
    assert wo.dice(2).total.chance(wo.dice(2).total.mean) == Fraction(1, 6)
    assert "with its brackets" in repr(die.simulate(5).mean)


def test_an_error_names_no_private_class():
    with pytest.raises(AttributeError, match="'Distribution' object"):
        wo.dice(2).map(max).given(6).total  # noqa: B018


def test_a_deal_takes_the_generators_numbers_as_sample_does():
    assert wo.cards({"a": 3, "b": 5, "c": 9}, 4).draw(Random(1)) == tuple(
        Random(1).sample("abc", 4, counts=[3, 5, 9])
    )


def test_a_condition_beyond_the_end_of_an_endless_list_is_refused():
    chain = wo.Chain.from_rows({"tails": {"tails": 0.5, "heads": 0.5}})
    wait = wait_in(chain, "tails", "heads", "tosses", exact=False)
    assert wait.given(lambda n: n > 10).mean == pytest.approx(12)
    assert wait.given([39, 1]).chance(1) == pytest.approx(1)
    assert wait.chance(lambda n: n > 0) == 1
    with pytest.raises(ValueError, match="where this list ends"):
        wait.given(lambda n: n > 35)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: wo.dice(2).total.simulate(10**9),
        lambda: wo.dice(200).simulate(10**7),
        lambda: wo.repeat(max, 10**9),
        lambda: wo.dice(100, range(1000)).total,
        lambda: wo.cards(range(1, 201), 100).total,
        lambda: wo.dice(200, {face: face**0.5 for face in range(1, 31)}).total,
        lambda: wo.cards(dict.fromkeys(range(13), 10**6), 200).total,
        lambda: wo.fit([1], range(60_000)),
        lambda: wo.plots.sampling(wo.Distribution(range(20_000)), 10, 100_000),
        lambda: wo.dice(1, range(10**9)),
        lambda: wo.cards(range(10**30)),
        lambda: wo.cards({"a": 10**30}),
        lambda: wo.Die(range(10**9)),
        lambda: wo.Sample(range(10**9)),
        lambda: wo.Distribution(range(6000)) + wo.Distribution(range(6000)),
        lambda: wo.Distribution({"a": "1e999999999"}),
        lambda: wo.Chain.from_rows({"a": {"b": "1e-999999999"}}),
    ],
)
def test_a_size_past_its_limit_is_refused(ask):
    with pytest.raises(ValueError, match=r"too many|must be a"):
        ask()

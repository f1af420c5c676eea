"""Dice and cards against icepool and against counting by hand."""

import pickle
from fractions import Fraction

import icepool
import pytest

import wildodds as wo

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
    spinner = wo.Distribution({"<b>": 0.1, "blue": 0.3})
    assert repr(spinner).splitlines()[1].split() == ["<b>", "1/4", "25.00%"]
    assert "<td>&lt;b&gt;</td>" in spinner._repr_html_()
    assert pickle.loads(pickle.dumps(spinner)) == spinner


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: wo.dice(0), "from 1 to 200"),
        (lambda: wo.dice(2, 6), "list of outcomes"),
        (lambda: wo.cards(["a", "b"], 3), "from 1 to 2,"),
        (lambda: wo.cards({"a": 0.5}), "whole cards"),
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

"""A slip in an event is refused; an event that merely cannot happen has chance 0."""

import copy
import math
import re
from fractions import Fraction

import numpy as np
import pytest

import wildodds as wo

DIE, PAIR, TOTAL = wo.dice(), wo.dice(2), wo.dice(2).total
COINS = wo.dice(3, ["heads", "tails"])
SOCKS = wo.Distribution(["blue", "grey"])
ROLLS = np.array([0, 1, 1, 1])


def forgets_to_return(roll):
    max(roll)


def thirteen(total):
    if total == 13:
        return True
    return None


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: DIE.chance(DIE == 6), "compare the whole"),
        (lambda: DIE.chance(DIE != 6), "compare the whole"),
        (lambda: DIE[DIE == 6], "compare the whole"),
        (lambda: DIE.chance(DIE > 3), "lambda x"),
        (lambda: wo.Sample(ROLLS).chance(wo.Sample(ROLLS) == 1), "compare the whole"),
        (lambda: wo.Sample(ROLLS).chance(ROLLS == 1), "for each row"),
        (lambda: DIE.chance(True), "too soon"),
        (lambda: DIE.chance("odd"), "is text"),
        (lambda: DIE.chance(DIE), "not a mapping"),
        (lambda: TOTAL.chance(7, 11), r"write a list: \[7, 11\]"),
        (lambda: TOTAL.simulate(50).chance(7, 11), r"write a list: \[7, 11\]"),
        (lambda: TOTAL.chance(lambda total: total == 7 or 11), "never says no"),
        (lambda: TOTAL.chance(lambda total: "yes" if total == 7 else "no"), "never says no"),
        (lambda: PAIR.chance(sum), "never says no"),
        (lambda: PAIR.chance(forgets_to_return), "end with return"),
        (lambda: PAIR.chance(lambda roll: roll == 7), "several parts"),
        (lambda: PAIR.chance(lambda roll: roll == [6, 6]), "round brackets"),
        (lambda: COINS.chance(lambda tosses: "head" in tosses), "Did you mean 'heads'"),
        (lambda: COINS.chance(lambda tosses: tosses.count("H") == 2), "Did you mean 'heads'"),
        (lambda: COINS.chance(lambda tosses: "head" not in tosses), "Did you mean 'heads'"),
        (lambda: PAIR.chance(lambda roll: roll != [6, 6]), "round brackets"),
        (lambda: PAIR.chance(lambda roll: roll[:1] == [6]), "round brackets"),
        (lambda: PAIR.chance(lambda roll: [pips == 6 for pips in roll]), "never says no"),
        (lambda: PAIR.simulate(3).chance(lambda roll: roll[0] + roll[1]), "never says no"),
        (lambda: wo.Sample([(1, 2)] * 100).chance(lambda roll: roll[0] + roll[1]), "never says no"),
        (lambda: wo.Sample([(1, 2)]).chance(sum), "never says no"),
        (lambda: wo.Sample([2, 3]).chance(lambda total: total == 7 or 11), "never says no"),
        (lambda: COINS.count("heds"), "Did you mean 'heads'"),
        (lambda: wo.Distribution(["crocodile", "hand"])["crocadile"], "Did you mean 'crocodile'"),
        (lambda: wo.Distribution(["ace of hearts"]).chance("hearts"), "Did you mean 'ace of hearts'"),
        (lambda: SOCKS.chance("not blue"), "Write a list"),
        (lambda: COINS.chance(lambda tosses: tosses[0] == "head"), "Did you mean 'heads'"),
        (lambda: COINS.chance(lambda tosses: all(x != "tail" for x in tosses)), "Did you mean 'tails'"),
        (lambda: PAIR[7], "several parts"),
        (lambda: PAIR.chance(range(7, 13)), "several parts"),
        (lambda: PAIR.chance(("6", "6")), "Did you mean 6"),
        (lambda: PAIR.count((5, 6)), "write a list"),
        (lambda: TOTAL[[7, 11]], r"\.chance"),
        (lambda: COINS.count("head"), "Did you mean 'heads'"),
        (lambda: COINS.count("H"), "Did you mean 'heads'"),
        (lambda: COINS.count("tials"), "Did you mean 'tails'"),
        (lambda: COINS.count(1), "like 'heads'"),
        (lambda: COINS.chance(("heads", "heads")), "has 3 parts"),
        (lambda: COINS.chance(("heads", "heads", "tail")), "Did you mean 'tails'"),
        (lambda: COINS.chance("HHH"), "several parts"),
        (lambda: SOCKS["gray"], "Did you mean 'grey'"),
        (lambda: SOCKS.chance("blue or grey"), "Write a list"),
        (lambda: SOCKS.simulate(0).chance("Blue"), "Did you mean 'blue'"),
        (lambda: wo.Sample(["H", "T"]).chance("heads"), "Did you mean 'H'"),
        (lambda: PAIR.map(frozenset).chance((5, 6)), "Write a set"),
        (lambda: PAIR.map(frozenset).chance([5, 6]), "like frozenset"),
    ],
)
def test_a_slip_is_refused_with_what_to_write(ask, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ask()


@pytest.mark.parametrize(
    ("model", "event"),
    [
        (TOTAL, 13),
        (TOTAL, 7.5),
        (TOTAL, math.inf),
        (TOTAL, []),
        (TOTAL, range(13, 10**30)),
        (TOTAL, thirteen),
        (PAIR, (6, 7)),
        (PAIR, lambda roll: 7 in roll or roll == (0, 0) or roll in {(8, 8)}),
        (wo.Distribution(["Aa"]), "aa"),
        (SOCKS, "green"),
        (SOCKS, "dark blue"),
        (COINS, ("heads", "heads", "edge")),
        (wo.Distribution(["O", "AB"]), "A"),
        (wo.Distribution(["HHTH", "HTTH"]), "HHHH"),
        (wo.Distribution(["Aa", "aa"]), "AA"),
        (wo.Distribution(["card 1", "card 2"]), "card 11"),
        (wo.Distribution(["Iceland", "Black bear"]), ["Ireland", "Black panther"]),
        (wo.Distribution([1, 2, "crocodile"]), [3, "hand"]),
        (wo.Distribution([(1,), (2, 1)]), (2, 2, 1)),
        (wo.Distribution([False]), True),
        (wo.Distribution(["mouse", "bear", "cat", "pea"]), ["moose", "boar", "coat", "pear"]),
        (wo.Distribution(["one", "seven", "last", "rain"]), ["none", "even", "lost", "train"]),
        (wo.Distribution(["Maria", "Julia", "Ana", "Christina"]), ["Mario", "Julian", "Anna", "Christine"]),
        (wo.Distribution(["not six", "no rain"]), ["six", "rain"]),
        (wo.Distribution(["six"]), "not six"),
        (wo.Distribution(list("nano")), "ñ"),
        (wo.Distribution({1: 1, "crocodile": 0}), "crocodile"),
        (wo.Distribution(["red", "dark red"]).given("dark red"), "red"),
        (wo.cards({"red": 0, "dark red": 3}, 2), ("red", "dark red")),
        (wo.dice(2, {1: 1, "crocodile": 0}), (1, "crocodile")),
        (SOCKS, lambda colour: re.match("red", colour)),
        (SOCKS, lambda colour: re.match("red", colour) or None),
        (SOCKS, {"red": True}.get),
        (COINS, lambda tosses: tosses[0] == "edge" or tosses[1] == 1 or len(set(tosses)) == 3),
        (COINS, lambda tosses: copy.deepcopy(tosses)[0].title() == "Edge"),
    ],
)
def test_what_cannot_happen_has_chance_0(model, event):
    assert model.chance(event) == model.simulate(10, seed=1).chance(event).value == 0


def test_a_set_is_one_outcome_where_the_outcomes_are_sets():
    for hands in (PAIR.map(frozenset), PAIR.map(set)):
        assert hands.chance(frozenset({5, 6})) == hands.chance({5, 6}) == Fraction(1, 18)
        assert hands.chance([{5, 6}, {6}]) == Fraction(1, 12)


def test_an_event_may_be_written_as_python_allows():
    assert PAIR.map(sorted).chance([[5, 6]]) == Fraction(1, 18)
    assert DIE.chance(lambda pips: pips % 2) == DIE.chance(n for n in (1, 3, 5)) == Fraction(1, 2)
    assert PAIR.chance(lambda roll: roll.count(6)) == Fraction(11, 36)
    assert DIE.simulate(5).chance(n for n in (1, 3, 5)).exact == Fraction(1, 2)
    assert wo.Sample(ROLLS).chance(True).value == 3 / 4
    assert wo.Sample([1, 5, 6]).count([5, 6]) == 2


def test_a_side_or_a_card_of_which_there_are_none_never_shows():
    for make in (lambda sides: wo.dice(2, sides), lambda sides: wo.cards(sides, 2)):
        pair = make({"crocodile": 0, 1: 2})
        assert pair.count("crocodile") == pair.count(lambda pips: pips > 1) == {0: 1}
        assert pair.simulate(3).counts == {(1, 1): 3}


def test_what_python_takes_for_a_yes_may_be_certain():
    assert PAIR.chance(lambda roll: roll.count(6), given=lambda roll: 6 in roll) == 1
    assert PAIR.given(lambda roll: 6 in roll).chance(lambda roll: roll.index(6) + 1) == 1
    assert wo.Sample([(6, 6), (6, 1)]).chance(lambda roll: roll.count(6)).value == 1
    assert wo.dice(3, [1, 2]).chance(lambda roll: [pips for pips in roll if roll.count(pips) > 1]) == 1
    assert PAIR.chance(lambda roll: set(roll) & set(DIE)) == SOCKS.chance(re.compile("[bg]").match) == 1


def test_a_condition_may_be_one_outcome():
    assert TOTAL.chance(7, given=7) == 1
    assert TOTAL.chance(7, given=11) == 0
    assert TOTAL.chance(7, [7, 11]) == Fraction(3, 4)
    assert PAIR.chance(lambda roll: 6 in roll, (6, 1)) == 1

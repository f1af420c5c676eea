"""Settings for "what if" questions."""

import pickle
from fractions import Fraction

import pytest

from tests.wildlife.money_table import MoneyTable
from tests.wildlife.table import ZOOS, Table
from wildodds import Die, Roll, WildLife
from wildodds.wildlife.moves import LayToken, Pass, TopCard

LOADED = Die({1: 1, 6: 3})


def test_a_loaded_die_sets_the_chances_of_play_and_of_the_chain():
    game = WildLife("money", dice=LOADED, zoos=ZOOS)
    assert game.start().chances() == {Roll((1,)): Fraction(1, 4), Roll((6,)): Fraction(3, 4)}
    assert game.chain("roll").after("Switzerland", 1, exact=True)["Le Havre"] == Fraction(1, 4)


def test_two_dice_may_differ():
    game = WildLife(dice=[Die(), LOADED], zoos=ZOOS)
    assert (game.dice, game.start().chances()[Roll((2, 6))]) == (2, Fraction(1, 8))


def test_capital_is_one_sum_for_all_or_a_sum_for_some():
    def purses(capital):
        return [zoo.cash for zoo in WildLife("money", zoos=ZOOS, capital=capital).start().zoos.values()]

    assert purses(0) == [0, 0, 0, 0]
    assert purses({"cats": 5}) == [80_000, 70_000, 60_000, 5]


def test_a_sum_may_be_worked_out_with_fractions_if_it_comes_out_whole():
    game = WildLife("money", lodging=300 * 1.5, capital=80_000 / 2)
    assert repr((game.constants.lodging, game.capital["cats"])) == "(450, 40000)"


def test_every_sum_in_the_rules_can_be_set():
    t = MoneyTable(lodging=1, lap_money=20, pip_money=100, token_price=4000, token_fine=7)
    t.give("children", square := t.free_animal("cats"))
    t.visit("monkeys")
    t.no_deal()
    t.play(Pass())
    t.land_on(t.route.start, "cats")
    t.play(TopCard("Giant panda"))
    t.roll(3)
    t.land_on(square, "children")
    t.play(LayToken())
    t.land_on(square, "monkeys")
    assert [amount for _, _, amount, _ in t.payments()] == [1, 20, 300, 4000, 7]


def test_the_number_of_tokens_and_the_stay_on_mauritius_can_be_set():
    t = Table(tokens=0, exile_turns=5)
    t.give("cats", "Harp seal", "Polar bear")
    t.land_on("Harp seal")
    assert t.state.current == "pachyderms"
    t.lay("cats", "Polar bear")
    t.land_on("Polar bear", "monkeys")
    assert t["monkeys"].turns_to_miss == 5


def test_a_rule_book_can_be_rebuilt_changed_and_pickled():
    game = WildLife("dealer", players=3, dice=LOADED, zoos=ZOOS, edition="short", capital=9, lodging=50)
    assert WildLife(**game.settings) == game == pickle.loads(pickle.dumps(game))
    assert hash(game.replace()) == hash(game)
    changed = game.replace(lodging=60)
    assert (changed.constants.lodging, changed.capital["cats"], game.constants.lodging) == (60, 9, 50)
    assert changed != game


def test_changing_the_edition_brings_its_own_capital_and_constants():
    assert WildLife("money").replace(edition="short") == WildLife("money", edition="short")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"lodgin": 5}, "no setting 'lodgin'. Did you mean lodging?"),
        ({"weather": 5}, "Use rules, players"),
        ({"lodging": -1}, "lodging must be a whole number from 0"),
        ({"tokens": 2.5}, "tokens must be a whole number from 0 to 50"),
        ({"capital": "lots"}, "capital must be a whole number"),
        ({"capital": {"dogs": 1}}, "Each key of capital must be 'children'"),
        ({"zoos": set(ZOOS)}, "A set has no order"),
        ({"dice": 3}, "dice must be a whole number from 1 to 2"),
        ({"dice": [1, 2, 6]}, "a Die or a list of two"),
        ({"dice": [Die()] * 3}, "a Die or a list of two"),
        ({"dice": Die([0, 1])}, "Each face of a die must be a whole number from 1 to 30"),
        ({"dice": Die(["heads"])}, "Each face of a die"),
    ],
)
def test_a_bad_setting_is_refused_with_what_to_write(settings, message):
    with pytest.raises(ValueError, match=message):
        WildLife("money", **settings)


def test_a_setting_that_was_given_outlasts_a_change_of_edition():
    printed = WildLife("money")
    game = WildLife("money", capital=printed.capital["children"], tokens=6).replace(edition="short")
    assert (set(game.capital.values()), game.constants.tokens) == ({printed.capital["children"]}, 6)
    assert printed.replace(edition="short") == WildLife("money", edition="short")


def test_play_on_is_true_or_false():
    with pytest.raises(ValueError, match="play_on must be True or False, not 'no'"):
        WildLife(play_on="no")


@pytest.mark.parametrize("game", [WildLife("money"), pickle.loads(pickle.dumps(WildLife("money")))])
def test_a_rule_book_cannot_be_changed_in_place(game):
    for name in ("players", "lodging", "turn_limit"):
        with pytest.raises(AttributeError, match=r"game\.replace"):
            setattr(game, name, 3)
    with pytest.raises(AttributeError, match=r"game\.replace"):
        del game.zoos
    with pytest.raises(TypeError, match=r"game\.replace\(capital="):
        game.capital["cats"] = 5
    assert game == WildLife("money")

"""What the bots do. Their rates are measured in benchmarks/; the bounds here hold with room to spare."""

import copy
from abc import ABC
from random import Random

import pytest

from tests.wildlife.blocker import blocker
from tests.wildlife.money_table import MoneyTable
from wildodds import Match, WildLife
from wildodds.wildlife.bots.default import DefaultBot
from wildodds.wildlife.bots.haggling import between
from wildodds.wildlife.edition import Animal
from wildodds.wildlife.events import Offered, Paid, Traded
from wildodds.wildlife.moves import (
    Buy,
    BuyStation,
    LayToken,
    LiftToken,
    Offer,
    Pass,
    PlayCard,
    Refuse,
    TurnUp,
)
from wildodds.wildlife.rules.meetings import Meeting

RULES = ["children", "money", "dealer"]


def choice(t, bot="default"):
    return t.game.bots[bot](t.state, Random(0))


def played(game, seats, games):
    matches = [Match(game, seats, seed) for seed in range(games)]
    for match in matches:
        match.run()
    return matches


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("dice", [1, 2])
@pytest.mark.parametrize("edition", ["default", "short"])
def test_default_bots_finish_in_every_set_up(rules, players, dice, edition):
    game = WildLife(rules, players=players, dice=dice, edition=edition)
    assert all(match.state.winner is not None for match in played(game, None, 3))


@pytest.mark.parametrize("rules", RULES)
def test_the_default_bot_wins_most_games_against_three_random_ones(rules):
    matches = played(WildLife(rules), ["default", "random", "random", "random"], 40)
    assert sum(match.state.winner == 0 for match in matches) >= 0.6 * 40


@pytest.mark.parametrize("rules", RULES)
def test_games_end_against_three_bots_that_only_block(rules):
    matches = played(WildLife(rules), ["default", blocker, blocker, blocker], 5)
    assert all(match.state.winner is not None for match in matches)


@pytest.mark.parametrize("bot", ["default", "thrifty", "collector", "landlord"])
def test_no_bot_changes_the_state_that_it_is_shown(bot):
    def watched(state, rng):
        before = state.snapshot()
        action = state.game.bots[bot](state, rng)
        assert state.snapshot() == before
        return action

    (match,) = played(WildLife("dealer", players=2, edition="short"), [watched, "random"], 1)
    assert match.state.winner is not None


@pytest.mark.parametrize(
    ("bot", "owner", "cash", "buys"),
    [
        ("default", "children", 3000, True),
        ("default", "cats", 39_000, True),
        ("default", "cats", 38_999, False),
        ("thrifty", "children", 3000, True),
        ("thrifty", "cats", 900_000, False),
        ("collector", "cats", 3000, True),
    ],
)
def test_who_buys_what_with_a_reserve_of_three_fifths_of_twelve_times_5000(bot, owner, cash, buys):
    t = MoneyTable(capital=cash)
    t.land_on(animal := t.free_animal(owner))
    assert choice(t, bot) == (Buy(animal) if buys else Pass())


def test_two_bots_haggle_to_a_price_between_cost_and_value():
    t = MoneyTable()
    t.give("children", *t.animals("cats", 1))
    t.visit("cats")
    while isinstance(t.state.task, Meeting):
        t.play(choice(t))
    prices = [offered.offer.give_cash + offered.offer.take_cash for offered in t.happened(Offered)]
    assert prices == [4600, 3600, 4000]
    assert (len(t.happened(Traded)), t.happened(Paid)[0].amount) == (1, 4000)


def test_a_bot_will_not_sell_its_own_animal_cheaply_or_a_rivals_last_one_at_all():
    t = MoneyTable()
    t.give("cats", last := t.animals("children")[0], own := t.animals("cats")[0])
    t.house("children", *t.animals("children"))
    for offer in (Offer(take=own, give_cash=10_000), Offer(take=last, give_cash=50_000)):
        t.visit("cats", "children")
        t.play(offer)
        assert choice(t) == Refuse()


def test_a_host_forces_the_sale_of_its_own_animals_only():
    t = MoneyTable()
    t.give("children", *t.animals("monkeys", 1), own := t.animals("cats")[0])
    t.visit("cats")
    t.no_deal()
    t.play(choice(t))
    assert (t["cats"].housed, choice(t)) == ((own,), Pass())


@pytest.mark.parametrize(
    ("bot", "taken", "lays"),
    [("default", 1, True), ("default", 0, False), ("thrifty", 1, False), ("landlord", 0, True)],
)
def test_the_default_lays_tokens_while_rivals_carry_its_animals(bot, taken, lays):
    t = MoneyTable()
    t.give("cats", square := t.free_animal("cats"), *t.animals("children", taken))
    t.land_on(square)
    assert choice(t, bot) == (LayToken() if lays else Pass())


@pytest.mark.parametrize(
    ("bot", "stocked", "buys"), [("default", 1, True), ("default", 0, False), ("landlord", 0, True)]
)
def test_the_default_buys_a_station_only_if_it_should_pay(bot, stocked, buys):
    t = MoneyTable("dealer")
    t.give("cats", *([] if stocked else t.game.edition.supplies["Sydney"]))
    t.land_on("Sydney")
    assert choice(t, bot) == (BuyStation() if buys else Pass())


@pytest.mark.parametrize(("square", "plays"), [("North Atlantic", True), ("Iceland", False)])
def test_a_kept_move_is_played_to_reach_one_of_its_own_animals(square, plays):
    t = MoneyTable()
    t.keep("children", "Kept hop")
    t.put(square)
    assert choice(t) == (PlayCard("Kept hop") if plays else Pass())


def test_short_of_money_it_sells_a_token_before_an_animal():
    t = MoneyTable(capital=0)
    t.give("children", *t.animals("children", 1))
    t.lay("children", "Polar bear")
    t.land_on("Le Havre")
    t.play(TurnUp("Bill"))
    assert choice(t) == LiftToken("Polar bear")


@pytest.mark.parametrize(("cost", "value", "price"), [(20, 40, 26), (2000, 4100, 2600)])
def test_a_bid_is_rounded_to_suit_the_prices(cost, value, price):
    assert between(Animal("Lion", "cats", "", cost, value, ""), 0.3) == price


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_swap_their_way_out_of_a_stalemate_when_there_are_no_tokens(players):
    matches = played(WildLife(edition="short", players=players, tokens=0), "default", 100)
    assert max(match.state.turns for match in matches) < 400


def test_the_bots_that_every_game_shares_cannot_be_changed_but_a_copy_can():
    bots = WildLife("money").bots
    for name in ("default", "thrifty"):
        with pytest.raises(AttributeError, match=r"copy\.copy"):
            bots[name].reserve_share = 5
    with pytest.raises(TypeError, match="seats="):
        bots["default"] = blocker
    mine = copy.copy(bots["default"])
    mine.reserve_share = 5
    assert (mine.reserve_share, bots["default"].reserve_share) == (5, 0.6)


def test_the_shared_bots_cannot_be_changed_through_their_class_but_a_subclass_can():
    with pytest.raises(AttributeError, match="Write a subclass with reserve_share = 5"):
        DefaultBot.reserve_share = 5

    class Mine(DefaultBot, ABC):
        pass

    Mine.reserve_share = 5
    assert (Mine().reserve_share, DefaultBot.reserve_share) == (5, 0.6)

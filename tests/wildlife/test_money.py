"""The money rules. Here every animal costs 3,000 and is worth 5,000, and every zoo starts with 50,000."""

import numpy as np
import pytest

from tests.wildlife.money_table import SET_UPS, MoneyTable, name_of
from tests.wildlife.table import ZOOS
from wildodds import IllegalAction, WildLife
from wildodds.wildlife.events import CouldNotAfford, Declined, Forgiven, Landed, Stayed
from wildodds.wildlife.moves import (
    Accept,
    BreakJourney,
    Buy,
    Demand,
    LayToken,
    LiftToken,
    Offer,
    Pass,
    Refuse,
    Sell,
    TopCard,
    TurnUp,
    VisitPanda,
)
from wildodds.wildlife.rules.animal_squares import BuyOrFine, MayCapture
from wildodds.wildlife.rules.chance_cards import DrawCard
from wildodds.wildlife.rules.panda import MayTryForPanda
from wildodds.wildlife.rules.payments import RaiseMoney
from wildodds.wildlife.rules.travel import RollToMove
from wildodds.wildlife.rules.visits import Haggle, MayForceSale

NEXT_TURN = (RollToMove, "pachyderms")


@pytest.fixture(
    params=[{"rules": rules, **set_up} for rules in ("money", "dealer") for set_up in SET_UPS], ids=name_of
)
def t(request):
    """The dealer rules include the money rules, so each test runs under both, in every set-up."""
    return MoneyTable(**request.param)


def test_the_starting_capital_differs_by_zoo():
    zoos = WildLife("money", zoos=ZOOS).start().snapshot()["zoos"]
    assert [zoos[key]["cash"] for key in ZOOS] == [80_000, 70_000, 60_000, 55_000]


# Animal squares.


@pytest.mark.parametrize("owner", ["children", "pachyderms"])
def test_an_animal_of_any_zoo_may_be_bought_for_its_capture_cost(t, owner):
    animal = t.free_animal(owner)
    t.land_on(animal)
    assert t.state.actions() == [Buy(animal), Pass()]
    t.play(Buy(animal))
    assert (t["children"].carried, t["children"].cash) == ((animal,), 47_000)
    assert t.payments() == [("children", "bank", 3000, "capture")]


def test_an_animal_that_is_not_bought_stays_in_its_pile(t):
    t.land_on(animal := t.free_animal("cats"))
    t.play(Pass())
    assert t.state.in_pile(animal)
    assert t.payments() == []


def test_nothing_can_be_sold_to_pay_for_a_purchase(t):
    t.give("children", *t.animals("pachyderms", 3))
    t["children"].cash = 2999
    t.land_on(t.free_animal("cats"))
    assert t.asked() == NEXT_TURN


def test_a_closed_zoos_animal_is_a_plain_dot():
    animal = MoneyTable().free_animal("cats")
    t = MoneyTable(players=3, zoos=ZOOS)
    t.land_on(animal)
    assert t.asked() == NEXT_TURN


# The start.


def test_passing_the_start_gives_the_top_card_and_2000(t):
    t.put(t.before(t.route.start, 1))
    t.throw(4)
    t.play(TopCard(gift := t.animals("children")[3]))
    assert (t["children"].square, t["children"].carried) == ("Iceland", (gift,))
    assert t.payments() == [("bank", "children", 2000, "lap")]


def test_the_lap_money_is_paid_even_when_the_pile_is_empty(t):
    t.give("cats", *t.animals("children"))
    t.put(t.before(t.route.start, 1))
    t.throw(4)
    assert t["children"].cash == 52_000


@pytest.mark.parametrize(("faces", "bonus"), [((4,), 4000), ((6, 5), 11_000)])
def test_landing_on_the_start_gives_one_card_2000_and_1000_a_pip_of_the_agreed_dice(faces, bonus):
    t = MoneyTable(dice=len(faces))
    t.land_on(t.route.start)
    t.play(TopCard(t.animals("children")[0]))
    t.roll(*faces)
    assert t.payments() == [("bank", "children", 2000, "lap"), ("bank", "children", bonus, "start bonus")]
    assert (t["children"].square, len(t["children"].carried)) == (t.route.start, 1)


# The panda.


def test_breaking_the_journey_at_shanghai_loses_the_pips_left_and_draws_a_harbour_card(t):
    t.put("Tokyo")
    t.throw(2)
    t.play(BreakJourney())
    assert t.happened(Landed) == [Landed("children", "Shanghai", 1, by_choice=True)]
    assert t.state.task == DrawCard("children", "harbour")
    t.play(TurnUp("Prize"))
    assert (t["children"].square, t.asked()) == ("Shanghai", NEXT_TURN)


@pytest.mark.parametrize(("cash", "told"), [(2999, True), (3000, False)])
def test_an_animal_that_the_purse_is_too_short_for_does_not_pass_in_silence(t, cash, told):
    t["children"].cash = cash
    t.land_on(animal := t.free_animal("children"))
    assert t.happened(CouldNotAfford) == [CouldNotAfford("children", animal, 3000)] * told


def test_breaking_the_journey_is_a_choice_and_no_exact_count_reaches_the_panda(t):
    t.put("Tokyo")
    t.throw(2)
    t.play(Pass())
    assert t["children"].square == t.after("Shanghai", 1)


@pytest.mark.parametrize("faces", [(1,), (5,), (3, 4)])
def test_an_odd_roll_from_shanghai_jumps_to_the_panda(faces):
    t = MoneyTable(dice=len(faces))
    t.put("Shanghai")
    assert t.asked() == (MayTryForPanda, "children")
    t.play(VisitPanda())
    t.roll(*faces)
    t.play(Buy("Giant panda"))
    assert (t["children"].square, t["children"].carried) == ("Giant panda", ("Giant panda",))


def test_whoever_tries_for_the_panda_and_rolls_even_stays_on_shanghai(t):
    t.put("Shanghai")
    t.play(VisitPanda())
    t.throw(4)
    assert t.happened(Stayed) == [Stayed("children", "Shanghai")]
    assert t.asked() == NEXT_TURN


def test_whoever_does_not_try_for_the_panda_moves_on_with_an_odd_roll(t):
    t.put("Shanghai")
    t.play(Pass())
    t.throw(3)
    assert t["children"].square == t.stop_of("children")


@pytest.mark.parametrize("pips", [3, 2])
def test_only_an_even_roll_leaves_the_panda_and_shanghai_is_its_first_pip(t, pips):
    t.put("Giant panda")
    goal = t.after("Shanghai", 1) if pips == 2 else "Giant panda"
    t.throw(pips)
    assert t["children"].square == goal


def test_the_panda_square_takes_no_token(t):
    t.give("cats", "Giant panda")
    t.put("Shanghai")
    t.play(VisitPanda())
    t.throw(3)
    assert (t["children"].square, t.asked()) == ("Giant panda", NEXT_TURN)


def test_the_panda_can_be_a_lap_gift_and_be_traded(t):
    t.put(t.before(t.route.start, 1), "cats")
    t.turn_of("cats")
    t.throw(4)
    t.play(TopCard("Giant panda"))
    t.visit("cats", "children")
    t.play(Offer(take="Giant panda", give_cash=1), Accept())
    assert t["children"].carried == ("Giant panda",)


def test_nobody_is_asked_about_the_panda_when_its_zoo_is_closed():
    t = MoneyTable(players=3, zoos=ZOOS)
    t.put("Tokyo")
    t.roll(2)
    assert t["children"].square == t.after("Shanghai", 1)


# At a rival's zoo.


@pytest.mark.parametrize(("housed", "fee"), [(0, 900), (5, 900), (6, 1800)])
def test_lodging_is_300_an_animal_or_600_once_the_host_has_housed_six(t, housed, fee):
    t.house("cats", *t.animals("cats", housed))
    t.give("children", *t.animals("children", 2), *t.animals("pachyderms", 1))
    t.visit("cats")
    t.no_deal()
    t.play(Pass())
    assert t.payments() == [("children", "cats", fee, "lodging")]


def test_a_visitor_with_no_animals_pays_nothing_and_nobody_is_asked(t):
    t.visit("cats")
    assert (t.payments(), t.asked()) == ([], NEXT_TURN)


def test_deals_come_first_then_forced_sales_then_the_fee_on_animals_brought_in_and_still_carried(t):
    traded, forced, kept = t.animals("cats", 3)
    t.give("children", traded, forced, kept)
    t.give("cats", bought := t.animals("children")[0])
    t.visit("cats")
    t.play(Offer(give=traded, take=bought, take_cash=500), Accept())
    t.no_deal()
    assert t.asked() == (MayForceSale, "cats")
    t.play(Buy(forced), Pass())
    assert t.payments() == [
        ("cats", "children", 500, "deal"),
        ("cats", "children", 5000, "forced sale"),
        ("children", "cats", 300, "lodging"),
    ]
    assert (t["cats"].housed, t["children"].carried) == ((traded, forced), (kept, bought))


def test_lodging_doubles_at_once_when_a_forced_sale_houses_the_sixth(t):
    t.house("cats", *t.animals("cats", 5))
    t.give("children", sixth := t.animals("cats")[0], *t.animals("children", 1))
    t.visit("cats")
    t.no_deal()
    t.play(Buy(sixth), Pass())
    assert t.payments()[-1] == ("children", "cats", 600, "lodging")


def test_a_forced_sale_may_take_any_carried_animal(t):
    t.give("children", own := t.animals("children")[0])
    t.visit("cats")
    t.no_deal()
    t.play(Buy(own))
    assert (t["cats"].carried, t["children"].cash) == ((own,), 55_000)


def test_a_host_without_the_full_value_cannot_force_a_sale(t):
    t.give("children", *t.animals("cats", 1))
    t["cats"].cash = 4999
    t.visit("cats")
    t.no_deal()
    assert t.asked() == NEXT_TURN


def test_a_forced_sale_of_the_twelfth_animal_wins_at_once(t):
    t.give("children", last := t.animals("cats")[0])
    t.house("cats", *t.state.piles["cats"])
    t.visit("cats")
    t.no_deal()
    t.play(Buy(last))
    assert (t.state.winner, t.state.to_move) == (t["cats"].seat, None)


def test_a_deal_takes_several_animals_and_cash_each_way_and_can_be_countered(t):
    t.give("children", *(cats := t.animals("cats", 2)))
    t.give("cats", *(ours := t.animals("children", 2)))
    t.visit("cats")
    t.play(Offer(cats, ours, take_cash=9000), Offer(ours, cats, give_cash=700, take_cash=200), Accept())
    assert (t["children"].cash, t["cats"].cash) == (50_500, 49_500)
    assert (set(t["children"].carried), set(t["cats"].housed)) == (set(ours), set(cats))


@pytest.mark.parametrize(
    ("cash", "message"),
    [
        ({"give_cash": 50_001}, "Children's zoo has only 50,000"),
        ({"take_cash": 50_001}, "Big cats and bears has only 50,000"),
        ({"give_cash": -1}, "whole number"),
        ({"take_cash": 0.5}, "whole number"),
        ({"take_cash": "5"}, "whole number"),
        ({"take_cash": True}, "whole number"),
    ],
)
def test_an_offer_needs_whole_cash_that_is_in_the_purse(t, cash, message):
    t.give("children", animal := t.animals("cats")[0])
    t.visit("cats")
    before = t.state.snapshot(), t.state.task
    with pytest.raises(IllegalAction, match=message):
        t.play(Offer(give=animal, **cash))
    assert (t.state.snapshot(), t.state.task) == before


def test_cash_may_be_worked_out_in_numpy(t):
    t.give("children", animal := t.animals("cats")[0])
    t.visit("cats")
    t.play(Offer(give=animal, take_cash=np.int64(4000)), Accept())
    assert repr(t["children"].cash) == "54000"


def test_cash_alone_is_no_deal(t):
    t.give("children", *t.animals("cats", 1))
    t.visit("cats")
    with pytest.raises(IllegalAction, match="must include an animal"):
        t.play(Offer(give_cash=100))


def test_partners_charge_each_other_nothing_and_keep_their_own_purses():
    t = MoneyTable(players=2)
    t.give("children", *t.animals("monkeys", 2))
    t.visit("monkeys")
    t.play(Offer(give=t["children"].carried[0], take_cash=100), Pass())
    assert (t["children"].cash, t["monkeys"].cash) == (50_100, 49_900)
    assert t.asked() == NEXT_TURN


# Two pieces on one square.


def test_two_pieces_on_one_square_trade_by_consent_only_with_no_fee(t):
    t.give("children", animal := t.animals("cats")[0])
    t["cats"].square = "Iceland"
    t.land_on("Iceland")
    assert t.state.task == Haggle("children", "cats", None)
    t.play(Pass(), Offer(take=animal, give_cash=5000), Refuse(), Offer(take=animal, give_cash=6000), Accept())
    t.no_deal()
    assert t.payments() == [("cats", "children", 6000, "deal")]
    assert (t["cats"].carried, t.asked()) == ((animal,), NEXT_TURN)


def test_a_host_whose_piece_is_at_home_is_met_only_once(t):
    t.give("children", *t.animals("cats", 1))
    t["cats"].square = t.stop_of("cats")
    t.visit("cats")
    t.play(Pass(), Pass(), Pass())
    assert t.asked() == NEXT_TURN


# Tokens.


def test_where_the_card_is_gone_a_token_costs_2000(t):
    t.give("cats", square := t.free_animal("cats"))
    t.land_on(square)
    t.play(LayToken())
    assert t.state.tokens == {square: "children"}
    assert t.payments() == [("children", "bank", 2000, "token")]


@pytest.mark.parametrize(("cash", "laid"), [(1999, 0), (50_000, 6)])
def test_no_token_is_offered_without_the_cash_or_after_the_sixth(t, cash, laid):
    t.give("cats", square := t.free_animal("cats"))
    t.lay("children", *t.animals("pachyderms", laid))
    t["children"].cash = cash
    t.land_on(square)
    assert t.asked() == NEXT_TURN


def on_a_token(t, *carried, owner="cats"):
    """The children's zoo lands on a token, where the card is gone."""
    t.house("pachyderms", square := t.free_animal("pachyderms"))
    t.lay(owner, square)
    t.give("children", *carried)
    t.land_on(square)
    return square


def test_on_a_rivals_token_the_seller_picks_a_matching_animal_which_goes_at_capture_cost(t):
    first, second = t.animals("cats", 2)
    square = on_a_token(t, first, second, *t.animals("pachyderms", 1))
    assert (t.state.to_move, t.state.actions()) == (0, [Sell(first), Sell(second)])
    t.play(Sell(second), Buy(second))
    assert t.payments() == [("cats", "children", 3000, "token sale")]
    assert (t["cats"].carried, t.state.tokens) == ((second,), {square: "cats"})


def test_the_tokens_owner_may_decline(t):
    on_a_token(t, animal := t.animals("cats")[0])
    t.play(Pass())
    assert t.happened(Declined) == [Declined("cats", "children", animal)]
    assert (t.payments(), t["children"].carried) == ([], (animal,))


def test_nobody_picks_an_animal_for_a_tokens_owner_who_can_afford_none(t):
    t["cats"].cash = 2999
    on_a_token(t, *t.animals("cats", 2))
    assert (t.state.turns, len(t["children"].carried), t.payments()) == (1, 2, [])


def test_the_tokens_owner_cannot_buy_without_the_cash(t):
    t["cats"].cash = 2999
    on_a_token(t, *t.animals("cats", 1))
    assert (t.payments(), t.asked()) == ([], NEXT_TURN)


def test_with_no_matching_animal_the_owner_may_pick_another_at_capture_cost(t):
    own, spare = t.animals("children")[0], t.animals("pachyderms")[0]
    on_a_token(t, own, spare)
    assert (t.asked(), t.state.actions()) == ((BuyOrFine, "cats"), [Buy(own), Buy(spare), Demand()])
    t.play(Buy(own))
    assert (t["cats"].carried, t["cats"].cash) == ((own,), 47_000)


def test_with_no_matching_animal_the_owner_may_demand_1000(t):
    on_a_token(t, *t.animals("pachyderms", 1))
    t.play(Demand())
    assert t.payments() == [("children", "cats", 1000, "token fine")]


def test_a_visitor_settles_with_the_token_first_and_then_may_buy_a_card_that_has_returned(t):
    t.lay("cats", square := t.free_animal("pachyderms"))
    t.land_on(square)
    assert (t["children"].cash, t.asked()) == (49_000, (MayCapture, "children"))


@pytest.mark.parametrize("owner", ["children", "monkeys"])
def test_ones_own_token_and_a_partners_do_no_harm(owner):
    t = MoneyTable(players=2)
    on_a_token(t, *t.animals(owner, 1), owner=owner)
    assert (t.payments(), t.asked()) == ([], NEXT_TURN)


# Short of money.


def owing_700(t, cash):
    t["children"].cash = cash
    t.land_on("Tokyo")
    t.play(TurnUp("Bill"))


def test_cards_sell_to_the_bank_at_half_value_as_many_as_the_shortfall_needs_and_return_to_play(t):
    t.give("children", *(animals := t.animals("cats", 3)))
    owing_700(t, cash=100)
    assert (t.asked(), t.state.task.shortfall(t.state)) == ((RaiseMoney, "children"), 600)
    t.play(Sell(animals[1]))
    assert t.payments() == [("bank", "children", 2500, "bank sale"), ("children", "bank", 700, "card")]
    assert t.state.in_pile(animals[1])
    assert t.asked() == NEXT_TURN


def test_tokens_on_the_board_sell_back_for_2000(t):
    t.lay("children", *(squares := t.animals("cats", 2)))
    owing_700(t, cash=0)
    assert t.state.actions() == [LiftToken(square) for square in squares]
    t.play(LiftToken(squares[0]))
    assert (t["children"].cash, list(t.state.tokens)) == (1300, [squares[1]])


def test_exactly_enough_cash_needs_no_sale(t):
    t.give("children", *t.animals("cats", 2))
    owing_700(t, cash=700)
    assert (t["children"].cash, len(t["children"].carried)) == (0, 2)


def test_with_nothing_left_to_sell_the_rest_is_forgiven_and_housed_animals_are_safe(t):
    t.house("children", *t.animals("children", 2))
    owing_700(t, cash=200)
    assert t.happened(Forgiven) == [Forgiven("children", "bank", 500)]
    assert (t["children"].cash, len(t["children"].housed), t["children"].retired) == (0, 2, False)


def test_nobody_is_asked_what_to_sell_when_everything_must_go():
    t = MoneyTable(token_fine=9000)
    t["children"].cash = t["cats"].cash = 0
    t.lay("children", *t.animals("cats", 1))
    on_a_token(t, *t.animals("monkeys", 2))
    assert (t["cats"].cash, t.asked()) == (2000 + 2500 + 2500, NEXT_TURN)


# Places.


def test_places_go_by_animals_housed_and_then_by_own_animals_carried(t):
    t.house("cats", *t.animals("cats", 2))
    t.give("pachyderms", *t.animals("pachyderms", 5))
    t.give("children", *t.animals("cats", 6))
    assert t.state.places() == dict.fromkeys(t.state.zoos, 3) | {"cats": 1, "pachyderms": 2}

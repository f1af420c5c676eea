"""Who plays: the set-ups, the roll-off and the order of play."""

import pytest

from tests.wildlife.table import ZOOS, Table
from wildodds import CHANCE, IllegalAction, Match, WildLife
from wildodds.wildlife.events import MetToken, Offered, TurnEnded
from wildodds.wildlife.moves import ChooseZoo, Offer, Pass


def roll_off(*faces, players=4):
    table = Table(zoos=None, players=players)
    for face in faces:
        table.roll(face)
    return table


def choose(table, *zoos):
    """Choose these zoos, and return the seat that was asked each time."""
    asked = []
    for zoo in zoos:
        asked.append(table.state.to_move)
        table.play(ChooseZoo(zoo))
    return asked


def seats(table):
    return {key: zoo["seat"] for key, zoo in table.state.snapshot()["zoos"].items()}


def first_turns(game, turns):
    match = Match(game, seed=1)
    match.run(turns=turns)
    return [event.zoo for event in match.events if isinstance(event, TurnEnded)]


def test_four_players_have_a_zoo_each():
    assert seats(Table()) == {"children": 0, "pachyderms": 1, "monkeys": 2, "cats": 3}


def test_with_three_players_the_fourth_zoo_is_closed_and_its_cards_leave_the_game():
    snapshot = Table(players=3).state.snapshot()
    assert list(snapshot["zoos"]) == ["children", "pachyderms", "monkeys"]
    assert {key: len(pile) for key, pile in snapshot["piles"].items()} == dict.fromkeys(ZOOS[:3], 12)


def test_two_players_have_two_zoos_each():
    assert seats(Table(players=2)) == {"children": 0, "pachyderms": 1, "monkeys": 0, "cats": 1}


def test_all_pieces_start_on_the_start_with_nothing():
    for zoo in Table().state.snapshot()["zoos"].values():
        assert zoo["square"] == "Switzerland"
        assert (zoo["carried"], zoo["housed"], zoo["tokens"], zoo["cash"]) == ([], [], [], 0)


def test_the_highest_roll_chooses_a_zoo_first_then_the_next_highest():
    table = roll_off(2, 6, 1, 4)
    assert choose(table, "cats", "monkeys", "children") == [1, 3, 0]


def test_the_last_zoo_goes_to_the_lowest_roll_without_asking():
    table = roll_off(2, 6, 1, 4)
    choose(table, "cats", "monkeys", "children")
    assert seats(table)["pachyderms"] == 2
    assert not table.state.setting_up


def test_a_zoo_can_be_chosen_only_once():
    table = roll_off(2, 6, 1, 4)
    choose(table, "cats")
    with pytest.raises(IllegalAction):
        choose(table, "cats")


def test_the_roll_off_uses_the_agreed_dice():
    table = Table(zoos=None, players=2, dice=2)
    table.roll(6, 1)
    table.roll(4, 4)
    assert table.state.to_move == 1


def test_tied_rolls_are_rolled_again_by_those_who_tied():
    table = roll_off(3, 5, 3, 2)
    assert table.state.roller == 0
    table.roll(1)
    assert table.state.roller == 2
    table.roll(6)
    assert choose(table, *ZOOS[:3]) == [1, 2, 0]


def test_a_third_tie_goes_to_the_earlier_seat():
    table = roll_off(4, 4, 2, 2, players=2)
    assert table.state.to_move is CHANCE
    table.roll(6)
    table.roll(6)
    assert table.state.to_move == 0


def test_with_two_zoos_each_the_choices_alternate():
    table = roll_off(1, 2, players=2)
    assert choose(table, "cats", "children", "monkeys") == [1, 0, 1]
    assert seats(table) == {"children": 0, "monkeys": 1, "pachyderms": 0, "cats": 1}


def test_the_childrens_zoo_moves_first_then_clockwise():
    game = WildLife(zoos=["cats", "monkeys", "children", "pachyderms"])
    assert first_turns(game, 5) == ["children", "pachyderms", "cats", "monkeys", "children"]


def test_clockwise_follows_the_seats_and_not_the_order_of_choosing():
    table = roll_off(2, 6, 1, 4)
    choose(table, "cats", "children", "monkeys")
    assert list(seats(table).values()) == [3, 0, 1, 2]
    assert table.state.roller == 3


def test_two_players_take_turns_about():
    game = WildLife(players=2, zoos=["cats", "children", "monkeys", "pachyderms"])
    assert first_turns(game, 4) == ["children", "monkeys", "pachyderms", "cats"]


def test_if_the_childrens_zoo_is_closed_the_first_chooser_starts():
    table = roll_off(1, 3, 6, players=3)
    choose(table, "monkeys", "cats", "pachyderms")
    assert (table.state.current, table.state.roller) == ("monkeys", 2)


def test_a_closed_zoos_stop_is_a_plain_dot():
    table = Table(players=3)
    stop = table.stop_of("cats")
    table.put(table.before(stop, 1))
    table.roll(2)
    assert table["children"].square == table.after(stop, 1)
    table.land_on(stop, "children")
    assert table.state.current == "pachyderms"


def test_a_closed_zoos_animal_squares_are_plain_dots():
    table = Table(players=3)
    table.roll(5)
    assert (table["children"].square, table["children"].carried) == ("Polar bear", ())
    assert table.state.current == "pachyderms"


def test_partner_zoos_keep_their_own_pieces_and_cards():
    table = Table(players=2)
    table.roll(5)
    assert (table["monkeys"].square, table["monkeys"].carried) == ("Switzerland", ())
    assert table["children"].carried == ("Polar bear",)


def test_partners_tokens_spare_each_other():
    table = Table(players=2)
    table.give("cats", "Polar bear")
    table.lay("monkeys", "Polar bear")
    table.roll(5)
    assert table.happened(MetToken) == []
    assert (table["children"].square, table.state.current) == ("Polar bear", "pachyderms")


def test_an_offer_between_partners_is_accepted_without_asking():
    table = Table(players=2)
    [monkey] = table.animals("monkeys", 1)
    table.give("children", monkey, "Polar bear")
    table.visit("monkeys")
    table.play(Offer(give=monkey), Pass())
    assert table["monkeys"].housed == (monkey,)
    assert table.happened(Offered) == []
    assert table.state.current == "pachyderms"


def test_the_first_full_zoo_wins_for_its_owner():
    table = Table(players=2)
    table.give("cats", *table["cats"].animals)
    table.visit("cats", "cats")
    assert (table.state.winner, table.state.to_move) == (1, None)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 5}, "fifth player in the book is the game master.*players=4"),
        ({"players": 6}, "players must be a whole number from 2 to 4"),
        ({"dice": 3}, "dice must be a whole number from 1 to 2"),
        ({"rules": "adult"}, "rules must be 'children'"),
        ({"zoos": ["cats", "cats", "monkeys", "children"]}, "4 different zoos"),
        ({"zoos": ["cats", "monkeys"]}, "4 different zoos"),
        ({"zoos": ["reptiles"]}, "not 'reptiles'"),
    ],
)
def test_an_impossible_set_up_says_what_to_use(settings, message):
    with pytest.raises(ValueError, match=message):
        WildLife(**settings)

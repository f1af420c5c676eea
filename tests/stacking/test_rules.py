"""Each rule and ruling. Here the test says what falls; test_falls.py leaves that to the physics."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from wildodds import CHANCE, AnimalUponAnimal, Die, IllegalAction, Match, Pile, Roll
from wildodds.stacking import events
from wildodds.stacking.moves import Deal, First, Give, Stack, Stand, Take, Tremor, Vote
from wildodds.stacking.physics.rest import Rest

SEVEN = ["sheep", "penguin", "monkey", "toucan", "snake", "hedgehog", "lizard"]


@pytest.fixture(autouse=True)
def down(monkeypatch):
    """The numbers of the animals that touch the table, for each time that the pile next settles."""
    script = []
    monkeypatch.setattr(
        Pile, "settle", lambda *_, **__: Rest(frozenset(script.pop(0) if script else ()), 0, True)
    )
    return script


def start(rules="standard", **settings):
    state = AnimalUponAnimal(rules, **{"tremor": 0, "first": 0, **settings}).start()
    while state.setting_up:
        state.apply(state.sample(Random(0)))
    return state


def turn(state, face, *moves):
    return [event for move in (Roll((face,)), *moves) for event in state.apply(move)]


def build(state, animals):
    """Players take turns to stack these."""
    for animal in animals:
        turn(state, "one dot", Stack(animal))
    return state


def keep_only(state, seat, *animals):
    state.box += (Counter(state.supplies[seat]) - Counter(animals)).elements()
    state.supplies[seat] = list(animals)


def pile(state):
    return state.snapshot()["pile"]


# Components and set-up


def test_there_are_29_animals_one_crocodile_and_four_each_of_seven_kinds():
    seen = start().snapshot()
    animals = Counter([*seen["supplies"][0], *seen["supplies"][1], *seen["pile"], *seen["box"]])
    assert animals == {"crocodile": 1, **dict.fromkeys(SEVEN, 4)}


def test_ruling_the_single_dot_appears_twice_on_the_die():
    sixths = {"one dot": 2, "two dots": 1, "crocodile": 1, "hand": 1, "question mark": 1}
    assert start().chances() == {Roll((face,)): Fraction(n, 6) for face, n in sixths.items()}


def test_the_die_can_be_loaded():
    assert start(die=Die({"hand": 3, "two dots": 1})).chances()[Roll(("hand",))] == Fraction(3, 4)


def test_the_crocodile_starts_alone_in_the_middle_of_the_table():
    (crocodile,) = start().pile.pieces
    assert (crocodile.name, crocodile.x, crocodile.angle) == ("crocodile", 0, 0)
    assert crocodile.outline[:, 1].min() == pytest.approx(0, abs=0.005)


@pytest.mark.parametrize(("players", "boxed"), [(2, 14), (3, 7), (4, 0)])
def test_each_player_takes_one_of_each_kind_and_the_rest_stay_in_the_box(players, boxed):
    state = start(players=players)
    assert state.supplies == [SEVEN] * players
    assert len(state.box) == boxed


def test_ruling_the_table_names_the_first_player():
    assert start(players=3, first=2).roller == 2


def test_ruling_or_the_first_player_is_drawn_at_random():
    state = AnimalUponAnimal(players=3).start()
    assert state.chances() == {First(seat): Fraction(1, 3) for seat in range(3)}
    state.apply(First(1))
    assert state.roller == 1


def test_play_goes_clockwise():
    state = start(players=3, first=1)
    assert [build(state, ["sheep"]).roller for _ in range(3)] == [2, 0, 1]


# The five symbols


def test_one_dot_stacks_one_animal():
    state = build(start(), ["snake"])
    assert pile(state) == ["crocodile", "snake"]
    assert "snake" not in state.supplies[0]
    assert (state.turns, state.roller) == (1, 1)


def test_two_dots_stack_two_one_after_the_other():
    state = start()
    turn(state, "two dots", Stack("snake"))
    assert (state.to_move, state.turns, len(pile(state))) == (0, 0, 2)
    state.apply(Stack("sheep"))
    assert (state.roller, state.turns, len(state.supplies[0])) == (1, 1, 5)


def test_ruling_two_dots_with_one_animal_left_stack_that_one():
    state = start()
    keep_only(state, 0, "sheep")
    turn(state, "two dots", Stack("sheep"))
    assert state.winner == 0


def test_the_crocodile_symbol_widens_the_base(down):
    state = start()
    down.append({0, 1})
    turn(state, "crocodile", Stand("sheep", "left"))
    assert (state.snapshot()["base"], state.fallen, state.roller) == ([0, 1], (), 1)


def test_ruling_an_animal_joins_the_base_with_no_tremor():
    state = start(tremor=3)
    turn(state, "crocodile", Stand("sheep", "right", angle=35, flip=True))
    assert (state.turns, state.pile.pieces[1].angle) == (1, 35)


def test_ruling_after_a_hand_the_receiver_stacks_the_given_animal_at_once():
    state = start(players=3)
    turn(state, "hand", Give("monkey", to=2))
    assert (state.to_move, state.playable) == (2, ["monkey"])
    state.apply(Stack("monkey"))
    assert [len(supply) for supply in state.supplies] == [6, 7, 7]
    assert state.roller == 1


def test_ruling_the_receiver_bears_the_penalty(down):
    state = start()
    down.append({1})
    turn(state, "hand", Give("monkey", to=1), Stack("monkey"))
    assert [supply.count("monkey") for supply in state.supplies] == [0, 2]


def test_the_receiver_stacks_with_their_own_tremor():
    state = start(tremor=[0, 2])
    turn(state, "hand", Give("monkey", to=1), Stack("monkey"))
    assert Tremor(1.0, 20) in state.chances()


def test_an_animal_cannot_be_given_to_oneself():
    with pytest.raises(IllegalAction, match="seat 1, not 0"):
        turn(start(), "hand", Give("monkey", to=0))


def test_a_question_mark_lets_the_others_choose_the_animal():
    state = start()
    turn(state, "question mark")
    assert state.to_move == 1
    state.apply(Vote("penguin"))
    assert (state.to_move, state.playable) == (0, ["penguin"])
    with pytest.raises(IllegalAction, match="must be 'penguin'"):
        state.apply(Stack("snake"))


def test_ruling_the_others_vote_and_the_majority_wins():
    state = start(players=4)
    happened = turn(state, "question mark", Vote("sheep"), Vote("snake"), Vote("snake"))
    assert happened[-1] == events.Chosen(0, "snake", tie=False)


@pytest.mark.parametrize("votes", [["toucan", "sheep"], ["toucan", "sheep", "lizard"]])
def test_ruling_the_next_player_breaks_a_tie(votes):
    state = start(players=len(votes) + 1, first=1)
    happened = turn(state, "question mark", *map(Vote, votes))
    assert events.Voted(2, "toucan") in happened
    assert happened[-1] == events.Chosen(1, "toucan", tie=True)


def test_nobody_votes_when_there_is_only_one_kind_to_choose():
    state = start()
    keep_only(state, 0, "sheep")
    turn(state, "question mark")
    assert (state.to_move, state.held) == (0, "sheep")


# Falls


def test_a_fall_ends_the_turn_even_with_a_second_dot_to_go(down):
    state = start()
    down.append({1})
    turn(state, "two dots", Stack("sheep"))
    assert (state.roller, state.supplies[0]) == (1, SEVEN)


def test_when_one_or_two_fall_the_stacker_takes_them(down):
    state = build(start(), ["snake", "lizard"])
    down.append({2, 3})
    turn(state, "one dot", Stack("sheep"))
    assert Counter(state.supplies[0]) == Counter(SEVEN) - Counter(["snake"]) + Counter(["lizard"])
    assert (pile(state), len(state.box)) == (["crocodile", "snake"], 14)


def test_when_more_than_two_fall_the_stacker_takes_two_and_the_rest_are_boxed(down):
    state = build(start(players=4), ["snake", "lizard", "monkey"])
    down.append({2, 3, 4})
    happened = turn(state, "one dot", Stack("sheep"), Take(("monkey", "sheep")))
    assert events.Fell(3, ("lizard", "monkey", "sheep"), collapse=False) in happened
    assert (state.box, pile(state), len(state.supplies[3])) == (["lizard"], ["crocodile", "snake"], 8)


def test_ruling_the_stacker_picks_which_to_take(down):
    state = build(start(), ["snake", "lizard", "monkey"])
    down.append({2, 3, 4})
    turn(state, "one dot", Stack("sheep"))
    assert state.to_move == 1
    pairs = [("lizard", "monkey"), ("lizard", "sheep"), ("monkey", "sheep")]
    assert state.actions() == [Take(pair) for pair in pairs]
    for wrong in [("sheep",), ("sheep", "sheep"), ("sheep", "snake"), ("lizard", "monkey", "sheep")]:
        with pytest.raises(IllegalAction, match="Take 2 of"):
            state.apply(Take(wrong))


def test_after_a_whole_collapse_the_stacker_takes_two_and_the_crocodile_goes_back_to_the_middle(down):
    state = build(start(players=4), ["snake", "lizard"])
    state.tabletop.pile.arrange([(x + 3, y, 10) for x, y, _ in state.pile.poses()])
    down.append({1, 2, 3})
    happened = turn(state, "one dot", Stack("sheep"), Take(("snake", "sheep")))
    assert events.Fell(2, ("snake", "lizard", "sheep"), collapse=True) in happened
    assert (state.box, state.pile.pieces) == (["lizard"], start().pile.pieces)


def test_ruling_a_whole_collapse_boxes_the_base_animals_too(down):
    state = start(players=4)
    turn(state, "crocodile", Stand("penguin", "left"))
    build(state, ["snake", "lizard"])
    down.append({0, 1, 2, 3, 4})
    turn(state, "one dot", Stack("sheep"), Take(("snake", "sheep")))
    assert (state.box, pile(state)) == (["penguin", "lizard"], ["crocodile"])


def test_ruling_two_falling_is_no_whole_collapse_even_if_none_is_left(down):
    state = start()
    turn(state, "crocodile", Stand("penguin", "left"))
    build(state, ["snake"])
    down.append({2, 3})
    assert events.Fell(0, ("snake", "sheep"), collapse=False) in turn(state, "one dot", Stack("sheep"))
    assert pile(state) == ["crocodile", "penguin"]


def test_animals_that_fall_by_themselves_all_go_in_the_box(down):
    state = build(start(players=4), ["snake", "lizard", "monkey"])
    down.extend([{4}, {3}, {1, 2}])
    happened = turn(state, "one dot", Stack("sheep"))
    falls = [(event.seat, event.animals) for event in happened if isinstance(event, events.Fell)]
    assert falls == [(3, ("sheep",)), (None, ("monkey",)), (None, ("snake", "lizard"))]
    assert (state.box, state.supplies[3]) == (["monkey", "snake", "lizard"], SEVEN)


def test_a_base_animal_is_still_of_the_base_after_others_are_lifted_away(down):
    state = build(start(), ["snake"])
    down.extend([{0, 1, 2}, {0, 1}])
    turn(state, "crocodile", Stand("penguin", "left"))
    assert (pile(state), state.snapshot()["base"]) == (["crocodile", "penguin"], [0, 1])
    assert state.supplies[1].count("snake") == 2


# The end


def test_the_first_player_with_no_animals_wins():
    state = build(start(), [animal for animal in SEVEN for _ in range(2)][:-1])
    assert (state.winner, state.to_move, state.turns) == (0, None, 13)


def test_ruling_penalties_are_settled_before_anyone_wins(down):
    state = start()
    keep_only(state, 0, "sheep")
    down.append({1})
    turn(state, "one dot", Stack("sheep"))
    assert (state.winner, state.supplies[0]) == (None, ["sheep"])


@pytest.mark.parametrize("fallen", [set(), {1}])
def test_ruling_giving_away_the_last_animal_wins_once_the_receiver_has_stacked_it(down, fallen):
    state = start()
    keep_only(state, 0, "sheep")
    turn(state, "hand")
    assert (state.winner, state.to_move) == (None, 1)
    down.append(fallen)
    state.apply(Stack("sheep"))
    assert state.winner == 0


def test_ruling_a_simulated_game_is_unfinished_after_200_turns(down):
    down.extend([{1}, ()] * 200)
    game = AnimalUponAnimal(tremor=0, die=Die(["one dot"]))
    match = Match(game, lambda state, rng: Stack("sheep"), seed=1)
    match.run()
    assert (match.state.turns, match.state.winner) == (200, None)


# Expert rules


@pytest.mark.parametrize(("players", "each", "boxed"), [(2, 14, 0), (3, 9, 1), (4, 7, 0)])
def test_ruling_experts_deal_out_the_spare_animals_evenly(players, each, boxed):
    state = start("expert", players=players)
    assert ([len(supply) for supply in state.supplies], len(state.box)) == ([each] * players, boxed)


def test_the_spare_animals_are_dealt_at_random():
    state = AnimalUponAnimal("expert", first=0).start()
    state.apply(Deal("sheep"))
    assert state.chances() == {Deal(kind): Fraction(1 if kind == "sheep" else 2, 13) for kind in SEVEN}


@pytest.mark.parametrize(("fell", "taken", "boxed"), [(1, 1, 0), (4, 4, 0), (5, 5, 0), (6, 5, 1), (7, 5, 2)])
def test_ruling_an_expert_takes_as_many_as_fell_and_five_at_most(down, fell, taken, boxed):
    state = build(start("expert", players=4), SEVEN[:6])
    before = len(state.supplies[2])
    down.append(range(8 - fell, 8))
    turn(state, "one dot", Stack("lizard"))
    if state.fallen:
        state.apply(state.actions()[0])
    assert (len(state.supplies[2]), len(state.box)) == (before - 1 + taken, boxed)


def test_an_expert_with_one_animal_left_does_not_roll():
    state = start("expert", players=4)
    keep_only(state, 1, "sheep")
    build(state, ["snake"])
    assert (state.to_move, state.dice) == (1, ())
    state.apply(Stack("sheep"))
    assert state.winner == 1


def test_under_the_standard_rules_the_last_animal_needs_a_roll():
    state = start()
    keep_only(state, 1, "sheep")
    assert build(state, ["snake"]).roller == 1


# Solo


def test_ruling_a_solo_player_has_all_28_and_no_die():
    state = start("solo")
    assert (Counter(state.supplies[0]), state.box) == (dict.fromkeys(SEVEN, 4), [])
    for animal in SEVEN * 4:
        assert state.to_move == 0
        state.apply(Stack(animal))
    assert (state.score, state.winner, state.to_move) == (28, 0, None)


def test_ruling_the_first_fall_ends_solo_and_the_score_is_the_number_standing_before_it(down):
    state = start("solo")
    down.extend([(), (), (), {2, 3, 4}])
    happened = [event for _ in range(4) for event in state.apply(Stack("sheep"))]
    assert happened[-1] == events.Scored(3)
    assert (state.to_move, state.winner, state.snapshot()["score"]) == (None, None, 3)


# Tremor


def test_tremor_has_five_steps_of_position_by_five_of_angle_with_binomial_weights():
    state = start(tremor=1)
    turn(state, "one dot", Stack("sheep"))
    weights = {-2: 1, -1: 4, 0: 6, 1: 4, 2: 1}
    assert state.to_move is CHANCE
    assert state.chances() == {
        Tremor(0.25 * i, 5 * j): Fraction(weights[i] * weights[j], 256) for i in weights for j in weights
    }


def test_the_release_is_the_aim_on_the_grid_plus_the_error():
    state = start(tremor=1)
    turn(state, "one dot", Stack("sheep", x=1.1, angle=179, flip=True), Tremor(-0.5, 10))
    sheep = state.pile.pieces[1]
    assert (sheep.x, sheep.angle, sheep.flip) == (0.5, -170, True)


def test_an_animal_stays_in_the_supply_until_its_move_is_settled():
    state = start(tremor=1)
    turn(state, "one dot", Stack("sheep"))
    assert (state.supplies[0], pile(state)) == (SEVEN, ["crocodile"])


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Stack("crocodile"), "animal to stack must be"),
        (Stack("sheep", x=50), "x must be a number from"),
        (Stack("sheep", x=float("nan")), "x must be a number"),
        (Stack("sheep", angle="up"), "angle must be a number"),
        (Stack("sheep", flip="yes"), "flip must be True or False"),
        (Stand("sheep", "left"), "must make a move like Stack"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, message):
    state = start()
    turn(state, "one dot")
    before = state.snapshot()
    with pytest.raises(IllegalAction, match=message):
        state.apply(move)
    assert state.snapshot() == before

"""A saved match opens as it was, and goes on as it would have."""

import json
from contextlib import suppress
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wildodds as wo
from tests.core.pig import Pig
from tests.interrupts import interrupted
from tests.wildlife.table import ZOOS
from wildodds.core.game import Action, Outcome
from wildodds.core.games import part_of
from wildodds.stacking import moves as stacking_moves
from wildodds.stacking.physics.pile import Pile
from wildodds.wildlife import moves as wild_life_moves
from wildodds.wildlife.moves import Accept, Offer, PlayOn
from wildodds.wildlife.writing import write_edition

LOADED = wo.Die({1: 1, 2: 1, 3: 1, 6: Fraction(7, 3)})
NAMES = ["Zoe\N{COMBINING DIAERESIS} 🦁", "=1+1", '<b>"', "\ud83d"]
PLANK = wo.Shape.block(4, 1, name="plank")
GAMES = [
    wo.WildLife(),
    wo.WildLife("money", players=2, dice=2, edition="short", play_on=True),
    wo.WildLife("dealer", players=3, zoos=ZOOS[1:], dice=[LOADED, wo.Die()], capital=9000, lodging=50),
    wo.AnimalUponAnimal("expert", players=3, tremor=[0, 1, 2]),
    wo.AnimalUponAnimal("solo", animals=["sheep", PLANK], friction=0.8),
]


def reopened(match):
    return wo.from_json(match.to_json())


def everything(match):
    return match.game, match.seats, match.names, match.seed, list(match.steps), match.state.snapshot()


def rolls_to_come(match):
    match.run(turns=12)
    return [step.move for step in match.steps if isinstance(step.move, wo.Roll)]


def play_until(match, condition):
    while not condition(match.state):
        match.step()
    return match


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.rules)
def test_a_match_opens_whole_and_goes_on_as_it_would_have(game, tmp_path):
    turns = 30 if isinstance(game, wo.WildLife) else 2
    match = wo.Match(game, "random", seed=4, names=NAMES[: game.players])
    match.run(turns=turns)
    match.save(tmp_path / "match.json")
    twin = wo.load(tmp_path / "match.json")
    assert everything(twin) == everything(match)
    assert twin.to_json() == match.to_json()
    for each in (match, twin):
        each.run(turns=turns)
    assert everything(twin) == everything(match)


@pytest.mark.parametrize("steps", [0, 1, 5])
def test_a_match_opens_in_the_middle_of_set_up(steps):
    for game in (wo.WildLife(), wo.AnimalUponAnimal(players=3)):
        match = wo.Match(game, "random", seed=1)
        for _ in range(steps):
            match.step()
        assert everything(reopened(match)) == everything(match)


def test_a_match_opens_with_an_offer_on_the_table():
    match = play_until(wo.Match(wo.WildLife("money"), seed=1), lambda state: Accept() in state.actions())
    twin = reopened(match)
    assert twin.state.task == match.state.task
    for each in (match, twin):
        each.play(Accept())
    assert everything(twin) == everything(match)


def test_a_match_opens_between_an_aim_and_its_tremor():
    match = play_until(wo.Match(wo.AnimalUponAnimal(), "random", 1), lambda state: state.phase == "tremor")
    twin = reopened(match)
    assert twin.state.aim == match.state.aim is not None
    for each in (match, twin):
        each.step()
    assert everything(twin) == everything(match)


def test_a_finished_match_opens_and_can_be_played_on():
    match = wo.Match(wo.WildLife(edition="short"), seed=1)
    match.run()
    twin = reopened(match)
    assert twin.state.winner == match.state.winner is not None
    twin.play(PlayOn())
    assert reopened(twin).state.to_move is not None


def test_opening_a_pile_does_not_run_the_solver(monkeypatch):
    match = wo.Match(wo.AnimalUponAnimal(), "random", seed=2)
    match.run(turns=4)
    text = match.to_json()
    monkeypatch.delattr(Pile, "settle")
    twin = wo.from_json(text)
    for step in range(len(match.steps) + 1):
        assert twin.state_at(step).snapshot() == match.state_at(step).snapshot()


def test_an_edition_of_ones_own_travels_in_the_file(tmp_path):
    write_edition(tmp_path / "mine")
    route = tmp_path / "mine/route.csv"
    route.write_bytes(route.read_bytes().replace(b"Iceland", b"Atlantis"))
    match = wo.Match(wo.WildLife(zoos=ZOOS, edition=tmp_path / "mine"), rolls=[3])
    match.run(turns=1)
    route.unlink()
    assert reopened(match).state.zoos["children"].square == "Atlantis"


def test_undo_still_works_and_brings_the_same_dice():
    match = wo.Match(wo.WildLife(zoos=ZOOS), ["human", *["random"] * 3], seed=1, rolls=[3, 3])
    match.step()
    match.run(turns=3)
    twin = reopened(match)
    twin.undo()
    assert (list(twin.steps), twin.can_undo) == ([], False)
    twin.step()
    twin.run(turns=3)
    assert everything(twin) == everything(match)


def test_the_dice_to_come_survive_branches():
    match = wo.Match(wo.WildLife(zoos=ZOOS), "random", seed=1, rolls=[3])
    for step in (9, 4, 4, 12, 0, 7):
        match.run(turns=15)
        match.branch(step)
        assert rolls_to_come(reopened(match)) == rolls_to_come(match)
        twin = reopened(match)
        for back in (6, 2, 5):
            twin.branch(back)
            assert rolls_to_come(reopened(twin)) == rolls_to_come(twin)


def test_each_opened_copy_branches_with_fresh_dice():
    match = wo.Match(wo.WildLife(zoos=ZOOS), seed=1)
    match.run(turns=4)
    text, futures = match.to_json(), set()
    for step in (2, 2, 2, len(match.steps), len(match.steps)):
        twin = wo.from_json(text)
        twin.branch(step)
        assert (twin.steps, json.loads(twin.to_json())["version"]) == (match.steps[:step], 2)
        futures.add(tuple(rolls_to_come(twin)))
    assert len(futures) == 5


DEEDS = {
    "run": lambda match, n: match.run(turns=1 + n % 5),
    "play": lambda match, n: match.play(
        (m := match.state.actions() or [*match.state.chances(), None])[n % len(m)]
    ),
    "undo": lambda match, n: match.undo(),
    "branch": lambda match, n: match.branch(n % (len(match.steps) + 1)),
}


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.sampled_from(GAMES[:3] + GAMES[4:]),
    st.lists(
        st.tuples(st.sampled_from(list(DEEDS)), st.integers(0, 99), st.integers(0, 150) | st.just(10**9)),
        max_size=6,
    ),
)
def test_whatever_is_done_and_wherever_it_is_interrupted_the_match_saves_and_opens_whole(game, deeds):
    match = wo.Match(game, "random", seed=1)
    match.run(turns=1)
    for deed, number, instant in deeds:
        with suppress(wo.IllegalAction):
            interrupted(partial(DEEDS[deed], match, number), instant)
        twin = reopened(match)
        assert everything(twin) == everything(match)
        match = twin if number % 3 == 0 else match
    twin = reopened(match)
    for each in (match, twin):
        each.run(turns=2)
    assert everything(twin) == everything(match)


def changed_by_hand(match):
    match.state.zoos["cats"].cash += 1


def changed_by_hand_long_ago(match):
    match.state.zoos["cats"].square = "Tokyo"
    match.run(turns=40)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (changed_by_hand, r"changed by hand\? Use match.play"),
        (changed_by_hand_long_ago, "changed by hand"),
    ],
)
def test_a_match_that_would_not_open_never_replaces_a_good_file(spoil, message, tmp_path):
    match = wo.Match(wo.WildLife("money", zoos=ZOOS), seed=1)
    match.run(turns=2)
    match.save(tmp_path / "match.json")
    spoil(match)
    with pytest.raises(ValueError, match=message):
        match.save(tmp_path / "match.json")
    assert wo.load(tmp_path / "match.json").state.turns == 2


def with_a_greedy_bot(match):
    match.reseat(lambda state, rng: rng.choices(state.actions(), k=1000)[0])
    match.run(turns=10)
    match.reseat("random")


def branched_over_and_over(match):
    for _ in range(110):
        match.branch(0)
        match.run(turns=10)


@pytest.mark.parametrize("use_luck", [with_a_greedy_bot, branched_over_and_over])
def test_a_match_that_drew_too_many_numbers_to_make_again_keeps_every_move(use_luck, monkeypatch):
    monkeypatch.setattr("wildodds.core.luck.LONGEST_TAPE", 1000)
    match = wo.Match(wo.WildLife("money", zoos=ZOOS), seed=1)
    use_luck(match)
    twin = reopened(match)
    assert (twin.steps, twin.state.snapshot()) == (match.steps, match.state.snapshot())
    twin.run(turns=5)
    assert json.loads(twin.to_json())["version"] == 2
    triplet = reopened(twin)
    for one in (twin, triplet):
        one.run(turns=5)
    assert triplet.steps == twin.steps


def test_an_opened_rule_book_keeps_only_what_was_chosen_when_its_edition_is_replaced():
    game = reopened(wo.Match(wo.WildLife("money", edition="short", lodging=50))).game.replace(
        edition="default"
    )
    assert (list(game.capital.values()), game.constants.tokens) == ([80_000, 70_000, 60_000, 55_000], 6)
    assert game.constants.lodging == 50


def test_one_of_the_games_own_bots_opens_as_itself_even_if_it_was_seated_as_a_function():
    game = wo.WildLife(players=2)
    twin = reopened(wo.Match(game, [game.bots["thrifty"], game.bots["random"]]))
    assert (twin.seats, twin.stand_ins) == (("thrifty", "random"), {})


def test_moves_made_of_numpy_numbers_and_fractions_are_saved():
    match = wo.Match(
        wo.AnimalUponAnimal(tremor=0, first=0), "human", rolls=[wo.AnimalUponAnimal().die.faces[0]]
    )
    match.run()
    match.play(stacking_moves.Stack(np.str_("sheep"), np.float32(0.5), Fraction(90), np.True_))
    assert reopened(match).state.snapshot() == match.state.snapshot()


def test_an_offer_keeps_its_cards_and_cash():
    def is_rich_offer(step):
        return isinstance(step.move, Offer) and (step.move.give_cash or step.move.take_cash)

    match = wo.Match(wo.WildLife("money"), seed=1)
    match.run()
    assert any(map(is_rich_offer, match.steps))
    assert list(reopened(match).steps) == list(match.steps)


def first_choice(state, rng):
    return state.actions()[0]


def test_the_default_bot_stands_in_for_a_learners_own_and_load_says_so(tmp_path):
    match = wo.Match(wo.WildLife(players=2), ["random", first_choice], seed=1)
    match.run(turns=10)
    match.save(tmp_path / "match.json")
    with pytest.warns(UserWarning, match="default bot stands in for 'first_choice' in seat 1"):
        twin = wo.load(tmp_path / "match.json")
    assert (twin.seats, list(twin.steps)) == (("random", "default"), list(match.steps))
    assert "the default bot standing in for 'first_choice'" in repr(twin)
    with pytest.warns(UserWarning, match="default bot stands in for 'first_choice' in seat 1"):
        assert reopened(twin).stand_ins == {1: "first_choice"}


def test_seats_puts_a_learners_bot_back():
    match = wo.Match(wo.WildLife(players=2), first_choice, seed=1)
    match.run(turns=10)
    twin = wo.from_json(match.to_json(), seats=first_choice)
    for each in (match, twin):
        each.run(turns=10)
    assert (everything(twin), twin.stand_ins) == (everything(match), {})


class HouseRules(wo.WildLife):
    pass


@pytest.mark.parametrize("game", [Pig(), HouseRules()], ids=["another game", "a subclass"])
def test_a_game_that_is_someones_own_code_is_refused_and_an_earlier_file_kept(game, tmp_path):
    (tmp_path / "match.json").write_text("earlier")
    with pytest.raises(TypeError, match="cannot be saved"):
        wo.Match(game).save(tmp_path / "match.json")
    assert (tmp_path / "match.json").read_text() == "earlier"


def test_a_match_too_long_to_open_is_not_written(monkeypatch):
    monkeypatch.setattr("wildodds.core.saving.LARGEST_FILE", 1000)
    with pytest.raises(ValueError, match="too long to save"):
        wo.Match(wo.WildLife()).to_json()


@pytest.mark.parametrize(
    ("key", "module"), [("wild life", wild_life_moves), ("animal upon animal", stacking_moves)]
)
def test_every_kind_of_move_has_a_name_in_the_file(key, module):
    kinds = {kind for kind in vars(module).values() if getattr(kind, "__base__", None) in (Action, Outcome)}
    assert set(part_of(key, "save_format").moves.values()) == kinds | {wo.Roll}


def test_a_file_is_plain_json_that_a_person_can_follow():
    match = wo.Match(wo.WildLife(zoos=ZOOS), "human", rolls=[5])
    match.step()
    file = json.loads(match.to_json())
    assert (file["format"], file["version"], file["game"]) == ("wildodds match", 1, "wild life")
    assert file["steps"] == [
        {"move": "roll", "details": {"faces": [5]}, "luck": [0, 0, 0, 1], "by_hand": True}
    ]
    assert file["position"]["zoos"]["children"]["carried"] == ["Polar bear"]

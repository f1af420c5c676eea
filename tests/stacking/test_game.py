"""Whole games, rule books, records and bots."""

import json
import pickle
from collections import Counter
from random import Random

import pytest

from tests.random_play import check_random_play
from wildodds import AnimalUponAnimal, Die, IllegalAction, Match, Pile, Roll, Shape
from wildodds.stacking import events
from wildodds.stacking.edition import Edition, boxed_edition
from wildodds.stacking.moves import Stack

STEP = Shape([(0, 0), (4, 0), (4, 1), (2, 1), (2, 2.1), (0, 2)], name="step")
UNUSUAL = AnimalUponAnimal(
    "expert",
    players=3,
    tremor=[0, 1, 2],
    first=1,
    animals=["snake", STEP],
    die=Die({"hand": 0.125, "one dot": 0.875}),
)


def all_29_are_accounted_for(state):
    seen = state.snapshot()
    animals = Counter([*(a for supply in seen["supplies"] for a in supply), *seen["pile"], *seen["box"]])
    assert animals == {"crocodile": 1, **dict.fromkeys(state.game.kinds, 4)}
    assert animals.total() == 29
    for number, piece in enumerate(state.pile.pieces):
        assert number in seen["base"] + seen["fallen"] or piece.outline[:, 1].min() > 0


def played(seats, seed, turns=None, **settings):
    match = Match(AnimalUponAnimal(**settings), seats, seed=seed)
    match.run(turns)
    return match


@pytest.fixture(scope="module")
def clumsy_match():
    return played("random", seed=3, turns=25, players=3)


@pytest.mark.parametrize(
    ("rules", "players"), [("standard", 2), ("standard", 4), ("expert", 2), ("expert", 3), ("solo", 1)]
)
def test_random_play_keeps_the_29_animals_accounted_for(rules, players):
    check_random_play(AnimalUponAnimal(rules, players=players), players, all_29_are_accounted_for, steps=90)


def test_the_same_seed_gives_the_same_game():
    first, again, other = (played("default", seed) for seed in (1, 1, 2))
    assert first.state.snapshot() == again.state.snapshot() != other.state.snapshot()
    assert first.events == again.events


def test_a_pickled_match_plays_on_the_same():
    match = played("default", seed=5, turns=4)
    twin = pickle.loads(pickle.dumps(match))
    match.run()
    twin.run()
    assert twin.state.snapshot() == match.state.snapshot()


@pytest.mark.parametrize("game", [AnimalUponAnimal(), AnimalUponAnimal("solo", friction=0.7), UNUSUAL])
def test_a_rule_book_can_be_built_again(game):
    edition = Edition.from_data(json.loads(json.dumps(game.edition.to_data())))
    assert AnimalUponAnimal(**game.settings) == game.replace(edition=edition) == game
    assert pickle.loads(pickle.dumps(game)) == game


def test_a_rule_book_its_shapes_and_its_bots_cannot_be_changed_in_place():
    game = AnimalUponAnimal()
    with pytest.raises(AttributeError, match="replace"):
        game.friction = 1
    with pytest.raises(TypeError, match="replace"):
        game.shapes["sheep"] = STEP
    with pytest.raises(TypeError, match="Seat yours"):
        game.bots["default"] = game.bots["random"]
    with pytest.raises(AttributeError):
        game.shapes["sheep"].outline = STEP.outline


def test_replace_changes_only_what_it_is_told_to():
    assert UNUSUAL.replace(friction=1).settings == {**UNUSUAL.settings, "friction": 1}
    assert UNUSUAL.replace(animals=["step", "sheep"]).kinds == ("step", "sheep")
    assert UNUSUAL.replace(edition=boxed_edition()).die == boxed_edition().die
    assert AnimalUponAnimal(players=4).replace(rules="solo") == AnimalUponAnimal("solo")
    assert AnimalUponAnimal("solo").replace(rules="expert") == AnimalUponAnimal("expert")
    with pytest.raises(ValueError, match="no setting 'dice'"):
        UNUSUAL.replace(dice=2)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"rules": "hard"}, "rules must be 'standard', 'expert' or 'solo'"),
        ({"players": 5}, "from 2 to 4"),
        ({"rules": "solo", "players": 2}, "one player"),
        ({"tremor": [1, 1, 1]}, "each of the 2 seats"),
        ({"tremor": 0.5}, "whole number"),
        ({"tremor": {0: 2, 1: 3}}, "whole number"),
        ({"animals": []}, "1 to 10 kinds"),
        ({"animals": ["cow"]}, "An animal must be 'sheep'"),
        ({"animals": [STEP, STEP]}, "Two animals are called 'step'"),
        ({"animals": [Shape.block(40, 1)]}, "size of the block"),
        ({"animals": [Shape.block(1, 0.1)]}, "over 100 times as heavy as the block"),
        ({"die": Die()}, "faces among"),
        ({"edition": "short"}, "must be an Edition"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(settings, message):
    with pytest.raises(ValueError, match=message):
        AnimalUponAnimal(**settings)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"version": 2}, "Upgrade"),
        ({"animals": [None] * 11}, "1 to 10 kinds"),
        ({"animals": [{"name": "cow"}]}, "damaged"),
        ({"crocodile": STEP.drawing()}, "name='crocodile'"),
        ({"die": [["hand", "1/0"]]}, "must be a fraction"),
        ({"die": [["hand", "1e999999999"]]}, "must be a fraction"),
        ({"die": None}, "damaged"),
    ],
)
def test_a_damaged_edition_is_refused(damage, message):
    with pytest.raises(ValueError, match=message):
        Edition.from_data({**boxed_edition().to_data(), **damage})


def test_the_chances_in_an_edition_are_weights():
    data = {**boxed_edition().to_data(), "die": [["hand", "1/6"], ["one dot", "2/6"]]}
    assert Edition.from_data(data).die == Die(["hand", "one dot", "one dot"])


def test_a_match_replays_from_its_records_without_the_solver(clumsy_match, monkeypatch):
    assert any(isinstance(event, events.Fell) for event in clumsy_match.events)
    monkeypatch.delattr(Pile, "settle")
    twin = Match(clumsy_match.game)
    for number, step in enumerate(clumsy_match.steps, start=1):
        twin.state.replay(step.move, json.loads(json.dumps(clumsy_match.state_at(number).record)))
    assert twin.events == clumsy_match.events
    assert twin.state.snapshot() == clumsy_match.state.snapshot()
    monkeypatch.undo()
    twin.branch(10)
    twin.run()
    assert twin.state.winner is not None


def test_a_record_is_believed_where_the_solver_would_disagree():
    state = AnimalUponAnimal("solo", tremor=0).start()
    state.replay(Stack("sheep", 8), [{"poses": [[0, 1, 0], [8, 9, 45]], "fallen": []}])
    assert (state.score, state.pile.poses()[1]) == (1, (8, 9, 45))


@pytest.mark.parametrize(
    "record",
    [
        [],
        None,
        [{"poses": [[0, 1, 0]], "fallen": []}],
        [{"poses": [[0, 1, 0]] * 2, "fallen": []}] * 2,
        [{"poses": [[0, 1, 0]] * 2, "fallen": [1]}],
        [{"poses": [[0, 1, 0]] * 2, "fallen": [0]}],
        [{"poses": [[0, 1, 0], [0, float("nan"), 0]], "fallen": []}],
        [{"poses": [[0, 1, 0], [0, 1]], "fallen": []}],
    ],
)
def test_a_record_that_does_not_fit_changes_nothing(record):
    state = AnimalUponAnimal("solo", tremor=0).start()
    before = state.snapshot()
    with pytest.raises(IllegalAction):
        state.replay(Stack("sheep"), record)
    assert state.snapshot() == before


@pytest.mark.parametrize("bot", ["default", "planner"])
def test_a_bot_answers_every_kind_of_question_without_changing_the_state(clumsy_match, bot):
    states = [
        clumsy_match.state_at(n) for n, step in enumerate(clumsy_match.steps) if isinstance(step.mover, int)
    ]
    fall = AnimalUponAnimal(tremor=0, first=0).start()
    fall.apply(Roll(("one dot",)))
    fall.tabletop.pile.place(fall.game.shapes["snake"], 20)
    fall.tabletop.pile.place(fall.game.shapes["lizard"], 30)
    fall.apply(Stack("sheep", 10))
    questions = {state.phase: state for state in (*states, fall)}
    assert set(questions) == {"stack", "stand", "give", "vote", "take"}
    for state in questions.values():
        before = state.snapshot()
        action = state.game.bots[bot](state, Random(1))
        assert state.snapshot() == before
        state.copy().apply(action)


def test_the_default_bot_judges_by_eye_alone(solo_match, monkeypatch):
    state = solo_match.state_at(6)
    monkeypatch.delattr(Pile, "settle")
    assert state.game.bots["default"](state, Random(1)).animal in state.playable


def test_each_bot_stacks_higher_than_the_one_before():
    def total(bot):
        return sum(played(bot, seed, turns=14, rules="solo").state.score for seed in range(4))

    assert total("random") < total("default") < total("planner")


def test_the_planner_with_no_tremor_stacks_twenty_in_solo(solo_match):
    assert len(solo_match.state.tabletop.stacked) == 20


def test_the_default_bots_games_finish_and_usually_see_a_fall():
    matches = [played("default", seed) for seed in range(30)]
    assert all(match.state.winner is not None for match in matches)
    assert sum(any(isinstance(e, events.Fell) for e in match.events) for match in matches) >= 15

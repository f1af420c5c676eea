"""What the released pages on matches, saving, simulation, exact answers and win chances name in prose."""

import pytest

import wildodds as wo
from wildodds.wildlife.bots.default import DefaultBot

GAME = wo.WildLife("money", edition="short")


def lacking(thing, names):
    return [name for name in names.split() if not hasattr(thing, name)]


@pytest.fixture(scope="module")
def match():
    match = wo.Match(GAME, seed=1)
    match.run()
    return match


def test_a_rule_book_a_match_and_its_state(match):
    assert not lacking(GAME, "board chain bots settings replace")
    assert not lacking(match, "game seats names seed state events steps stand_ins")
    assert not lacking(match, "play step run undo state_at branch save to_json")
    assert not lacking(match.state, "to_move actions chances apply copy snapshot turns winner")
    assert list(GAME.bots) == ["default", "thrifty", "collector", "landlord", "random"]
    assert not lacking(
        DefaultBot, "reserve_share wants_token wants_animal wants_station wants_panda plays trade"
    )
    assert issubclass(wo.BadSave, ValueError)


def test_results_and_their_columns():
    results = wo.compare(GAME, 2, ["default", "thrifty"], seed=1)
    assert not lacking(results, "frame by_seat seed unfinished asked mean chance sample match plot")
    assert [results.wins(by).by for by in ("seat", "zoo", "player", "order")] == [
        "seat",
        "zoo",
        "player",
        "order",
    ]
    assert not lacking(results.frame, "game seed finished turns winner winner_player player_0 winner_zoo")
    assert {"first", "rolls", "trades", "zoo_0", "place_0", "housed_0", "cash_0"} <= set(results.frame)
    piles = wo.simulate(wo.AnimalUponAnimal("solo"), 1, "random", seed=1).frame
    assert {"first", "placed", "stood", "falls", "collapses", "falls_0", "height", "left_0", "score"} <= set(
        piles
    )
    assert not lacking(wo.sweep(GAME, 1, seed=1, dice=[1]), "frame mean chance plot")


def test_a_review(match):
    review = wo.review(match, games=2)
    assert not lacking(review, "curve swings account progress plot work")
    assert not lacking(review.account(0), "start choices luck mostly")
    assert review.swings
    assert not lacking(review.swings[0], "change clear")


def test_the_exact_answers():
    assert not lacking(
        wo.exact, "position landings lands_in_a_lap turns_per_lap panda_wait turns_to_shed fall"
    )
    assert "'cats' zoo is closed" in wo.exact.turns_per_lap(wo.WildLife(players=3)).assumes

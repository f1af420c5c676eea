"""A third game needs one entry in the list of games, and no other edit."""

import pytest

import wildodds as wo
from tests.core.pig import LISTING, Pig
from wildodds.core.games import GAMES, part_of


@pytest.fixture
def pig(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", LISTING)
    return Pig()


def test_every_part_of_every_listed_game_is_where_the_list_says():
    for key, listing in GAMES.items():
        assert part_of(key, "rule_book").id == key
        assert all(part_of(key, part) for part, place in listing._asdict().items() if place)


def test_a_listed_game_is_simulated_with_its_own_columns(pig):
    results = wo.simulate(pig, 10, seed=1)
    seats = results.by_seat
    assert (seats.won == (seats.banked >= 30)).all()
    assert sum(share.successes for share in results.wins().values()) == 10
    assert repr(results).startswith("10 games of ")


def test_a_listed_game_is_saved_and_opened(pig):
    match = wo.Match(pig, "random", seed=1)
    match.run(turns=3)
    twin = wo.from_json(match.to_json())
    for each in (match, twin):
        each.run()
    assert (type(twin.game), twin.steps) == (Pig, match.steps)


def test_a_listed_game_has_its_questions_in_the_lab(pig):
    assert "length" in wo.questions(pig)
    lengths = wo.Experiment("length", pig, seed=1).run(5).frame.outcome
    assert lengths.tolist() == wo.simulate(pig, 5, seed=1).frame.turns.tolist()


def test_a_game_that_is_not_listed_still_has_win_chances():
    assert sum(chance.successes for chance in wo.win_chances(wo.Match(Pig()), 60, games=5)) == 5

"""Rows, results, sweeps and comparisons."""

import random

import numpy as np
import pandas as pd
import pytest

import wildodds as wo
from wildodds.stacking.events import Fell
from wildodds.wildlife.moves import Pass

GAME = wo.WildLife()


@pytest.fixture(scope="module")
def results():
    return wo.simulate(GAME, 40, seed=1, workers=1)


def stubborn(state, rng):
    actions = state.actions()
    return Pass() if Pass() in actions else actions[-1]


def test_a_game_depends_only_on_the_seed_and_its_number(results):
    pd.testing.assert_frame_equal(wo.simulate(GAME, 5, seed=1).frame, results.frame[:5])
    assert not set(wo.simulate(GAME, 5, seed=2).frame.seed) & set(results.frame.seed)


def test_any_row_opens_as_the_match_it_was(results):
    row = results.frame.loc[results.frame.turns.idxmax()]
    by_seed = wo.Match(GAME, seed=row.seed)
    by_seed.run()
    snapshot = results.match(row).state.snapshot()
    assert snapshot == by_seed.state.snapshot() == results.match(row.game).state.snapshot()
    assert (row.turns, row.winner, row.winner_zoo) == tuple(
        snapshot[x] for x in ("turns", "winner", "winner_zoo")
    )
    assert (row[f"housed_{row.winner}"], row[f"place_{row.winner}"]) == (12, 1)


def test_a_seat_with_two_zoos_has_the_cash_of_both():
    results = wo.simulate(wo.WildLife("money", players=2), 1, seed=1)
    zoos = results.match(0).state.snapshot()["zoos"].values()
    assert results.frame.cash_1[0] == sum(zoo["cash"] for zoo in zoos if zoo["seat"] == 1)
    assert list(results.wins("zoo").even.values()) == [0.25] * 4


def test_a_solo_game_is_finished_though_nobody_wins():
    results = wo.simulate(wo.AnimalUponAnimal("solo"), 2, "random", seed=1, workers=1)
    row = results.frame.loc[1]
    assert (results.unfinished, row.falls, row.stood, row.placed) == (0, 1, row.score, row.score + 1)
    assert results.chance("winner == 0").n == 2
    assert any(isinstance(event, Fell) for event in results.match(1).events)


def test_unfinished_games_are_counted_in_every_estimate(monkeypatch, results):
    limit = int(results.frame.turns.median())
    monkeypatch.setattr(wo.WildLife, "turn_limit", limit)
    cut, late = wo.simulate(GAME, 40, seed=1, workers=1), int((results.frame.turns > limit).sum())
    assert (len(cut), cut.unfinished) == (40, late)
    for by in ("seat", "zoo", "order"):
        assert sum(share.value for share in cut.wins(by).values()) == pytest.approx(1 - late / 40)
    assert cut.chance("winner == 0").successes + cut.chance("winner != 0").successes == 40
    assert cut.chance(lambda game: game.winner is None).successes == late
    assert (cut.sample("winner").chance([None]).successes, len(cut.sample("winner"))) == (late, 40)
    assert f": {late}." in cut.mean("turns").note


@pytest.fixture(scope="module")
def one_endless():
    """Eight games with a limit that only the longest passes, and how long each would have been."""

    class Impatient(wo.WildLife):
        pass

    whole = wo.simulate(wo.WildLife(edition="short"), 8, seed=1).frame.turns
    Impatient.turn_limit = int(whole.nlargest(2).iloc[1])
    return wo.simulate(Impatient(edition="short"), 8, seed=1), whole


def test_an_unfinished_game_is_longer_than_the_limit(one_endless):
    cut, _ = one_endless
    limit = cut.game.turn_limit
    assert cut.unfinished == 1
    for event in (f"turns > {limit}", lambda game: game.turns > limit, "not finished"):
        assert (cut.chance(event).value, cut.chance(event).unfinished) == (1 / 8, 0)
    assert cut.chance(f"turns <= {limit}").value == 7 / 8
    assert cut.chance(cut.frame.turns < limit).unfinished == 0
    assert cut.chance("finished", given=f"turns > {limit}").n == 1


def test_what_an_unfinished_game_leaves_in_doubt_is_at_least_so_much(one_endless):
    cut, whole = one_endless
    limit = cut.game.turn_limit
    for event in (
        f"turns > {limit + 5}",
        f"turns == {limit + 5}",
        f"{limit + 5} < turns < 999",
        cut.frame.turns > limit,
        (cut.frame.turns > limit) & (cut.frame["first"] < 4),
        lambda game: 800 < game.turns < 900,
        "rolls == 900",
    ):
        assert str(cut.chance(event)).startswith("at least 0 ")
    for length in ("turns", lambda game: game.turns, cut.frame.turns):
        assert cut.mean(length).value == whole.clip(upper=limit).mean()
        assert whole.mean() in cut.mean(length)
    for growing in ("turns", "turns / 4", "rolls", "housed_0"):
        assert str(cut.mean(growing)).startswith("at least ")
    assert "at least" in repr(cut)
    for settled in (cut.mean("turns", given="finished"), cut.mean("first"), cut.mean("rolls / turns")):
        assert "at least" not in repr(settled)


def test_an_event_about_an_unfinished_game_is_the_same_in_a_mean_and_a_sample(one_endless):
    cut, _ = one_endless
    limit = cut.game.turn_limit
    assert (cut.mean(f"turns <= {limit}").value, cut.mean(f"turns <= {limit}").unfinished) == (7 / 8, 0)
    assert cut.sample(f"turns > {limit}").counts == {False: 7, True: 1}
    assert cut.sample(f"turns > {limit + 5}").counts == {False: 7, None: 1}


def test_a_sample_of_lengths_knows_that_one_is_unfinished(one_endless):
    cut, whole = one_endless
    lengths, limit = cut.sample("turns"), cut.game.turn_limit
    assert list(lengths) == whole.clip(upper=limit).tolist()
    assert str(lengths.mean()) == str(cut.mean("turns"))
    assert str(lengths.chance(lambda turns: turns > limit + 5)).startswith("at least 0 ")
    assert str(lengths.chance(lambda turns: turns < limit + 5)).startswith("at least 0.875 ")
    assert str(lengths.chance(lambda turns: turns < limit)) == str(cut.chance(f"turns < {limit}"))


def test_what_falls_as_a_game_goes_on_is_never_at_least_so_much(one_endless):
    cut, _ = one_endless
    for falling in ("1 / turns", lambda game: -game.turns, 1 / cut.frame.turns):
        assert not cut.mean(falling).unfinished


def test_a_series_that_sets_the_unfinished_game_apart_is_settled():
    results = wo.simulate(wo.WildLife("money", dice=wo.Die([1, 3, 5])), 8, seed=1, workers=1)
    estimate = results.chance(results.frame.turns > 1900)
    assert results.unfinished
    assert (estimate.successes, estimate.unfinished) == (results.unfinished, 0)


def test_a_function_need_not_work_for_games_that_were_only_imagined(one_endless):
    cut, _ = one_endless
    stars = list(range(13))
    assert cut.mean(lambda game: stars[game.housed_0]).value == cut.frame.housed_0.mean()
    assert str(cut.chance(lambda game: stars[game.housed_0] >= 0)).startswith("at least 0.875 ")


def test_a_comparison_is_labelled_in_words(results):
    estimate = results.chance("housed_0 >= 6", given="winner_zoo == 'cats'")
    assert estimate.label == "Chance that housed 0 is at least 6, given that winner zoo is cats"


def test_a_count_may_be_written_as_a_float():
    results = wo.simulate(GAME, 2e0, seed=1e3)
    assert repr((len(results), results.asked, results.seed)) == "(2, 2, 1000)"


def test_a_question_may_be_text_a_function_or_a_series(results):
    frame = results.frame
    asked = [
        results.chance("winner == 0", given="turns > 150"),
        results.chance(lambda game: game.winner == 0, given=lambda game: game["turns"] > 150),
        results.chance(frame.winner == 0, given=frame.turns > 150),
    ]
    long = frame[frame.turns > 150]
    assert {(estimate.successes, estimate.n) for estimate in asked} == {((long.winner == 0).sum(), len(long))}
    assert results.mean("rolls / turns").value == pytest.approx((frame.rolls / frame.turns).mean())
    assert results.wins("order")[1].successes == (frame.winner == frame["first"]).sum()
    assert results.by_seat.query("won").housed.tolist() == [12] * 40


def test_a_learners_measures_become_columns():
    def moves(match):
        return len(match.steps)

    measures = [moves, lambda match: match.state.turns, lambda match: {"a": 1, "b": None}]
    results = wo.simulate(GAME, 2, seed=1, measure=measures)
    assert results.frame.moves[1] == len(results.match(1).steps)
    assert results.frame.measure.equals(results.frame.turns)
    assert "no value: 2" in results.mean("b").note


def test_a_comparison_seats_everyone_everywhere_equally():
    results = wo.compare(wo.WildLife(players=3), 12, ["default", stubborn], seed=1, workers=1)
    assert set(results.by_seat.value_counts(["seat", "player"])) == {6}
    wins = results.wins()
    assert wins.even == {"default": 0.5, "stubborn": 0.5}
    assert wins["default"].value > wins["stubborn"].value
    assert results.match(1).seats == (stubborn, "default", stubborn)


def test_more_players_than_seats_all_meet_and_lambdas_are_told_apart():
    bots = [
        "default",
        lambda state, rng: stubborn(state, rng),
        lambda state, rng: rng.choice(state.actions()),
    ]
    frame = wo.compare(wo.WildLife(players=2), 6, bots, seed=1, workers=1).frame
    assert len(frame.value_counts(["player_0", "player_1"])) == 6
    assert set(frame.player_0) == {"default", "lambda", "lambda2"}


def test_a_sweep_gives_each_setting_the_games_of_a_plain_simulation(results):
    sweep = wo.sweep(GAME, 6, seed=1, dice=[1, 2], players=[4, 3])
    assert list(sweep) == [(1, 4), (1, 3), (2, 4), (2, 3)]
    pd.testing.assert_frame_equal(sweep[1, 4].frame, results.frame[:6])
    means = sweep.frame.groupby(["dice", "players"]).turns.mean().to_dict()
    assert {key: estimate.value for key, estimate in sweep.mean("turns").items()} == pytest.approx(means)


def test_a_constant_of_the_money_rules_can_be_swept():
    sweep = wo.sweep(wo.WildLife("money", edition="short"), 1, seed=1, lodging=range(0, 601, 600))
    assert [results.game.constants.lodging for results in sweep.values()] == [0, 600]


def test_a_sweep_that_is_interrupted_at_once_still_shows_what_it_has():
    def impatient(match):
        if match.game.dice == 2:
            raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="Kept 1 of 10"):
        sweep = wo.sweep(GAME, 5, seed=1, measure=impatient, dice=[1, 2])
    assert [estimate.n for estimate in sweep.chance("turns > 100").values()] == [1, 0]
    assert len(sweep.frame) == 1
    assert "?" in repr(sweep)
    assert repr(sweep[2]).startswith("0 games")


def test_a_bot_that_ignores_its_rng_is_caught_when_a_row_is_opened():
    own = random.Random(1)
    results = wo.simulate(GAME, 1, [lambda state, rng: own.choice(state.actions()), *["default"] * 3], seed=1)
    with pytest.raises(ValueError, match="from its rng"):
        results.match(0)


def test_the_summary_is_the_same_every_time(results):
    assert repr(results).startswith(f"40 games of {GAME!r}, seed 1\n")
    assert " at 0x" not in repr(results) + repr(results.wins()) + results._repr_html_()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda _: wo.simulate(wo.WildLife, 1), "with its brackets"),
        (lambda _: wo.simulate(GAME, 0), "n must be a whole number"),
        (lambda _: wo.simulate(GAME, 1, "human"), "cannot wait for a human"),
        (lambda _: wo.simulate(GAME, 1, executor=4), "executor must be"),
        (lambda _: wo.simulate(GAME, 1, measure={"turns": id}), "already a column 'turns'"),
        (lambda _: wo.compare(GAME, 1, "default"), "two or more"),
        (lambda _: wo.sweep(GAME, 1, dise=[1]), "dise"),
        (lambda _: wo.sweep(GAME, 1, dice=2), "must list the values"),
        (lambda _: wo.sweep(GAME, 1, lodging=range(10**9)), "at most 1,000 values"),
        (lambda _: wo.sweep(GAME, 1, lodging=range(100), lap_money=range(100)), "at most 1,000 mixes"),
        (lambda _: wo.simulate(GAME, 1e9), "n must be a whole number from 1 to 10"),
        (lambda results: results.chance("winner == '0'"), "Did you mean 0"),
        (lambda results: results.mean("tunrs"), "The columns are game, "),
        (lambda results: results.chance("winner"), "true or false"),
        (lambda results: results.chance("winner = 0"), "write =="),
        (lambda results: results.match(40), "no game 40"),
    ],
)
def test_bad_input_is_named(ask, message, results):
    with pytest.raises((ValueError, TypeError), match=message):
        ask(results)


def test_a_name_in_the_wrong_case_is_not_a_chance_of_zero():
    results = wo.simulate(wo.WildLife(edition="short"), 12, seed=1, workers=1)
    with pytest.raises(ValueError, match="Did you mean 'cats'"):
        results.chance("winner_zoo == 'Cats'")
    with pytest.raises(TypeError, match="not a ndarray"):
        results.chance(results.frame.turns.to_numpy() < 150)
    assert results.chance("winner_zoo == 'cats'").successes == list(results.frame.winner_zoo).count("cats")


def test_quoted_text_is_checked_only_as_a_whole_value_of_its_own_column():
    game = wo.WildLife(players=2, edition="short")
    results = wo.simulate(game, 8, seed=1, measure={"grade": lambda match: "a"})
    with_cats = sum("cats" in zoos for zoos in results.frame.zoo_0)
    assert results.chance("zoo_0.str.contains('cat')").successes == with_cats
    assert results.chance("grade == 'cat'").successes == 0


def test_a_sweep_takes_an_array_of_lists():
    zoos = ["cats", "monkeys", "children", "pachyderms"]
    sweep = wo.sweep(wo.WildLife(edition="short"), 1, seed=1, zoos=np.array([zoos]))
    assert sweep[zoos].frame.zoo_0[0] == "cats"
    assert "too few trials" in repr(sweep)

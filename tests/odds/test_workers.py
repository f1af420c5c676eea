"""The same rows whoever plays them, and nothing lost when a run is cut short."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import wildodds as wo
from wildodds.odds import workers as running
from wildodds.odds.plans import match_seed, play_game

GAME = wo.WildLife()
PROCESS = {"process": lambda match: os.getpid()}


@pytest.fixture(scope="module")
def plain():
    return wo.simulate(GAME, 24, seed=1, workers=1).frame


def assert_rows_of(plain, results):
    pd.testing.assert_frame_equal(results.frame[plain.columns], plain.loc[results.frame.index])


def at_game(number, mishap):
    """A measure that runs into trouble in one game."""
    seed = match_seed(1, number)
    return {"trouble": lambda match: match.seed == seed and mishap()}


def test_a_thread_pool_gives_the_same_rows(plain):
    with ThreadPoolExecutor(3) as pool:
        pd.testing.assert_frame_equal(wo.simulate(GAME, 24, seed=1, executor=pool).frame, plain)


def test_a_bot_from_a_cell_gives_the_same_rows_in_spawned_processes():
    # Like a notebook, `python -c` has a __main__ that no other process can import.
    cell = """
import multiprocessing, os, concurrent.futures as futures, wildodds as wo
LIKING = 0.9
def mine(state, rng):
    return state.game.bots["default" if rng.random() < LIKING else "random"](state, rng)
def rows(**how):
    frame = wo.simulate(wo.WildLife(), 8, mine, seed=1, measure=lambda match: os.getpid(), **how).frame
    print(os.getpid() in set(frame.pop("measure")), len(frame))
    return frame
with futures.ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
    here = rows(workers=1)
    print(rows(executor=pool).equals(here), rows(workers=2).equals(here))
"""
    done = subprocess.run([sys.executable, "-c", cell], capture_output=True, text=True, timeout=200)
    assert done.stdout.splitlines() == ["True 8", "False 8", "False 8", "True True"], done.stderr


def test_a_dask_cluster_gives_the_same_rows(plain, tmp_path):
    from distributed import Client, LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    http = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, local_directory=tmp_path, **loopback, **http
        ) as cluster,
        Client(cluster) as client,
    ):
        for executor in (client, client.get_executor()):
            results = wo.simulate(GAME, 24, seed=1, executor=executor, measure=PROCESS)
            assert len(results) == 24
            assert_rows_of(plain, results)
            assert os.getpid() not in set(results.frame.process)


def test_other_cores_are_used_only_when_that_pays(plain, monkeypatch):
    monkeypatch.setattr(running, "usable_cores", lambda: 2)
    monkeypatch.setattr(running, "TRIAL_SECONDS", 0.001)
    monkeypatch.setattr(running, "WORTH_A_POOL", 1e9)
    assert set(wo.simulate(GAME, 3, measure=PROCESS).frame.process) == {os.getpid()}
    monkeypatch.setattr(running, "WORTH_A_POOL", 0)
    before = set(multiprocessing.active_children())
    results = wo.simulate(GAME, 24, seed=1, measure=PROCESS)
    assert_rows_of(plain, results)
    assert (len(results), set(multiprocessing.active_children()) - before) == (24, set())
    assert set(results.frame.process) - {os.getpid()}

    lock = threading.Lock()
    assert len(wo.simulate(GAME, 4, measure=lambda match: lock.locked())) == 4
    with pytest.raises(TypeError, match="workers=1"):
        wo.simulate(GAME, 4, measure=lambda match: lock.locked(), workers=2)


def test_an_interrupt_keeps_what_is_done(plain):
    # Python's own handler is called, since a shell makes its background jobs deaf to the signal.
    interrupt = at_game(5, lambda: signal.default_int_handler(signal.SIGINT, None))
    with pytest.warns(UserWarning, match="Interrupted. Kept 5 of 1,000 games"):
        results = wo.simulate(GAME, 1000, seed=1, workers=1, measure=interrupt)
    assert_rows_of(plain, results)
    assert repr(results).startswith("5 games (of 1,000 asked for)")


def test_an_interrupt_stops_the_workers_too(plain, monkeypatch):
    def impatient(bar, games):
        raise KeyboardInterrupt

    monkeypatch.setattr(running._Bar, "update", impatient)
    before = set(multiprocessing.active_children())
    with pytest.warns(UserWarning, match="Interrupted"):
        results = wo.simulate(GAME, 100_000, seed=1, workers=2)
    assert len(results) >= 1
    assert_rows_of(plain, results)
    assert not set(multiprocessing.active_children()) - before


def test_a_dead_worker_loses_only_its_own_games(plain):
    with pytest.warns(UserWarning, match="(?s)Kept \\d+ of 24 games"):
        results = wo.simulate(GAME, 24, seed=1, workers=2, measure=at_game(20, lambda: os._exit(1)))
    assert 20 not in results.frame.index
    assert len(results) >= 4
    assert_rows_of(plain, results)


@pytest.mark.parametrize("threads", [0, 1])
def test_a_learners_error_names_its_game_and_keeps_the_others(threads, plain):
    with ThreadPoolExecutor(1) as pool, pytest.raises(ZeroDivisionError) as caught:
        wo.simulate(GAME, 9, None, 1, pool if threads else None, workers=1, measure=at_game(6, lambda: 1 / 0))
    assert "game 6 of the simulation" in caught.value.__notes__[0]
    assert set(range(6)) <= set(caught.value.results.frame.game)
    assert_rows_of(plain, caught.value.results)


def test_what_unasked_workers_cannot_send_back_is_played_here(plain, monkeypatch):
    monkeypatch.setattr(running, "usable_cores", lambda: 2)
    monkeypatch.setattr(running, "TRIAL_SECONDS", 0.001)
    monkeypatch.setattr(running, "WORTH_A_POOL", 0)
    results = wo.simulate(GAME, 24, seed=1, measure={"moves": lambda match: (x for x in match.steps)})
    assert len(results) == 24
    assert_rows_of(plain, results)


def test_rows_share_the_names_of_their_columns():
    first, second = (play_game(GAME, None, 1, number)[1] for number in (0, 1))
    assert all(a is b for a, b in zip(first, second, strict=True))

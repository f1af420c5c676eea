"""The same rows whoever plays them, and nothing lost when a run is cut short."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import loky
import pandas as pd
import psutil
import pytest

import wildodds as wo
from wildodds.odds import workers as running
from wildodds.odds.plans import Plan, match_seed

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


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool that is started, on a machine of two cores where a pool always pays."""
    started, real = [], loky.ProcessPoolExecutor
    monkeypatch.setattr(loky, "ProcessPoolExecutor", lambda n, **how: started.append(n) or real(n, **how))
    monkeypatch.setattr(running, "usable_cores", lambda: 2)
    monkeypatch.setattr(running, "TRIAL_SECONDS", 0.001)
    monkeypatch.setattr(running, "WORTH_A_POOL", 0)
    return started


def test_other_cores_are_used_only_when_that_pays(plain, pools, monkeypatch):
    before = set(multiprocessing.active_children())
    results = wo.simulate(GAME, 24, seed=1)
    assert_rows_of(plain, results)
    assert (len(results), results.cut_short, pools) == (24, "", [2])
    assert not set(multiprocessing.active_children()) - before
    monkeypatch.setattr(running, "WORTH_A_POOL", 1e9)
    wo.simulate(GAME, 3)
    assert pools == [2]


def test_a_learners_own_code_stays_here_unless_workers_are_asked_for(pools):
    class HouseRules(wo.WildLife):
        pass

    seen = []
    wo.simulate(GAME, 6, measure=seen.append)
    wo.simulate(GAME, 6, lambda state, rng: GAME.bots["default"](state, rng))
    wo.simulate(HouseRules(), 6)
    assert (len(seen), pools) == (6, [])
    lock = threading.Lock()
    with pytest.raises(TypeError, match="workers=1"):
        wo.simulate(GAME, 4, measure=lambda match: lock.locked(), workers=2)


def test_workers_end_with_their_parent():
    script = """
import os, wildodds as wo
wo.simulate(wo.WildLife(), 10**6, workers=2, measure=lambda match: os.write(1, b"."), progress=False)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.read(1) == b"."
        workers = psutil.Process(parent.pid).children()
        parent.terminate()
        try:
            # The workers hold the pipe open too, so it ends only when they all have.
            parent.communicate(timeout=60)
        except subprocess.TimeoutExpired:
            for worker in workers:
                worker.kill()
            raise
    assert parent.returncode == -signal.SIGTERM


def test_an_interrupt_keeps_what_is_done(plain):
    # Python's own handler is called, since a shell makes its background jobs deaf to the signal.
    interrupt = at_game(5, lambda: signal.default_int_handler(signal.SIGINT, None))
    with pytest.warns(UserWarning, match="Interrupted. Kept 5 of 1,000 games"):
        results = wo.simulate(GAME, 1000, seed=1, workers=1, measure=interrupt)
    assert_rows_of(plain, results)
    assert results.cut_short == "Interrupted"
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
    assert results.cut_short.startswith(("A worker failed", "The executor takes no more"))
    assert len(results) >= 4
    assert_rows_of(plain, results)


@pytest.mark.parametrize("threads", [0, 1])
def test_a_learners_error_names_its_game_and_keeps_the_others(threads, plain):
    with ThreadPoolExecutor(1) as pool, pytest.raises(ZeroDivisionError) as caught:
        wo.simulate(GAME, 9, None, 1, pool if threads else None, workers=1, measure=at_game(6, lambda: 1 / 0))
    assert "game 6 of the simulation" in caught.value.__notes__[0]
    assert set(range(6)) <= set(caught.value.results.frame.game)
    assert_rows_of(plain, caught.value.results)


def test_games_that_unasked_workers_do_not_take_are_played_here(plain, pools, monkeypatch):
    def refuse(*_):
        raise OSError("No more processes.")

    monkeypatch.setattr(loky.process_executor.ProcessPoolExecutor, "submit", refuse)
    pd.testing.assert_frame_equal(wo.simulate(GAME, 24, seed=1).frame, plain)
    assert pools == [2]


def test_rows_share_the_names_of_their_columns():
    first, second = (Plan(GAME, (("default",) * 4,), 1, {}).play(number)[1] for number in (0, 1))
    assert all(a is b for a, b in zip(first, second, strict=True))

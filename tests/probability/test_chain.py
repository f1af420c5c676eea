"""Chains against textbook results, and the float path against the exact one."""

import math
from fractions import Fraction
from itertools import islice
from random import Random

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wildodds import Chain


def ruin(size, p):
    """A gambler who stops at 0 or at `size`."""
    return Chain.from_rows({n: {n + 1: p, n - 1: 1 - p} for n in range(1, size)})


def test_a_fair_gambler_wins_in_proportion_to_the_stake():
    chain = ruin(10, Fraction(1, 2))
    assert chain.reaches(3, 10, exact=True) == Fraction(3, 10)
    assert chain.expected_steps(3, [0, 10], exact=True) == 3 * 7
    assert chain.long_run(3, exact=True) == {0: Fraction(7, 10), 10: Fraction(3, 10)}


def test_an_unfair_gambler_follows_the_textbook_formula():
    assert ruin(8, Fraction(1, 3)).reaches(5, 8, exact=True) == Fraction(2**5 - 1, 2**8 - 1)


def test_a_wait_that_may_never_end_is_infinite():
    chain = ruin(4, Fraction(1, 2))
    assert chain.expected_steps(1, 4) == chain.expected_steps(1, 4, exact=True) == math.inf
    assert chain.steps_until(1, 4, 5, exact=True) == {
        3: Fraction(1, 8),
        5: Fraction(1, 16),
        math.inf: Fraction(3, 4),
    }
    assert chain.steps_until(0, 4) == {math.inf: 1}
    assert chain.reaches(0, 4) == 0


def test_a_trap_behind_the_target_does_not_lengthen_the_wait():
    assert Chain.from_rows({"a": {"b": 1}, "b": {"trap": 1}}).expected_steps("a", "b") == 1


def test_a_long_run_that_depends_on_the_start_says_so():
    with pytest.raises(ValueError, match=r"not unique.*long_run\(start\)"):
        ruin(4, 0.5).long_run()


def test_a_periodic_chain_shares_its_time_but_never_settles():
    chain = Chain.random_walk(nx.cycle_graph(4))
    assert chain.period(0) == 2
    assert chain.long_run(exact=True) == dict.fromkeys(range(4), Fraction(1, 4))
    assert chain.after(0, 10**15 + 1) == pytest.approx({1: 0.5, 3: 0.5})
    assert Chain.random_walk(nx.cycle_graph(5)).period(0) == 1
    assert Chain.random_walk(nx.DiGraph([(0, 1)])).period(0) == 0


def test_a_random_walk_spends_its_time_in_proportion_to_degree():
    graph = nx.karate_club_graph()
    chain, ends = Chain.random_walk(graph), 2 * graph.number_of_edges()
    assert chain.long_run(exact=True) == {node: Fraction(degree, ends) for node, degree in graph.degree}
    assert chain.expected_return(0, exact=True) == Fraction(ends, graph.degree[0])


def test_the_wait_for_a_six_is_geometric():
    chain = Chain.from_rows({"waiting": {"six": 1 / 6, "waiting": 5 / 6}})
    waits = chain.steps_until("waiting", "six", exact=True)
    assert all(chance == Fraction(5, 6) ** (n - 1) / 6 for n, chance in waits.items())
    assert 0 < 1 - sum(waits.values()) < 1e-12
    assert chain.steps_until("six", "six") == {0: 1}
    assert chain.expected_steps("six", "six") == 0


def test_a_state_may_be_a_tuple_and_a_start_may_be_spread():
    chain = Chain.random_walk(nx.grid_2d_graph(2, 2))
    assert chain.expected_steps((0, 0), (1, 1), exact=True) == 4
    assert chain.expected_steps({(0, 0): 0.5, (1, 1): 0.5}, (1, 1), exact=True) == 2
    assert chain.after((0, 0), 1)[0, 0] == 0


def test_parallel_edges_add_up():
    graph = nx.MultiDiGraph([("a", "b", {"p": 0.25}), ("a", "b", {"p": 0.25}), ("a", "c", {"p": 0.5})])
    assert Chain(graph).after("a", 1) == {"b": 0.5, "c": 0.5}


def test_a_walk_against_a_strong_drift_keeps_its_digits():
    rows = {n: {n + 1: Fraction(1, 3), max(n - 1, 0): Fraction(2, 3)} for n in range(80)}
    # Climbing from n to n + 1 takes 3 + twice the climb before it, which is 3 (2^(n+1) - 1).
    expected = sum(3 * (2 ** (n + 1) - 1) for n in range(80))
    assert Chain.from_rows(rows).expected_steps(0, 80) == pytest.approx(expected, rel=1e-9)


def test_a_ring_of_a_thousand_squares_is_uniform_in_the_long_run():
    rows = {n: {(n + pips) % 1000: Fraction(1, 6) for pips in range(1, 7)} for n in range(1000)}
    assert list(Chain.from_rows(rows).long_run().values()) == pytest.approx([0.001] * 1000)


def test_a_walk_follows_the_edges_as_often_as_they_say():
    chain = Chain.from_rows({"sun": {"sun": 0.9, "rain": 0.1}, "rain": {"sun": 0.5, "rain": 0.5}})
    days = list(islice(chain.walk("rain", Random(1)), 10_000))
    assert days[0] == "rain"
    assert days.count("sun") / len(days) == pytest.approx(5 / 6, abs=0.02)


@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(st.lists(st.lists(st.sampled_from([0, 0, 0, 1, 2]), min_size=5, max_size=5), min_size=5, max_size=5))
def test_any_small_chain_agrees_with_powers_of_its_matrix(weights):
    weights = [row if any(row) else [int(a == b) for b in range(5)] for a, row in enumerate(weights)]
    chain = Chain.from_rows(
        {a: {b: Fraction(w, sum(row)) for b, w in enumerate(row)} for a, row in enumerate(weights)}
    )
    matrix = np.array(weights) / np.sum(weights, axis=1, keepdims=True)
    lazy, stopped = (matrix + np.eye(5)) / 2, np.vstack([matrix[:4], np.eye(5)[4]])
    power = np.linalg.matrix_power
    for exact in (False, True):
        after, shares = chain.after(0, 7, exact=exact), chain.long_run(0, exact=exact)
        assert [float(after[state]) for state in range(5)] == pytest.approx(power(matrix, 7)[0])
        assert [float(shares[state]) for state in range(5)] == pytest.approx(power(lazy, 2**16)[0], abs=1e-9)
        assert float(chain.reaches(0, 4, exact=exact)) == pytest.approx(power(stopped, 2**16)[0, 4], abs=1e-9)
    mean = sum(steps * chance for steps, chance in chain.steps_until(0, 4).items())
    assert float(chain.expected_steps(0, 4, exact=True)) == pytest.approx(mean)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: Chain(nx.DiGraph([(1, 2)])), "from 1 to 2 has no p"),
        (lambda: Chain(nx.DiGraph()), "empty"),
        (lambda: Chain.from_rows({"a": {"b": 0.5}}), "leave 'a' add up to 0.5"),
        (lambda: Chain.from_rows({"a": {"b": 1.5, "c": -0.5}}), "0 or more, not -0.5"),
        (lambda: Chain.from_rows({"a": {"b": math.nan}}), "0 or more, not nan"),
        (lambda: Chain.from_rows({"Lion": {"b": 1}}).after("lion", 1), "Did you mean 'Lion'"),
        (lambda: ruin(4, 0.5).after(1, -1), "whole number"),
        (lambda: ruin(4, 0.5).after({1: 0.5}, 1), "add up to 0.5"),
    ],
)
def test_bad_input_is_named(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_a_random_walk_takes_each_of_two_bridges_as_often_as_any_other():
    bridges = nx.MultiGraph([("island", "north"), ("island", "north"), ("island", "south")])
    assert Chain.random_walk(bridges).after("island", 1, exact=True)["north"] == Fraction(2, 3)


def test_a_remainder_that_floats_put_below_zero_is_zero():
    chain = Chain.from_rows({"a": {"b": 0.9, "c": 0.1, "d": 1 - 0.9 - 0.1}})
    assert chain.after("a", 1, exact=True) == {"b": Fraction(9, 10), "c": Fraction(1, 10)}


def test_a_start_may_be_a_series():
    assert ruin(4, 0.5).reaches(pd.Series({1: 0.5, 2: 0.5}), 4, exact=True) == Fraction(3, 8)


@pytest.mark.parametrize("form", [list, np.array, pd.DataFrame])
def test_a_matrix_is_never_read_by_its_columns(form):
    ring = form([[0, 1, 0], [0, 0, 1], [1, 0, 0]])
    with pytest.raises(TypeError, match="to_dict"):
        Chain.from_rows(ring)
    assert Chain.from_rows(pd.DataFrame(ring).to_dict("index")).after(0, 1) == {1: 1}

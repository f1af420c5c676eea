"""The arithmetic behind a chain's answers, in floats and in fractions."""

import warnings
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import lcm
from typing import Any, Final, TypeAlias

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import MatrixRankWarning, spsolve

Row: TypeAlias = Mapping[Hashable, Fraction]
Rows: TypeAlias = Mapping[Hashable, Row]

LONGEST_FLOAT_WALK: Final = 1e8
"""A solve in floats loses about one digit for each digit in the walk's expected length."""


class Chances(dict[Any, Any]):
    """What can happen, with its probability. Whatever is not listed has probability 0."""

    def __missing__(self, key: Any) -> int:
        return 0


def matrix_of(rows: Rows, states: Sequence[Hashable]) -> "sparse.csr_array[np.float64]":
    """The chances of the steps among these states."""
    place = {state: number for number, state in enumerate(states)}
    steps = [(place[a], place[b], float(p)) for a in states for b, p in rows[a].items() if b in place]
    sources, targets, chances = np.array(steps).reshape(-1, 3).T
    return sparse.csr_array((chances, (sources.astype(int), targets.astype(int))), shape=(len(states),) * 2)


def visits(rows: Rows, inside: Sequence[Hashable], start: Row, exact: bool) -> dict[Hashable, Any]:
    """The expected visits to each state `inside` before the walk first leaves them, as it surely must.

    The answer is in fractions if `exact`, and also where floats cannot be trusted.
    """
    if inside and not exact:
        system = sparse.eye_array(len(inside)) - matrix_of(rows, inside).T
        with warnings.catch_warnings(action="ignore", category=MatrixRankWarning):
            counts = spsolve(system.tocsc(), np.array([float(start.get(state, 0)) for state in inside]))
        if np.abs(counts).sum() < LONGEST_FLOAT_WALK:
            return dict(zip(inside, np.maximum(counts, 0).tolist(), strict=True))
    return _exact_visits(rows, inside, start)


def _exact_visits(rows: Rows, inside: Sequence[Hashable], start: Row) -> dict[Hashable, Any]:
    """Take the states out one by one, rerouting the steps through them; then put them back."""
    place = {state: number for number, state in enumerate(inside)}
    onward = [{place[b]: p for b, p in rows[a].items() if b in place} for a in inside]
    sources: list[set[int]] = [set() for _ in inside]
    for a, row in enumerate(onward):
        for b in row:
            sources[b].add(a)
    arriving = [start.get(state, Fraction(0)) for state in inside]

    def cost(state: int) -> int:
        return len(sources[state]) * len(onward[state])

    # The least connected state goes first, which keeps a sparse chain sparse.
    queue = [(cost(state), state) for state in range(len(inside))]
    heapify(queue)
    removed = []
    while queue:
        known_cost, state = heappop(queue)
        if cost(state) > known_cost:
            heappush(queue, (cost(state), state))
            continue
        stays = 1 / (1 - onward[state].pop(state, Fraction(0)))
        inflow = {a: onward[a].pop(state) * stays for a in sources[state] - {state}}
        own = arriving[state] * stays
        for b, p in onward[state].items():
            sources[b].discard(state)
            sources[b].update(inflow)
            arriving[b] += own * p
            for a, through in inflow.items():
                onward[a][b] = onward[a].get(b, 0) + through * p
        removed.append((state, own, inflow))

    counts: dict[int, Fraction] = {}
    for state, own, inflow in reversed(removed):
        counts[state] = own + sum(counts[a] * through for a, through in inflow.items())
    return {state: counts[number] for state, number in place.items()}


def vector_of(here: Row, states: Collection[Hashable]) -> Any:
    """The chances as floats, in the order of these states."""
    return np.array([float(here.get(state, 0)) for state in states])


def stride(vector: Any, forward: Any, n: int) -> Any:
    """Take `n` steps, one at a time."""
    for _ in range(n):
        vector = forward @ vector
    return vector


def leap(vector: Any, matrix: Any, n: int) -> Any:
    """Take `n` steps by squaring the matrix. Rescaling its rows keeps rounding from piling up."""
    while n:
        n, odd = divmod(n, 2)
        vector = vector @ matrix if odd else vector
        matrix = matrix @ matrix
        matrix /= matrix.sum(axis=1, keepdims=True)
    return vector


def exact_walk(rows: Rows, here: Row) -> Iterator[tuple[Mapping[Hashable, int], int]]:
    """Where the walk is after 0, 1, 2... steps, as so many ways out of all. It ends at a state without a row.

    Whole numbers over one denominator spare reducing a long fraction for every edge at every step.
    """
    sides = lcm(*(p.denominator for row in rows.values() for p in row.values()))
    steps = {a: [(b, int(p * sides)) for b, p in row.items()] for a, row in rows.items()}
    out_of = lcm(*(p.denominator for p in here.values()))
    ways = {state: int(p * out_of) for state, p in here.items()}
    while True:
        yield ways, out_of
        after: defaultdict[Hashable, int] = defaultdict(int)
        for a, count in ways.items():
            for b, share in steps.get(a, ()):
                after[b] += count * share
        ways, out_of = after, out_of * sides


def first_arrivals(
    rows: Rows, hopeful: list[Hashable], here: Row, targets: set[Hashable], exact: bool
) -> Iterator[tuple[Any, Any]]:
    """For each step, the chance of still being on the way before it, and of arriving with it."""
    if exact:
        for (before, all_before), (now, all_now) in pairwise(exact_walk({a: rows[a] for a in hopeful}, here)):
            left = Fraction(sum(before.get(a, 0) for a in hopeful), all_before)
            yield left, Fraction(sum(now.get(b, 0) for b in targets), all_now)
    finish = {a: sum((p for b, p in rows[a].items() if b in targets), Fraction(0)) for a in hopeful}
    forward, vector, last_step = (
        matrix_of(rows, hopeful).T,
        vector_of(here, hopeful),
        vector_of(finish, hopeful),
    )
    while True:
        yield vector.sum(), vector @ last_step
        vector = forward @ vector

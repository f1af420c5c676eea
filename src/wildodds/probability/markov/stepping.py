"""Following a walk step by step, in floats and in fractions."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, pairwise
from math import inf, lcm
from typing import Any, Final

from wildodds.probability.markov.effort import Effort
from wildodds.probability.markov.transitions import Transitions, Ways, matrix_of, vector_of

MOST_DENSE_STATES: Final = 4_000


def spread(rows: Transitions, start: Ways, n: int, exact: bool) -> Mapping[Hashable, Any]:
    """Where the walk is after `n` steps."""
    if exact:
        ways, out_of = next(islice(_exact_walk(rows, start, n), n, None))
        return {state: Fraction(count, out_of) for state, count in ways.items()}
    states = list(rows)
    matrix, vector = matrix_of(rows, states), vector_of(start, states)
    one_by_one = min(n, 10**15) * (5 + matrix.nnz / 1_000)
    squaring = n.bit_length() * (5 + len(states) ** 3 / 20_000) if len(states) <= MOST_DENSE_STATES else inf
    Effort(exact).spend(min(one_by_one, squaring))
    vector = _stride(vector, matrix.T, n) if one_by_one <= squaring else _leap(vector, matrix.toarray(), n)
    return dict(zip(states, vector.clip(max=1).tolist(), strict=True))


def _stride(vector: Any, forward: Any, n: int) -> Any:
    for _ in range(n):
        vector = forward @ vector
    return vector


def _leap(vector: Any, matrix: Any, n: int) -> Any:
    """Take `n` steps by squaring the matrix. Rescaling its rows keeps rounding from piling up."""
    while n:
        n, odd = divmod(n, 2)
        vector = vector @ matrix if odd else vector
        matrix = matrix @ matrix
        matrix /= matrix.sum(axis=1, keepdims=True)
    return vector


def _exact_walk(rows: Transitions, start: Ways, n: int = 0) -> Iterator[tuple[Mapping[Hashable, int], int]]:
    """Where the walk is after 0, 1, 2... steps, as so many ways out of all. It ends at a state without a row.

    Whole numbers over one denominator spare reducing a long fraction for every edge at every step.
    `n` is how many steps will be asked for, if that is known.
    """
    sides = lcm(*(p.denominator for row in rows.values() for p in row.values()))
    steps = {a: [(b, int(p * sides)) for b, p in row.items()] for a, row in rows.items()}
    out_of = lcm(*(p.denominator for p in start.values()))
    ways = {state: int(p * out_of) for state, p in start.items()}
    effort, last_length = Effort(exact=True), n * sides.bit_length()
    per_digit = (60 + sides.bit_length()) / 3e6
    while True:
        yield ways, out_of
        edges, n = sum(len(steps.get(a, ())) for a in ways), max(n - 1, 0)
        now, last = (edges * (0.1 + length * per_digit) for length in (out_of.bit_length(), last_length))
        effort.spend(now, to_come=n * (now + last) / 2)
        after: defaultdict[Hashable, int] = defaultdict(int)
        for a, count in ways.items():
            for b, share in steps.get(a, ()):
                after[b] += count * share
        ways, out_of = after, out_of * sides


def first_arrivals(
    rows: Transitions, hopeful: Sequence[Hashable], start: Ways, targets: set[Hashable], exact: bool
) -> Iterator[tuple[Any, Any]]:
    """For each step, the chance of still being on the way before it, and of arriving with it."""
    if exact:
        walk = _exact_walk({a: rows[a] for a in hopeful}, start)
        for (before, all_before), (now, all_now) in pairwise(walk):
            left = Fraction(sum(before.get(a, 0) for a in hopeful), all_before)
            yield left, Fraction(sum(now.get(b, 0) for b in targets), all_now)
    finish = {a: sum((p for b, p in rows[a].items() if b in targets), Fraction(0)) for a in hopeful}
    forward, last_step = matrix_of(rows, hopeful).T, vector_of(finish, hopeful)
    vector = vector_of(start, hopeful)
    while True:
        yield vector.sum(), vector @ last_step
        vector = forward @ vector

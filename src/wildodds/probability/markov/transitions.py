"""From a NetworkX graph to each state's exact chances of where to go next."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any, Final

import networkx as nx

from wildodds.probability.markov.solving import Row, Rows

ROUNDING: Final = 1e-6
"""How far from 1 the chances of a row may add up to, if they were typed as decimals."""
FLOAT_DUST: Final = 1e-15
"""In floats, 1 - 0.9 - 0.1 is a little below 0."""


def exact_weight(name: str, weight: Any) -> Fraction:
    """A number of 0 or more as the fraction that was meant.

    >>> exact_weight("p", 0.1), exact_weight("p", 1 / 3), exact_weight("p", "1/6")
    (Fraction(1, 10), Fraction(1, 3), Fraction(1, 6))
    """
    if isinstance(weight, float) and -FLOAT_DUST < weight < 0:
        return Fraction(0)
    try:
        exact = weight if isinstance(weight, Fraction) else Fraction(str(weight))
    except (ValueError, ZeroDivisionError):
        exact = Fraction(-1)
    if exact < 0:
        raise ValueError(f"{name} must be a number of 0 or more, not {weight!r}.")
    if isinstance(weight, float):
        simple = exact.limit_denominator(10**6)
        if abs(simple - exact) <= exact * Fraction(1, 10**14):
            return simple
    return exact


def whole_row(what: str, chances: Row) -> Row:
    """The chances without the zeros, if they add up to 1."""
    total = sum(chances.values())
    if abs(float(total) - 1) > ROUNDING:
        raise ValueError(f"{what} add up to {float(total):.7g}. They must add up to 1.")
    return {state: chance / total for state, chance in chances.items() if chance}


def rows_of(graph: "nx.Graph[Any]") -> Rows:
    """Each state's row. Parallel edges add up, and a dead end keeps whoever arrives."""
    if not isinstance(graph, nx.Graph):
        raise TypeError(f"A chain is made from a NetworkX graph, not a {type(graph).__name__}.")
    if not graph:
        raise ValueError("A chain needs at least one state, and this graph is empty.")
    rows: dict[Hashable, dict[Hashable, Fraction]] = {state: {} for state in graph}
    for a, b, facts in graph.to_directed(as_view=True).edges(data=True):
        edge, p = f"edge from {a!r} to {b!r}", facts.get("p")
        if p is None:
            raise ValueError(
                f"The {edge} has no p. Give every edge its probability, "
                "or use Chain.random_walk(graph) to make a state's edges equally likely."
            )
        rows[a][b] = rows[a].get(b, 0) + exact_weight(f"The p of the {edge}", p)
    return {
        state: whole_row(f"The p of the edges that leave {state!r}", row) if row else {state: Fraction(1)}
        for state, row in rows.items()
    }

"""Markov chains: exact answers about a walk whose next step depends only on where it is."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping
from difflib import get_close_matches
from fractions import Fraction
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, Final, Self

import networkx as nx

from wildodds.core.checks import whole_number
from wildodds.probability.markov.solving import (
    Chances,
    Row,
    exact_walk,
    first_arrivals,
    leap,
    matrix_of,
    stride,
    vector_of,
    visits,
)
from wildodds.probability.markov.transitions import exact_weight, rows_of, whole_row

NEGLIGIBLE: Final = 1e-12
MOST_STEPS: Final = 100_000
MOST_EXACT_STEPS: Final = 5_000


class Chain:
    """A Markov chain, from a graph whose edges carry their probability as `p`.

    A state with no way out keeps whoever arrives. A `start` is a state, or a mapping from states to
    probabilities; a `target` is a state, or a list or set of them. Answers are floats, or
    `Fraction`s with `exact=True`.

    >>> weather = nx.DiGraph()
    >>> weather.add_weighted_edges_from(
    ...     [("sun", "sun", 0.9), ("sun", "rain", 0.1), ("rain", "sun", 0.5), ("rain", "rain", 0.5)], "p"
    ... )
    >>> Chain(weather).long_run(exact=True)
    {'sun': Fraction(5, 6), 'rain': Fraction(1, 6)}
    >>> Chain(weather).expected_steps("sun", "rain", exact=True)
    Fraction(10, 1)
    """

    def __init__(self, graph: "nx.Graph[Any]", *, assumes: str = "") -> None:
        self._rows = rows_of(graph)
        self.states = tuple(self._rows)
        self.assumes = assumes
        """What this chain takes for granted about the thing it describes."""
        self.graph: nx.DiGraph[Any] = nx.DiGraph()
        """The chain as a frozen graph, each `p` a `Fraction`."""
        self.graph.add_nodes_from(graph.nodes(data=True))
        self.graph.add_edges_from((a, b, {"p": p}) for a, row in self._rows.items() for b, p in row.items())
        nx.freeze(self.graph)

    @classmethod
    def from_rows(cls, rows: Mapping[Any, Mapping[Any, Any]], *, assumes: str = "") -> Self:
        """A chain from `{state: {next state: probability}}`."""
        # A DataFrame has items too, but they are its columns.
        if not (isinstance(rows, Mapping) and all(hasattr(row, "items") for row in rows.values())):
            raise TypeError(
                'The rows must be like {"sun": {"sun": 0.9, "rain": 0.1}, ...}. '
                'For a matrix with a row for each state, pass pandas.DataFrame(matrix).to_dict("index").'
            )
        graph: nx.DiGraph[Any] = nx.DiGraph()
        graph.add_nodes_from(rows)
        graph.add_edges_from((a, b, {"p": p}) for a, row in rows.items() for b, p in row.items())
        return cls(graph, assumes=assumes)

    @classmethod
    def random_walk(cls, graph: "nx.Graph[Any]") -> Self:
        """The walk that leaves by any edge with equal chance."""
        edges = {a: Counter(b for _, b in nx.edges(graph, [a])) for a in graph}
        return cls.from_rows(
            {a: {b: Fraction(n, ways.total()) for b, n in ways.items()} for a, ways in edges.items()}
        )

    @cached_property
    def closed_classes(self) -> tuple[tuple[Any, ...], ...]:
        """The groups of states that the walk goes round for ever, once it is in one."""
        number = {state: n for n, group in enumerate(nx.attracting_components(self.graph)) for state in group}
        groups: dict[int, list[Any]] = {}
        for state in filter(number.__contains__, self.states):
            groups.setdefault(number[state], []).append(state)
        return tuple(map(tuple, groups.values()))

    def period(self, state: Any) -> int:
        """A return to `state` takes a multiple of this many steps; 0 if there is no way back."""
        depth = nx.single_source_shortest_path_length(self.graph, self._state(state))
        circle = depth.keys() & {state, *nx.ancestors(self.graph, state)}
        return math.gcd(*(depth[a] + 1 - depth[b] for a in circle for b in self._rows[a] if b in circle))

    def walk(self, start: Any, rng: Random) -> Iterator[Any]:
        """One random walk that never ends: the start, and then the state after each step."""
        row = self._start(start)
        while True:
            (state,) = rng.choices(list(row), [float(p) for p in row.values()])
            yield state
            row = self._rows[state]

    def after(self, start: Any, n: int, *, exact: bool = False) -> Chances:
        """Where the walk is after `n` steps."""
        n = whole_number("n", n, 0, MOST_EXACT_STEPS if exact else None)
        here = self._start(start)
        if exact:
            ways, out_of = next(islice(exact_walk(self._rows, here), n, None))
            return self._in_order({state: Fraction(count, out_of) for state, count in ways.items()}, exact)
        matrix, vector = matrix_of(self._rows, self.states), vector_of(here, self.states)
        vector = leap(vector, matrix.toarray(), n) if n > MOST_STEPS else stride(vector, matrix.T, n)
        return self._in_order(dict(zip(self.states, vector, strict=True)), exact)

    def long_run(self, start: Any = None, *, exact: bool = False) -> Chances:
        """The share of its time that an endless walk spends in each state.

        A periodic chain has these shares too, although `after` never settles on them. With several
        `closed_classes` the answer depends on the `start`.
        """
        classes = self.closed_classes
        here = None if start is None else self._start(start)
        if len(classes) == 1:
            return self._in_order(self._shares(classes[0], exact), exact)
        if here is None:
            raise ValueError(
                f"The long run is not unique: the walk can be trapped in {len(classes)} separate places, "
                f"such as at {classes[0][0]!r} or at {classes[1][0]!r}. Say where it begins: long_run(start)."
            )
        entries = self._arrivals(here, {state for group in classes for state in group}, exact)
        shares: dict[Hashable, Any] = {}
        for group in classes:
            if trapped := sum(entries[state] for state in group):
                shares |= {state: trapped * share for state, share in self._shares(group, exact).items()}
        return self._in_order(shares, exact)

    def reaches(self, start: Any, target: Any, *, exact: bool = False) -> Any:
        """The chance of ever being at the target."""
        here, targets = self._start(start), self._targets(target)
        chance = 1 if self._is_sure(here, targets) else sum(self._arrivals(here, targets, exact).values())
        return Fraction(chance) if exact else min(float(chance), 1.0)

    def expected_steps(self, start: Any, target: Any, *, exact: bool = False) -> Any:
        """The mean wait for the target: 0 from the target itself, `math.inf` if it may never come."""
        here, targets = self._start(start), self._targets(target)
        if not self._is_sure(here, targets):
            return math.inf
        steps = sum(visits(self._rows, self._on_the_way(here, targets), here, exact).values())
        return Fraction(steps) if exact else float(steps)

    def expected_return(self, state: Any, *, exact: bool = False) -> Any:
        """The mean wait to be back at `state`, counting from one step after leaving it."""
        return 1 + self.expected_steps(self._rows[self._state(state)], [state], exact=exact)

    def steps_until(
        self, start: Any, target: Any, most: int | None = None, *, exact: bool = False
    ) -> Chances:
        """The chance that the target is first reached after 0, 1, 2... steps; never is `math.inf`.

        The list stops after `most` steps, or else where under a millionth of a millionth is left.
        """
        here, targets = self._start(start), self._targets(target)
        limit = MOST_EXACT_STEPS if exact else MOST_STEPS
        last = limit if most is None else whole_number("most", most, 0, limit)
        waits = Chances({0: sum(p for state, p in here.items() if state in targets)})
        arrivals = first_arrivals(self._rows, self._hopeful(here, targets), here, targets, exact)
        for steps, (left, arriving) in enumerate(arrivals, start=1):
            if not left or (most is None and left < NEGLIGIBLE) or (steps > last and most is not None):
                break
            if steps > last:
                raise ValueError(f"The wait may well be over {last:,} steps. Say where to stop, with most=.")
            waits[steps] = arriving
        waits[math.inf] = 1 - self.reaches(start, target, exact=exact)
        return Chances({steps: p if exact else float(p) for steps, p in waits.items() if p})

    def __repr__(self) -> str:
        size = f"{len(self.states):,} state{'s' * (len(self.states) != 1)}"
        return f"<Chain of {size}. Assumes: {self.assumes}>" if self.assumes else f"<Chain of {size}>"

    def _state(self, state: Any) -> Hashable:
        if state in self.graph:
            return state  # type: ignore[no-any-return]
        names = {str(known).casefold(): known for known in self.states}
        near = get_close_matches(str(state).casefold(), names, 1)
        hint = f"Did you mean {names[near[0]]!r}?" if near else "Its states are listed in .states."
        raise ValueError(f"This chain has no state {state!r}. {hint}")

    def _start(self, start: Any) -> Row:
        if start in self.graph or not hasattr(start, "items"):
            return {self._state(start): Fraction(1)}
        chances = {self._state(a): exact_weight(f"The chance of {a!r}", p) for a, p in start.items()}
        return whole_row("The chances of the start", chances)

    def _targets(self, target: Any) -> set[Hashable]:
        several = target not in self.graph and isinstance(target, Collection) and not isinstance(target, str)
        return set(map(self._state, target if several else [target]))

    def _in_order(self, chances: Mapping[Hashable, Any], exact: bool) -> Chances:
        number = Fraction if exact else float
        return Chances({state: number(chances[state]) for state in self.states if chances.get(state)})

    def _on_the_way(self, here: Row, targets: set[Hashable]) -> list[Hashable]:
        """The states where the walk can be before it meets the target."""
        open_ground = nx.restricted_view(self.graph, targets, [])
        seen = {s for layer in nx.bfs_layers(open_ground, list(here.keys() - targets)) for s in layer}
        return [state for state in self.states if state in seen]

    def _hopeful(self, here: Row, targets: set[Hashable]) -> list[Hashable]:
        """Those states on the way from which the target can still be reached."""
        leads = {s for layer in nx.bfs_layers(self.graph.reverse(copy=False), list(targets)) for s in layer}
        return [state for state in self._on_the_way(here, targets) if state in leads]

    def _is_sure(self, here: Row, targets: set[Hashable]) -> bool:
        return self._hopeful(here, targets) == self._on_the_way(here, targets)

    def _arrivals(self, here: Row, targets: set[Hashable], exact: bool) -> Chances:
        """The chance of each target being the first that the walk meets."""
        arrivals = Chances({state: p for state, p in here.items() if state in targets})
        for a, count in visits(self._rows, self._hopeful(here, targets), here, exact).items():
            for b in filter(targets.__contains__, self._rows[a]):
                arrivals[b] += count * self._rows[a][b]
        return arrivals

    def _shares(self, group: tuple[Hashable, ...], exact: bool) -> dict[Hashable, Any]:
        """Time is shared out as the visits are on a round trip from any one state."""
        home, *others = group
        trip = {home: Fraction(1), **visits(self._rows, others, self._rows[home], exact)}
        length = sum(trip.values())
        return {state: count / length for state, count in trip.items()}

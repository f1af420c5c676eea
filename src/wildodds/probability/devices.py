"""Experiments in stages: several dice, or cards drawn one after another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, reduce
from math import comb, lcm, prod
from operator import add
from random import Random
from typing import TYPE_CHECKING, Any, Final

from wildodds.core.checks import whole_number
from wildodds.core.dice import Die
from wildodds.probability.distributions import Distribution, weights_of
from wildodds.probability.events import Event, as_function, name_of
from wildodds.probability.markov.solving import Chances

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_STAGES: Final = 200
MOST_OUTCOMES: Final = 300_000


class Stages(Distribution):
    """The outcomes of `dice` or `cards`: tuples with a result a stage, or bare results for one stage."""

    def __init__(self, stages: int, stage_name: str, label: str) -> None:
        self.stages, self.stage_name = stages, stage_name
        self.label, self.assumes = label, ""

    def next_chances(self, so_far: tuple[Any, ...]) -> Mapping[Any, Fraction]:
        """The chances at the next stage, after these results."""
        raise NotImplementedError

    def out_of(self, so_far: tuple[Any, ...]) -> int:
        """How many equally likely sides or cards the next stage has."""
        return lcm(*(chance.denominator for chance in self.next_chances(so_far).values()))

    def outcome(self, results: tuple[Any, ...]) -> Any:
        """The outcome that a whole row of results is known as."""
        return results if self.stages > 1 else results[0]

    @cached_property
    def paths(self) -> dict[tuple[Any, ...], Fraction]:
        """Every way through the stages, with the product of the chances along it."""
        if self._too_many():
            raise ValueError(
                f"These {self.stages} stages have too many outcomes to list (over {MOST_OUTCOMES:,}). "
                "Use .total, .count(event) or .simulate(n), which need no list."
            )
        paths: dict[tuple[Any, ...], Fraction] = {(): Fraction(1)}
        for _ in range(self.stages):
            paths = {
                (*path, x): p * q for path, p in paths.items() for x, q in self.next_chances(path).items()
            }
        return paths

    @cached_property
    def _chances(self) -> dict[Any, Any]:  # type: ignore[override]
        return {self.outcome(path): chance for path, chance in self.paths.items()}

    @property
    def total(self) -> Distribution:
        """The distribution of all the results added up."""
        Distribution(self.next_chances(()))._numbers("A total")
        return self._sum_of(lambda result: result, "total")

    def count(self, event: Event) -> Distribution:
        """How many of the stages show this: `dice(10).count(6)` is the number of sixes."""
        happens = as_function(event, self.next_chances(()))
        return self._sum_of(lambda result: int(happens(result)), f"how many show {name_of(event)}")

    def tree(self, event: Event = None, *, ax: Axes | None = None) -> Axes:
        """The tree diagram, with the paths of an event picked out."""
        from wildodds.probability.plots import school

        return school.tree(self, event, ax=ax)

    def grid(self, event: Event = None, *, show: Any = None, ax: Axes | None = None) -> Axes:
        """The sample space of two stages. `show` is what to write in a cell, such as `sum`."""
        from wildodds.probability.plots import school

        return school.grid(self, event, show=show, ax=ax)

    def table(self, rows: Event, columns: Event, *, ax: Axes | None = None) -> Axes:
        """The two-way table of two events."""
        from wildodds.probability.plots import school

        return school.two_way(self, rows, columns, ax=ax)

    def __repr__(self) -> str:
        return f"<{self.label}: too many outcomes to list>" if self._too_many() else super().__repr__()

    def _repr_html_(self) -> Any:
        return None if self._too_many() else super()._repr_html_()

    def _too_many(self) -> bool:
        raise NotImplementedError

    def _sum_of(self, score: Callable[[Any], Any], label: str) -> Distribution:
        raise NotImplementedError


class Dice(Stages):
    """Independent stages."""

    def __init__(self, each: list[Distribution], stage_name: str, label: str) -> None:
        super().__init__(len(each), stage_name, label)
        self._each = each

    def next_chances(self, so_far: tuple[Any, ...]) -> Mapping[Any, Fraction]:
        return self._each[len(so_far)]

    def draw(self, rng: Random) -> Any:
        return self.outcome(tuple([die.draw(rng) for die in self._each]))

    def _too_many(self) -> bool:
        return prod(map(len, self._each)) > MOST_OUTCOMES

    def _sum_of(self, score: Callable[[Any], Any], label: str) -> Distribution:
        return Distribution(reduce(add, [die.map(score) for die in self._each]), label)


class Cards(Stages):
    """Cards that are not put back."""

    def __init__(self, deck: Counter[Any], draws: int, label: str) -> None:
        super().__init__(draws, "card", label)
        self._deck = deck

    def next_chances(self, so_far: tuple[Any, ...]) -> Mapping[Any, Fraction]:
        left = self._deck - Counter(so_far)
        size = left.total()
        return {card: Fraction(copies, size) for card, copies in left.items()}

    def out_of(self, so_far: tuple[Any, ...]) -> int:
        return self._deck.total() - len(so_far)

    def draw(self, rng: Random) -> Any:
        return self.outcome(tuple(rng.sample(list(self._deck), self.stages, counts=self._deck.values())))

    def _too_many(self) -> bool:
        # ways[k]: the rows of k cards that can be made from the kinds taken so far.
        ways = [1] + [0] * self.stages
        for copies in self._deck.values():
            ways = [
                sum(ways[k - new] * comb(k, new) for new in range(min(copies, k) + 1))
                for k in range(len(ways))
            ]
        return ways[-1] > MOST_OUTCOMES

    def _sum_of(self, score: Callable[[Any], Any], label: str) -> Distribution:
        hands = {(0, 0): 1}
        for card, copies in self._deck.items():
            bigger, points = Chances(), score(card)
            for (size, total), ways in hands.items():
                for new in range(min(copies, self.stages - size) + 1):
                    bigger[size + new, total + new * points] += ways * comb(copies, new)
            hands = bigger
        return Distribution(
            {total: ways for (size, total), ways in hands.items() if size == self.stages}, label
        )


def dice(n: int | Iterable[Die] = 1, die: Die | Mapping[Any, Any] | Iterable[Any] = range(1, 7)) -> Stages:
    """Throw `n` dice, ordinary ones unless `die` says otherwise; or throw a list of different dice.

    >>> dice(2).total[7], dice(2).chance(lambda roll: 6 in roll)
    (Fraction(1, 6), Fraction(11, 36))
    >>> dice(3, ["heads", "tails"]).count("heads")[2]
    Fraction(3, 8)
    """
    given = [n] if isinstance(n, Die) else list(n) if isinstance(n, list | tuple) else None
    count = whole_number("The number of dice", n if given is None else len(given), 1, MOST_STAGES)
    each = [Distribution(die)] * count if given is None else [Distribution(one) for one in given]
    return Dice(each, "die", "face" if count == 1 else f"{count} dice")


def cards(deck: Mapping[Any, int] | Iterable[Any], n: int = 1, *, replace: bool = False) -> Stages:
    """Draw `n` cards from a shuffled deck: a list of cards, or how many there are of each.

    With `replace` each card goes back before the next is drawn.

    >>> cards({"cat": 12, "other": 36}, 2)["cat", "cat"]
    Fraction(11, 188)
    """
    copies: Counter[Any] = Counter()
    for card, weight in weights_of(deck).items():
        if weight.denominator != 1:
            raise ValueError(f"A deck holds whole cards, not {float(weight):g} of {card!r}.")
        copies[card] = int(weight)
    n = whole_number(
        "The number of cards", n, 1, MOST_STAGES if replace else min(copies.total(), MOST_STAGES)
    )
    label = "card" if n == 1 else f"{n} cards"
    return Dice([Distribution(copies)] * n, "card", label) if replace else Cards(copies, n, label)

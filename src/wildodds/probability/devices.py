"""Experiments in stages: several dice, or cards drawn one after another."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import comb, lcm, prod
from random import Random
from typing import TYPE_CHECKING, Any, Final

from wildodds.core.checks import whole_number, yes_or_no
from wildodds.core.dice import Die
from wildodds.core.values import MOST_VALUES, countable
from wildodds.core.weights import weights_of
from wildodds.probability.distributions import Distribution, Sample
from wildodds.probability.events import EventLike, name_of, settled, yes_and_no
from wildodds.probability.slips import Known
from wildodds.probability.sums import drawn_total, independent_total

if TYPE_CHECKING:
    from matplotlib.axes import Axes

ORDINARY: Final = range(1, 7)
MOST_STAGES: Final = 200
MOST_OUTCOMES: Final = 300_000
MOST_RESULTS: Final = 50_000_000
"""In one simulation: its trials times its stages."""
MOST_CARDS: Final = 10**18


class Stages(Distribution):
    """The outcomes of `dice` or `cards`: tuples with a result a stage, or bare results for one stage."""

    def __init__(self, stages: int, stage_name: str, label: str, named: Iterable[Any]) -> None:
        self.stages, self.stage_name = stages, stage_name
        self._named = list(named)
        """What the sides or the cards show, with those of which there are 0."""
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
        if not self.can_be_listed:
            raise ValueError(
                f"There are too many outcomes to list (over {MOST_OUTCOMES:,}). "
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

    @cached_property
    def known(self) -> Known:
        """The outcomes that are no slip: these, and those of a side or a card of which there are 0."""
        return Known([*self, *(self.outcome((result,) * self.stages) for result in self._named)])

    @property
    def total(self) -> Distribution:
        """The distribution of all the results added up."""
        return Distribution.worked_out(self._sum_of(lambda result: result), "total", "")

    def count(self, event: EventLike) -> Distribution:
        """How many of the stages show this: `dice(10).count(6)` is the number of sixes."""
        event, results = settled(event), self._results()
        happens = dict(zip(results, map(int, yes_and_no(event, results, self._named)), strict=True))
        return Distribution.worked_out(self._sum_of(happens.get), f"how many show {name_of(event)}", "")

    def simulate(self, n: int, seed: int | None = None) -> Sample:
        """Try it `n` times. The sample remembers this distribution, to plot beside it."""
        most = min(MOST_VALUES, MOST_RESULTS // self.stages)
        return super().simulate(whole_number("n", n, 0, most), seed)

    def tree(self, event: EventLike = None, *, ax: Axes | None = None) -> Axes:
        """The tree diagram, with the paths of an event picked out."""
        from wildodds.probability.plots import trees

        return trees.tree(self, event, ax=ax)

    def grid(self, event: EventLike = None, *, show: Any = None, ax: Axes | None = None) -> Axes:
        """The sample space of two stages. `show` is what to write in a cell, such as `sum`."""
        from wildodds.probability.plots import tables

        return tables.grid(self, event, show=show, ax=ax)

    def __repr__(self) -> str:
        return super().__repr__() if self.can_be_listed else f"<{self.label}: too many outcomes to list>"

    def _repr_html_(self) -> Any:
        return super()._repr_html_() if self.can_be_listed else None

    def _results(self) -> list[Any]:
        """What any one stage can show."""
        raise NotImplementedError

    def _sum_of(self, score: Callable[[Any], Any]) -> Mapping[Any, Any]:
        """A weight for each sum of the stages' scores."""
        raise NotImplementedError


class Dice(Stages):
    """Independent stages."""

    def __init__(self, each: list[Distribution], stage_name: str, label: str) -> None:
        self._each, self._different = each, {id(die): die for die in each}
        named = (face for die in self._different.values() for face in die.known)
        super().__init__(len(each), stage_name, label, named)

    def next_chances(self, so_far: tuple[Any, ...]) -> Mapping[Any, Fraction]:
        return self._each[len(so_far)]

    def draw(self, rng: Random) -> Any:
        return self.outcome(tuple([die.draw(rng) for die in self._each]))

    @property
    def can_be_listed(self) -> bool:
        return prod(map(len, self._each)) <= MOST_OUTCOMES

    def _results(self) -> list[Any]:
        return list(dict.fromkeys(face for die in self._different.values() for face in die))

    def _sum_of(self, score: Callable[[Any], Any]) -> Mapping[Any, Any]:
        scores = {key: die.map(score) for key, die in self._different.items()}
        return independent_total([scores[id(die)] for die in self._each], "A total")


class Cards(Stages):
    """Cards that are not put back."""

    def __init__(self, deck: Counter[Any], draws: int, label: str) -> None:
        super().__init__(draws, "card", label, deck)
        self._deck = +deck
        self._kinds, self._limits = list(self._deck), list(accumulate(self._deck.values()))

    def next_chances(self, so_far: tuple[Any, ...]) -> Mapping[Any, Fraction]:
        left = self._deck - Counter(so_far)
        size = left.total()
        return {card: Fraction(copies, size) for card, copies in left.items()}

    def out_of(self, so_far: tuple[Any, ...]) -> int:
        return self._deck.total() - len(so_far)

    def draw(self, rng: Random) -> Any:
        places = rng.sample(range(self._limits[-1]), self.stages)
        return self.outcome(tuple([self._kinds[bisect_right(self._limits, place)] for place in places]))

    @cached_property
    def can_be_listed(self) -> bool:
        # ways[k]: the rows of k cards that can be made from the kinds taken so far.
        ways = [1] + [0] * self.stages
        for copies in self._deck.values():
            ways = [
                sum(ways[k - new] * comb(k, new) for new in range(min(copies, k) + 1))
                for k in range(len(ways))
            ]
            if ways[-1] > MOST_OUTCOMES:
                return False
        return True

    def _results(self) -> list[Any]:
        return self._kinds

    def _sum_of(self, score: Callable[[Any], Any]) -> Mapping[Any, Any]:
        copies: Counter[Any] = Counter()
        for card, count in self._deck.items():
            copies[score(card)] += count
        return drawn_total(copies, self.stages, "A total")


def dice(n: int | Iterable[Die] = 1, die: Die | Mapping[Any, Any] | Iterable[Any] = ORDINARY) -> Stages:
    """Throw `n` dice, ordinary ones unless `die` says otherwise; or throw a list of different dice.

    >>> dice(2).total[7], dice(2).chance(lambda roll: 6 in roll)
    (Fraction(1, 6), Fraction(11, 36))
    >>> dice(3, ["heads", "tails"]).count("heads")[2]
    Fraction(3, 8)
    """
    given = [n] if isinstance(n, Die) else list(n) if isinstance(n, list | tuple) else None
    if isinstance(n, Iterable) and not (given and all(map(_is_die, given))):
        raise TypeError("First say how many dice, and then what they show, as in dice(2, [1, 2, 3]).")
    if given and die is not ORDINARY:
        raise TypeError("Give a number of dice and what they show, or a list of dice, but not both.")
    count = whole_number("The number of dice", n if given is None else len(given), 1, MOST_STAGES)
    each = [Distribution(die)] * count if given is None else [Distribution(one) for one in given]
    return Dice(each, "die", "face" if count == 1 else f"{count} dice")


def _is_die(thing: object) -> bool:
    return isinstance(thing, Die | Iterable) and not isinstance(thing, str)


def cards(deck: Mapping[Any, int] | Iterable[Any], n: int = 1, *, replace: bool = False) -> Stages:
    """Draw `n` cards from a shuffled deck: a list of cards, or how many there are of each.

    With `replace` each card goes back before the next is drawn.

    >>> cards({"red": 12, "blue": 36}, 2)["red", "red"]
    Fraction(11, 188)
    """
    replace = yes_or_no("replace", replace)
    copies = Counter(dict.fromkeys(map(countable, deck), 0) if isinstance(deck, Mapping) else ())
    for card, weight in weights_of(deck, "card ").items():
        if weight.denominator != 1:
            raise ValueError(f"A deck holds whole cards, not {float(weight):g} of {card!r}.")
        copies[card] = int(weight)
    whole_number("The number of cards in the deck", copies.total(), 1, MOST_CARDS)
    n = whole_number(
        "The number of cards", n, 1, MOST_STAGES if replace else min(copies.total(), MOST_STAGES)
    )
    label = "card" if n == 1 else f"{n} cards"
    return Dice([Distribution(copies)] * n, "card", label) if replace else Cards(copies, n, label)

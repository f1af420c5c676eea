"""Exact distributions: every outcome with its probability."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any, Self

from wildodds.core.dice import Die
from wildodds.probability.events import Event, as_function, in_order, name_of
from wildodds.probability.markov.chain import Chain
from wildodds.probability.markov.solving import Chances
from wildodds.probability.markov.transitions import exact_weight
from wildodds.probability.observations import is_tally
from wildodds.probability.wording import Tabular, chance_text, outcome_text

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from wildodds.probability.samples import Sample


class Answer(Fraction):
    """An exact number that says what it is of, and what it `assumes`. It is a `Fraction` in every sum."""

    label = ""
    assumes = ""

    def about(self, label: str, assumes: str) -> Self:
        """Give it its words."""
        self.label, self.assumes = label, assumes
        return self

    def __str__(self) -> str:
        return chance_text(self)

    def __format__(self, spec: str) -> str:
        return format(float(self), spec) if spec else str(self)

    def __repr__(self) -> str:
        is_fraction = "/" in str(self)
        number = str(self) + f" = {chance_text(float(self))}" * is_fraction
        return f"{self.label}: {number}\nAssumes: {self.assumes}" if self.label else number


class Distribution(Tabular, Mapping[Any, Any]):
    """Each outcome with its probability, from a `Die`, a list of equally likely outcomes, or weights.

    >>> spinner = Distribution({"red": 1, "blue": 3})
    >>> spinner["blue"], spinner.chance(["red", "blue"])
    (Fraction(3, 4), Fraction(1, 1))
    >>> die = Distribution(range(1, 7))
    >>> (die + die).chance(lambda total: total >= 10), die.mean
    (Fraction(1, 6), Fraction(7, 2))
    """

    def __init__(
        self, outcomes: Die | Mapping[Any, Any] | Iterable[Any], label: str = "outcome", assumes: str = ""
    ) -> None:
        self.label = label
        """What the outcomes are: the heading of a table, and the axis of a plot."""
        self.assumes = assumes
        weights = weights_of(outcomes)
        total = sum(weights.values())
        self._chances = {outcome: weights[outcome] / total for outcome in in_order(weights)}

    def __getitem__(self, outcome: Any) -> Any:
        return self._chances.get(outcome, Fraction(0))

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[Any]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def chance(self, event: Event, given: Event = None) -> Any:
        """The probability of an event: an outcome, a list, set or range of them, or a function."""
        if given is not None:
            return self.given(given).chance(event)
        happens = as_function(event, self)
        return sum((p for outcome, p in self.items() if happens(outcome)), Fraction(0))

    def given(self, event: Event) -> Distribution:
        """The distribution once the event is known to have happened."""
        happens = as_function(event, self)
        left = {outcome: p for outcome, p in self.items() if happens(outcome)}
        if not left:
            raise ValueError(f"Nothing can be given {name_of(event, 'that condition')}: it never happens.")
        return _Worked(left, self.label, self.assumes)

    def map(self, measure: Callable[[Any], Any], label: str | None = None) -> Distribution:
        """The distribution of something measured on each outcome, such as `sum` or `max`."""
        chances = Chances()
        for outcome, p in self.items():
            chances[measure(outcome)] += p
        return _Worked(chances, label or name_of(measure, "value"), self.assumes)

    def __add__(self, other: Distribution) -> Distribution:
        """The sum of two independent outcomes."""
        if not isinstance(other, Distribution):
            return NotImplemented
        sums, theirs = Chances(), other._numbers("A sum")
        for a, p in self._numbers("A sum"):
            for b, q in theirs:
                sums[a + b] += p * q
        return _Worked(sums, "total", " ".join(dict.fromkeys([self.assumes, other.assumes])).strip())

    @property
    def mean(self) -> Any:
        """The expected value."""
        return sum(outcome * p for outcome, p in self._numbers("A mean"))

    @property
    def variance(self) -> Any:
        """The mean squared distance from the mean."""
        centre = self.mean
        return math.inf if centre == math.inf else sum((x - centre) ** 2 * p for x, p in self.items())

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.variance)

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each outcome, with its probability as a float."""
        import pandas as pd

        return pd.DataFrame({"outcome": list(self), "probability": [float(p) for p in self.values()]})

    def draw(self, rng: Random) -> Any:
        """One outcome, picked according to its chance."""
        outcomes, limits = self._lottery
        return rng.choices(outcomes, cum_weights=limits)[0]

    def simulate(self, n: int, seed: int | None = None) -> Sample:
        """Try it `n` times. The sample remembers this distribution, to plot beside it."""
        from wildodds.probability.samples import repeat

        return repeat(self.draw, n, seed, exact=self, label=self.label)

    def plot(self, *, guess: Any = None, title: str = "", ax: Axes | None = None) -> Axes:
        """A bar for each outcome."""
        from wildodds.probability.plots import bars

        return bars.distribution(exact=self, guess=guess, title=title, ax=ax)

    @cached_property
    def _lottery(self) -> tuple[list[Any], list[float]]:
        return list(self), list(accumulate(map(float, self.values())))

    def _numbers(self, purpose: str) -> list[tuple[Any, Any]]:
        for outcome in self:
            if not hasattr(outcome, "__float__"):
                raise ValueError(f"{purpose} needs numbers, not {outcome!r}. Use .map() to measure each.")
        return list(self.items())

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        rows = [(outcome_text(outcome), chance_text(p), f"{float(p):.2%}") for outcome, p in self.items()]
        return "", (self.label, "chance", "percent"), rows, self.assumes and f"Assumes: {self.assumes}"


class _Worked(Distribution):
    """Chances that were computed, not typed: floats stay floats, so that none passes for a fraction."""

    def __init__(self, chances: Mapping[Any, Any], label: str, assumes: str) -> None:
        self.label, self.assumes = label, assumes
        total = sum(chances.values())
        self._chances = {outcome: chances[outcome] / total for outcome in in_order(chances)}


class Wait(Distribution):
    """How long something takes. The list of waits may be cut off; the `mean` is exact all the same."""

    def __init__(self, chances: Mapping[Any, Any], mean: Any, label: str, assumes: str) -> None:
        self.label, self.assumes = label, assumes
        self._chances, self._mean = dict(chances), mean

    @property
    def mean(self) -> Any:
        """The expected wait, which is `math.inf` if it may never end."""
        if self._mean == math.inf:
            return math.inf
        return Answer(self._mean).about(f"Mean {self.label}", self.assumes)


def weights_of(outcomes: Die | Mapping[Any, Any] | Iterable[Any]) -> dict[Any, Fraction]:
    """The exact weight of each outcome that can happen."""
    if isinstance(outcomes, str) or not isinstance(outcomes, Die | Iterable):
        raise TypeError(f"Give a list of outcomes, or a weight for each, not {outcomes!r}.")
    given: Any = outcomes.chances() if isinstance(outcomes, Die) else outcomes
    # A pandas Series has items, though it is no Mapping.
    if hasattr(given, "items") and not is_tally(given) and all(isinstance(key, int) for key in given.index):
        raise ValueError(
            "A Series could hold outcomes or their weights. "
            "Pass its .tolist() for equally likely outcomes, or its .to_dict() for weights."
        )
    pairs = given.items() if hasattr(given, "items") else Counter(given).items()
    weights = {key: exact_weight(f"The weight of {key!r}", weight) for key, weight in pairs}
    if not any(weights.values()):
        raise ValueError("There must be at least one outcome that can happen.")
    return {outcome: weight for outcome, weight in weights.items() if weight}


def wait_in(chain: Chain, start: Any, target: Any, label: str, exact: bool) -> Wait:
    """How many steps a chain takes from `start` to `target`."""
    # A wait in fractions has a longest case, which passes no state twice.
    most = len(chain.states) if exact else None
    chances = chain.steps_until(start, target, most, exact=exact)
    return Wait(chances, chain.expected_steps(start, target, exact=True), label, chain.assumes)

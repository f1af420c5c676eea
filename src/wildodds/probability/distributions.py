"""Exact distributions, to ask, add, try and draw."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any

from wildodds.probability.answers import ExactMoment, moment
from wildodds.probability.events import EventLike
from wildodds.probability.laws import Law
from wildodds.probability.samples import Sample, repeat
from wildodds.probability.sums import independent_total

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from wildodds.probability.markov.chain import Chain


class Distribution(Law):
    """Each outcome with its probability, from a `Die`, a list of equally likely outcomes, or weights.

    >>> spinner = Distribution({"red": 1, "blue": 3})
    >>> spinner["blue"], spinner.chance(["red", "blue"])
    (Fraction(3, 4), Fraction(1, 1))
    >>> die = Distribution(range(1, 7))
    >>> (die + die).chance(lambda total: total >= 10), die.mean
    (Fraction(1, 6), Fraction(7, 2))
    """

    def __add__(self, other: Distribution) -> Distribution:
        """The sum of two independent outcomes."""
        if not isinstance(other, Law):
            raise TypeError(f"Only a distribution can be added. Write .map(lambda x: x + {other!r}).")
        assumes = " ".join(dict.fromkeys([self.assumes, other.assumes])).strip()
        return Distribution.worked_out(independent_total([self, other], "A sum"), "total", assumes)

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
        return repeat(self.draw, n, seed, exact=self, label=self.label)

    def plot(self, *, guess: Any = None, title: str = "", ax: Axes | None = None) -> Axes:
        """A bar for each outcome."""
        from wildodds.probability.plots import bars

        return bars.distribution(exact=self, guess=guess, title=title, ax=ax)

    def table(self, rows: EventLike, columns: EventLike, *, ax: Axes | None = None) -> Axes:
        """The two-way table of two events, or of two measures such as `max` and `min`."""
        from wildodds.probability.plots import tables

        return tables.two_way(self, rows, columns, ax=ax)

    @cached_property
    def _lottery(self) -> tuple[list[Any], list[float]]:
        return list(self), list(accumulate(map(float, self.values())))

    def _derived(self, weights: Mapping[Any, Any], label: str, unlisted: float) -> Distribution:
        return Distribution.worked_out(weights, label, self.assumes, unlisted)


class Wait(Distribution):
    """How long something takes. The list of waits may be cut off; the `mean` is exact all the same."""

    def __init__(self, chances: Mapping[Any, Any], mean: Any, label: str, assumes: str) -> None:
        self.label, self.assumes = label, assumes
        self._chances, self._mean = dict(chances), mean
        self.unlisted = max(0.0, float(1 - sum(self._chances.values())))

    @property
    def mean(self) -> Any:
        """The expected wait, which is `math.inf` if it may never end."""
        if self._mean == math.inf:
            return moment(math.inf)
        return ExactMoment(self._mean).about(f"Mean {self.label}", self.assumes)


def wait_in(chain: Chain, start: Any, target: Any, label: str, exact: bool) -> Wait:
    """How many steps a chain takes from `start` to `target`."""
    # A wait in fractions has a longest case, which passes no state twice.
    most = len(chain.states) if exact else None
    chances = chain.steps_until(start, target, most, exact=exact)
    return Wait(chances, chain.expected_steps(start, target, exact=True), label, chain.assumes)

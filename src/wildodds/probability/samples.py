"""The outcomes of repeated trials, and what they say."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from wildodds.core.checks import whole_number
from wildodds.probability import estimates
from wildodds.probability.devices import Stages
from wildodds.probability.distributions import Distribution
from wildodds.probability.estimates import LEVEL, Estimate
from wildodds.probability.events import Event, as_function, chance_label, in_order, name_of
from wildodds.probability.fitting import Fit, fit
from wildodds.probability.observations import outcomes_of
from wildodds.probability.wording import Tabular, outcome_text

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Sample(Tabular, Sequence[Any]):
    """Outcomes in the order they came, from a simulation or from real dice.

    >>> Sample([6, 2, 6, 3, 1, 4, 6, 5]).chance(6)
    Chance of 6: 0.38 (95% interval 0.10 to 0.73, n = 8)
    """

    def __init__(self, outcomes: Iterable[Any], exact: Any = None, label: str = "outcome") -> None:
        self._outcomes = outcomes_of(outcomes)
        self.exact: Distribution | None = (
            exact if exact is None or isinstance(exact, Distribution) else Distribution(exact)
        )
        """The distribution that they should follow, if it is known."""
        self.label = label

    def __getitem__(self, index: Any) -> Any:
        picked = self._outcomes[index]
        return Sample(picked, self.exact, self.label) if isinstance(index, slice) else picked

    def __len__(self) -> int:
        return len(self._outcomes)

    def __iter__(self) -> Any:
        return iter(self._outcomes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sample | list) and list(self) == list(other)

    @property
    def counts(self) -> Counter[Any]:
        """How often each outcome came."""
        counts = Counter(self._outcomes)
        return Counter({outcome: counts[outcome] for outcome in in_order(counts)})

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each trial."""
        import pandas as pd

        return pd.DataFrame({self.label: self._outcomes}, index=pd.RangeIndex(1, len(self) + 1, name="trial"))

    def chance(self, event: Event, given: Event = None, *, level: float = LEVEL) -> Estimate:
        """How often the event happened: in all the trials, or in those where `given` did."""
        trials = self if given is None else filter(as_function(given, self), self)
        estimate = estimates.chance(map(as_function(event, self), trials), level)
        model = self._model
        known = model is not None and (given is None or model.chance(given))
        return estimate.about(
            chance_label(event, given), model.chance(event, given) if model and known else None
        )

    def mean(self, given: Event = None, *, level: float = LEVEL) -> Estimate:
        """The average outcome."""
        estimate = estimates.mean(self if given is None else filter(as_function(given, self), self), level)
        model = self._model
        if model is not None and given is not None:
            model = model.given(given) if model.chance(given) else None
        condition = "" if given is None else f", given {name_of(given, 'the condition')}"
        return estimate.about(f"Mean {self.label}{condition}", None if model is None else model.mean)

    def map(self, measure: Callable[[Any], Any], label: str | None = None) -> Sample:
        """Something measured on each outcome, such as `sum` or `max`."""
        exact = None if self._model is None else self._model.map(measure, label)
        return Sample(map(measure, self), exact, label or name_of(measure, "value"))

    def fit(self, model: Any = None) -> Fit:
        """Whether these outcomes could well have come from a model; by default, from `exact`."""
        if model is None and self.exact is None:
            raise ValueError("Say what to check the outcomes against, such as fit(Die()).")
        return fit(self, self.exact if model is None else model)

    def plot(self, *, guess: Any = None, exact: Any = None, title: str = "", ax: Axes | None = None) -> Axes:
        """What was observed, beside the exact distribution and your guess at it."""
        from wildodds.probability.plots import bars

        model = self._model if exact is None else exact
        return bars.distribution(self, model, guess=guess, title=title, ax=ax)

    @property
    def _model(self) -> Distribution | None:
        """The exact distribution, unless it is too large to go through."""
        return None if isinstance(self.exact, Stages) and self.exact._too_many() else self.exact

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        rows = [(outcome_text(x), f"{n:,}", f"{n / len(self):.1%}") for x, n in self.counts.items()]
        return f"{len(self):,} trial{'s' * (len(self) != 1)}", (self.label, "count", "share"), rows, ""


def repeat(
    trial: Callable[[Random], Any], n: int, seed: int | None = None, *, exact: Any = None, label: str = ""
) -> Sample:
    """Call your own `trial(rng)` `n` times. `rng` is a `random.Random`; the same seed gives the same sample.

    >>> def best_of_two(rng):
    ...     return max(rng.randint(1, 6), rng.randint(1, 6))
    >>> 11 / 36 in repeat(best_of_two, 1000, seed=1).chance(6)
    True
    """
    if not callable(trial):
        raise TypeError(f"A trial is a function trial(rng), given without its brackets, not {trial!r}.")
    rng = Random(None if seed is None else whole_number("seed", seed))
    outcomes = (trial(rng) for _ in range(whole_number("n", n)))
    sample = Sample(outcomes, exact, label or name_of(trial, "outcome"))
    if sample and all(outcome is None for outcome in sample):
        warnings.warn("Every trial gave None. Does your function end with return?", stacklevel=2)
    return sample

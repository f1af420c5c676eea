"""What trials say about a probability or a mean, and how far to trust it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, SupportsFloat

import numpy as np
from numpy.typing import NDArray

from wildodds.core.checks import whole_number
from wildodds.probability.intervals import (
    FEWEST_TRIALS,
    LEVEL,
    Floats,
    Summary,
    chance_interval,
    checked_level,
    mean_interval,
)
from wildodds.probability.wording import rounded

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["LEVEL", "Estimate", "chance", "mean", "proportion"]


@dataclass(frozen=True, repr=False)
class Estimate:
    """A value from `n` trials, with an interval. `x in estimate` asks whether the interval holds x.

    >>> proportion(170, 1000)
    0.170 (95% interval 0.148 to 0.195, n = 1,000)
    >>> 1 / 6 in proportion(170, 1000)
    True
    """

    value: float
    low: float
    high: float
    n: int
    level: float = LEVEL
    successes: int | None = None
    """How many trials said yes; `None` for a mean."""
    label: str = ""
    note: str = ""
    exact: SupportsFloat | None = field(default=None, compare=False)
    """The true value, where it is known. Only `plot` shows it."""
    trials: NDArray[Any] | None = field(default=None, compare=False)
    """Each trial's number in order: 1 or 0 for a probability."""
    bounds: tuple[float, float] = field(default=(-math.inf, math.inf), compare=False)
    """The least and the most that one trial of a mean can give."""
    unfinished: int = 0
    """How many trials were stopped early, so that the true value is at least this one."""

    @property
    def margin(self) -> float:
        """Half the width of the interval, which need not have the value at its middle."""
        return (self.high - self.low) / 2

    @property
    def why_no_interval(self) -> str:
        """Why the trials give no interval, whose `margin` is then infinite; empty if they give one."""
        if self.margin < math.inf:
            return ""
        if self.unfinished:
            return f"{self.unfinished:,} unfinished, so no interval"
        return "too few trials for an interval" if self.n < FEWEST_TRIALS else "all alike, so no interval"

    @property
    def value_text(self) -> str:
        """The value as it should be read."""
        return "at least " * bool(self.unfinished) + self.text(self.value)

    def text(self, number: float) -> str:
        """A number with no more digits than this estimate deserves."""
        if not (math.isfinite(number) and 0 < self.margin < math.inf):
            return "?" if math.isnan(number) else rounded(number)
        decimals = -math.floor(math.log10(self.margin / 3))
        if self.successes is not None:
            decimals = max(decimals, 2)  # So that 1 of 3 does not read as 0.3.
        elif abs(number) < 1000:
            decimals = max(decimals, 0)  # So that a wait of 4 does not read as 0.
        short = round(number, decimals) + 0.0
        is_possible = self.bounds[0] <= short <= self.bounds[1]
        return f"{short:,.{max(decimals, 0)}f}" if is_possible else rounded(number)

    def running(self, points: int = 400) -> tuple[NDArray[np.int_], Floats, Floats, Floats]:
        """The number of trials, the estimate, and its interval's two ends, as the trials came in."""
        if self.trials is None:
            raise ValueError("This estimate was made from totals, so the order of its trials is unknown.")
        counts = np.unique(np.geomspace(1, self.n, points).round().astype(int)) if self.n else np.arange(0)
        if self.successes is not None:
            successes = self.trials.cumsum()[counts - 1]
            values, (low, high) = successes / counts, chance_interval(successes, counts, self.level)
        else:
            so_far = Summary.running(self.trials, counts)
            values, (low, high) = so_far.mean, mean_interval(so_far, self.level, *self.bounds)
        return counts, values, low, high + (math.inf if self.unfinished else 0)

    def plot(self, *, guess: Any = None, exact: Any = None, ax: Axes | None = None) -> Axes:
        """The estimate settling as the trials come in, beside your guess and the exact answer."""
        from wildodds.probability.plots import estimating

        return estimating.running(self, guess=guess, exact=self.exact if exact is None else exact, ax=ax)

    def about(self, label: str, exact: SupportsFloat | None = None, note: str = "") -> Estimate:
        """The same estimate, saying what it is of."""
        return replace(self, label=label, exact=exact, note=note)

    def at_least(self, unfinished: int) -> Estimate:
        """The same estimate, where so many of its trials were stopped early and would have given more."""
        return replace(self, high=math.inf, unfinished=unfinished) if unfinished else self

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def __contains__(self, number: SupportsFloat) -> bool:
        return self.low <= float(number) <= self.high

    def __str__(self) -> str:
        if not self.n:
            return "unknown (no trials)" if math.isnan(self.value) else f"{self.value:g} (certain)"
        if self.why_no_interval:
            return f"{self.value_text} (n = {self.n:,}, {self.why_no_interval})"
        interval = f"{self.level * 100:g}% interval {self.text(self.low)} to {self.text(self.high)}"
        return f"{self.text(self.value)} ({interval}, n = {self.n:,})"

    def __repr__(self) -> str:
        return (f"{self.label}: " if self.label else "") + str(self) + (f". {self.note}" if self.note else "")


def proportion(successes: int, n: int, level: float = LEVEL) -> Estimate:
    """A probability from so many successes in `n` trials."""
    n = whole_number("n", n)
    successes = whole_number("successes", successes, 0, n)
    if not n:
        return Estimate(math.nan, 0.0, 1.0, 0, checked_level(level), 0)
    low, high = chance_interval(successes, n, level)
    return Estimate(successes / n, float(low), float(high), n, level, successes)


def chance(answers: Iterable[object], level: float = LEVEL) -> Estimate:
    """A probability from each trial's yes or no."""
    is_array = isinstance(answers, np.ndarray)
    trials = np.asarray(answers, bool) if is_array else np.fromiter(map(bool, answers), bool)
    return replace(proportion(int(np.count_nonzero(trials)), len(trials), level), trials=trials)


def mean(
    values: Iterable[Any] | Mapping[Any, int],
    level: float = LEVEL,
    *,
    least: SupportsFloat = -math.inf,
    most: SupportsFloat = math.inf,
) -> Estimate:
    """A mean, from each trial's number or from how often each number came.

    `least` and `most` are what one trial can give, where that is known.

    >>> mean([3, 5, 4, 4, 6, 2])
    4 (n = 6, too few trials for an interval)
    >>> mean({2: 1, 3: 1, 4: 2, 5: 1, 6: 1}, least=1, most=6)
    4.0 (95% interval 2.5 to 5.5, n = 6)
    """
    bounds = float(least), float(most)
    if isinstance(values, Mapping):
        seen = {x: count for x, count in values.items() if whole_number(f"The count of {x!r}", count)}
        numbers, counts, trials = _numbers(seen), np.array(list(seen.values()), float), None
    else:
        numbers = trials = _numbers(values)
        counts = None
    if not len(numbers):
        return Estimate(math.nan, -math.inf, math.inf, 0, checked_level(level), trials=trials)
    summary = Summary.of(numbers, counts)
    if summary.smallest < bounds[0] or summary.largest > bounds[1]:
        stray = summary.smallest if summary.smallest < bounds[0] else summary.largest
        raise ValueError(f"A trial cannot give {stray:g}: it gives from {bounds[0]:g} to {bounds[1]:g}.")
    low, high = map(float, mean_interval(summary, level, *bounds))
    return Estimate(float(summary.mean), low, high, int(summary.n), level, trials=trials, bounds=bounds)


def _numbers(values: Iterable[Any]) -> NDArray[Any]:
    if isinstance(values, np.ndarray) and values.dtype.kind in "biuf" and np.isfinite(values).all():
        return values
    return np.fromiter(map(_finite, values), float)


def _finite(value: Any) -> float:
    if not (hasattr(value, "__float__") and not isinstance(value, str) and math.isfinite(value)):
        raise ValueError(f"A mean needs numbers, and one of the values is {value!r}.")
    return float(value)

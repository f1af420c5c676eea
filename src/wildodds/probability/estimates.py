"""What trials say about a probability or a mean, and how far to trust it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Final, SupportsFloat, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtri, stdtrit

from wildodds.core.checks import whole_number

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Floats: TypeAlias = NDArray[np.float64]
LEVEL: Final = 0.95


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
    trials: Floats | None = field(default=None, compare=False)
    """Each trial's number in order: 1 or 0 for a probability."""

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def text(self, number: float) -> str:
        """A number with no more digits than this estimate deserves."""
        if not (math.isfinite(number) and 0 < self.margin < math.inf):
            return "?" if math.isnan(number) else f"{number:,.6g}"
        decimals = -math.floor(math.log10(self.margin / 3))
        return f"{round(number, decimals) + 0.0:,.{max(decimals, 0)}f}"

    def running(self, points: int = 400) -> tuple[NDArray[np.int_], Floats, Floats, Floats]:
        """The number of trials, the estimate, and its interval's two ends, as the trials came in."""
        if self.trials is None:
            raise ValueError("This estimate was made from totals, so the order of its trials is unknown.")
        counts = np.unique(np.geomspace(1, self.n, points).round().astype(int)) if self.n else np.arange(0)
        if self.successes is not None:
            successes = self.trials.cumsum()[counts - 1]
            return counts, successes / counts, *wilson(successes, counts, self.level)
        # Measured from the first trial, so that large values do not swamp a small spread.
        offsets = self.trials - self.trials[:1]
        sums, squares = offsets.cumsum()[counts - 1], (offsets**2).cumsum()[counts - 1]
        means = self.trials[:1] + sums / counts
        margins = mean_margin(np.maximum(squares - sums**2 / counts, 0), counts, self.level)
        return counts, means, means - margins, means + margins

    def plot(self, *, guess: Any = None, exact: Any = None, ax: Axes | None = None) -> Axes:
        """The estimate settling as the trials come in, beside your guess and the exact answer."""
        from wildodds.probability.plots import estimating

        return estimating.running(self, guess=guess, exact=self.exact if exact is None else exact, ax=ax)

    def about(self, label: str, exact: SupportsFloat | None = None, note: str = "") -> Estimate:
        """The same estimate, saying what it is of."""
        return replace(self, label=label, exact=exact, note=note)

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def __contains__(self, number: SupportsFloat) -> bool:
        return self.low <= float(number) <= self.high

    def __str__(self) -> str:
        if not self.n:
            return "unknown (no trials)" if math.isnan(self.value) else f"{self.value:g} (certain)"
        if self.margin == math.inf:
            return f"{self.text(self.value)} (n = 1, too few for an interval)"
        if not self.margin:
            return f"{self.text(self.value)} (n = {self.n:,}, all alike, so no interval)"
        interval = f"{self.level * 100:g}% interval {self.text(self.low)} to {self.text(self.high)}"
        return f"{self.text(self.value)} ({interval}, n = {self.n:,})"

    def __repr__(self) -> str:
        return (f"{self.label}: " if self.label else "") + str(self) + (f". {self.note}" if self.note else "")


def proportion(successes: int, n: int, level: float = LEVEL) -> Estimate:
    """A probability from so many successes in `n` trials, with Wilson's interval."""
    n = whole_number("n", n)
    successes = whole_number("successes", successes, 0, n)
    if not n:
        return Estimate(math.nan, 0.0, 1.0, 0, _checked(level), 0)
    low, high = wilson(successes, n, level)
    return Estimate(successes / n, float(low), float(high), n, level, successes)


def chance(answers: Iterable[object], level: float = LEVEL) -> Estimate:
    """A probability from each trial's yes or no."""
    trials = np.fromiter(map(bool, answers), float)
    return replace(proportion(int(trials.sum()), len(trials), level), trials=trials)


def mean(values: Iterable[Any], level: float = LEVEL) -> Estimate:
    """A mean, with Student's interval.

    >>> mean([3, 5, 4, 4, 6, 2])
    4.0 (95% interval 2.5 to 5.5, n = 6)
    """
    trials = np.fromiter(map(_finite, values), float)
    if not len(trials):
        return Estimate(math.nan, -math.inf, math.inf, 0, _checked(level), trials=trials)
    offsets = trials - trials[0]
    centre = float(trials[0] + offsets.mean())
    margin = float(mean_margin(offsets.var() * len(trials), len(trials), level))
    return Estimate(centre, centre - margin, centre + margin, len(trials), level, trials=trials)


def wilson(successes: ArrayLike, n: ArrayLike, level: float = LEVEL) -> tuple[Floats, Floats]:
    """The probabilities for which this many successes would be no surprise, for whole arrays at once."""
    z = ndtri((1 + _checked(level)) / 2)
    yes, trials = np.asarray(successes, float), np.asarray(n, float)
    centre = (yes + z**2 / 2) / (trials + z**2)
    margin = z * np.sqrt(yes * (trials - yes) / trials + z**2 / 4) / (trials + z**2)
    return np.where(yes == 0, 0.0, centre - margin), np.where(yes == trials, 1.0, centre + margin)


def mean_margin(squares: ArrayLike, n: ArrayLike, level: float = LEVEL) -> Floats:
    """Half of Student's interval, from the sum of squared distances to the mean. One trial gives none."""
    trials = np.asarray(n, float)
    freedom = np.maximum(trials - 1, 1)
    margin = stdtrit(freedom, (1 + _checked(level)) / 2) * np.sqrt(np.asarray(squares) / freedom / trials)
    return np.where(trials > 1, margin, np.inf)


def _checked(level: float) -> float:
    if not (isinstance(level, float) and 0 < level < 1):
        raise ValueError(f"level must lie between 0 and 1, such as 0.95, not {level!r}.")
    return level


def _finite(value: Any) -> float:
    if not (hasattr(value, "__float__") and not isinstance(value, str) and math.isfinite(value)):
        raise ValueError(f"A mean needs numbers, and one of the values is {value!r}.")
    return float(value)

"""Could these rolls have come from that die? Pearson's goodness-of-fit check."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from scipy.special import chdtrc

from wildodds.probability.distributions import Distribution
from wildodds.probability.events import check_meant
from wildodds.probability.observations import counts_of
from wildodds.probability.wording import Tabular, outcome_text

FEWEST_EXPECTED: Final = 5
"""The chi-squared curve is trusted only if every outcome is expected this often."""
IMITATIONS: Final = 9_999
SURPRISING: Final = 0.05


@dataclass(frozen=True, repr=False)
class Fit(Tabular):
    """How far counts lie from a model, and how often the model itself would stray as far."""

    observed: Mapping[Any, int]
    expected: Mapping[Any, float]
    statistic: float
    """Pearson's chi-squared."""
    p_value: float
    method: str

    @property
    def n(self) -> int:
        """The number of observations."""
        return sum(self.observed.values())

    @property
    def surprising(self) -> bool:
        """Whether the model would stray this far less than one time in twenty."""
        return self.p_value < SURPRISING

    @property
    def verdict(self) -> str:
        """The result in words."""
        if self.statistic == math.inf:
            odd = next(outcome for outcome, count in self.expected.items() if not count)
            return f"The model is ruled out: it can never give {odd!r}."
        often = "under 0.1%" if self.p_value < 0.001 else f"about {float(f'{self.p_value * 100:.2g}'):g}%"
        meaning = (
            "That is evidence against it"
            if self.surprising
            else "That is no reason to doubt it, though more trials might give one"
        )
        return f"The model would stray this far in {often} of samples of {self.n:,}. {meaning}."

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        rows = [(outcome_text(x), f"{self.observed[x]:,}", f"{n:,.1f}") for x, n in self.expected.items()]
        note = f"Chi-squared {self.statistic:.1f}; {self.method}."
        return self.verdict, ("outcome", "observed", "expected"), rows, note


def fit(observed: Iterable[Any] | Mapping[Any, int], model: Any = range(1, 7)) -> Fit:
    """Check outcomes, or a count for each, against a `Die` or a `Distribution`; by default a fair die.

    >>> fit({1: 5, 2: 8, 3: 9, 4: 8, 5: 10, 6: 20}).verdict
    'The model would stray this far in about 2% of samples of 60. That is evidence against it.'
    """
    counts, chances = beside(observed, model)
    n = sum(counts.values())
    if not n:
        raise ValueError("There is nothing to check: give at least one observed outcome.")
    expected = {outcome: n * float(chances[outcome]) for outcome in counts}
    if len(counts) > len(chances):
        return Fit(counts, expected, math.inf, 0.0, "an impossible outcome was seen")

    due = np.array(list(expected.values()))

    def distance(table: Any) -> Any:
        return ((table - due) ** 2 / due).sum(axis=-1)

    statistic, freedom = float(distance(np.array(list(counts.values())))), len(due) - 1
    if freedom and due.min() >= FEWEST_EXPECTED:
        p_value = float(chdtrc(freedom, statistic))
        return Fit(counts, expected, statistic, p_value, f"{freedom} degree{'s' * (freedom > 1)} of freedom")
    rng = np.random.default_rng(0)
    batches = (rng.multinomial(n, due / due.sum(), IMITATIONS // 99) for _ in range(99))
    as_far = sum(int((distance(batch) >= statistic * (1 - 1e-9)).sum()) for batch in batches)
    method = f"compared with {IMITATIONS:,} simulated samples, as some expected counts are small"
    return Fit(counts, expected, statistic, (as_far + 1) / (IMITATIONS + 1), method)


def beside(observed: Iterable[Any] | Mapping[Any, int], model: Any) -> tuple[dict[Any, int], Distribution]:
    """The count of each of the model's outcomes and then of any others, and the model as a distribution."""
    seen = counts_of(observed)
    chances = model if isinstance(model, Distribution) else Distribution(model)
    strangers = [outcome for outcome, count in seen.items() if count and outcome not in chances]
    if blank := sum(seen[outcome] for outcome in strangers if outcome in (None, math.nan)):
        n = sum(seen.values())
        raise ValueError(f"{blank:,} of the {n:,} outcomes are blank. Fill them in or leave them out.")
    check_meant(strangers, chances)
    return {outcome: seen.get(outcome, 0) for outcome in [*chances, *strangers]}, chances

"""Several estimates side by side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from wildodds.probability.estimates import LEVEL, Estimate
from wildodds.probability.wording import Tabular, outcome_text

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Estimates(Tabular, Mapping[Any, Estimate]):
    """An estimate for each of several things."""

    def __init__(
        self,
        estimates: Mapping[Any, Estimate],
        label: str,
        by: str,
        *,
        even: Mapping[Any, float] | None = None,
        note: str = "",
        trials: str = "trials",
    ) -> None:
        self._estimates: dict[Any, Estimate] = dict(estimates)
        self.label, self.by, self.note = label, by, note
        self.trials = trials
        """What the trials are called."""
        self.even = dict(even or {})
        """What each would get if none had an advantage."""

    def __getitem__(self, key: Any) -> Estimate:
        return self._estimates[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._estimates)

    def __len__(self) -> int:
        return len(self._estimates)

    @property
    def level(self) -> float:
        """The confidence level of the intervals."""
        return next((estimate.level for estimate in self.values()), LEVEL)

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each: the estimate, the ends of its interval, and its number of trials."""
        import pandas as pd

        rows = [(e.value, e.low, e.high, e.n) for e in self.values()]
        index = pd.Index(list(self), name=self.by, tupleize_cols=False)
        return pd.DataFrame(rows, index, ["estimate", "low", "high", "n"])

    def plot(self, *, ax: Axes | None = None) -> Axes:
        """Each estimate with its interval."""
        from wildodds.probability.plots import estimating

        return estimating.intervals(self, ax=ax)

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        rows = [(outcome_text(key), e.value_text, _span(e), f"{e.n:,}") for key, e in self.items()]
        return self.label, (self.by, "estimate", f"{self.level * 100:g}% interval", "n"), rows, self.note


def _span(estimate: Estimate) -> str:
    if not estimate.margin:
        return "certain"
    return estimate.why_no_interval or f"{estimate.text(estimate.low)} to {estimate.text(estimate.high)}"

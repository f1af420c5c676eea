"""What was observed, from lists, arrays, pandas columns or counts."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

from wildodds.core.checks import whole_number


def plain(value: Any) -> Any:
    """An array or a Series as a list, and NumPy's numbers as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_tally(values: object) -> bool:
    """Whether this holds a number for each outcome: a mapping, or a Series that pandas made by counting."""
    if hasattr(values, "value_counts") and hasattr(values, "dtype"):
        series: Any = values
        return series.name in ("count", "proportion") or (series.name is None and bool(series.index.name))
    return isinstance(values, Mapping)


def counts_of(values: Any) -> dict[Any, int]:
    """How often each outcome came, from the outcomes or from their counts."""
    counts = values if is_tally(values) else Counter(outcomes_of(values))
    return {outcome: whole_number(f"The count of {outcome!r}", count) for outcome, count in counts.items()}


def outcomes_of(values: Any) -> list[Any]:
    """The outcomes as plain values that can be counted. A pandas blank is `None`."""
    if is_tally(values):
        raise TypeError(
            "A sample lists its outcomes one by one, and these are counts. "
            "For counts there are fit(counts), proportion(successes, n) and plots.distribution(counts)."
        )
    if hasattr(values, "columns"):
        raise TypeError('A sample is one column of a table, such as frame["roll"], not the whole table.')
    if hasattr(values, "notna"):
        values = values.astype(object).where(values.notna(), None)
    return list(map(_countable, values))


def _countable(outcome: Any) -> Any:
    """Lists become tuples, and NumPy's values Python's."""
    if type(outcome) in (int, bool, str, tuple):
        return outcome
    value = plain(outcome)
    if isinstance(value, set | dict):
        raise TypeError(
            f"An outcome must be a number, a word, True or False, or a list of them, not {value!r}."
        )
    if isinstance(value, float) and math.isnan(value):
        return math.nan  # No NaN equals another, so only one and the same can be counted.
    return tuple(map(_countable, value)) if isinstance(value, list) else value

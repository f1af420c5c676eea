"""Outcomes as people hand them over: in lists, arrays and pandas columns, with decimals and blanks."""

import math
from collections.abc import Iterable, Mapping, Sized
from itertools import islice
from numbers import Integral
from typing import Any, Final

from wildodds.core.checks import plain

MOST_VALUES: Final = 10_000_000
DUST: Final = 1e-15
"""In floats, 1 - 0.7 - 0.3 is not quite 0."""
TINY: Final = 1e-12

SERIES_IS_UNCLEAR: Final = (
    "This Series could hold outcomes, or a number for each label of its index. "
    "Pass its .tolist() for outcomes, or its .to_dict() for counts or weights."
)
_SIMPLE: Final = frozenset({int, bool, str})


def countable(outcome: Any) -> Any:
    """The one form in which an outcome is counted, however it was written or worked out.

    >>> countable([0.1 + 0.2, {6}])
    (0.3, frozenset({6}))
    """
    if type(outcome) in _SIMPLE or (type(outcome) is tuple and _SIMPLE.issuperset(map(type, outcome))):
        return outcome
    value = plain(outcome)
    if isinstance(value, float):
        return _decimal_meant(value)
    if type(value) in (list, tuple):
        return tuple(map(countable, value))
    if isinstance(value, set | frozenset):
        return frozenset(map(countable, value))
    if type(value).__hash__ is None:
        raise TypeError(
            f"An outcome must be a number, a word, True or False, or a list of them, not {value!r}."
        )
    return value


def all_countable(outcomes: Iterable[Any]) -> list[Any]:
    """The outcomes as they are counted. One that cannot be is kept as it is, for a function to measure.

    Dust is 0, unless other outcomes are nearly as tiny, as the powers of a half are.

    >>> all_countable([0.1 + 0.2 - 0.3, {"a": 1}])
    [0.0, {'a': 1}]
    """
    every = list(map(_countable_or_kept, outcomes))
    tiny = {x for x in every if type(x) is float and 0 < abs(x) < TINY}
    if tiny and all(map(is_dust, tiny)):
        return [0.0 if type(x) is float and x in tiny else x for x in every]
    return every


def _countable_or_kept(outcome: Any) -> Any:
    try:
        return countable(outcome)
    except TypeError:
        return outcome


def _decimal_meant(number: float) -> float:
    if math.isnan(number):
        return math.nan  # No NaN equals another, so only one and the same can be counted.
    short = float(f"{number:.9g}")
    return short if abs(number) < 1e9 and math.isclose(short, number, rel_tol=1e-13) else float(number)


def is_dust(number: float) -> bool:
    """Whether this is what a subtraction leaves of 0: tiny and, unlike 1e-17, a few binary digits long."""
    return abs(number) < DUST and (number * 2.0**64).is_integer()


def is_series(values: object) -> bool:
    """Whether this is a pandas column, without importing pandas."""
    return hasattr(values, "value_counts") and hasattr(values, "iloc") and not hasattr(values, "columns")


def is_tally(values: Any) -> bool:
    """Whether this holds a number for each outcome: a mapping, or a Series that pandas made by counting."""
    if not is_series(values):
        return isinstance(values, Mapping)
    return values.name in ("count", "proportion") or (values.name is None and bool(values.index.name))


def has_row_numbers(series: Any) -> bool:
    """Whether the index of a Series is only the 0, 1, 2... that pandas gives to any list."""
    return all(isinstance(label, Integral) and label == row for row, label in enumerate(series.index))


def one_by_one(values: Iterable[Any], most: int = MOST_VALUES) -> list[Any]:
    """The values in a list, unless there are too many. `None` in an array or a column is a blank."""
    if hasattr(values, "columns"):
        raise TypeError('Give one column of a table, such as frame["roll"], not the whole table.')
    if not isinstance(values, Iterable):
        raise TypeError(f"Give a list of outcomes, such as [1, 2, 3], not {values!r}.")
    too_many = ValueError(f"These are too many outcomes to list: the most is {most:,}.")
    if values[most:] if isinstance(values, range) else isinstance(values, Sized) and len(values) > most:
        raise too_many
    listed = list(islice(plain(values), most + 1))
    if len(listed) > most:
        raise too_many
    if hasattr(values, "dtype"):
        return [math.nan if value is None else value for value in listed]
    return listed


def is_blank(value: object) -> bool:
    """Whether this is an empty cell, as NumPy, pandas or the csv module reads one, or a row with one."""
    if isinstance(value, tuple):
        return any(is_blank(part) for part in value if not isinstance(part, int | str))
    if isinstance(value, str):
        return not value.strip()
    return math.isnan(value) if isinstance(value, float) else type(value).__name__ in ("NAType", "NaTType")

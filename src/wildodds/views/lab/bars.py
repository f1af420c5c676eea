"""Counts and exact chances, sorted into the same few bars."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final

import numpy as np

from wildodds.probability.events import EventLike, as_function
from wildodds.probability.wording import is_number, outcome_text
from wildodds.views.surface import Json

MOST_BARS: Final = 30
MOST_WORDS: Final = 12
RARE: Final = 0.005
"""A tail that holds less than this share is gathered into the last bar."""

Weights = Mapping[Any, Any]
Sorting = tuple[list[str], Callable[[list[Any]], Any], bool]
"""The bars' names, a function from outcomes to their bars, and whether a name is where a range begins."""


def bars(
    runs: Sequence[Weights],
    exact: Weights | None,
    listed: Iterable[Any],
    event: EventLike,
    left_out: Iterable[Any] = (),
) -> Json:
    """Each run's share in each bar, the exact chances, and which bars the event counts.

    >>> chart = bars([{1: 3, 3: 1}], None, [], 3)
    >>> chart["names"], chart["runs"], chart["counted"]
    (['1', '2', '3'], [[0.75, 0.0, 0.25]], [False, False, True])
    """
    tables = [*runs, exact or {}]
    known = list(listed)
    every = list(dict.fromkeys([*known, *(outcome for table in tables for outcome in table)]))
    if every and all(map(_is_finite, every)):
        names, place, ranges = _by_size(every, known, tables)
    else:
        names, place, ranges = _by_name(every, tables)

    def shares(table: Weights) -> list[float]:
        weights = np.array([float(weight) for weight in table.values()])
        totals = np.bincount(np.array(place(list(table)), int), weights, len(names))
        return [round(share, 6) for share in (totals / (weights.sum() or 1)).tolist()]

    counted = set() if event is None else set(place(list(filter(as_function(event), every))))
    hidden = set(map(outcome_text, left_out))
    shown = [n for n, name in enumerate(names) if name not in hidden]
    *observed, chances = ([row[n] for n in shown] for row in map(shares, tables))
    return {
        "names": [names[n] for n in shown],
        "ranges": ranges,
        "runs": observed,
        "exact": chances if exact else None,
        "counted": [event is None or n in counted for n in shown],
    }


def _is_finite(outcome: Any) -> bool:
    return (type(outcome) in (int, float) or is_number(outcome)) and abs(outcome) < 1e100


def _by_name(every: list[Any], tables: Sequence[Weights]) -> Sorting:
    named = every
    if len(every) > MOST_WORDS:
        shares: Counter[Any] = Counter()
        for table in tables:
            total = sum(table.values())
            shares.update({outcome: weight / total for outcome, weight in table.items()})
        commonest = dict(shares.most_common(MOST_WORDS - 1))
        named = [outcome for outcome in every if outcome in commonest]
    places = {outcome: n for n, outcome in enumerate(named)}
    names = [outcome_text(outcome)[:40] for outcome in named] + ["others"] * (len(named) < len(every))
    return names, lambda outcomes: [places.get(outcome, len(named)) for outcome in outcomes], False


def _by_size(every: list[Any], known: list[Any], tables: Sequence[Weights]) -> Sorting:
    ends = [end for table in tables if table for end in _bulk(table)]
    low, high = float(min(ends + known)), float(max(ends + known))
    whole = all(outcome == int(outcome) for outcome in every)
    width = _round_up((high - low) / (MOST_BARS - 1) or 1)
    width = max(width, 1) if whole else width
    first, last = (math.floor(end / width + 1e-9) for end in (low, high))
    names = [f"{n * width:.10g}" for n in range(first, last + 1)]
    if max(every) >= (last + 1) * width:
        names.append(f"{(last + 1) * width:.10g}+")

    def place(outcomes: list[Any]) -> Any:
        return (
            (np.floor(np.array(outcomes, float) / width + 1e-9) - first).clip(0, len(names) - 1).astype(int)
        )

    return names, place, width > 1 or not whole


def _bulk(table: Weights) -> tuple[float, float]:
    """The least outcome, and the one above which outcomes are rare."""
    values, weights = np.array(list(table), float), np.array(list(table.values()), float)
    order = values.argsort()
    so_far = weights[order].cumsum() / weights.sum()
    return values.min(), values[order][so_far.searchsorted(1 - RARE)]


def _round_up(width: float) -> float:
    """The next of 1, 2, 5, 10, 20 and so on."""
    power = 10.0 ** math.floor(math.log10(max(width, 1e-100)))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= width)

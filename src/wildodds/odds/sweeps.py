"""The results of one simulation for each value of a setting."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from wildodds.odds.queries import Query, is_event, values_of
from wildodds.odds.results import Results
from wildodds.probability.comparisons import Estimates
from wildodds.probability.estimates import LEVEL, Estimate
from wildodds.probability.wording import Tabular

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Sweep(Tabular, Mapping[Any, Results]):
    """`Results` by the value of the setting, or by a tuple of values if several were swept."""

    def __init__(self, mixes: Sequence[Mapping[str, Any]], results: Sequence[Results]) -> None:
        self.settings = tuple(mixes[0])
        """The names of the settings that were swept."""
        self._mixes = [{name: _key(value) for name, value in mix.items()} for mix in mixes]
        keys = [tuple(mix.values()) if len(mix) > 1 else mix[self.settings[0]] for mix in self._mixes]
        self._results = dict(zip(keys, results, strict=True))

    def __getitem__(self, key: Any) -> Results:
        return self._results[_key(key)]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    @property
    def frame(self) -> pd.DataFrame:
        """Every game, with a column for each setting. One named like an outcome gets `_setting` added."""
        parts = []
        for mix, results in zip(self._mixes, self.values(), strict=True):
            own = results.frame
            tags = {name + "_setting" * (name in own): [value] * len(own) for name, value in mix.items()}
            parts.append(pd.DataFrame(tags, own.index).join(own))
        return pd.concat(parts, ignore_index=True)

    def chance(self, event: Query, given: Query | None = None, *, level: float = LEVEL) -> Estimates:
        """The chance of an event under each setting."""
        return self._each(lambda results: results.chance(event, given, level=level), event, given)

    def mean(self, of: Query, given: Query | None = None, *, level: float = LEVEL) -> Estimates:
        """The mean of a column under each setting."""
        return self._each(lambda results: results.mean(of, given, level=level), of, given)

    def plot(self, of: Query = "turns", *, ax: Axes | None = None) -> Axes:
        """The mean of a column, or the chance of an event, under each setting."""
        first = values_of(of, next(iter(self.values())).frame)
        return (self.chance(of) if is_event(first) else self.mean(of)).plot(ax=ax)

    def _each(self, estimate: Callable[[Results], Estimate], *queries: Query | None) -> Estimates:
        if any(isinstance(query, pd.Series) for query in queries):
            raise TypeError('Ask a sweep with text, such as "turns < 150", or with a function of a row.')
        each = {key: estimate(results) for key, results in self.items()}
        by = ", ".join(self.settings)
        notes = " ".join(f"({by} = {key}) {one.note}" for key, one in each.items() if one.note)
        return Estimates(each, next(iter(each.values())).label, by, note=notes, trials="games")

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        return self.mean("turns")._table()


def _key(value: Any) -> Hashable:
    """Lists become tuples and mappings become text, so that any value of a setting can be looked up."""
    if isinstance(value, list | tuple):
        return tuple(map(_key, value))
    try:
        hash(value)
    except TypeError:
        return repr(value)
    return value  # type: ignore[no-any-return]

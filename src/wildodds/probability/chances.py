"""A plain dictionary of chances."""

from collections.abc import Iterable
from typing import Any, Self

from wildodds.core.values import countable
from wildodds.probability.slips import Known


class Chances(dict[Any, Any]):
    """What can happen, with its probability. Whatever is not listed has probability 0."""

    _outcomes: Iterable[Any] = ()

    def among(self, outcomes: Iterable[Any]) -> Self:
        """Say what may be looked up, so that a near miss is refused and does not read as 0."""
        self._outcomes = outcomes
        return self

    def __missing__(self, key: Any) -> Any:
        if self._outcomes and key not in self._outcomes:
            if isinstance(key, float):  # 0.1 + 0.2 is the state 0.3.
                return sum(p for outcome, p in self.items() if countable(outcome) == countable(key))
            Known(self._outcomes).check(key)
        return 0

"""Games that were stopped at the turn limit. Of each, we know only that it would have gone on.

To see whether an answer is settled, the question is asked again as if they had.
"""

import re
from typing import Any, Final, NamedTuple

import pandas as pd

from wildodds.core.game import Game
from wildodds.odds.columns import columns_of
from wildodds.odds.queries import Query, is_event, truths_of, values_of
from wildodds.probability.answers import NeedsBrackets
from wildodds.probability.distributions import Sample
from wildodds.probability.estimates import Estimate
from wildodds.probability.observations import Trials

FAR_LONGER: Final = 1024
"""The longest that an unfinished game is imagined to go on, as a multiple of its length."""


class SoFar(NamedTuple):
    """An answer for each game, and the games in which it might yet have been more."""

    values: "pd.Series[Any]"
    might_rise: "pd.Series[bool]"


class Unfinished:
    """Answers questions about a frame, allowing for its unfinished games."""

    def __init__(self, frame: pd.DataFrame, game: Game[Any]) -> None:
        self._frame, self._limit = frame, game.turn_limit
        self._stopped = ~frame["finished"]
        growing = ("turns", *columns_of(game).growing)
        self.growing = [name for name in frame.columns if re.sub(r"_\d$", "", str(name)) in growing]
        """The columns that only rise as a game goes on."""

    def happened(self, event: Query) -> SoFar:
        """The games where an event surely happened, and those that leave it in doubt."""
        truths, stopped = truths_of(event, self._frame), self._stopped
        if not stopped.any():
            return SoFar(truths, stopped)
        if isinstance(event, pd.Series):
            # It cannot be asked again, but pandas names it after its column, if it came from just one.
            # If it tells no games apart, it may draw its line beyond them all.
            in_doubt = stopped & (event.name in (*self.growing, None) and truths.nunique() < 2)
            return SoFar(truths & ~in_doubt, in_doubt)
        lines = {0, *(number + more for number in _numbers_in(event) for more in (0, 1))}
        try:
            futures = [*map(self._risen_to, lines), self._far_longer()]
            answers = pd.concat([truths_of(event, future) for future in futures], axis=1)
        except (ArithmeticError, LookupError, ValueError):  # It was not written for such numbers.
            return SoFar(truths & ~stopped, stopped)
        return SoFar(answers.all(axis=1), answers.any(axis=1) & ~answers.all(axis=1))

    def measured(self, of: Query) -> SoFar:
        """Each game's value. An unfinished game's is as it stood, and might rise only if none would fall."""
        values, stopped = values_of(of, self._frame), self._stopped
        if not stopped.any():
            return SoFar(values, stopped)
        if is_event(values):
            sure, in_doubt = self.happened(of)
            return SoFar(sure.where(values.notna()), in_doubt)
        if isinstance(of, pd.Series):
            column = self._frame[of.name] if of.name in self.growing else None
            rises = column is not None and values[column.sort_values().index].dropna().is_monotonic_increasing
            return SoFar(values, stopped & rises)
        try:
            later = values_of(of, self._far_longer()).astype(float)
            gains = (later - values.astype(float)).where(stopped, 0)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            return SoFar(values, stopped & False)
        return SoFar(values, (gains > 0) & (not (gains < 0).any()))

    def _risen_to(self, least: int) -> pd.DataFrame:
        """The frame, had each unfinished game had another turn, and each of its counts reached `least`."""
        frame, stopped = self._frame.copy(), self._stopped
        frame.loc[stopped, "turns"] = self._limit + 1
        frame.loc[stopped, self.growing] = frame.loc[stopped, self.growing].clip(lower=least)
        return frame

    def _far_longer(self) -> pd.DataFrame:
        frame, stopped = self._frame.copy(), self._stopped
        frame.loc[stopped, self.growing] = frame.loc[stopped, self.growing].clip(lower=1) * FAR_LONGER
        return frame


class SampleSoFar(Sample):
    """Numbers of which some might yet have risen, so that what they say is only "at least" so much."""

    def __init__(self, so_far: SoFar, label: str) -> None:
        values, might_rise = so_far
        super().__init__(trials_of(values), label=label)
        self._far_longer = Sample(trials_of(values.mask(might_rise, values.clip(lower=1) * FAR_LONGER)))
        self._rising = int(might_rise.sum())

    def chance(self, *event: Any, **options: Any) -> Estimate:
        now, later = super().chance(*event, **options), self._far_longer.chance(*event, **options)
        return (later if later.value < now.value else now).at_least(self._rising * (now != later))

    @NeedsBrackets
    def mean(self, *given: Any, **options: Any) -> Estimate:
        now, later = super().mean(*given, **options), self._far_longer.mean(*given, **options)
        return now.at_least(self._rising * (later.value > now.value))


def trials_of(values: "pd.Series[Any]") -> Trials:
    """A column as plain Python, with `None` for a blank."""
    return Trials(values.astype(object).where(values.notna(), None).tolist())


def _numbers_in(event: Query) -> list[int]:
    """The whole numbers that are written in its text or its function, where its answer may change."""
    written = event if isinstance(event, str) else getattr(getattr(event, "__code__", None), "co_consts", ())
    return [int(digits) for digits in re.findall(r"\b\d{1,9}\b", str(written))]

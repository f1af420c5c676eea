"""The rows of a simulation, and the estimates that they give."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Final

import numpy as np
import pandas as pd

from wildodds.core.checks import one_of, whole_number
from wildodds.core.match import Match
from wildodds.odds.columns import Facts, columns_of
from wildodds.odds.plans import Plan
from wildodds.odds.queries import Query, clause, truths_of, values_of, words
from wildodds.probability import estimates
from wildodds.probability.comparisons import Estimates
from wildodds.probability.estimates import LEVEL, Estimate
from wildodds.probability.observations import Trials
from wildodds.probability.samples import Sample
from wildodds.probability.wording import Tabular

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FAR_LONGER: Final = 1024
"""To see whether an answer is settled, an unfinished game is imagined to go on so many times as long."""


class Results(Tabular):
    """Simulated games. `frame` has a row for each, finished or not."""

    def __init__(self, plan: Plan, rows: Sequence[Facts], asked: int, cut_short: str = "") -> None:
        self._plan = plan
        self.game, self.seed = plan.game, plan.seed
        self.asked = asked
        """How many games were asked for."""
        self.cut_short = cut_short * (len(rows) < asked)
        """Why there are fewer: "Interrupted", or what failed. Empty if all were played."""
        columns = None if rows else ["game", "seed", "finished", "turns", "winner"]
        self.frame = pd.DataFrame(rows, [row["game"] for row in rows], columns)
        self.frame = self.frame.astype({"winner": "Int64", "finished": bool})
        self._endings = {row["game"]: (row["turns"], row["winner"]) for row in rows}

    def __len__(self) -> int:
        return len(self.frame)

    @property
    def unfinished(self) -> int:
        """How many games reached the turn limit. They count as games that lasted longer, and nobody won."""
        return len(self) - int(self.frame["finished"].sum())

    @property
    def by_seat(self) -> pd.DataFrame:
        """The per-seat columns in long form: a row for each seat in each game."""
        parts = []
        for seat in range(self.game.players):
            own = self.frame.filter(regex=f"_{seat}$").rename(columns=lambda name: name.rpartition("_")[0])
            won = self.frame["winner"].eq(seat).fillna(False).astype(bool)
            parts.append(pd.DataFrame({"game": self.frame["game"], "seat": seat, "won": won}).join(own))
        return pd.concat(parts).sort_values(["game", "seat"], ignore_index=True)

    def match(self, game: Any) -> Match[Any]:
        """Play a game again, by its number or its row. `wo.play(results.match(7))` opens it in the widget."""
        number = whole_number("The game's number", game["game"] if isinstance(game, pd.Series) else game)
        if number not in self._endings:
            raise ValueError(f"There is no game {number} here. The numbers are in the frame's game column.")
        match, row = self._plan.play(number)
        if (row["turns"], row["winner"]) != self._endings[number]:
            raise ValueError(
                f"Game {number} went differently this time. A bot must take its random numbers "
                "from its rng, and remember nothing from one game to the next."
            )
        return match

    def chance(self, event: Query, given: Query | None = None, *, level: float = LEVEL) -> Estimate:
        """The share of games with this event, such as "winner == 0": of all games, or of those `given`.

        Where an unfinished game might still go either way, as for "turns > 5000", it is "at least" this.
        """
        among, (sure, in_doubt) = self._among(given), self._happened(event)
        estimate = estimates.chance(sure[among].to_numpy(), level).at_least(int(in_doubt[among].sum()))
        what = f"that {clause(event)}" if clause(event) else f"of {words(event, 'the event')}"
        return estimate.about(f"Chance {what}{_condition(given)}", note=self._caveat(given))

    def mean(self, of: Query, given: Query | None = None, *, level: float = LEVEL) -> Estimate:
        """The mean of a column, such as "turns". It is "at least" this if unfinished games add to it."""
        values = values_of(of, self.frame)[self._among(given)]
        known, least = values.dropna(), 0 if isinstance(of, str) and of in self._growing else -np.inf
        estimate = estimates.mean(known, level, least=least)
        blank = len(values) - len(known)
        note = f"{self._caveat(given)} {f'Left out for having no value: {blank:,}.' * bool(blank)}".strip()
        label = f"Mean {words(of, 'value')}{_condition(given)}"
        return estimate.at_least(self._still_rising(of, known)).about(label, note=note)

    def sample(self, of: Query) -> Sample:
        """A column as a `Sample`, to count, plot or check against a model. A blank is `None`."""
        values = values_of(of, self.frame)
        label = words(of, "value") + f", with {self.unfinished:,} unfinished" * bool(self.unfinished)
        return Sample(Trials(values.astype(object).where(values.notna(), None).tolist()), label=label)

    def wins(self, by: str | None = None, *, level: float = LEVEL) -> Estimates:
        """The share of all games won by each "seat", "player", "order" of play, or the game's own "zoo".

        Left to itself it goes by player where they differ, and otherwise by seat.
        """
        frame, seats, ways = self.frame, range(self.game.players), self._winner_columns
        usual = "player" if "player" in ways else "seat"
        by = one_of("by", by or usual, [*ways, *["order"] * ("first" in frame)])
        if by == "order":
            winners = (frame["winner"] - frame["first"]) % len(seats) + 1
            taking_part: Counter[Any] = Counter(seat + 1 for seat in seats)
        elif by == "seat":
            winners, taking_part = frame["winner"], Counter(seats)
        else:
            winners, entries = frame[ways[by]], self.by_seat[by]
            taking_part = Counter(
                entries if by == "player" else entries.str.split("+").explode().sort_values()
            )
        shares = {key: estimates.chance(winners.eq(key).fillna(False), level) for key in taking_part}
        even = {key: count / taking_part.total() for key, count in taking_part.items()}
        return Estimates(shares, "Share of games won", by, even=even, note=self._caveat(), trials="games")

    def plot(self, of: Query = "turns", *, guess: Any = None, ax: Axes | None = None) -> Axes:
        """Draw a column: the winners as shares with intervals, anything else as its distribution."""
        from wildodds.odds import plots

        for by, column in self._winner_columns.items():
            if isinstance(of, str) and of == column:
                return plots.win_shares(self, by, ax=ax)
        return plots.column(self, of, guess=guess, ax=ax)

    @property
    def _winner_columns(self) -> dict[str, str]:
        kinds = [name.removesuffix("_0") for name in self.frame.filter(regex="_0$").columns]
        return {"seat": "winner"} | {by: f"winner_{by}" for by in kinds if f"winner_{by}" in self.frame}

    # Of a game that was stopped at the turn limit, we know only that it would have gone on.

    @property
    def _growing(self) -> list[str]:
        growing = ("turns", *columns_of(self.game).growing)
        return [name for name in self.frame.columns if re.sub(r"_\d$", "", str(name)) in growing]

    def _ending_at(self, turns: int) -> pd.DataFrame:
        """The frame, had each unfinished game ended at this turn."""
        return self.frame.assign(turns=self.frame["turns"].where(self.frame["finished"], turns))

    def _far_longer(self) -> pd.DataFrame:
        """The frame, had each unfinished game gone on far longer."""
        frame, stopped = self.frame.copy(), ~self.frame["finished"]
        frame.loc[stopped, self._growing] = frame.loc[stopped, self._growing].clip(lower=1) * FAR_LONGER
        return frame

    def _happened(self, event: Query) -> tuple[pd.Series[bool], pd.Series[bool]]:
        """The games where an event surely happened, and the unfinished ones that leave it in doubt."""
        stopped, limit = ~self.frame["finished"], self.game.turn_limit
        if not stopped.any():
            return truths_of(event, self.frame), stopped
        if isinstance(event, pd.Series):
            # It cannot be worked out again, but pandas names it after the column that it came from.
            # If it does not tell the finished games apart, it may draw its line beyond them all.
            truths = truths_of(event, self.frame)
            in_doubt = stopped & (event.name in self._growing and truths[~stopped].nunique() < 2)
            return truths & ~in_doubt, in_doubt
        named = map(int, re.findall(r"\b\d{1,9}\b", event)) if isinstance(event, str) else ()
        lengths = {max(turns, limit + 1) for number in (limit, *named) for turns in (number, number + 1)}
        futures = [*map(self._ending_at, lengths), self._far_longer()]
        answers = pd.concat([truths_of(event, future) for future in futures], axis=1)
        return answers.all(axis=1), answers.any(axis=1) & ~answers.all(axis=1)

    def _among(self, given: Query | None) -> pd.Series[bool]:
        return pd.Series(True, self.frame.index) if given is None else self._happened(given)[0]

    def _still_rising(self, of: Query, values: pd.Series[Any]) -> int:
        """How many of these values are of unfinished games, and would have grown."""
        so_far = values[~self.frame["finished"][values.index]].astype(float)
        if isinstance(of, pd.Series) or so_far.empty:
            return len(so_far) * (getattr(of, "name", None) in self._growing)
        later = values_of(of, self._far_longer())[so_far.index].astype(float)
        return int((later > so_far).sum())

    def _caveat(self, given: Query | None = None) -> str:
        sure, in_doubt = (True, False) if given is None else self._happened(given)
        count = int((~self.frame["finished"] & (sure | in_doubt)).sum())
        return f"Stopped unfinished after {self.game.turn_limit:,} turns: {count:,}." if count else ""

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        cut_short = f" (of {self.asked:,} asked for)" * (len(self) < self.asked)
        title = f"{len(self):,} game{'s' * (len(self) != 1)}{cut_short} of {self.game!r}, seed {self.seed}"
        means = [name for name in ("turns", *columns_of(self.game).headlines) if name in self.frame]
        rows = [(f"mean {name}", str(self.mean(name))) for name in means]
        if self.game.players > 1:
            wins = self.wins()
            rows += [(f"wins of {'seat ' * (wins.by == 'seat')}{key}", str(e)) for key, e in wins.items()]
        return title, ("", "estimate"), rows, f"Unfinished: {self.unfinished:,}."


def _condition(given: Query | None) -> str:
    if given is None:
        return ""
    return f", given that {clause(given)}" if clause(given) else f", given {words(given, 'the condition')}"

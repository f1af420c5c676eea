"""The rows of a simulation, and the questions that they answer."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeAlias

import pandas as pd

from wildodds.core.checks import listed, one_of, whole_number
from wildodds.core.match import Match
from wildodds.odds.plans import Plan, Row
from wildodds.probability import estimates
from wildodds.probability.comparisons import Estimates
from wildodds.probability.estimates import LEVEL, Estimate
from wildodds.probability.events import check_meant, name_of
from wildodds.probability.samples import Sample
from wildodds.probability.wording import Tabular

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Question: TypeAlias = "str | Callable[[Any], Any] | pd.Series[Any]"
"""A column, an expression of columns such as "turns < 150", a function of a row, or a Series."""


class Results(Tabular):
    """Simulated games. `frame` has a row for each, finished or not."""

    def __init__(self, plan: Plan, rows: Sequence[Row], asked: int) -> None:
        self._plan = plan
        self.game, self.seed = plan.game, plan.seed
        self.asked = asked
        """How many games were asked for: more than there are, if the run was cut short."""
        columns = None if rows else ["game", "seed", "finished", "turns", "winner"]
        self.frame = pd.DataFrame(rows, [row["game"] for row in rows], columns)
        self.frame["winner"] = self.frame["winner"].astype("Int64")
        self._endings = {row["game"]: (row["turns"], row["winner"]) for row in rows}

    def __len__(self) -> int:
        return len(self.frame)

    @property
    def unfinished(self) -> int:
        """How many games reached the turn limit. They count in every estimate, as games that nobody won."""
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

    def chance(self, event: Question, given: Question | None = None, *, level: float = LEVEL) -> Estimate:
        """The share of games with this event, such as "winner == 0": of all games, or of those `given`."""
        answers = self._yes_or_no(event)[self._yes_or_no(given)]
        label = f"Chance of {_words(event, 'the event')}{_condition(given)}"
        return estimates.chance(answers, level).about(label, note=self._caveat(given))

    def mean(self, of: Question, given: Question | None = None, *, level: float = LEVEL) -> Estimate:
        """The mean of a column, such as "turns"."""
        values = self._values(of)[self._yes_or_no(given)]
        blank = int(values.isna().sum())
        note = f"{self._caveat(given)} {f'Left out for having no value: {blank:,}.' * bool(blank)}".strip()
        label = f"Mean {_words(of, 'value')}{_condition(given)}"
        return estimates.mean(values.dropna(), level).about(label, note=note)

    def sample(self, of: Question) -> Sample:
        """A column as a `Sample`, to count, plot or check against a model. A blank is `None`."""
        values = self._values(of)
        return Sample(values.astype(object).where(values.notna(), None), label=_words(of, "value"))

    def wins(self, by: str | None = None, *, level: float = LEVEL) -> Estimates:
        """The share of all games won by each "seat", "player", "zoo", or "order" of play.

        Left to itself it goes by player where they differ, and otherwise by seat.
        """
        frame, seats = self.frame, range(self.game.players)
        ways = {"seat": "winner", "player": "winner_player", "zoo": "winner_zoo", "order": "first"}
        usual = "player" if "winner_player" in frame else "seat"
        by = one_of("by", by or usual, [way for way, column in ways.items() if column in frame])
        winners = frame[ways[by]]
        taking_part: Counter[Any] = Counter(seats)
        if by == "order":
            winners = (frame["winner"] - frame["first"]) % len(seats) + 1
            taking_part = Counter(seat + 1 for seat in seats)
        elif by != "seat":
            entries = self.by_seat[by]
            taking_part = Counter(entries.str.split("+").explode().sort_values() if by == "zoo" else entries)
        shares = {key: estimates.chance(winners.eq(key).fillna(False), level) for key in taking_part}
        even = {key: count / taking_part.total() for key, count in taking_part.items()}
        return Estimates(shares, "Share of games won", by, even=even, note=self._caveat())

    def plot(self, of: Question = "turns", *, guess: Any = None, ax: Axes | None = None) -> Axes:
        """Draw a column: the winners as shares with intervals, anything else as its distribution."""
        from wildodds.odds import plots

        by = {"winner": "seat", "winner_zoo": "zoo", "winner_player": "player"}
        if isinstance(of, str) and of in by and of in self.frame:
            return plots.win_shares(self, by[of], ax=ax)
        return plots.column(self, of, guess=guess, ax=ax)

    def _values(self, question: Question) -> pd.Series[Any]:
        frame = self.frame
        if isinstance(question, pd.Series):
            return question.reindex(frame.index)
        if callable(question):
            rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
            answers = [question(_Row(**{str(name): x for name, x in row.items()})) for row in rows]
            return pd.Series(answers, frame.index)
        if isinstance(question, str) and question in frame:
            return frame[question]
        if not isinstance(question, str):
            raise TypeError(
                'Ask with text such as "turns < 150", a function of a row, or a Series made from the frame, '
                f"not a {type(question).__name__}."
            )
        names = frame.filter(regex=r"^(winner_(zoo|player)|(zoo|player)_0)$").stack().dropna()
        check_meant(re.findall("""['"](.*?)['"]""", question), set(names))
        # Blanks as NaN, so that a game nobody won has `winner != 0`, as it would in plain Python.
        plain = frame.astype({"winner": float})
        try:
            values = plain.eval(question, engine="python")
        except Exception as error:
            raise ValueError(
                f"Cannot work out {question!r}: {error}. The columns are {listed(frame.columns)}."
            ) from None
        if not isinstance(values, pd.Series):
            hint = " To compare, write ==." * bool(re.search("[^=!<>]=[^=]", str(question)))
            raise ValueError(f"{question!r} gives no value for each game.{hint}")
        return values

    def _yes_or_no(self, event: Question | None) -> pd.Series[bool]:
        if event is None:
            return pd.Series(True, self.frame.index)
        values = self._values(event)
        if len(values) and values.notna().any() and pd.api.types.infer_dtype(values) != "boolean":
            raise ValueError(
                f'An event is true or false of each game, such as "turns < 150", but {_words(event, "this")} '
                f"gives values like {values.dropna().tolist()[0]!r}."
            )
        return values.astype("boolean").fillna(False).astype(bool)

    def _caveat(self, given: Question | None = None) -> str:
        count = int((~self.frame["finished"].astype(bool) & self._yes_or_no(given)).sum())
        return f"Unfinished, and counted as at turn {self.game.turn_limit:,}: {count:,}." if count else ""

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        cut_short = f" (of {self.asked:,} asked for)" * (len(self) < self.asked)
        title = f"{len(self):,} game{'s' * (len(self) != 1)}{cut_short} of {self.game!r}, seed {self.seed}"
        means = [name for name in ("turns", "falls", "score") if name in self.frame]
        rows = [(f"mean {name}", str(self.mean(name))) for name in means]
        if self.game.players > 1:
            wins = self.wins()
            rows += [(f"wins of {'seat ' * (wins.by == 'seat')}{key}", str(e)) for key, e in wins.items()]
        return title, ("", "estimate"), rows, f"Unfinished: {self.unfinished:,}."


class _Row(SimpleNamespace):
    """A game's row, read as `row.turns` or as `row["turns"]`."""

    def __getitem__(self, column: str) -> Any:
        return vars(self)[column]


def _words(question: Question, unnamed: str) -> str:
    return unnamed if isinstance(question, pd.Series) else name_of(question, unnamed)


def _condition(given: Question | None) -> str:
    return "" if given is None else f", given {_words(given, 'the condition')}"

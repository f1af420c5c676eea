"""Each seat's chance of winning from here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from wildodds.core.checks import listed, whole_number
from wildodds.core.game import Seat, State
from wildodds.core.match import Match
from wildodds.core.seats import Player, Seats, player_label
from wildodds.core.slices import Job, Work
from wildodds.odds.playouts import SharedLuck, bots_of, playing_on
from wildodds.probability.comparisons import Estimates
from wildodds.probability.estimates import Estimate, proportion
from wildodds.probability.wording import Tabular

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class WinChances(Job, Tabular):
    """Bots play on from a copy of one moment, up to `games` times. Call `work` for a slice of that.

    A match's own bots keep their seats and the default bot stands in for people, unless `seats`
    says otherwise. `chances[seat]` is that seat's estimate so far.
    """

    def __init__(
        self, moment: Match[Any] | State, seats: Seats = None, seed: int = 0, games: int = 2000
    ) -> None:
        match = moment if isinstance(moment, Match) else None
        state: Any = match.state if match else moment
        game: Any = match.game if match else getattr(state, "game", None)
        if not (isinstance(state, State) and game):
            raise TypeError(f"Win chances need a match or its state, such as table.match, not {moment!r}.")
        self._state, self._game = state.copy(), game
        self._seed, self.games = whole_number("seed", seed), whole_number("games", games, 1)
        players = playing_on(self._game, match.seats if match and seats is None else seats)
        self._bots = bots_of(self._game, players)
        self._winners: Counter[Seat | None] = Counter()
        self.names = distinct(match.names if match else [f"seat {seat}" for seat in range(len(players))])
        self.assumes = assumption(players)
        super().__init__(self._play_out)

    @property
    def n(self) -> int:
        """How many games have been played out."""
        return self._winners.total()

    @property
    def undecided(self) -> int:
        """How many of those games nobody won."""
        return self._winners[None]

    @property
    def over(self) -> bool:
        """Whether the game is already decided, so that the chances are certain."""
        return self._state.winner is not None or self._state.to_move is None

    @property
    def done(self) -> bool:
        """Whether there is nothing left to do."""
        return self.over or self.n >= self.games

    def __getitem__(self, seat: Seat) -> Estimate:
        seat = whole_number("seat", seat, 0, len(self.names) - 1)
        return certain(seat == self._state.winner) if self.over else proportion(self._winners[seat], self.n)

    def __iter__(self) -> Iterator[Estimate]:
        return (self[seat] for seat in range(len(self.names)))

    @property
    def estimates(self) -> Estimates:
        """Each seat's estimate under its name."""
        note = f"Assumes: {self.assumes}" + f" Nobody won {self.undecided:,}." * bool(self.undecided)
        note = "The game is decided." if self.over else note
        each = dict(zip(self.names, self, strict=True))
        return Estimates(each, "Chance of winning from here", "player", note=note, trials="games")

    def plot(self, *, ax: Axes | None = None) -> Axes:
        """Each seat's chance with its interval."""
        return self.estimates.plot(ax=ax)

    def _play_out(self) -> Work:
        while not self.done:
            luck = SharedLuck(f"playout {self.n} of {self._seed}")
            winner = yield from luck.play_out(self._state, self._bots, self._game.turn_limit)
            self._winners[winner] += 1

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        return self.estimates._table()


def win_chances(
    moment: Match[Any] | State, seconds: float = 5, *, seats: Seats = None, seed: int = 0, games: int = 2000
) -> WinChances:
    """Each seat's chance of winning from here, from `games` playouts or as many as fit in `seconds`.

    >>> from wildodds import Match, WildLife
    >>> sum(chance.successes for chance in win_chances(Match(WildLife()), 60, games=10))
    10
    """
    chances = WinChances(moment, seats, seed, games)
    with suppress(KeyboardInterrupt):
        chances.work(seconds)
    return chances


def certain(happened: bool) -> Estimate:
    """The chance of something that is already settled."""
    return Estimate(float(happened), float(happened), float(happened), 0, successes=0)


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with the seat added to any that two players share."""
    return tuple(name + f" (seat {seat})" * (names.count(name) > 1) for seat, name in enumerate(names))


def assumption(players: Sequence[Player]) -> str:
    """Who is taken to play on, in a sentence."""
    names = [player_label(player) for player in players]
    if len(set(names)) == 1:
        return f"Everyone plays on as the {names[0]} bot would."
    return f"The seats play on as the {listed(names)} bots would."

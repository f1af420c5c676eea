"""Playing a game out from any moment, to see who wins."""

from collections.abc import Generator, Sequence
from random import Random
from typing import Any, Self, TypeAlias, cast

from wildodds.core.autoplay import autoplay
from wildodds.core.dice import throw
from wildodds.core.game import Bot, Game, Outcome, Seat, State
from wildodds.core.luck import Repeatable
from wildodds.core.seats import HUMAN, Player, Seats, bot_for, seat_players

Playout: TypeAlias = Generator[None, None, Seat | None]
"""It pauses after each move, and returns the winner."""


class TurnByTurn(Repeatable):
    """Random numbers that are tied to the turn they are drawn in.

    Playouts from two nearby moments then meet the same dice in the same turns. Each is still a
    fair game, but the difference between them owes far less to noise.
    """

    def __init__(self, seed: str = "") -> None:
        super().__init__(seed)
        self._numbers: dict[tuple[int, int], float] = {}
        self._turn = self._used = -1

    def in_turn(self, turn: int) -> Self:
        """Give the numbers of this turn; from the first, if it is another turn than before."""
        if turn != self._turn:
            self._turn, self._used, self.gauss_next = turn, 0, None
        return self

    def random(self) -> float:
        self._used += 1
        key = (self._turn, self._used)
        if key not in self._numbers:
            self._numbers[key] = super().random()
        return self._numbers[key]


class SharedLuck:
    """One way for the dice, the cards and the bots' whims to go, shared by the playouts of this object."""

    def __init__(self, seed: str) -> None:
        self._dice, self._draws, self._whims = (
            TurnByTurn(f"{part} of {seed}") for part in ("dice", "draws", "bots")
        )

    def decide(self, state: State) -> Outcome:
        """The outcome of the state's chance node."""
        if dice := state.dice:
            return throw(dice, self._dice.in_turn(state.turns))
        return state.sample(self._draws.in_turn(state.turns))

    def for_bot(self, state: State) -> Random:
        """The generator for the bot that is to move."""
        return self._whims.in_turn(state.turns)

    def play_out(self, start: State, bots: Sequence[Bot], turn_limit: int) -> Playout:
        """Let the bots play a copy of the game until it is won, or for `turn_limit` more turns."""
        for numbers in (self._dice, self._draws, self._whims):
            numbers.in_turn(-1)
        state = start.copy()
        if state.winner is None:
            for _ in autoplay(state, bots, self, turn_limit):
                if state.winner is not None:
                    break
                yield
        return state.winner


def playing_on(game: Game[Any], seats: Seats) -> tuple[Player, ...]:
    """Who plays on for each seat: its own bot, or the default bot for a person."""
    return tuple("default" if player == HUMAN else player for player in seat_players(game, seats))


def bots_of(game: Game[Any], players: Sequence[Player]) -> list[Bot]:
    """The function that chooses for each of these bots."""
    return [cast(Bot, bot_for(game, player)) for player in players]

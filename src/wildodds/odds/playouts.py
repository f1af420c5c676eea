"""Playing a game out from any moment, a little at a time, so that a widget can answer in between."""

import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Self, TypeAlias, cast

from wildodds.core.dice import Roll
from wildodds.core.game import CHANCE, Bot, Game, Seat, State
from wildodds.core.seats import HUMAN, Player, Seats, bot_for, seat_players
from wildodds.probability.wording import is_number

Playout: TypeAlias = Generator[None, None, Seat | None]
"""It pauses after each move, and returns the winner."""


class Sliced(ABC):
    """Long work that can be done in slices. How it is sliced makes no difference to the result."""

    _moves: Iterator[None] | None = None

    @property
    @abstractmethod
    def done(self) -> bool:
        """Whether there is nothing left to do."""

    @abstractmethod
    def _trial(self) -> Iterator[None]:
        """One piece of the work, which records its result only at its very end."""

    def work(self, seconds: float) -> bool:
        """Carry on for about this long, and for at least one move. True once all is done."""
        if not (is_number(seconds) and seconds >= 0):
            raise ValueError(f"seconds must be a number of 0 or more, not {seconds!r}.")
        deadline = time.perf_counter() + seconds
        while not self.done:
            # Taken out while it runs, so that a trial cut off by an error or an interrupt begins afresh.
            moves, self._moves = self._moves or self._trial(), None
            for _ in moves:
                if time.perf_counter() >= deadline:
                    self._moves = moves
                    return False
        return True

    def run(self, seconds: float) -> Self:
        """Work until done, out of time or interrupted, and keep what there is."""
        with suppress(KeyboardInterrupt):
            self.work(seconds)
        return self


class TurnByTurn(Random):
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


class Future:
    """One way for the dice, the cards and the bots' whims to go, shared by the playouts of this object."""

    def __init__(self, seed: str) -> None:
        self._streams = [TurnByTurn(f"{part} of {seed}") for part in ("dice", "draws", "bots")]

    def play_out(self, start: State, bots: Sequence[Bot], turn_limit: int) -> Playout:
        """Let the bots finish a copy of the game. Nobody has won if it takes `turn_limit` more turns."""
        dice, draws, whims = (stream.in_turn(-1) for stream in self._streams)
        state = start.copy()
        while state.winner is None and state.turns < start.turns + turn_limit:
            mover, turn = state.to_move, state.turns
            if mover is None:
                break
            if mover is not CHANCE:
                state.apply(bots[mover](state, whims.in_turn(turn)))
            elif thrown := state.dice:
                state.apply(Roll(tuple([die.roll(dice.in_turn(turn)) for die in thrown])))
            else:
                state.apply(state.sample(draws.in_turn(turn)))
            yield
        return state.winner


def stand_ins(game: Game[Any], seats: Seats) -> tuple[Player, ...]:
    """Who plays on for each seat: its own bot, or the default bot for a person."""
    return tuple("default" if player == HUMAN else player for player in seat_players(game, seats))


def bots_of(game: Game[Any], players: Sequence[Player]) -> list[Bot]:
    """The function that chooses for each of these bots."""
    return [cast(Bot, bot_for(game, player)) for player in players]

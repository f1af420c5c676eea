"""Pig, a small third game, so that the core is tested apart from the two real ones.

Roll to add to the pot, and hold to bank it. A 1 loses the pot. The first to bank 30 wins.
"""

from copy import copy
from dataclasses import dataclass
from typing import ClassVar

from wildodds.core.dice import Die, Roll, can_show, roll_chances
from wildodds.core.game import CHANCE, Action, Game, IllegalAction, State, random_bot
from wildodds.core.games import Listing
from wildodds.core.saving import SaveFormat
from wildodds.experiments.whole_games import length, winner
from wildodds.odds.columns import Columns

DIE = Die()


@dataclass(frozen=True)
class Hold(Action):
    pass


@dataclass(frozen=True)
class Again(Action):
    pass


class PigState(State):
    def __init__(self):
        self.banked, self.pot, self.rolling = (0, 0), 0, True

    @property
    def to_move(self):
        return None if self.winner is not None else CHANCE if self.rolling else self.turns % 2

    @property
    def dice(self):
        return (DIE,) if self.to_move is CHANCE else ()

    @property
    def roller(self):
        return self.turns % 2 if self.dice else None

    def actions(self):
        return [Again(), Hold()] if self.to_move in (0, 1) else []

    def chances(self):
        return roll_chances(self.dice) if self.dice else {}

    def snapshot(self):
        return {
            "banked": list(self.banked),
            "pot": self.pot,
            "rolling": self.rolling,
            "turns": self.turns,
            "winner": self.winner,
        }

    def _apply(self, move):
        if move not in self.actions() and not (self.dice and can_show(self.dice, move)):
            raise IllegalAction(f"{move!r} is not allowed now.")
        if move == Again():
            self.rolling = True
        elif move == Hold() or move.total == 1:
            self._end_turn(self.pot if move == Hold() else 0)
        else:
            self.pot, self.rolling = self.pot + move.total, False
        return [move]

    def _end_turn(self, gain):
        player = self.turns % 2
        self.banked = tuple(points + gain * (seat == player) for seat, points in enumerate(self.banked))
        self.winner = player if self.banked[player] >= 30 else None
        self.pot, self.rolling, self.turns = 0, True, self.turns + 1

    def _copy(self):
        return copy(self)


class Pig(Game):
    id, title, players, turn_limit, steps_between_checkpoints = "pig", "Pig", 2, 100, 4

    def start(self):
        return PigState()

    @property
    def bots(self):
        return {"random": random_bot, "default": lambda state, rng: Again() if state.pot < 8 else Hold()}


class PigFormat(SaveFormat):
    version, position = 1, ("banked", "pot")
    moves: ClassVar = {"roll": Roll, "hold": Hold, "again": Again}

    def write_game(self, game):
        return {}

    def read_game(self, data, version):
        return Pig()


COLUMNS = Columns(lambda match: {f"banked_{seat}": n for seat, n in enumerate(match.state.banked)})
QUESTIONS = (winner, length)
LISTING = Listing(
    rule_book=f"{__name__}:Pig",
    save_format=f"{__name__}:PigFormat",
    columns=f"{__name__}:COLUMNS",
    questions=f"{__name__}:QUESTIONS",
)

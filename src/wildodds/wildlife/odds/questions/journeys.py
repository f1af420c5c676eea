"""Many pieces walking the route of Wild Life at once, each by itself."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wildodds.core.dice import Die
from wildodds.experiments.models import Codes, Scene
from wildodds.experiments.throws import throw
from wildodds.wildlife.edition import SquareName
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds.chains import Step, pip_chances, zoo_stops

Flags: TypeAlias = NDArray[np.bool_]
IsDone: TypeAlias = Callable[[Codes, Codes, Codes], Any]
"""Which pieces are done, from where each stood, the pips it threw, and where it stands now."""


class Throws:
    """The same dice thrown many times."""

    def __init__(self, dice: Sequence[Die], rng: np.random.Generator, size: int) -> None:
        self.pips: list[Codes] = [_pips(die, throw(die, rng, size)) for die in dice]
        self.totals: Codes = sum(self.pips[1:], self.pips[0])

    def __getitem__(self, number: int) -> list[int]:
        return [int(pips[number]) for pips in self.pips]


def _pips(die: Die, places: Codes) -> Codes:
    return places + 1 if die.faces == (1, 2, 3, 4, 5, 6) else np.array(die.faces, np.int32).take(places)


class Track:
    """The route as tables. A place counts squares from the start, and keeps counting after a lap."""

    def __init__(self, game: WildLife, step: Step | None = None) -> None:
        route, stops, totals = game.route, zoo_stops(game), pip_chances(game)
        self.dice, self.squares = game.agreed_dice, squares_of(game)
        self.length = len(self.squares)
        self.steps = np.zeros((self.length, max(totals) + 1), np.int32)
        """`steps[square, pips]` is how far along the route those pips take a piece."""
        self.to_panda: Flags = np.zeros_like(self.steps, bool)
        """Whether they take it one further, off the route."""
        for (here, square), pips in product(enumerate(self.squares), totals):
            end = step(square, pips) if step else route.walk(square, pips, stops)[-1]
            self.to_panda[here, pips] = end == route.panda
            there = self.squares.index(route.junction if end == route.panda else end)
            self.steps[here, pips] = (there - here) % self.length
        self.rolls_again: Flags = np.array([name in game.free_rolls for name in self.squares])


def squares_of(game: WildLife) -> tuple[SquareName, ...]:
    """The loop, from the start."""
    loop = game.route.loop
    first = loop.index(game.route.start)
    return loop[first:] + loop[:first]


class Journeys:
    """Pieces that set off from one place and roll until they are done."""

    def __init__(
        self, track: Track, rng: np.random.Generator, size: int, is_done: IsDone, start: int = 0
    ) -> None:
        self._rolls: list[tuple[Codes, Throws, Codes]] = []
        self._track = track
        # Every piece makes the first roll, and from the same square, which is much the quicker to look up.
        walking, throws = np.arange(size, dtype=np.int32), Throws(track.dice, rng, size)
        before: Any = start
        after = (start + track.steps[start]).take(throws.totals)
        self.places: Codes = after.copy()
        """Where each ended."""
        self.turns: Codes = np.ones(size, np.int32)
        """The turn in which each ended."""
        while True:
            self._rolls.append((walking, throws, after))
            going_on = np.flatnonzero(~is_done(before, throws.totals, after))
            if not len(going_on):
                break
            walking, before = walking[going_on], after[going_on]
            squares, throws = before % track.length, Throws(track.dice, rng, len(walking))
            self.turns[walking] += ~track.rolls_again[squares]
            self.places[walking] = after = before + track.steps[squares, throws.totals]

    def scene(self, piece: int, says: str) -> Scene:
        """One piece's rolls, each with the place that it led to and whether it earned another."""
        rolls = []
        for walking, throws, places in self._rolls:
            n = int(np.searchsorted(walking, piece))
            if n == len(walking) or walking[n] != piece:
                break
            free = self._track.rolls_again[places[n] % self._track.length]
            rolls.append({"faces": throws[n], "to": int(places[n]), "free": bool(free)})
        rolls[-1]["free"] = False
        return {"rolls": rolls, "says": says}

"""Moving along the route. A piece stops at every zoo on its way, and loses the pips that are left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from wildodds.core.dice import Roll
from wildodds.wildlife.edition import SquareName, ZooKey
from wildodds.wildlife.events import Landed, Moved, Rolled
from wildodds.wildlife.rules.cards import house
from wildodds.wildlife.tasks import Task, Throw

if TYPE_CHECKING:
    from wildodds.wildlife.state import WildLifeState


class RollToMove(Throw, Struct, frozen=True):
    """Roll, and walk that many squares."""

    zoo: ZooKey

    def rolled(self, state: WildLifeState, roll: Roll) -> None:
        state.tell(Rolled(self.zoo, roll.faces))
        self.move(state, roll.total)

    def move(self, state: WildLifeState, pips: int) -> None:
        """Use the pips."""
        walk(state, self.zoo, pips)


def path_of(state: WildLifeState, key: ZooKey, pips: int) -> tuple[SquareName, ...]:
    """The squares that these pips take a zoo's piece over, along the red line."""
    return state.game.route.walk(state.zoos[key].square, pips, state.stops)


def walk(state: WildLifeState, key: ZooKey, pips: int) -> None:
    """Move a piece along the red line."""
    path = path_of(state, key, pips)
    follow(state, key, path, pips - len(path))


def follow(state: WildLifeState, key: ZooKey, path: tuple[SquareName, ...], pips_lost: int = 0) -> None:
    """Step along `path`, pausing wherever the rules have something to say, and land on its last square."""
    zoo, rules = state.zoos[key], state.game.rule_set
    for steps, square in enumerate(path[:-1], start=1):
        if on_the_way := rules.on_passing(state, zoo, square):
            zoo.square = square
            state.tell(Moved(key, path[:steps]))
            state.then(*on_the_way, Onward(key, path[steps:], pips_lost))
            return
    zoo.square = path[-1]
    state.tell(Moved(key, path))
    land(state, key, pips_lost)


class Onward(Task, Struct, frozen=True):
    """The rest of a walk that has paused."""

    zoo: ZooKey
    path: tuple[SquareName, ...]
    pips_lost: int

    def waits(self, state: WildLifeState) -> bool:
        return False

    def skip(self, state: WildLifeState) -> None:
        follow(state, self.zoo, self.path, self.pips_lost)


def stop_here(state: WildLifeState) -> None:
    """Give up the rest of a paused walk, and land where the piece is."""
    rest = next(task for task in reversed(state.agenda) if isinstance(task, Onward))
    state.agenda.remove(rest)
    land(state, rest.zoo, rest.pips_lost + len(rest.path), by_choice=True)


def land(state: WildLifeState, key: ZooKey, pips_lost: int = 0, by_choice: bool = False) -> None:
    """Do what the piece's square asks."""
    zoo, rules = state.zoos[key], state.game.rule_set
    state.tell(Landed(key, zoo.square, pips_lost, by_choice))
    if afterwards := rules.after_landing(state, zoo, zoo.square):
        state.then(*afterwards)
    host = state.game.edition.squares[zoo.square].zoo
    if host == key:
        house(state, zoo, zoo.carried)
    elif host and zoo.square in state.stops:
        state.then(*rules.on_visit(state, zoo, state.zoos[host]))
    else:
        state.then(*rules.on_landing(state, zoo, zoo.square))

"""Where the next roll can take a piece. Each total is played on a copy, so the rules themselves answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Final, NamedTuple

from wildodds.core.checks import listed
from wildodds.core.dice import Roll
from wildodds.core.game import Action, Event, Move
from wildodds.probability.wording import percent
from wildodds.views.surface import Json
from wildodds.wildlife.edition import SquareName
from wildodds.wildlife.events import Landed, Stayed
from wildodds.wildlife.moves import Offer, Pass
from wildodds.wildlife.rules.travel import RollToMove
from wildodds.wildlife.state import WildLifeState

MOST_PARTS: Final = 9999
"""A fraction of more parts than this, as a die loaded with decimals can give, says less than a percentage."""


class Arrival(NamedTuple):
    """The game just after a move has ended on a square."""

    stop: Landed | Stayed
    by_choice: bool
    """Whether the player said yes to something on the way."""
    state: WildLifeState
    events: Sequence[Event]


class Landing(NamedTuple):
    """The totals that lead to one square."""

    square: SquareName
    totals: tuple[int, ...]
    chance: Fraction
    note: str
    """With "by choice", the same totals also lead elsewhere. The other landings add up to 1."""


def after(state: WildLifeState, move: Move) -> tuple[WildLifeState, Sequence[Event]]:
    """A copy of the game with this move made, and what happened in it."""
    later = state.copy()
    return later, later.apply(move)


def throws(state: WildLifeState) -> dict[Action | None, WildLifeState]:
    """Each answer that sends the piece on its way, and the game as the dice are thrown. `None` is Roll."""
    if isinstance(state.task, RollToMove):
        return {None: state}
    outcomes = {action: after(state, action) for action in state.actions() if not isinstance(action, Offer)}
    return {
        action: later
        for action, (later, events) in outcomes.items()
        if isinstance(later.task, RollToMove) and not events
    }


def arrivals(throw: WildLifeState) -> dict[int, list[Arrival]]:
    """Every way for the move to end, by the total of the dice."""
    rolls = {roll.total: roll for roll in throw.chances() if isinstance(roll, Roll)}
    return {total: list(_arrivals(throw, rolls[total])) for total in sorted(rolls)}


def _arrivals(state: WildLifeState, move: Move, by_choice: bool = False) -> Iterator[Arrival]:
    later, events = after(state, move)
    if stop := next((event for event in events if isinstance(event, Landed | Stayed)), None):
        yield Arrival(stop, by_choice, later, events)
        return
    for outcome in later.chances():
        yield from _arrivals(later, outcome, by_choice)
    for action in later.actions():
        yield from _arrivals(later, action, by_choice or action != Pass())


def landings(throw: WildLifeState) -> list[Landing]:
    """The squares that the move can end on, and then those where it can be made to."""
    usual: dict[SquareName, list[int]] = defaultdict(list)
    chosen: dict[SquareName, list[int]] = defaultdict(list)
    notes: dict[SquareName, str] = {}
    for total, ways in arrivals(throw).items():
        stop = next(way.stop for way in ways if not way.by_choice)
        usual[stop.square].append(total)
        notes[stop.square] = "stay" if isinstance(stop, Stayed) else "must stop" if stop.pips_lost else ""
        for square in {way.stop.square: None for way in ways if way.stop.square != stop.square}:
            chosen[square].append(total)
    rolls = [(roll.total, chance) for roll, chance in throw.chances().items() if isinstance(roll, Roll)]

    def landing(square: SquareName, totals: Sequence[int], note: str) -> Landing:
        chance = sum((chance for total, chance in rolls if total in totals), Fraction(0))
        return Landing(square, tuple(totals), chance, note)

    return [
        *(landing(square, totals, notes[square]) for square, totals in usual.items()),
        *(landing(square, totals, "by choice") for square, totals in chosen.items()),
    ]


def odds_table(throw: WildLifeState) -> list[Json]:
    """The landings in words. The fractions keep the dice's denominator, so that they can be compared."""
    parts = lcm(*(chance.denominator for chance in throw.chances().values()))
    return [
        {
            "square": square,
            "rolls": totals_in_words(totals),
            "chance": f"{chance * parts}/{parts}" if parts <= MOST_PARTS else "",
            "percent": percent(chance),
            "share": float(chance),
            "note": note,
            "by_choice": note == "by choice",
        }
        for square, totals, chance, note in landings(throw)
    ]


def totals_in_words(totals: Sequence[int]) -> str:
    """Rising totals, of which any will do.

    >>> [totals_in_words(totals) for totals in ([4, 5, 6], [1, 3, 5], [5, 6])]
    ['4 to 6', '1, 3 or 5', '5 or 6']
    """
    in_a_row = len(totals) > 2 and totals[-1] - totals[0] == len(totals) - 1
    return f"{totals[0]} to {totals[-1]}" if in_a_row else listed(totals, "or")

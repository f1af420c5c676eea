"""What is written down about a game of stacking when it ends. `_0` ends a column about seat 0."""

from typing import Any

from wildodds.core.match import Match
from wildodds.odds.columns import Columns, Facts
from wildodds.stacking import events as stacking


def facts(match: Match[Any]) -> Facts:
    """The falls, the greatest height, and how many animals stood before the first fall."""
    state, events = match.state, match.events
    placings = [event for event in events if isinstance(event, stacking.Stacked | stacking.Stood)]
    falls = [event for event in events if isinstance(event, stacking.Fell) and event.seat is not None]
    heights = [event.height for event in placings if isinstance(event, stacking.Stacked) and event.held]
    row: Facts = {
        "first": next((event.seat for event in events if isinstance(event, stacking.TurnBegan)), 0),
        "placed": len(placings),
        "stood": next((count for count, event in enumerate(placings) if not event.held), len(placings)),
        "falls": len(falls),
        "collapses": sum(fall.collapse for fall in falls),
        "height": round(max([state.game.start().pile.height, *heights]), 2),
    }
    if state.game.rules == "solo":
        row["score"] = state.score
    for seat, supply in enumerate(state.supplies):
        row[f"left_{seat}"] = len(supply)
        row[f"falls_{seat}"] = sum(fall.seat == seat for fall in falls)
    return row


COLUMNS = Columns(
    facts, growing=("placed", "falls", "collapses", "height", "score"), headlines=("falls", "score")
)

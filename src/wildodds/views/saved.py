"""A match on its way to a file or the browser's storage, and back."""

from typing import Any

from wildodds.core.checks import listed
from wildodds.core.match import Match
from wildodds.views.surface import Json


def as_file(match: Match[Any]) -> Json:
    """Its text, a name for the file, and a line by which its players will know it."""
    return {
        "text": match.to_json(),
        "name": f"{match.game.id.replace(' ', '-')}-turn-{match.state.turns + 1}.wildodds.json",
        "summary": summary(match),
        "over": match.state.to_move is None,
    }


def summary(match: Match[Any]) -> str:
    """Who is playing, and how far they have got."""
    return f"{listed(match.names)}, at turn {match.state.turns + 1}."


def notice(match: Match[Any]) -> str:
    """What the table should know about a match that came from a file."""
    own_bots = listed(sorted(set(match.stand_ins.values())))
    return own_bots and f"A file holds no code, so the default bot now plays in place of {own_bots}."

"""The new-game form: what it shows, and the match that it asks for."""

from typing import Any

from wildodds.core.match import Match
from wildodds.core.seats import HUMAN, LONGEST_NAME, Player, player_label, seat_names
from wildodds.views.presenter import Presenter
from wildodds.views.surface import Json


def form(presenter: Presenter[Any]) -> Json:
    """The form, filled in as the present match is."""
    match, players = presenter.match, _players(presenter)
    unnamed = seat_names(match.seats, None)
    return {
        "fields": [
            {**field._asdict(), "options": list(field.options.items())} for field in presenter.fields()
        ],
        "players": list(enumerate(players.values())),
        "new_player": list(players).index("default"),
        "seats": [
            {"player": list(players).index(player), "name": "" if name == default else name}
            for player, name, default in zip(match.seats, match.names, unnamed, strict=True)
        ],
        "longest_name": LONGEST_NAME,
    }


def match_from(presenter: Presenter[Any], answers: Json) -> Match[Any]:
    """A match as the form was filled in."""
    players, seed = list(_players(presenter)), str(answers["seed"]).strip()
    if seed and not seed.isdecimal():
        raise ValueError(f"The seed must be a whole number such as 7, or left empty, not {seed!r}.")
    return Match(
        presenter.game_from(answers["settings"]),
        [players[seat["player"]] for seat in answers["seats"]],
        int(seed) if seed else None,
        names=[seat["name"] for seat in answers["seats"]],
    )


def _players(presenter: Presenter[Any]) -> dict[Player, str]:
    """Who can take a seat. A learner's own bot stays on offer for as long as it has one."""
    seated = {player: f"Bot: {player_label(player)}" for player in presenter.match.seats}
    offered: dict[Player, str] = {HUMAN: "A person"}
    offered.update((bot, f"Bot: {label}") for bot, label in presenter.bot_labels().items())
    return offered | {player: label for player, label in seated.items() if player not in offered}

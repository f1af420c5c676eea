"""Who sits at the table: people, the game's own bots, and bots that learners write."""

from collections.abc import Iterable
from random import Random
from typing import Any, Final, TypeAlias

from wildodds.core.checks import composed, listed
from wildodds.core.game import Action, Bot, Game, IllegalAction, State

HUMAN: Final = "human"
LONGEST_NAME: Final = 40

Player: TypeAlias = str | Bot
"""`"human"`, the name of one of the game's bots, or a function `bot(state, rng)`."""

Seats: TypeAlias = Player | Iterable[Player] | None
"""A player for each seat, one player for them all, or `None` for default bots."""


def seat_players(game: Game[Any], seats: Seats) -> tuple[Player, ...]:
    """One checked player for each seat."""
    if seats is None:
        seats = "default"
    if isinstance(seats, str) or not isinstance(seats, Iterable):
        seats = [seats] * game.players
    players = tuple(seats)
    if len(players) != game.players:
        raise ValueError(
            f"This game has {game.players} seats, but seats lists {len(players)}. "
            "Give one player for each seat, or change the game's players=."
        )
    known = [HUMAN, *game.bots]
    for player in players:
        if not callable(player) and player not in known:
            choices = listed([*map(repr, known), "a function bot(state, rng)"], "or")
            raise ValueError(f"{player!r} cannot take a seat. Use {choices}.")
    return players


def bot_for(game: Game[Any], player: Player) -> Bot | None:
    """The function that chooses for this player, or `None` for a human."""
    if isinstance(player, str):
        return None if player == HUMAN else game.bots[player]

    def on_a_copy(state: State, rng: Random) -> Action:
        # A learner's bot may try moves on its state, or fail half-way, without touching the game.
        try:
            action = player(state.copy(), rng)
        except StopIteration as stop:
            # On its way through the loop that plays, Python would swap it for an error that names no line.
            raise LookupError("next() found nothing.").with_traceback(stop.__traceback__) from None
        if not isinstance(action, Action):
            raise IllegalAction(
                f"{action!r} is not allowed: the bot {player_label(player)!r} must return a move. "
                f"Return one of state.actions(), such as {state.actions()[0]!r}."
            )
        return action

    return on_a_copy


def player_label(player: Player) -> str:
    """A short word for a player: "human", a bot's name, or its function's."""
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def seat_names(players: tuple[Player, ...], names: Iterable[str] | None) -> tuple[str, ...]:
    """What to call each seat. A blank name becomes "Player 1" or "Bot 2"."""
    if names is None:
        names = [""] * len(players)
    given = [names] if isinstance(names, str) or not isinstance(names, Iterable) else list(names)
    if len(given) != len(players) or not all(isinstance(name, str) for name in given):
        raise ValueError(f"names must be {len(players)} pieces of text, one for each seat, not {names!r}.")
    given = [composed(name) for name in given]
    if any(len(name) > LONGEST_NAME for name in given):
        raise ValueError(f"A name can have at most {LONGEST_NAME} characters.")
    return tuple(
        name.strip() or f"{'Player' if player == HUMAN else 'Bot'} {number}"
        for number, (player, name) in enumerate(zip(players, given, strict=True), start=1)
    )

"""Questions about whole games of Animal Upon Animal."""

from typing import Any, Final

from wildodds.core.match import Match
from wildodds.experiments.models import Scene
from wildodds.experiments.question import Question, Request, Setting
from wildodds.experiments.whole_games import WholeGames, bots_setting, how_many_turns, how_often_wins
from wildodds.stacking.aim import MOST_TREMOR
from wildodds.stacking.events import Boxed, Stacked, Stood, Took
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.odds.questions.props import on_the_table, shot_of
from wildodds.stacking.state import StackingState

PLACES: Final = ("first", "second", "third", "fourth")
PILES_A_SECOND: Final = 5


def winner(game: AnimalUponAnimal, request: Request) -> Question | None:
    """Is the game fair to every place in the order of play?"""
    games, choices = _games(game, request)
    place = request.setting("place", "Who plays", games.sides, PLACES[0], "event")
    return how_often_wins(games, place.value, f"the one who plays {place.value}", (*choices, place))


def length(game: AnimalUponAnimal, request: Request) -> Question:
    """How long is a game?"""
    return how_many_turns(*_games(game, request))


def _games(game: AnimalUponAnimal, request: Request) -> tuple[WholeGames, tuple[Setting, ...]]:
    players = [request.setting("players", "Players", (2, 3, 4), game.players)] if game.players > 1 else []
    if players and players[0].value != game.players:
        game = game.replace(players=players[0].value, tremor=game.tremors[0], first=0)
    hands: dict[Any, str] = {n: str(n) for n in range(MOST_TREMOR + 1)}
    if len(set(game.tremors)) > 1:
        hands = {"own": "as in the game", **hands}
    tremor = request.setting("tremor", "Tremor", hands, "own" if "own" in hands else game.tremors[0])
    game = game.replace(first=game.first or 0, tremor=game.tremors if tremor.value == "own" else tremor.value)
    bots = bots_setting(game, request)
    return StackingGames(game, bots.value), (*players, tremor, bots)


class StackingGames(WholeGames):
    """The pile grows and falls, and the sides are the places in the order of play."""

    @property
    def sides(self) -> list[str]:
        return list(PLACES[: self.game.players])

    def winning_side(self, state: StackingState) -> str:
        return self.sides[int(state.winner - self.game.first) % int(self.game.players)]

    def who(self, side: str) -> str:
        return f"The {side} player"

    def props(self) -> Scene:
        return on_the_table(self.game, self.game.start().pile)

    def picture(self, match: Match[Any]) -> Scene:
        moved = (Stacked, Stood, Took, Boxed)
        steps = [n for n, step in enumerate(match.steps, 1) if any(isinstance(e, moved) for e in step.events)]
        return {"frames": [shot_of(match.state_at(step).pile) for step in (0, *steps)], "fps": PILES_A_SECOND}

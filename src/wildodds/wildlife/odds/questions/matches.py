"""Questions about whole games of Wild Life."""

import json
from typing import Any

from wildodds.core.match import Match
from wildodds.experiments.models import Scene
from wildodds.experiments.question import Question, Request, Setting
from wildodds.experiments.whole_games import WholeGames, bots_setting, how_many_turns, how_often_wins
from wildodds.wildlife.edition import ZooKey
from wildodds.wildlife.events import Housed
from wildodds.wildlife.game import RULE_SETS, WildLife
from wildodds.wildlife.odds.questions.dice import dice_setting, played_with
from wildodds.wildlife.odds.questions.props import drawn_animals
from wildodds.wildlife.state import WildLifeState


def winner(game: WildLife, request: Request) -> Question | None:
    """Is the game fair to every zoo?"""
    games, choices = _games(game, request)
    names = zoo_names(games.game)
    zoo = request.setting("zoo", "Zoo", names, next(iter(names)), "event")
    return how_often_wins(games, zoo.words, f"“{zoo.words}”", (*choices, zoo))


def length(game: WildLife, request: Request) -> Question:
    """How long is a game?"""
    return how_many_turns(*_games(game, request))


def _games(game: WildLife, request: Request) -> tuple[WholeGames, tuple[Setting, ...]]:
    rules, dice = request.setting("rules", "Rules", list(RULE_SETS), game.rules), dice_setting(game, request)
    game = played_with(game, dice, rules)
    bots = bots_setting(game, request)
    return WildLifeGames(game, bots.value), (rules, dice, bots)


def zoo_names(game: WildLife) -> dict[ZooKey, str]:
    """The zoos that may be in play."""
    return {key: game.edition.zoos[key].name for key in game.zoos or game.edition.zoos}


class WildLifeGames(WholeGames):
    """The zoos fill up, an animal at a time."""

    @property
    def sides(self) -> list[str]:
        return list(zoo_names(self.game).values())

    @property
    def fingerprint(self) -> str:
        """Two editions can have one name, and differ in a square or a price."""
        return json.dumps(self.game.edition.tables())

    def winning_side(self, state: WildLifeState) -> str:
        return zoo_names(self.game)[state.filled[0]]

    def props(self) -> Scene:
        edition = self.game.edition
        zoos = [
            {
                "name": zoo.name,
                "colour": zoo.colour,
                "animals": drawn_animals(edition, edition.animals_of(key)),
            }
            for key, zoo in edition.zoos.items()
        ]
        return {"kind": "zoos", "zoos": zoos, "housed": []}

    def picture(self, match: Match[Any]) -> Scene:
        return {
            "housed": [name for event in match.events if isinstance(event, Housed) for name in event.animals]
        }

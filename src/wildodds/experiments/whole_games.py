"""Questions that take whole games between bots to answer. Any game can list `winner` and `length`."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Final, NamedTuple

import numpy as np

from wildodds.core.game import Game
from wildodds.core.match import Match
from wildodds.experiments.models import Block, Model, Progress, Scene
from wildodds.experiments.question import Question, Request, Setting, counted
from wildodds.odds.plans import match_seed

UNFINISHED: Final = "unfinished"


class Ending(NamedTuple):
    """How a game went."""

    winner: str
    turns: int


class Playing(NamedTuple):
    """Which game of a run is being played."""

    seed: int
    number: int
    match: Match[Any]


@dataclass(frozen=True)
class WholeGames(Model):
    """Each trial is a game, played a move at a time so that it can be stopped at once.

    With the same seed, trial `i` is game `i` of `simulate`. A game's own kind says how it looks.
    """

    game: Any
    bot: str

    @property
    def sides(self) -> list[str]:
        """What each possible winner is called."""
        return [f"Player {seat + 1}" for seat in range(self.game.players)]

    def winning_side(self, state: Any) -> str:
        """Which of the sides has won."""
        return self.sides[int(state.winner)]

    def who(self, side: str) -> str:
        """A side at the start of a sentence."""
        return side

    def picture(self, match: Match[Any]) -> Scene:
        """A game that has been played, to act out."""
        return {"words": counted(match.state.turns, "turn")}

    def start(self, seed: int, number: int = 0) -> Playing:
        """Each game has a seed of its own, so a run can be taken up at any of them."""
        return Playing(seed, number, Match(self.game, self.bot, match_seed(seed, number)))

    def advance(self, bookmark: Playing, wanted: int) -> Progress:
        seed, number, match = bookmark
        state = match.state
        for _ in match.running(self.game.turn_limit - state.turns):
            return Progress(None, bookmark)
        ending = Ending(UNFINISHED if state.winner is None else self.winning_side(state), int(state.turns))
        if ending.winner != UNFINISHED:
            how = f"{self.who(ending.winner)} wins"
        else:
            how = "Over" if state.to_move is None else "Unfinished"
        says = f"{how} after {counted(ending.turns, 'turn')}."
        block = Block([ending], np.zeros(1, int), lambda _: {**self.picture(match), "says": says})
        return Progress(block, self.start(seed, number + 1))

    @property
    def assumes(self) -> str:
        """What every question about these games takes for granted."""
        return f"The “{self.bot}” bot plays every seat. A game is stopped at {self.game.turn_limit:,} turns."


def bots_setting(game: Game[Any], request: Request) -> Setting:
    """Which of the game's bots plays."""
    return request.setting("bots", "Bots", list(game.bots), "default")


def winner(game: Game[Any], request: Request) -> Question | None:
    """Is the game fair to every seat?"""
    bots = bots_setting(game, request)
    games = WholeGames(game, bots.value)
    seat = request.setting("seat", "Seat", dict(enumerate(games.sides)), 0, "event")
    return how_often_wins(games, seat.words, seat.words, (bots, seat))


def length(game: Game[Any], request: Request) -> Question:
    """How long is a game?"""
    bots = bots_setting(game, request)
    return how_many_turns(WholeGames(game, bots.value), (bots,))


def how_often_wins(games: WholeGames, side: str, who: str, choices: tuple[Setting, ...]) -> Question | None:
    """The question about one side's wins, in a game that has several."""
    if games.game.players < 2:
        return None
    return Question(
        "winner",
        f"Bots play {games.game.title}. How often does {who} win?",
        model=games,
        measure=attrgetter("winner"),
        event=side,
        title="Who wins?",
        label="winner",
        assumes=games.assumes,
        choices=choices,
        outcomes=games.sides,
        rare_outcomes=(UNFINISHED,),
        context=repr(games.game),
    )


def how_many_turns(games: WholeGames, choices: tuple[Setting, ...]) -> Question:
    """The question about a game's length, counting every player's turns."""
    return Question(
        "length",
        f"Bots play {games.game.title}. How many turns does a game last, on average?",
        model=games,
        measure=attrgetter("turns"),
        title="How long is a game?",
        label="turns",
        assumes=f"Every player's go is a turn. {games.assumes}",
        choices=choices,
        least=0,
        cut_off=games.game.turn_limit,
        context=repr(games.game),
    )

"""Questions that take whole games between bots to answer."""

from abc import abstractmethod
from typing import Any, Final, TypeAlias

import numpy as np

from wildodds.core.match import Match
from wildodds.experiments.dice import with_dice
from wildodds.experiments.question import Block, Question, Scene, Source, counted
from wildodds.odds.plans import match_seed
from wildodds.stacking.aim import MOST_TREMOR
from wildodds.stacking.events import Boxed, Stacked, Stood, Took
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.odds.questions import shot_of
from wildodds.wildlife.events import Housed, TurnEnded
from wildodds.wildlife.game import RULE_SETS, WildLife

AnyGame: TypeAlias = WildLife | AnimalUponAnimal

UNFINISHED: Final = "unfinished"
ORDINALS: Final = ("first", "second", "third", "fourth")
PILES_A_SECOND: Final = 5


class WholeGames(Question):
    """Each trial is a game, played a move at a time so that it can be stopped at once.

    With the same seed, trial `i` is game `i` of `simulate`.
    """

    game: AnyGame

    @abstractmethod
    def _outcome(self, match: Match[Any]) -> Any:
        """What is noted about a game that has been played."""

    @abstractmethod
    def _says(self, match: Match[Any]) -> str:
        """The same in a sentence."""

    def _choose_game(self, game: AnyGame) -> None:
        if isinstance(game, WildLife):
            rules = self._ask("rules", "Rules", {name: name for name in RULE_SETS}, game.rules)
            self.game = with_dice(self, game if rules == game.rules else game.replace(rules=rules))
        else:
            if game.players > 1:
                players = self._ask("players", "Players", {n: str(n) for n in (2, 3, 4)}, game.players)
                game = (
                    game
                    if players == game.players
                    else game.replace(players=players, tremor=game.tremors[0], first=0)
                )
            hands: dict[Any, str] = {n: str(n) for n in range(MOST_TREMOR + 1)}
            if len(set(game.tremors)) > 1:
                hands = {"own": "as in the game", **hands}
            tremor = self._ask("tremor", "Tremor", hands, "own" if "own" in hands else game.tremors[0])
            self.game = game.replace(
                first=game.first or 0, tremor=game.tremors if tremor == "own" else tremor
            )
        self._context = repr(self.game)
        self._bot = self._ask("bots", "Bots", {name: name for name in self.game.bots}, "default")
        self.assumes = (
            f"The “{self._bot}” bot plays every seat. "
            f"A game that reaches {self.game.turn_limit:,} turns stops there, and is counted."
        )

    def _props(self) -> Scene:
        if isinstance(self.game, WildLife):
            return {"kind": "zoos", "housed": []}
        return {"kind": "pile", "frames": [shot_of(self.game.start().pile)]}

    def _source(self, seed: int) -> Source:
        number, match = 0, Match(self.game, self._bot, match_seed(seed, 0))

        def next_block(_wanted: int) -> Block | None:
            nonlocal number, match
            if match.state.to_move is not None and match.state.turns < self.game.turn_limit:
                match.step()
                return None
            played = match
            number, match = number + 1, Match(self.game, self._bot, match_seed(seed, number + 1))
            return Block([self._outcome(played)], np.zeros(1, int), lambda _: self._scene(played))

        return next_block

    def _scene(self, match: Match[Any]) -> Scene:
        says = self._says(match)
        if isinstance(self.game, AnimalUponAnimal):
            moved = (Stacked, Stood, Took, Boxed)
            steps = [
                n for n, step in enumerate(match.steps, 1) if any(isinstance(e, moved) for e in step.events)
            ]
            frames = [shot_of(match.state_at(step).pile) for step in (0, *steps)]
            return {"frames": frames, "fps": PILES_A_SECOND, "says": says}
        turn, housed = 1, []
        for event in match.events:
            turn += isinstance(event, TurnEnded)
            if isinstance(event, Housed):
                housed += [{"turn": turn, "animal": animal} for animal in event.animals]
        return {"housed": housed, "says": says}


class Winner(WholeGames):
    """Is the game fair to every zoo, or to every place in the order of play?"""

    key, title, label = "winner", "Who wins?", "winner"
    _picks_event = ("zoo", "place")

    def _set_up(self, game: AnyGame) -> None:
        self._choose_game(game)
        if isinstance(self.game, WildLife):
            zoos = self.game.edition.zoos
            self._names = {key: zoos[key].name for key in self.game.zoos or zoos}
            self.event = self._names[self._ask("zoo", "Zoo", self._names, next(iter(self._names)))]
            self.text = f"Bots play Wild Life. How often does “{self.event}” win?"
        else:
            self._names = {place: place for place in ORDINALS[: self.game.players]}
            self.event = self._ask("place", "Who plays", self._names, ORDINALS[0])
            self.text = f"Bots play Animal Upon Animal. How often does the one who plays {self.event} win?"
        self.outcomes = list(self._names.values())

    @classmethod
    def _suits(cls, game: AnyGame) -> bool:
        return game.players > 1

    def _outcome(self, match: Match[Any]) -> str:
        if match.state.winner is None:
            return UNFINISHED
        if isinstance(self.game, WildLife):
            return self._names[match.state.filled[0]]
        return ORDINALS[(match.state.winner - (self.game.first or 0)) % self.game.players]

    def _says(self, match: Match[Any]) -> str:
        winner, turns = self._outcome(match), counted(match.state.turns, "turn")
        if winner == UNFINISHED:
            return f"Unfinished after {turns}."
        return f"{winner if isinstance(self.game, WildLife) else f'The {winner} player'} wins after {turns}."


class Length(WholeGames):
    """How many turns a game takes, counting every player's."""

    key, title, label = "length", "How long is a game?", "turns"

    def _set_up(self, game: AnyGame) -> None:
        self._choose_game(game)
        self.text = f"Bots play {game.title}. How many turns does a game last, on average?"
        self.assumes = f"Every player's go is a turn. {self.assumes}"

    def _outcome(self, match: Match[Any]) -> int:
        return int(match.state.turns)

    def _says(self, match: Match[Any]) -> str:
        ending = "Over" if match.state.to_move is None else "Unfinished"
        return f"{ending} after {counted(match.state.turns, 'turn')}."

"""Questions about one piece's way round the world."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

import numpy as np

from wildodds.core.dice import Die
from wildodds.experiments.models import Block, QuickModel, Scene
from wildodds.experiments.question import NO_OR_YES, YES_NO, Question, Request, counted, yes_or_no
from wildodds.probability.distributions import Distribution
from wildodds.wildlife.edition import AnimalName, SquareName
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds import exact
from wildodds.wildlife.odds.chains import assumptions, open_zoos, panda_step, position_chain
from wildodds.wildlife.odds.questions.dice import dice_setting, played_with
from wildodds.wildlife.odds.questions.journeys import Journeys, Track, squares_of
from wildodds.wildlife.odds.questions.props import drawn_square

FIRST_SQUARES: Final = 12
"""As far as two dice can reach."""
LONGEST_WAIT: Final = 2000


def animals_on_the_route(game: WildLife) -> list[AnimalName]:
    """The animals of the open zoos, in the order that they are met."""
    animals = game.edition.animals
    return [name for name in squares_of(game) if name in animals and animals[name].zoo in open_zoos(game)]


def the(animal: AnimalName) -> str:
    """An animal in the middle of a sentence, where only the name of a place keeps its capital.

    >>> the("Polar bear"), the("Nile crocodile"), the("Siberian tiger")
    ('the polar bear', 'the Nile crocodile', 'the Siberian tiger')
    """
    first = animal.split()[0]
    named = " " in animal and (first.endswith(("ian", "can")) or first in ("Nile", "Komodo"))
    return f"the {animal if named else animal[:1].lower() + animal[1:]}"


def polar_bear(game: WildLife, request: Request) -> Question | None:
    """An animal near the start, with one roll or with the whole first turn."""
    near = [name for name in animals_on_the_route(game) if name in squares_of(game)[: FIRST_SQUARES + 1]]
    if not near:
        return None
    usual = "Polar bear" if "Polar bear" in near else near[0]
    free_rolls = request.setting("free_rolls", "Free rolls", NO_OR_YES, False)
    dice, animal = dice_setting(game, request), request.setting("animal", "Animal", near, usual)
    has_free_rolls = bool(game.free_rolls)
    if whole_turn := has_free_rolls and free_rolls.value:
        text = f"With the free rolls, how likely is the first turn to catch {the(animal.value)}?"
        assumes = "The piece takes the free roll from every ship and harbour."
    else:
        text = f"How likely is the first roll to catch {the(animal.value)}?"
        assumes = "Only the first roll counts."
    return Question(
        "polar_bear",
        text,
        model=FirstMove(played_with(game, dice), animal.value, whole_turn),
        event="yes",
        title=f"Catching {the(usual)}",
        label="caught",
        assumes=f"{assumes} Nobody has caught the animal yet.",
        choices=(free_rolls, dice, animal) if has_free_rolls else (dice, animal),
        outcomes=YES_NO,
    )


def animal_in_a_lap(game: WildLife, request: Request) -> Question:
    """Some squares are landed on more than others."""
    animals = animals_on_the_route(game)
    usual = "Kangaroo" if "Kangaroo" in animals else animals[len(animals) // 2]
    animal, dice = request.setting("animal", "Animal", animals, usual), dice_setting(game, request)
    return Question(
        "animal_in_a_lap",
        f"In one lap, how likely is a piece to land on {the(animal.value)}?",
        model=WalkPast(played_with(game, dice), animal.value),
        event="yes",
        title="Landing on an animal in a lap",
        label="landed on",
        assumes=assumptions(game),
        choices=(animal, dice),
        outcomes=YES_NO,
    )


def lap(game: WildLife, request: Request) -> Question:
    """From the start until it is reached or passed."""
    dice = dice_setting(game, request)
    return Question(
        "lap",
        "How many turns does a lap of the world take, on average?",
        model=Lap(played_with(game, dice), game.route.start),
        title="Turns in a lap",
        label="turns",
        assumes=assumptions(game),
        choices=(dice,),
        least=1,
    )


def panda(game: WildLife, request: Request) -> Question | None:
    """By exact count under the children's rules; by an odd roll at Shanghai under the others."""
    route = game.route
    if not (route.panda and route.junction and game.edition.animals[route.panda].zoo in open_zoos(game)):
        return None
    rules = request.setting("rules", "Rules", ("children", "money", game.rules), game.rules)
    dice = dice_setting(game, request)
    starts = {route.junction: route.junction, route.start: "the start"}
    start = request.setting(
        "start", "From", starts, route.start if rules.value == "children" else route.junction
    )
    game = played_with(game, dice, rules)
    way = f"an odd roll from {route.junction}" if game.rule_set.has_money else "an exact count"
    return Question(
        "panda",
        f"From {start.words}, how many turns does it take to reach {the(route.panda)}, on average?",
        model=PandaWait(game, route.panda, start.value),
        title=f"Waiting for {the(route.panda)}",
        label="turns",
        assumes=f"It takes {way}, and the piece always tries. {assumptions(game, 'tokens')}",
        choices=(rules, dice, start),
        least=1,
    )


@dataclass(frozen=True)
class Walk(QuickModel):
    """One piece alone on the board, making for a square."""

    game: WildLife
    target: SquareName

    block_size = 4096

    @cached_property
    def track(self) -> Track:
        """The route as tables."""
        return Track(self.game)

    def props(self) -> Scene:
        squares = squares_of(self.game)
        return {
            "kind": "walk",
            "squares": [drawn_square(self.game, name) for name in squares],
            "target": squares.index(self.target) if self.target in squares else None,
            "dice": [die.faces[0] for die in self.game.agreed_dice],
            "sides": list(self.game.agreed_dice[0].faces),
            "start": 0,
            "rolls": [],
        }

    def landings(self, journeys: Journeys) -> Block:
        """Whether each piece ended on the target."""
        track = self.track
        missed = journeys.places != track.squares.index(self.target)

        def scene(i: int) -> Scene:
            square = track.squares[journeys.places[i] % track.length]
            return journeys.scene(i, f"A miss. It lands on {square}." if missed[i] else f"On {the(square)}!")

        return Block(YES_NO, missed.view(np.uint8), scene)


@dataclass(frozen=True)
class FirstMove(Walk):
    """Whether the first roll, or the whole first turn, ends on the target."""

    whole_turn: bool

    block_size = 65_536

    @property
    def distribution(self) -> Distribution:
        chain = position_chain(self.game, "turn" if self.whole_turn else "roll")
        return yes_or_no(chain.after(self.game.route.start, 1, exact=True)[self.target], "caught")

    def block(self, rng: np.random.Generator, size: int) -> Block:
        def has_ended(_before: Any, _pips: Any, place: Any) -> Any:
            return ~self.track.rolls_again.take(place, mode="wrap") if self.whole_turn else np.True_

        return self.landings(Journeys(self.track, rng, size, has_ended))


class WalkPast(Walk):
    """Whether a piece lands on the target, or passes it."""

    @property
    def distribution(self) -> Distribution:
        return yes_or_no(exact.lands_in_a_lap(self.game, self.target), "landed on")

    def block(self, rng: np.random.Generator, size: int) -> Block:
        goal = self.track.squares.index(self.target)
        return self.landings(Journeys(self.track, rng, size, lambda _, __, place: place >= goal))


class Lap(Walk):
    """How many turns it takes to get round."""

    @property
    def distribution(self) -> Distribution:
        return exact.turns_per_lap(self.game)

    def block(self, rng: np.random.Generator, size: int) -> Block:
        journeys = Journeys(self.track, rng, size, lambda _, __, place: place >= self.track.length)
        return _turns(journeys, "Round the world in {}.")


@dataclass(frozen=True)
class PandaWait(Walk):
    """How many turns it takes to get to the panda from a square."""

    first_square: SquareName

    @cached_property
    def distribution(self) -> Distribution:
        return exact.panda_wait(self.game.replace(zoos=open_zoos(self.game)), self.first_square)

    @cached_property
    def track(self) -> Track:
        if set(self.game.agreed_dice) != {Die()} and self.distribution.mean > LONGEST_WAIT:
            raise ValueError(
                f"With these dice the wait for {the(self.target)} is too long to try, or endless."
            )
        return Track(self.game, panda_step(self.game))

    def props(self) -> Scene:
        squares = squares_of(self.game)
        return {
            **super().props(),
            "start": squares.index(self.first_square),
            "panda": drawn_square(self.game, self.target),
            "junction": squares.index(self.game.route.junction or ""),
        }

    def block(self, rng: np.random.Generator, size: int) -> Block:
        track = self.track

        def arrives(place: Any, pips: Any, _: Any) -> Any:
            return track.to_panda[place % track.length, pips]

        journeys = Journeys(track, rng, size, arrives, track.squares.index(self.first_square))
        return _turns(journeys, "There after {}.")


def _turns(journeys: Journeys, says: str) -> Block:
    turns = journeys.turns
    return Block(
        range(turns.max() + 1), turns, lambda i: journeys.scene(i, says.format(counted(turns[i], "turn")))
    )

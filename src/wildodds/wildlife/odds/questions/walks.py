"""Questions about one piece's way round the world."""

from functools import cached_property
from typing import Any, Final

import numpy as np

from wildodds.core.dice import Die
from wildodds.experiments.dice import with_dice
from wildodds.experiments.question import YES_NO, Block, QuickQuestion, Scene, counted, yes_or_no
from wildodds.probability.distributions import Distribution
from wildodds.wildlife.edition import AnimalName, SquareName
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds import exact
from wildodds.wildlife.odds.chains import assumptions, open_zoos, panda_step, position_chain
from wildodds.wildlife.odds.questions.journeys import Journeys, Track, squares_of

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


class Walk(QuickQuestion):
    """One piece alone on the board."""

    game: WildLife
    _target: SquareName | None = None
    _start = 0
    _block_size = 4096

    @cached_property
    def _track(self) -> Track:
        return Track(self.game)

    def _props(self) -> Scene:
        squares = squares_of(self.game)
        return {
            "kind": "walk",
            "squares": squares,
            "target": squares.index(self._target) if self._target in squares else None,
            "dice": [die.faces[0] for die in self.game.agreed_dice],
            "sides": list(self.game.agreed_dice[0].faces),
            "start": self._start,
            "rolls": [],
        }

    def _landings(self, journeys: Journeys, animal: AnimalName) -> Block:
        """Whether each piece ended on the animal."""
        track = self._track
        missed = journeys.places != track.squares.index(animal)

        def scene(i: int) -> Scene:
            square = track.squares[journeys.places[i] % track.length]
            return journeys.scene(i, f"A miss. It lands on {square}." if missed[i] else f"On {the(animal)}!")

        return Block(YES_NO, missed.view(np.uint8), scene)


class PolarBear(Walk):
    """An animal near the start, with one roll or with the whole first turn."""

    key, label = "polar_bear", "caught"
    outcomes, event = YES_NO, "yes"
    _block_size = 65_536

    def _set_up(self, game: WildLife) -> None:
        near = {name: name for name in self._near(game)}
        usual = "Polar bear" if "Polar bear" in near else next(iter(near))
        self.title = f"Catching {the(usual)}"
        self._free = bool(game.rule_set.free_roll_kinds) and self._ask(
            "free_rolls", "Free rolls", {False: "no", True: "yes"}, False
        )
        self.game = with_dice(self, game)
        self._target = self._animal = self._ask("animal", "Animal", near, usual)
        if self._free:
            self.text = f"With the free rolls, how likely is the first turn to catch {the(self._animal)}?"
            self.assumes = "The piece takes the free roll from every ship and harbour."
        else:
            self.text = f"How likely is the first roll to catch {the(self._animal)}?"
            self.assumes = "Only the first roll counts."
        self.assumes += " Nobody has caught the animal yet."

    @staticmethod
    def _near(game: WildLife) -> list[AnimalName]:
        first = squares_of(game)[: FIRST_SQUARES + 1]
        return [name for name in animals_on_the_route(game) if name in first]

    @classmethod
    def _suits(cls, game: WildLife) -> bool:
        return bool(cls._near(game))

    def _distribution(self) -> Distribution:
        chain = position_chain(self.game, "turn" if self._free else "roll")
        return yes_or_no(chain.after(self.game.route.start, 1, exact=True)[self._animal], self.label)

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        def turn_ends(_before: Any, _pips: Any, place: Any) -> Any:
            return ~self._track.rolls_again.take(place, mode="wrap") if self._free else np.True_

        return self._landings(Journeys(self._track, rng, size, turn_ends), self._animal)


class AnimalInALap(Walk):
    """Some squares are landed on more than others."""

    key, title, label = "animal_in_a_lap", "Landing on an animal in a lap", "landed on"
    outcomes, event = YES_NO, "yes"

    def _set_up(self, game: WildLife) -> None:
        animals = animals_on_the_route(game)
        usual = "Kangaroo" if "Kangaroo" in animals else animals[len(animals) // 2]
        self._target = self._animal = self._ask("animal", "Animal", {name: name for name in animals}, usual)
        self.game = with_dice(self, game)
        self.text = f"In one lap, how likely is a piece to land on {the(self._animal)}?"
        self.assumes = assumptions(self.game)

    def _distribution(self) -> Distribution:
        return yes_or_no(exact.lands_in_a_lap(self.game, self._animal), self.label)

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        goal = self._track.squares.index(self._animal)
        return self._landings(
            Journeys(self._track, rng, size, lambda _, __, place: place >= goal), self._animal
        )


class TurnsPerLap(Walk):
    """From the start until it is reached or passed."""

    key, title, label = "lap", "Turns in a lap", "turns"

    def _set_up(self, game: WildLife) -> None:
        self.game, self._target = with_dice(self, game), game.route.start
        self.text = "How many turns does a lap of the world take, on average?"
        self.assumes = assumptions(self.game)

    def _distribution(self) -> Distribution:
        return exact.turns_per_lap(self.game)

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        journeys = Journeys(self._track, rng, size, lambda _, __, place: place >= self._track.length)
        return _turns(journeys, "Round the world in {}.")


class PandaWait(Walk):
    """By exact count under the children's rules; by an odd roll at Shanghai under the others."""

    key, label = "panda", "turns"

    def _set_up(self, game: WildLife) -> None:
        route = game.route
        assert route.panda
        assert route.junction
        self._panda = route.panda
        self.title = f"Waiting for {the(route.panda)}"
        rules = self._ask(
            "rules", "Rules", {name: name for name in ("children", "money", game.rules)}, game.rules
        )
        self.game = with_dice(self, game if rules == game.rules else game.replace(rules=rules))
        starts = {route.junction: route.junction, route.start: "the start"}
        self._from = self._ask(
            "start", "From", starts, route.junction if rules != "children" else route.start
        )
        self._start = squares_of(game).index(self._from)
        self.text = (
            f"From {starts[self._from]}, how many turns does it take to reach {the(route.panda)}, on average?"
        )
        way = f"an odd roll from {route.junction}" if self.game.rule_set.has_money else "an exact count"
        self.assumes = f"It takes {way}, and the piece always tries. {assumptions(self.game, 'tokens')}"

    @classmethod
    def _suits(cls, game: WildLife) -> bool:
        panda = game.edition.animals.get(game.route.panda or "")
        return panda is not None and panda.zoo in open_zoos(game)

    @cached_property
    def _track(self) -> Track:
        if set(self.game.agreed_dice) != {Die()} and self.exact > LONGEST_WAIT:
            raise ValueError(
                f"With these dice the wait for {the(self._panda)} is too long to try, or endless."
            )
        return Track(self.game, panda_step(self.game))

    def _distribution(self) -> Distribution:
        return exact.panda_wait(self.game, self._from)

    def _props(self) -> Scene:
        junction = squares_of(self.game).index(self.game.route.junction or "")
        return {**super()._props(), "panda": self._panda, "junction": junction}

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        track = self._track

        def arrives(place: Any, pips: Any, _: Any) -> Any:
            return track.to_panda[place % track.length, pips]

        return _turns(Journeys(track, rng, size, arrives, self._start), "There after {}.")


def _turns(journeys: Journeys, says: str) -> Block:
    turns = journeys.turns
    return Block(
        range(turns.max() + 1), turns, lambda i: journeys.scene(i, says.format(counted(turns[i], "turn")))
    )

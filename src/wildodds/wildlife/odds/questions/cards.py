"""Questions about the animal cards of Wild Life."""

from collections import Counter
from fractions import Fraction
from typing import Final

import numpy as np

from wildodds.experiments.question import Block, QuickQuestion, Scene, counted
from wildodds.probability.devices import cards
from wildodds.probability.distributions import Distribution, Wait
from wildodds.probability.markov.chain import Chain
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds.chains import open_zoos

HANDS: Final = (1, 2, 3, 5, 8)


class CardsDrawn(QuickQuestion):
    """A hand from the shuffled animal cards."""

    key, title, label = "cards", "Drawing animal cards", "cards from that zoo"
    _picks_event = ("wanted",)

    def _set_up(self, game: WildLife) -> None:
        self.game = game
        zoos = {key: game.edition.zoos[key].name for key in open_zoos(game)}
        self._deck = [animal for key in zoos for animal in game.edition.animals_of(key)]
        self._hand = self._ask("cards", "Cards", {n: str(n) for n in HANDS if n <= len(self._deck)}, 2)
        zoo = self._ask("zoo", "Zoo", zoos, list(zoos)[-1])
        wanted = self._ask("wanted", "Wanted", {"any": "at least one", "all": "all"}, "any")
        self._put_back = self._ask("put_back", "Put back", {False: "no", True: "yes"}, False)
        self._own = np.array([game.edition.animals[animal].zoo == zoo for animal in self._deck])
        self.outcomes = range(self._hand + 1)
        self.event = [self._hand] if wanted == "all" else list(self.outcomes[1:])
        which = "is it" if self._hand == 1 else "are all" if wanted == "all" else "is at least one"
        back = ", putting each back" if self._put_back and self._hand > 1 else ""
        self.text = (
            f"Draw {self._hand} of the {len(self._deck)} animal cards{back}. "
            f"How often {which} from “{zoos[zoo]}”?"
        )
        self.assumes = f"The cards are well shuffled, and {self._own.sum()} of them belong to that zoo."

    def _distribution(self) -> Distribution:
        hands = cards(Counter(self._own.tolist()), self._hand, replace=self._put_back)
        return Distribution(hands.count(True), self.label)

    def _props(self) -> Scene:
        return {"kind": "cards", "deck": self._deck, "cards": [None] * self._hand, "marked": []}

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        deck = len(self._deck)
        if self._put_back:
            hands = rng.integers(deck, size=(size, self._hand))
        else:
            hands = rng.permuted(np.tile(np.arange(deck), (size, 1)), axis=1)[:, : self._hand]
        own = self._own[hands]

        def scene(i: int) -> Scene:
            says = f"{counted(own[i].sum(), 'card')} from that zoo."
            return {"cards": hands[i].tolist(), "marked": own[i].tolist(), "says": says}

        return Block(self.outcomes, own.sum(axis=1), scene)


class LastAnimal(QuickQuestion):
    """Collecting a set."""

    key, title, label = "collect", "Waiting for the last animal", "draws"
    _block_size = 2048

    def _set_up(self, game: WildLife) -> None:
        self.game = game
        pile = game.edition.animals_of(open_zoos(game)[0])
        sizes = {n: str(n) for n in range(1, len(pile) + 1)}
        self._deck = list(pile[: self._ask("animals", "Animals", sizes, len(pile))])
        self.text = (
            f"Draw from {counted(len(self._deck), 'animal card')}, putting each back. "
            "How many draws, on average, until you have seen them all?"
        )
        self.assumes = "Every card is as likely as another at every draw."

    def _distribution(self) -> Distribution:
        size = len(self._deck)
        rows = {
            seen: {seen: Fraction(seen, size), seen + 1: 1 - Fraction(seen, size)} for seen in range(size)
        }
        chain = Chain.from_rows({**rows, size: {size: 1}})
        waits, mean = chain.steps_until(0, size), chain.expected_steps(0, size, exact=True)
        return Wait(waits, mean, self.label, self.assumes)

    def _props(self) -> Scene:
        return {"kind": "set", "deck": self._deck, "cards": []}

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        seen = np.zeros((size, len(self._deck)), bool)
        draws, waits = [], np.zeros(size, int)
        while len(waiting := np.flatnonzero(~seen.all(axis=1))):
            draws.append(rng.integers(len(self._deck), size=size))
            seen[waiting, draws[-1][waiting]] = True
            waits[waiting] += 1

        def scene(i: int) -> Scene:
            says = f"All seen after {counted(waits[i], 'draw')}."
            return {"cards": [int(draw[i]) for draw in draws[: waits[i]]], "says": says}

        return Block(range(len(draws) + 1), waits, scene)

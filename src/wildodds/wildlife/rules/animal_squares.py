"""An animal's square under the money rules: settle with a rival's token, then buy the card or a token."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from wildodds.core.game import Action
from wildodds.wildlife.edition import BANK, AnimalName, ZooKey
from wildodds.wildlife.events import Caught, CouldNotAfford, Declined, MetToken
from wildodds.wildlife.moves import Buy, Demand, LayToken, Pass, Sell
from wildodds.wildlife.rules.cards import take_from_pile
from wildodds.wildlife.rules.payments import MayWaive, Purchase, pay, sell
from wildodds.wildlife.rules.tokens import lay_token, may_lay_token, rival_with_token
from wildodds.wildlife.tasks import Decision

if TYPE_CHECKING:
    from wildodds.wildlife.state import WildLifeState


def find_animal(state: WildLifeState, key: ZooKey) -> None:
    """A piece has landed on an animal."""
    zoo = state.zoos[key]
    if owner := rival_with_token(state, zoo):
        state.tell(MetToken(key, owner.key))
        settle = SellToTokenOwner(key, owner.key) if zoo.carried_for(owner) else BuyOrFine(owner.key, key)
        state.then(settle, MayCapture(key))
    elif may_lay_token(state, zoo):
        state.then(MayBuyToken(key))
    else:
        state.then(MayCapture(key))


class MayCapture(Purchase, Struct, frozen=True):
    """Buy the card of this square for its capture cost, whichever zoo it belongs to."""

    zoo: ZooKey

    def on_sale(self, state: WildLifeState) -> Iterable[AnimalName]:
        animal = state.zoos[self.zoo].square
        return [animal] if state.in_pile(animal) else []

    def answer(self, state: WildLifeState, action: Buy | Pass) -> None:
        if isinstance(action, Buy):
            state.tell(Caught(self.zoo, action.animal))
            pay(state, self.zoo, BANK, self.price(state, action.animal), "capture", action.animal)
            take_from_pile(state, state.zoos[self.zoo], action.animal)

    def skip(self, state: WildLifeState) -> None:
        for animal in self.on_sale(state):
            state.tell(CouldNotAfford(self.zoo, animal, self.price(state, animal)))


class MayBuyToken(Decision, Struct, frozen=True):
    """The card is gone: buy a token and put it here."""

    zoo: ZooKey

    def options(self, state: WildLifeState) -> list[Action]:
        affordable = state.zoos[self.zoo].cash >= state.game.constants.token_price
        return [LayToken(), Pass()] if affordable else [Pass()]

    def answer(self, state: WildLifeState, action: LayToken | Pass) -> None:
        if isinstance(action, LayToken):
            zoo = state.zoos[self.zoo]
            lay_token(state, zoo)
            pay(state, self.zoo, BANK, state.game.constants.token_price, "token", zoo.square)


class SellToTokenOwner(Decision, Struct, frozen=True):
    """Pick which animal of the token's zoo its owner may buy."""

    zoo: ZooKey
    owner: ZooKey

    def options(self, state: WildLifeState) -> list[Action]:
        owner = state.zoos[self.owner]
        animals = state.zoos[self.zoo].carried_for(owner)
        # If the owner can afford none of them, it makes no difference which is picked.
        matters = any(state.game.edition.animals[animal].cost <= owner.cash for animal in animals)
        return [Sell(animal) for animal in (animals if matters else animals[:1])]

    def answer(self, state: WildLifeState, action: Sell) -> None:
        state.then(MayBuyAtToken(self.owner, self.zoo, action.animal))


class MayBuyAtToken(Purchase, Struct, frozen=True):
    """The token's owner, `zoo`, buys the animal that the visitor picked at capture cost, or declines."""

    zoo: ZooKey
    visitor: ZooKey
    animal: AnimalName

    def on_sale(self, state: WildLifeState) -> Iterable[AnimalName]:
        return [self.animal]

    def answer(self, state: WildLifeState, action: Buy | Pass) -> None:
        if isinstance(action, Buy):
            sell(state, self.visitor, self.zoo, self.animal, self.price(state, self.animal), "token sale")
        else:
            state.tell(Declined(self.zoo, self.visitor, self.animal))


class BuyOrFine(Purchase, Struct, frozen=True):
    """The visitor has no animal of the token's zoo, so its owner buys another or demands the fine."""

    zoo: ZooKey
    visitor: ZooKey

    def on_sale(self, state: WildLifeState) -> Iterable[AnimalName]:
        return state.zoos[self.visitor].carried

    def otherwise(self) -> Action:
        return Demand()

    def answer(self, state: WildLifeState, action: Buy | Demand) -> None:
        if isinstance(action, Buy):
            sell(state, self.visitor, self.zoo, action.animal, self.price(state, action.animal), "token sale")
        else:
            fine, square = state.game.constants.token_fine, state.zoos[self.visitor].square
            state.then(MayWaive(self.visitor, self.zoo, fine, "token fine", square))

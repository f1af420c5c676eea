"""Drawing harbour and transport cards, and doing what they say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from wildodds.core.game import Action, Outcome
from wildodds.wildlife.edition import BANK, Card, ZooKey
from wildodds.wildlife.events import DrewCard, Gained, Lost
from wildodds.wildlife.moves import Escape, Pass, PlayCard, TopCard, TurnUp
from wildodds.wildlife.rules.cards import DrawLapGift, return_to_piles, take_from_pile
from wildodds.wildlife.rules.decks import discard, kept_cards, spend, without_one
from wildodds.wildlife.rules.panda import next_roll
from wildodds.wildlife.rules.payments import RaiseMoney, pay
from wildodds.wildlife.rules.travel import walk
from wildodds.wildlife.tasks import Decision, Draw, face_down
from wildodds.wildlife.zoo import Zoo

if TYPE_CHECKING:
    from wildodds.wildlife.state import WildLifeState


class DrawCard(Draw, Struct, frozen=True):
    """The top card of a deck, which is any of those left in it with equal chance."""

    zoo: ZooKey
    deck: str

    def cards(self, state: WildLifeState) -> Sequence[Outcome]:
        return face_down(TurnUp, state.decks[self.deck])

    def drawn(self, state: WildLifeState, outcome: TurnUp) -> None:
        zoo, card = state.zoos[self.zoo], state.game.edition.cards[outcome.title]
        state.decks[self.deck] = without_one(state.decks[self.deck], card.title)
        state.tell(DrewCard(self.zoo, card.title, card.keep))
        if card.keep:
            zoo.cards += (card.title,)
        else:
            discard(state, card.title)
            obey(state, zoo, card)


def obey(state: WildLifeState, zoo: Zoo, card: Card) -> None:
    """Do what a card says."""
    match card.effect:
        case "pay":
            state.then(RaiseMoney(zoo.key, BANK, card.amount, "card", card.title))
        case "receive":
            pay(state, BANK, zoo.key, card.amount, "card", card.title)
        case "move":
            state.moved_by_card = True
            walk(state, zoo.key, card.amount)
        case "miss":
            zoo.turns_to_miss += card.amount
        case "gain":
            state.then(*[GainAnimal(zoo.key)] * card.amount)
        case "lose":
            state.then(*[LoseAnimal(zoo.key)] * card.amount)


class GainAnimal(DrawLapGift, frozen=True):
    """The top card of the zoo's own pile, as the gift of a chance card."""

    def drawn(self, state: WildLifeState, outcome: TopCard) -> None:
        state.tell(Gained(self.zoo, outcome.animal))
        take_from_pile(state, state.zoos[self.zoo], outcome.animal)


class LoseAnimal(Draw, Struct, frozen=True):
    """One of the carried animals goes back to its pile. Housed ones are safe."""

    zoo: ZooKey

    def cards(self, state: WildLifeState) -> Sequence[Outcome]:
        return [Escape(animal) for animal in state.zoos[self.zoo].carried]

    def drawn(self, state: WildLifeState, outcome: Escape) -> None:
        state.tell(Lost(self.zoo, outcome.animal))
        return_to_piles(state, state.zoos[self.zoo], outcome.animal)


def playable_before_rolling(state: WildLifeState, zoo: Zoo, card: Card) -> bool:
    """Whether a kept card would do anything now. Only an even roll leaves the panda."""
    match card.effect:
        case "move":
            return zoo.square != state.game.route.panda
        case "gain":
            return bool(state.piles[zoo.key])
        case _:
            return card.effect == "receive"


class MayPlayCard(Decision, Struct, frozen=True):
    """A turn begins: play a kept card, or pass and roll. A card that moves the piece replaces the roll."""

    zoo: ZooKey

    def options(self, state: WildLifeState) -> list[Action]:
        zoo = state.zoos[self.zoo]
        playable = (card for card in kept_cards(state, zoo) if playable_before_rolling(state, zoo, card))
        return [*(PlayCard(card.title) for card in playable), Pass()]

    def answer(self, state: WildLifeState, action: PlayCard | Pass) -> None:
        zoo = state.zoos[self.zoo]
        if isinstance(action, Pass):
            state.then(next_roll(state, zoo))
            return
        card = state.game.edition.cards[action.title]
        spend(state, zoo, card.title)
        if card.effect != "move":
            state.then(self)
        obey(state, zoo, card)

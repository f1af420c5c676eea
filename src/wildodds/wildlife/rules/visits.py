"""When zoos meet under the money rules: deals first, then forced sales, then the fee."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from wildodds.wildlife.edition import AnimalName, Money, SquareName, ZooKey
from wildodds.wildlife.moves import Buy, Offer, Pass
from wildodds.wildlife.rules.meetings import Meeting
from wildodds.wildlife.rules.payments import MayWaive, Purchase, pay, sell
from wildodds.wildlife.zoo import Zoo

if TYPE_CHECKING:
    from wildodds.wildlife.state import WildLifeState


class Haggle(Meeting, frozen=True):
    """A meeting where cash can go either way, with at least one animal."""

    def menu(self, state: WildLifeState) -> list[Offer]:
        mine, theirs = state.zoos[self.zoo], state.zoos[self.other]
        they_want, we_want = mine.carried_for(theirs), theirs.carried_for(mine)
        animals = state.game.edition.animals
        offers = [Offer(they_want, we_want)] if they_want and we_want else []
        offers += [Offer(give, take) for give in they_want for take in we_want]
        for name in mine.carried:
            prices = animals[name].cost, animals[name].value
            offers += [Offer(give=name, take_cash=min(price, theirs.cash)) for price in prices]
        for name in theirs.carried:
            prices = animals[name].cost, animals[name].value
            offers += [Offer(take=name, give_cash=min(price, mine.cash)) for price in prices]
        return offers

    def objection_to_cash(self, state: WildLifeState, offer: Offer) -> str | None:
        if not (offer.give or offer.take):
            return "A deal must include an animal."
        for key, cash in ((self.zoo, offer.give_cash), (self.other, offer.take_cash)):
            if type(cash) is not int or cash < 0:
                return f"Cash must be a whole number of 0 or more, not {cash!r}."
            if cash > state.zoos[key].cash:
                return f"{state.game.edition.zoos[key].name} has only {state.zoos[key].cash:,}."
        return None

    def hand_over_cash(self, state: WildLifeState, offer: Offer) -> None:
        pay(state, self.zoo, self.other, offer.give_cash, "deal")
        pay(state, self.other, self.zoo, offer.take_cash, "deal")


def meet_on_square(state: WildLifeState, key: ZooKey, square: SquareName) -> None:
    """Two pieces on one square may trade, unless a card has taken the newcomer away again."""
    if state.zoos[key].square != square:
        return
    owner = state.game.edition.squares[square].zoo
    # A host whose piece is at home has had its meeting with this visitor already.
    others = [zoo for zoo in state.zoos.values() if zoo.square == square and zoo.key not in (key, owner)]
    state.then(*[Haggle(key, other.key, None) for other in others if not other.retired])


class MayForceSale(Purchase, Struct, frozen=True):
    """The host, `zoo`, must be sold any carried animal whose full value it offers."""

    zoo: ZooKey
    visitor: ZooKey

    def on_sale(self, state: WildLifeState) -> Iterable[AnimalName]:
        return state.zoos[self.visitor].carried

    def price(self, state: WildLifeState, animal: AnimalName) -> Money:
        return state.game.edition.animals[animal].value

    def answer(self, state: WildLifeState, action: Buy | Pass) -> None:
        if isinstance(action, Buy):
            state.then(self)
            sell(
                state, self.visitor, self.zoo, action.animal, self.price(state, action.animal), "forced sale"
            )


def lodging_fee(state: WildLifeState, host: Zoo, guests: Collection[AnimalName]) -> Money:
    """What a visitor owes for the animals they keep; a half-full zoo charges double."""
    half_full = 2 * len(host.housed) >= len(host.animals)
    return state.game.constants.lodging * (2 if half_full else 1) * len(guests)


def charge_lodging(state: WildLifeState, key: ZooKey, host: ZooKey, brought: tuple[AnimalName, ...]) -> None:
    """The fee is due on the animals that were brought in and are still carried."""
    guests = [animal for animal in brought if animal in state.zoos[key].carried]
    state.then(MayWaive(key, host, lodging_fee(state, state.zoos[host], guests), "lodging"))

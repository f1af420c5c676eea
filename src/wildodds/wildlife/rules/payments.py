"""How cash changes hands, and what happens to a zoo that is short of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from wildodds.core.game import Action
from wildodds.wildlife.edition import BANK, AnimalName, Money, ZooKey
from wildodds.wildlife.events import Forgiven, Paid, Sold
from wildodds.wildlife.moves import Buy, LiftToken, Pass, PlayCard, Sell
from wildodds.wildlife.rules.cards import receive, return_to_piles
from wildodds.wildlife.rules.decks import kept_cards, spend
from wildodds.wildlife.rules.tokens import lift_token
from wildodds.wildlife.tasks import Decision

if TYPE_CHECKING:
    from wildodds.wildlife.state import WildLifeState

Reason: TypeAlias = Literal[
    "capture",
    "lap",
    "start bonus",
    "card",
    "deal",
    "forced sale",
    "lodging",
    "token",
    "token sale",
    "token fine",
    "bank sale",
    "token refund",
    "station",
    "dealer sale",
]


def pay(
    state: WildLifeState, payer: ZooKey, payee: ZooKey, amount: Money, reason: Reason, about: str = ""
) -> None:
    """Hand over cash that the payer has. No other rule touches a purse."""
    if not amount:
        return
    if payer != BANK:
        state.zoos[payer].cash -= amount
    if payee != BANK:
        state.zoos[payee].cash += amount
    state.tell(Paid(payer, payee, amount, reason, about))


def sell(
    state: WildLifeState, seller: ZooKey, buyer: ZooKey, animal: AnimalName, price: Money, reason: Reason
) -> None:
    """A carried animal goes one way, and its price the other."""
    state.tell(Sold(seller, buyer, animal, price, reason))
    pay(state, buyer, seller, price, reason, animal)
    if buyer == BANK:
        return_to_piles(state, state.zoos[seller], animal)
    else:
        state.zoos[seller].drop(animal)
        receive(state, state.zoos[buyer], animal, hosting=reason == "forced sale")


class Purchase(Decision):
    """A chance to buy an animal. Nobody may sell things to raise the price."""

    __slots__ = ()

    def on_sale(self, state: WildLifeState) -> Iterable[AnimalName]:
        """The animals to choose from, affordable or not."""
        raise NotImplementedError

    def price(self, state: WildLifeState, animal: AnimalName) -> Money:
        """What one of them costs: unless the rule says otherwise, its capture cost."""
        return state.game.edition.animals[animal].cost

    def otherwise(self) -> Action:
        """The answer that buys nothing."""
        return Pass()

    def options(self, state: WildLifeState) -> list[Action]:
        cash = state.zoos[self.zoo].cash
        affordable = [Buy(animal) for animal in self.on_sale(state) if self.price(state, animal) <= cash]
        return [*affordable, self.otherwise()]


class Debt(Decision, Struct, frozen=True):
    """A compulsory payment."""

    zoo: ZooKey
    payee: ZooKey
    amount: Money
    reason: Reason
    about: str = ""


class MayWaive(Debt, frozen=True):
    """A fee or a fine is due: play a card that lets you off, or pay."""

    def options(self, state: WildLifeState) -> list[Action]:
        cards = kept_cards(state, state.zoos[self.zoo]) if self.amount else []
        return [*(PlayCard(card.title) for card in cards if card.effect == "waive"), Pass()]

    def answer(self, state: WildLifeState, action: PlayCard | Pass) -> None:
        if isinstance(action, PlayCard):
            spend(state, state.zoos[self.zoo], action.title)
        else:
            state.then(RaiseMoney(self.zoo, self.payee, self.amount, self.reason, self.about))


class RaiseMoney(Debt, frozen=True):
    """Sell to the bank, one thing at a time, until the debt can be paid. Then pay it."""

    def shortfall(self, state: WildLifeState) -> Money:
        """How much is still to be found."""
        return max(0, self.amount - state.zoos[self.zoo].cash)

    def proceeds(self, state: WildLifeState) -> dict[Action, Money]:
        """What each possible sale would bring in: tokens their price, and animals half their value."""
        zoo, game = state.zoos[self.zoo], state.game
        return {
            **{LiftToken(square): game.constants.token_price for square in state.tokens_of(zoo)},
            **{Sell(animal): game.edition.animals[animal].half_value for animal in zoo.carried},
        }

    def options(self, state: WildLifeState) -> list[Action]:
        if not (shortfall := self.shortfall(state)):
            return []
        sales = {sale: amount for sale, amount in self.proceeds(state).items() if amount}
        everything_must_go = sum(sales.values()) - min(sales.values(), default=0) < shortfall
        return list(sales)[:1] if everything_must_go else list(sales)

    def answer(self, state: WildLifeState, action: Sell | LiftToken) -> None:
        amount = self.proceeds(state)[action]
        if isinstance(action, Sell):
            sell(state, self.zoo, BANK, action.animal, amount, "bank sale")
        else:
            lift_token(state, action.square)
            pay(state, BANK, self.zoo, amount, "token refund", action.square)
        state.then(self)

    def skip(self, state: WildLifeState) -> None:
        if self.options(state):
            Decision.skip(self, state)
            return
        forgiven = self.shortfall(state)
        pay(state, self.zoo, self.payee, self.amount - forgiven, self.reason, self.about)
        if forgiven:
            state.tell(Forgiven(self.zoo, self.payee, forgiven))

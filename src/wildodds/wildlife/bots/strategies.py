"""Strategies to compare in class. Each is the default bot with a few opinions changed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from wildodds.core.game import Bot
from wildodds.wildlife.bots.default import DefaultBot, default_bot, shared
from wildodds.wildlife.edition import AnimalName, SquareName
from wildodds.wildlife.rules.payments import Purchase
from wildodds.wildlife.rules.visits import MayForceSale
from wildodds.wildlife.zoo import Zoo

if TYPE_CHECKING:
    from wildodds.wildlife.state import WildLifeState


class Thrifty(DefaultBot):
    """Spends money on its own animals and on nothing else."""

    def spare_cash(self, state: WildLifeState, zoo: Zoo) -> float:
        return -1


class Collector(DefaultBot):
    """Buys every animal that it can afford, short of forcing the sale of another zoo's."""

    def wants_animal(self, state: WildLifeState, zoo: Zoo, purchase: Purchase, animal: AnimalName) -> bool:
        return not isinstance(purchase, MayForceSale) or super().wants_animal(state, zoo, purchase, animal)


class Landlord(DefaultBot):
    """Buys every token and the first station that it can afford."""

    def wants_token(self, state: WildLifeState, zoo: Zoo) -> bool:
        return True

    def wants_station(self, state: WildLifeState, zoo: Zoo, station: SquareName) -> bool:
        return True


STRATEGIES: Final[Mapping[str, Bot]] = {
    "default": default_bot,
    "thrifty": shared(Thrifty()),
    "collector": shared(Collector()),
    "landlord": shared(Landlord()),
}

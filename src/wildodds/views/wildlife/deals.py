"""The deal panel: what it shows, and the offer that is put together in it."""

from random import Random

from wildodds.core.game import IllegalAction
from wildodds.core.numbers import BadNumber, read_typed
from wildodds.views.surface import Json
from wildodds.views.wildlife.words import Words, goods
from wildodds.wildlife.edition import Money
from wildodds.wildlife.moves import Offer
from wildodds.wildlife.rules.meetings import Meeting
from wildodds.wildlife.state import WildLifeState
from wildodds.wildlife.zoo import Zoo


def panel(meeting: Meeting, words: Words) -> Json:
    """Both hands, as the side that has the floor sees them."""
    state = words.state
    mine, theirs = state.zoos[meeting.zoo], state.zoos[meeting.other]

    def side(title: str, giver: Zoo, taker: Zoo) -> Json:
        wanted = giver.carried_for(taker)
        return {
            "zoo": giver.key,
            "title": title,
            "cards": sorted(giver.carried, key=lambda animal: animal not in wanted),
            "purse": f"{giver.cash:,}" if words.game.rule_set.has_money else None,
        }

    return {
        "sides": [side("You give", mine, theirs), side("You get", theirs, mine)],
        "picks": picks(_opening(meeting, state)),
        "on_table": meeting.on_table is not None,
        "in_turn": words.has_the_turn(meeting.zoo),
        "may_offer": meeting.offers_left(meeting.zoo) > 0,
        "label": "Swap" if meeting.between_partners(state) else "Offer",
    }


def picks(offer: Offer) -> list[Json]:
    """An offer as the ticked cards and the cash box of each side."""
    sides = (offer.give, offer.give_cash), (offer.take, offer.take_cash)
    return [{"cards": cards, "cash": f"{cash:,}" if cash else ""} for cards, cash in sides]


def offer_from(state: WildLifeState, answer: Json) -> Offer:
    """The way back from `picks`. An offer that the rules would not take is refused in their words."""
    give, take = answer["picks"]
    offer = Offer(give["cards"], take["cards"], _cash(give["cash"]), _cash(take["cash"]))
    if isinstance(state.task, Meeting) and (objection := state.task.objection(state, offer)):
        raise IllegalAction(objection)
    return offer


def read_back(state: WildLifeState, answer: Json) -> Json:
    """The offer in a sentence, as it was read; or why it cannot be made as it stands."""
    try:
        offer = offer_from(state, answer)
    except (BadNumber, IllegalAction) as objection:
        return {"text": str(objection), "allowed": False}
    give, take = goods(offer.give, offer.give_cash), goods(offer.take, offer.take_cash)
    return {"text": f"You give {give}. You get {take}.", "allowed": True}


def _cash(typed: str) -> Money:
    return int(read_typed(typed, "money", least=0).value) if typed.strip() else 0


def _opening(meeting: Meeting, state: WildLifeState) -> Offer:
    """What is ticked when the panel opens."""
    if theirs := meeting.on_table:
        return Offer(theirs.take, theirs.give, theirs.take_cash, theirs.give_cash)
    partners = meeting.between_partners(state)
    if state.game.rule_set.has_money and not partners:
        # A price is hard to think of, so the panel starts from what the default bot would offer.
        advice = state.game.bots["default"](state, Random(0))
        return advice if isinstance(advice, Offer) else Offer()
    zoo, other = state.zoos[meeting.zoo], state.zoos[meeting.other]
    obvious = Offer(zoo.carried_for(other), other.carried_for(zoo))
    tried, a_present = (meeting.zoo, obvious) in meeting.offers, not (obvious.take or partners)
    return Offer() if tried or a_present else obvious

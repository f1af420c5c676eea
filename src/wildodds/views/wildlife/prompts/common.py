"""The questions of set-up, of the children's rules and of any meeting."""

from dataclasses import replace
from functools import singledispatch
from typing import Any

from wildodds.core.game import Action
from wildodds.views.presenter import Button, Prompt
from wildodds.views.surface import Json
from wildodds.views.wildlife import deals
from wildodds.views.wildlife.words import Words, count
from wildodds.wildlife import moves as m
from wildodds.wildlife.edition import AnimalName, ZooKey
from wildodds.wildlife.rules import children, setup
from wildodds.wildlife.rules.meetings import Meeting
from wildodds.wildlife.rules.travel import path_of
from wildodds.wildlife.tasks import Throw

ROLL = Button("Roll", None, "dice", primary=True)


@singledispatch
def ask(task: Any, words: Words) -> Prompt:
    """The prompt for what the game is waiting for."""
    raise TypeError(f"{task!r} cannot be shown on screen.")


def asking(zoo: ZooKey, words: Words, text: str, *buttons: Button, panel: Json | None = None) -> Prompt:
    """A question that begins with the name of whoever is asked.

    Out of turn there is no main button, which Enter would press for a player who has not looked yet.
    """
    if not words.has_the_turn(zoo):
        buttons = tuple(replace(button, primary=False) for button in buttons)
    return Prompt(f"{words.who(zoo)}, {text}", buttons, f"zoo:{zoo}", panel)


def no_thanks(label: str = "No", move: Action = m.Pass()) -> Button:  # noqa: B008
    """The button that turns something down."""
    return Button(label, move, "no")


def animal_button(animal: AnimalName, move: Action, detail: str = "") -> Button:
    """A button with an animal's picture."""
    return Button(animal, move, f"animal:{animal}", detail, points_at=animal)


def lift_button(zoo: ZooKey, lift: m.LiftToken, detail: str) -> Button:
    """A button for one of a zoo's tokens on the board."""
    return Button(f"Token on {lift.square}", lift, f"token:{zoo}", detail, points_at=lift.square)


@ask.register
def _roll(task: Throw, words: Words) -> Prompt:
    return asking(task.zoo, words, "it is your turn.", ROLL)


@ask.register
def _roll_off(task: setup.RollOff, words: Words) -> Prompt:
    name = words.names[task.seat(words.state)]
    return Prompt(f"{name}, roll! The highest picks a zoo first.", [ROLL], "symbol:zoo")


@ask.register
def _which_zoo(task: setup.WhichZoo, words: Words) -> Prompt:
    left = [action.zoo for action in task.options(words.state) if isinstance(action, m.ChooseZoo)]
    stops = words.game.route.zoo_squares
    buttons = [Button(words.zoo(key), m.ChooseZoo(key), f"zoo:{key}", points_at=stops[key]) for key in left]
    opening = "" if words.state.zoos else "you rolled the highest, so "
    return Prompt(f"{words.names[task.chooser]}, {opening}pick a zoo.", buttons, "symbol:zoo")


@ask.register
def _roll_again(task: children.MayRollAgain, words: Words) -> Prompt:
    again = Button("Roll again", m.RollAgain(), "dice", primary=True)
    return asking(task.zoo, words, "you may roll again!", no_thanks("Stay here"), again)


@ask.register
def _visit_panda(task: children.MayVisitPanda, words: Words) -> Prompt:
    panda, onward = str(words.game.route.panda), path_of(words.state, task.zoo, task.pips)[-1]
    there = words.state.in_pile(panda)
    return asking(
        task.zoo,
        words,
        "which way?",
        Button(onward, m.Pass(), words.square_icon(onward), "On the red line", not there, onward),
        Button(panda, m.VisitPanda(), f"animal:{panda}", "" if there else "Its card is gone", there, panda),
    )


@ask.register
def _lay_token(task: children.MayLayToken, words: Words) -> Prompt:
    lay = Button("Lay a token", m.LayToken(), f"token:{task.zoo}", primary=True)
    return asking(task.zoo, words, "this animal has gone. Lay a token here?", no_thanks(), lay)


@ask.register
def _pay_for_token(task: children.PayForToken, words: Words) -> Prompt:
    options, exile = task.options(words.state), words.game.route.exile
    if gifts := [animal_button(give.animal, give) for give in options if isinstance(give, m.Give)]:
        return asking(task.zoo, words, f"which animal do you give to {words.who(task.owner)}?", *gifts)
    lifts = [lift_button(task.zoo, lift, "Take it back") for lift in options if isinstance(lift, m.LiftToken)]
    miss = f"Miss {count(words.game.constants.exile_turns, 'turn')}"
    jump = Button(f"Go to {exile}", m.GoToMauritius(), "symbol:dodo", miss, points_at=exile)
    return asking(task.zoo, words, f"take back one of your tokens, or go to {exile}.", *lifts, jump)


@ask.register
def _meeting(task: Meeting, words: Words) -> Prompt:
    other, panel = words.who(task.other), deals.panel(task, words)
    left = f"{count(task.offers_left(task.zoo), 'offer')} left"
    if task.on_table:
        # An offer has no main answer, since the other player's Enter has just sent it.
        replies = no_thanks("Refuse", m.Refuse()), Button("Accept", m.Accept(), "yes")
        panel["countering"] = asking(task.zoo, words, f"what do you offer {other} instead? ({left})").text
        return asking(task.zoo, words, f"do you take this offer from {other}?", *replies, panel=panel)
    deal = "deal" if words.game.rule_set.has_money else "swap"
    text = f"{deal} with {other}? Pick the cards ({left})."
    return asking(task.zoo, words, text, no_thanks("Done" if task.offers else f"No {deal}"), panel=panel)

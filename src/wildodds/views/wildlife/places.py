"""The end of a game: who won, the places, and why zoos with equal scores have them."""

from itertools import combinations

from wildodds.views.presenter import Button, Prompt
from wildodds.views.wildlife.words import Words, ordinal
from wildodds.wildlife.moves import PlayOn
from wildodds.wildlife.zoo import Zoo


def ending(words: Words) -> Prompt:
    """The places, and the chance to play on for the next."""
    state, places = words.state, words.state.places()
    level = [
        (one, other)
        for one, other in combinations(state.zoos.values(), 2)
        if len(one.housed) == len(other.housed)
    ]
    notes, parted = set(), set()
    for one, other in level:
        if places[one.key] == places[other.key]:
            notes.add("Zoos that are level share a place.")
        elif one.key in state.filled:
            notes.add("Of the full zoos, the one that filled first is ahead.")
        else:
            notes.add("With as many at home, the zoo with more on the way is ahead.")
            parted |= {one.key, other.key}
    lines = [
        {
            "place": ordinal(place),
            "first": place == 1,
            "zoo": key,
            "player": words.player(key),
            "score": _score(state.zoos[key], words, key in parted),
        }
        for key, place in places.items()
    ]
    text = f"{words.player(state.filled[0])} wins!"
    if len(state.filled) > 1:
        text += f" {words.who(state.filled[-1])} is {ordinal(len(state.filled))}."
    buttons = []
    if state.can_play_on:
        buttons.append(Button("Play on", PlayOn(), "forward", f"For {ordinal(len(state.filled) + 1)} place"))
    return Prompt(text, buttons, "symbol:trophy", {"places": lines, "notes": sorted(notes)})


def _score(zoo: Zoo, words: Words, with_tie_break: bool) -> str:
    score = f"{words.zoo(zoo.key)}: {len(zoo.housed)} of {len(zoo.animals)}"
    return f"{score}, {len(zoo.carried_for(zoo))} on the way" if with_tie_break else score

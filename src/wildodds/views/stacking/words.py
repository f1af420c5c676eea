"""What the table says about Animal Upon Animal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from wildodds.core.checks import listed
from wildodds.core.game import Action, Event
from wildodds.stacking import events
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.moves import Give, Stack, Stand, Take, Tremor, Vote
from wildodds.views.presenter import Tip

FACES = {
    "one dot": ("one dot", "Stack one animal."),
    "two dots": ("two dots", "Stack two animals, one after the other."),
    "crocodile": ("the crocodile", "Stand an animal on the table, at either end of the crocodile."),
    "hand": ("the hand", "Give an animal to another player, who must stack it."),
    "question mark": ("the question mark", "The others choose which animal you stack."),
}
"""What to call each face of the die, and what it asks for."""


def sentences(happened: Sequence[Event], names: Sequence[str]) -> list[str]:
    """The lines for one move. All that follows a fall is one line, so that it says who took the penalty."""
    lines = []
    for together, group in groupby(happened, key=is_clearing):
        parts = [part for event in group if (part := sentence(event, names))]
        lines += [" ".join(parts)] if together else parts
    return lines


def is_clearing(event: Event) -> bool:
    """Whether this is part of clearing up after a fall."""
    return isinstance(event, events.Took | events.Boxed) or (
        isinstance(event, events.Fell) and event.seat is None
    )


def sentence(event: Event, names: Sequence[str]) -> str:
    """An event in words; nothing for one that needs none."""
    match event:
        case events.Dealt(seat, animal):
            return f"{names[seat]} is dealt a spare {animal}."
        case events.Rolled(seat, face):
            return f"{names[seat]} rolls {FACES[face][0]}."
        case events.Gave(seat, animal, to):
            return f"{names[seat]} gives the {animal} to {names[to]}."
        case events.Voted(seat, animal):
            return f"{names[seat]} votes for the {animal}."
        case events.Chosen(seat, animal, tie):
            return (
                f"{'A tie, so the first vote counts. ' if tie else ''}{names[seat]} must stack the {animal}."
            )
        case events.Stacked(seat, aim, error):
            return f"{names[seat]} stacks the {aim.animal}{slip(error)}."
        case events.Stood(seat, animal, side):
            return f"{names[seat]} stands the {animal} on the {side}."
        case events.Fell(None, animals):
            return f"Down by {'itself' if len(animals) == 1 else 'themselves'}: {herd(animals)}."
        case events.Fell(collapse=True):
            return "Crash! The whole pile comes down."
        case events.Fell(_, animals):
            return f"Oops! Down {'comes' if len(animals) == 1 else 'come'} {herd(animals)}."
        case events.Took(seat, animals):
            return f"{names[seat]} takes {herd(animals)}."
        case events.Boxed(animals):
            return f"Into the box: {herd(animals)}."
        case events.Won(seat):
            return f"{names[seat]} has no animals left."
        case events.Scored(score):
            return f"The score is {score}."
    return ""


def herd(animals: Iterable[str]) -> str:
    """Some animals by name.

    >>> herd(["sheep", "snake", "sheep", "monkey", "monkey"])
    '2 sheep, the snake and 2 monkeys'
    """
    counts = Counter(animals)
    if len(counts) > 4:
        return f"{counts.total()} animals"
    return listed(f"the {kind}" if n == 1 else f"{n} {_plural(kind)}" for kind, n in counts.items())


def _plural(kind: str) -> str:
    return kind if kind.endswith(("sheep", "fish", "s")) else f"{kind}s"


def slip(error: Tremor) -> str:
    """How the hand missed its aim.

    >>> slip(Tremor(-0.4, 3))
    ', slipping 4 mm left and 3° anticlockwise'
    """
    across = f"{abs(error.x) * 10:g} mm {'left' if error.x < 0 else 'right'}"
    turn = f"{abs(error.angle)}° {'clockwise' if error.angle < 0 else 'anticlockwise'}"
    slips = [words for words, amount in ((across, error.x), (turn, error.angle)) if amount]
    return f", slipping {listed(slips)}" if slips else ""


def advice(action: Action | None, names: Sequence[str]) -> str:
    """A move, put as a hint."""
    match action:
        case Stack(animal) | Stand(animal):
            return f"Try the {animal} here."
        case Give(animal, to):
            return f"Try giving the {animal} to {names[to]}."
        case Vote(animal):
            return f"Try voting for the {animal}."
        case Take(animals):
            return f"Try taking {herd(animals)}."
    return "Roll the die."


def tips(game: AnimalUponAnimal) -> list[Tip]:
    """The rules of this game, and how to hold an animal."""
    handling = [
        Tip(
            f"animal:{game.kinds[0]}",
            "Carry an animal above the pile, and lower it. Or tap it, aim, and press Let go.",
        ),
        Tip("keys", "Keys: left and right move it, up and down turn it, F flips it, Enter lets go."),
    ]
    if any(game.tremors):
        handling.append(
            Tip("risk", "Hands tremble, so it may land a little off. Risk shows the chance of a fall.")
        )
    if game.rules == "solo":
        return [Tip("cup", "Stack as many animals as you can. The first fall ends the game."), *handling]
    rules = [
        Tip("cup", "Be the first with no animals left."),
        *(Tip(f"face:{face}", FACES[face][1]) for face in game.die.faces),
        Tip("box", f"If animals fall, you take up to {game.penalty} of them. The rest go in the box."),
    ]
    if game.rules == "expert":
        rules.append(Tip("face:one dot", "With one animal left, stack it without rolling."))
    return [*rules, *handling]

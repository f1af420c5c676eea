"""What things are called on screen."""

from collections.abc import Iterable, Sequence

from wildodds.core.checks import listed
from wildodds.wildlife.edition import BANK, AnimalName, CardTitle, Money, Square, SquareName, ZooKey
from wildodds.wildlife.state import WildLifeState

PICTURE_OF_KIND = {"ship": "ship", "harbour": "lighthouse", "dealer": "dealer", "start": "start"}


class Words:
    """The names at one table."""

    def __init__(self, state: WildLifeState, names: Sequence[str]) -> None:
        self.state = state
        self.game = state.game
        self.edition = state.game.edition
        self.names = names

    def player(self, zoo: ZooKey) -> str:
        """The name of a zoo's owner."""
        return self.names[self.state.zoos[zoo].seat]

    def who(self, zoo: ZooKey) -> str:
        """The same, with the zoo too when a player has two."""
        if zoo == BANK:
            return "the bank"
        return f"{self.player(zoo)} ({self.zoo(zoo)})" if self.game.players == 2 else self.player(zoo)

    def has_the_turn(self, zoo: ZooKey) -> bool:
        """Whether it is the go of this zoo's owner."""
        return self.player(zoo) == self.player(self.state.current or zoo)

    def zoo(self, zoo: ZooKey) -> str:
        """What is written over a zoo's gate."""
        return self.edition.zoos[zoo].name

    def place(self, square: SquareName) -> str:
        """A square in a sentence: "Iceland", but "the Polar bear"."""
        return f"the {square}" if self.edition.squares[square].kind in ("animal", "zoo") else square

    def effect(self, title: CardTitle) -> str:
        """What a card does, for someone who has it in hand already."""
        return self.edition.cards[title].instruction.split(". ")[-1]

    def square_icon(self, square: SquareName) -> str:
        """The picture on a square."""
        facts = self.edition.squares[square]
        if facts.kind == "animal":
            return f"animal:{square}"
        if facts.zoo:
            return f"zoo:{facts.zoo}"
        return symbol(facts) or "forward"


def symbol(square: Square) -> str:
    """The picture on a square that is neither an animal nor a zoo. A dot has none."""
    name = "dodo" if square.exile else PICTURE_OF_KIND.get(square.kind)
    return f"symbol:{name}" if name else ""


def goods(animals: Iterable[AnimalName], cash: Money = 0) -> str:
    """One side of a deal.

    >>> goods(["Lion", "Zebra"], 1500)
    'the Lion, the Zebra and 1,500'
    """
    return listed([*(f"the {animal}" for animal in animals), *([f"{cash:,}"] if cash else [])]) or "nothing"


def count(number: int, thing: str) -> str:
    """A number of things.

    >>> count(1, "turn"), count(2, "turn")
    ('1 turn', '2 turns')
    """
    return f"{number} {thing}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    """One of the four places."""
    return ("1st", "2nd", "3rd", "4th")[place - 1]

"""Questions that need only dice."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, Final

import numpy as np

from wildodds.core.checks import listed
from wildodds.core.dice import Die, Face
from wildodds.experiments.question import Block, Codes, Question, QuickQuestion, Scene, counted, throw
from wildodds.probability.devices import dice
from wildodds.probability.distributions import Distribution
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.wildlife.game import WildLife

# Each die's favourite face, and how many times as often it comes as another. Runs that have been
# handed in name these letters, so they must never change.
MYSTERY_DICE: Final = {
    "A": (3, 2), "B": (2, 1.5), "C": (1, 1), "D": (5, 1.25),
    "E": (6, 2), "F": (1, 1.5), "G": (1, 1), "H": (4, 1.25),
    "I": (4, 2), "J": (5, 1.5), "K": (1, 1), "L": (1, 1.25),
}  # fmt: skip


def dice_on_the_table(these: Sequence[Die]) -> Scene:
    """Dice waiting to be thrown."""
    return {"kind": "dice", "sides": list(these[0].faces), "throws": [[die.faces[0] for die in these]]}


def thrown(throws: Iterable[Sequence[Face]], says: str) -> Scene:
    """Throws made one after another, the last being the one that counts."""
    return {"throws": [list(faces) for faces in throws], "says": says}


def about(these: Sequence[Die]) -> str:
    """What is taken for granted about these dice."""
    if all(die == Die() for die in these):
        return "Every face is as likely as another, and no roll affects the next."
    return "The dice are loaded as they are in the game, and no roll affects the next."


def so_many(game: WildLife, number: int) -> tuple[Die, ...]:
    """The game's own dice, with more of the same if it has too few."""
    return (game.agreed_dice * number)[:number]


def with_dice(question: Question, game: WildLife) -> WildLife:
    """The game with one die or two, as the question's setting says."""
    number = question._ask("dice", "Dice", {1: "1", 2: "2"}, game.dice)
    return game if number == game.dice else game.replace(dice=so_many(game, number))


class Throws:
    """The same dice thrown many times."""

    def __init__(self, these: Sequence[Die], rng: np.random.Generator, size: int) -> None:
        self.pips: list[Codes] = [_pips(die, throw(die, rng, size)) for die in these]
        self.totals: Codes = sum(self.pips[1:], self.pips[0])

    def __getitem__(self, number: int) -> list[int]:
        return [int(pips[number]) for pips in self.pips]


def _pips(die: Die, places: Codes) -> Codes:
    return places + 1 if die.faces == (1, 2, 3, 4, 5, 6) else np.array(die.faces, np.int32).take(places)


class Total(QuickQuestion):
    """The sum of the dice."""

    key, title, label = "total", "The total of the dice", "total"
    _picks_event = ("total",)

    def _set_up(self, game: WildLife) -> None:
        number = self._ask("dice", "Dice", {1: "1", 2: "2", 3: "3"}, 2)
        self._dice = so_many(game, number)
        self.outcomes = sorted(self._distribution())
        middle = self.outcomes[(len(self.outcomes) - 1) // 2]
        self.event = self._ask("total", "Total", {total: str(total) for total in self.outcomes}, middle)
        self.text = f"Roll {counted(number, 'die', 'dice')}. How likely is a total of {self.event}?"
        self.assumes = about(self._dice)

    def _distribution(self) -> Distribution:
        return dice(self._dice).total

    def _props(self) -> Scene:
        return dice_on_the_table(self._dice)

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        throws = Throws(self._dice, rng, size)
        least = self.outcomes[0]
        return Block(
            range(least, self.outcomes[-1] + 1),
            throws.totals - least,
            lambda i: thrown([throws[i]], f"A total of {throws.totals[i]}."),
        )


class FiveAndSix(QuickQuestion):
    """A 5 and a 6 can come two ways, and two 6s only one."""

    key, title, label = "five_and_six", "5 and 6, or 6 and 6?", "roll"
    outcomes = ("5 and 6", "6 and 6", "other")
    _chart_leaves_out = ("other",)
    _picks_event = ("pair",)

    def _set_up(self, game: WildLife) -> None:
        self._dice = so_many(game, 2)
        self.event = self._ask("pair", "Pair", {pair: pair for pair in self.outcomes[:2]}, "5 and 6")
        self.text = "Roll 2 dice. How likely are " + (
            "two 6s?" if self.event == "6 and 6" else "a 5 and a 6?"
        )
        self.assumes = f"{about(self._dice)} Either die may show the 5."

    @staticmethod
    def _code(first: Any, second: Any) -> Any:
        low, high = np.minimum(first, second), np.maximum(first, second)
        return np.where((high == 6) & (low >= 5), low - 5, 2)

    def _distribution(self) -> Distribution:
        return dice(self._dice).map(lambda roll: self.outcomes[self._code(*roll)], self.label)

    def _props(self) -> Scene:
        return dice_on_the_table(self._dice)

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        throws = Throws(self._dice, rng, size)
        return Block(
            self.outcomes, self._code(*throws.pips), lambda i: thrown([throws[i]], f"{listed(throws[i])}.")
        )


class AfterAStreak(QuickQuestion):
    """A die is never due. The streaks are really rolled, and thrown away if they break."""

    key, title, label = "streak", "The roll after a streak", "next roll"
    event = 6

    def _set_up(self, game: WildLife) -> None:
        self._die = game.agreed_dice[0]
        self._length = self._ask("streak", "Streak", {n: str(n) for n in (1, 3, 5, 10)}, 5)
        self.outcomes = sorted(self._die.faces)
        self.text = f"After {counted(self._length, 'roll')} with no 6, how likely is a 6 next?"
        self.assumes = about([self._die])

    @classmethod
    def _suits(cls, game: WildLife) -> bool:
        # With too many 6s, a streak without one would take for ever to come.
        return 0 < game.agreed_dice[0].chances().get(6, 0) <= Fraction(1, 2)

    def _distribution(self) -> Distribution:
        return Distribution(self._die, self.label)

    def _props(self) -> Scene:
        return dice_on_the_table([self._die])

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        faces = self._die.faces
        rows = throw(self._die, rng, (self._length + 1, size))
        rows = rows[:, (rows[:-1] != faces.index(6)).all(axis=0)]
        return Block(
            faces,
            rows[-1],
            lambda i: thrown([[faces[n]] for n in rows[:, i]], f"The next roll is a {faces[rows[-1, i]]}."),
        )


class OneThrow(QuickQuestion):
    """One throw of one die."""

    _die: Die

    def _distribution(self) -> Distribution:
        return Distribution(self._die, self.label)

    def _props(self) -> Scene:
        return {"kind": "dice", "sides": list(self.outcomes), "throws": [[self.outcomes[0]]]}

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        faces, codes = self._die.faces, throw(self._die, rng, size)
        return Block(faces, codes, lambda i: thrown([[faces[codes[i]]]], f"The die shows {faces[codes[i]]}."))


class SymbolDie(OneThrow):
    """Five symbols on six sides."""

    key, title, label = "symbol", "The symbol die", "symbol"
    _picks_event = ("symbol",)

    def _set_up(self, game: AnimalUponAnimal) -> None:
        self._die = game.die
        self.outcomes = game.die.faces
        self.event = self._ask("symbol", "Symbol", {face: face for face in self.outcomes}, self.outcomes[0])
        self.text = f"Roll the symbol die. How likely is “{self.event}”?"
        self.assumes = (
            f"The die is the game's own, with {counted(len(self.outcomes), 'symbol')} on its sides."
        )


class MysteryDie(OneThrow):
    """A die that may be loaded. Each letter is the same die for everyone, so a class can pool its rolls."""

    key, title, label = "mystery", "The mystery die", "face"
    outcomes = Die().faces
    _only_watches = ("face",)

    def _set_up(self, _game: object) -> None:
        options: dict[Any, str] = {letter: letter for letter in MYSTERY_DICE}
        if isinstance(own := self._given.get("die", self._kept.get("die")), Die):
            if not set(own.faces) <= set(self.outcomes):
                raise ValueError(
                    f"A mystery die has faces from 1 to 6, such as Die([1, 2, 3, 4, 6, 6]), not {own}."
                )
            options = {own: "X"}
        choice = self._ask("die", "Die", options, "A")
        self._die = choice if isinstance(choice, Die) else mystery_die(choice)
        self.event = self._ask("face", "Watch", {face: f"{face}s" for face in self.outcomes}, 6)
        self.text = f"Is mystery die {options[choice]} fair? If not, which face does it favour?"
        self.assumes = "No roll affects the next."

    @property
    def favoured(self) -> list[Face]:
        """The secret: the faces that come most often, or none if the die is fair."""
        chances = self._die.chances()
        return (
            [] if self._die == Die() else [f for f in sorted(chances) if chances[f] == max(chances.values())]
        )


def mystery_die(letter: str) -> Die:
    """The die with this letter."""
    favoured, weight = MYSTERY_DICE[letter]
    return Die({face: weight if face == favoured else 1 for face in range(1, 7)})

"""Questions that need only Wild Life's dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Final

import numpy as np

from wildodds.core.checks import listed
from wildodds.core.dice import Die
from wildodds.experiments.models import Block, QuickModel, Scene
from wildodds.experiments.question import Question, Request, Setting, counted
from wildodds.experiments.throws import Faces, Throw, throw, waiting_dice
from wildodds.probability.distributions import Distribution
from wildodds.wildlife.game import WildLife

PAIRS: Final = {(5, 6): "5 and 6", (6, 6): "6 and 6"}


def total(game: WildLife, request: Request) -> Question:
    """The sum of the dice."""
    number = request.setting("dice", "Dice", (1, 2, 3), 2)
    model = Throw(so_many(game, number.value), says=lambda faces: f"A total of {sum(faces)}.")
    totals = sorted(set(map(sum, model.outcomes)))
    wanted = request.setting("total", "Total", totals, totals[(len(totals) - 1) // 2], "event")
    return Question(
        "total",
        f"Roll {counted(number.value, 'die', 'dice')}. How likely is a total of {wanted.value}?",
        model=model,
        measure=sum,
        event=wanted.value,
        title="The total of the dice",
        label="total",
        assumes=about(model.dice),
        choices=(number, wanted),
        outcomes=totals,
    )


def five_and_six(game: WildLife, request: Request) -> Question:
    """A 5 and a 6 can come two ways, and two 6s only one."""
    model = Throw(so_many(game, 2), says=lambda faces: f"{listed(faces)}.")
    pair = request.setting("pair", "Pair", PAIRS.values(), "5 and 6", "event")
    return Question(
        "five_and_six",
        f"Roll 2 dice. How likely are {'two 6s' if pair.value == '6 and 6' else 'a 5 and a 6'}?",
        model=model,
        measure=which_pair,
        event=pair.value,
        title="5 and 6, or 6 and 6?",
        label="roll",
        assumes=f"{about(model.dice)} Either die may show the 5.",
        choices=(pair,),
        outcomes=(*PAIRS.values(), "other"),
        off_chart=("other",),
    )


def which_pair(faces: Faces) -> str:
    """The pair that two dice show, in either order."""
    return PAIRS.get((min(faces), max(faces)), "other")


def streak(game: WildLife, request: Request) -> Question | None:
    """A die is never due."""
    die = game.agreed_dice[0]
    # With too many 6s, a streak without one would take for ever to come.
    if not 0 < die.chances().get(6, 0) <= Fraction(1, 2):
        return None
    length = request.setting("streak", "Streak", (1, 3, 5, 10), 5)
    return Question(
        "streak",
        f"After {counted(length.value, 'roll')} with no 6, how likely is a 6 next?",
        model=RollAfterAStreak(die, length.value),
        event=6,
        title="The roll after a streak",
        label="next roll",
        assumes=about([die]),
        choices=(length,),
        outcomes=sorted(die.faces),
    )


@dataclass(frozen=True)
class RollAfterAStreak(QuickModel):
    """The streaks with no 6 are really rolled, and thrown away if they break."""

    die: Die
    length: int

    @property
    def distribution(self) -> Distribution:
        return Distribution(self.die, "next roll")

    def props(self) -> Scene:
        return waiting_dice([self.die.faces])

    def block(self, rng: np.random.Generator, size: int) -> Block:
        faces = self.die.faces
        rows = throw(self.die, rng, (self.length + 1, size))
        rows = rows[:, (rows[:-1] != faces.index(6)).all(axis=0)]

        def scene(i: int) -> Scene:
            says = f"The next roll is a {faces[rows[-1, i]]}."
            return {"throws": [[faces[n]] for n in rows[:, i]], "says": says}

        return Block(faces, rows[-1], scene)


def about(dice: Sequence[Die]) -> str:
    """What is taken for granted about these dice."""
    if all(die == Die() for die in dice):
        return "Every face is as likely as another, and no roll affects the next."
    return "The dice are loaded as they are in the game, and no roll affects the next."


def so_many(game: WildLife, number: int) -> tuple[Die, ...]:
    """The game's own dice, with more of the same if it has too few."""
    return (game.agreed_dice * number)[:number]


def dice_setting(game: WildLife, request: Request) -> Setting:
    """Whether the game is played with one die or two."""
    return request.setting("dice", "Dice", (1, 2), game.dice)


def played_with(game: WildLife, dice: Setting, rules: Setting | None = None) -> WildLife:
    """The game with so many dice, under these rules."""
    game = game.replace(rules=rules.value) if rules and rules.value != game.rules else game
    return game if dice.value == game.dice else game.replace(dice=so_many(game, dice.value))

"""A die that may be loaded. Each letter is the same die for everyone, so a class can pool its rolls."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Final

from wildodds.core.checks import listed
from wildodds.core.dice import Die
from wildodds.experiments.question import Question, Request, Secret
from wildodds.experiments.throws import Throw, the_face
from wildodds.probability.fairness import fairness
from wildodds.probability.wording import chance_text, percent

FACES: Final = Die().faces
FAIR: Final = "fair"
FEWEST_ROLLS: Final = 12

# Each die's favourite face, and how many times as often it comes as another. Runs that have been
# handed in name these letters, so they must never change.
FAVOURITES: Final = {
    "A": (3, 2), "B": (2, 1.5), "C": (1, 1), "D": (5, 1.25),
    "E": (6, 2), "F": (1, 1.5), "G": (1, 1), "H": (4, 1.25),
    "I": (4, 2), "J": (5, 1.5), "K": (1, 1), "L": (1, 1.25),
}  # fmt: skip


def mystery(_game: object, request: Request) -> Question:
    """Is this die fair? It is one of the lettered dice, or the teacher's own."""
    own = request.wanted("die")
    if isinstance(own, Die) and not set(own.faces) <= set(FACES):
        raise ValueError(f"A mystery die has faces from 1 to 6, such as Die([1, 2, 3, 4, 6, 6]), not {own}.")
    which = request.setting("die", "Die", {own: "X"} if isinstance(own, Die) else list(FAVOURITES), "A")
    watched = request.setting("face", "Watch", {face: f"{face}s" for face in FACES}, 6, "view")
    die = own if isinstance(own, Die) else lettered_die(which.value)
    return Question(
        "mystery",
        f"Is mystery die {which.words} fair? If not, which face does it favour?",
        model=Throw((die,), sides=FACES),
        measure=the_face,
        event=watched.value,
        title="The mystery die",
        label="face",
        assumes="No roll affects the next.",
        choices=(which, watched),
        outcomes=FACES,
        secret=secret_of(die),
    )


def lettered_die(letter: str) -> Die:
    """The die with this letter."""
    favourite, weight = FAVOURITES[letter]
    return Die({face: weight if face == favourite else 1 for face in FACES})


def secret_of(die: Die) -> Secret:
    """Whether the die is fair, or else which faces come most often."""
    guesses: dict[Any, str] = {FAIR: "It is fair", **{face: f"It favours {face}" for face in FACES}}
    most = max(die.chances().values())
    right: tuple[Any, ...] = tuple(face for face in FACES if die.chances().get(face) == most)
    if die == Die():
        right, truth, detail = (FAIR,), guesses[FAIR], "Every face has a chance of 1/6."
    else:
        truth = f"It favours {listed(right)}"
        detail = f"The chance of a {right[0]} is {chance_text(most)} ({percent(most, 1)}), not 1/6 (16.7%)."
    return Secret(guesses, right, truth, detail, evidence, FEWEST_ROLLS, if_fair=Fraction(1, 6))


def evidence(counts: Mapping[Any, int]) -> str:
    """What the rolls so far say about a die. It may be asked after every roll."""
    return fairness(counts).verdict if sum(counts.values()) >= FEWEST_ROLLS else ""

"""Dice as a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import TypeAlias

import numpy as np

from wildodds.core.dice import Die, Face
from wildodds.experiments.models import Block, Codes, QuickModel, Scene, pick
from wildodds.probability.distributions import Distribution

Faces: TypeAlias = tuple[Face, ...]


def the_face(faces: Faces) -> Face:
    """What one die shows."""
    (face,) = faces
    return face


def die_shows(faces: Faces) -> str:
    """One die's throw in a sentence."""
    return f"The die shows {the_face(faces)}."


@dataclass(frozen=True)
class Throw(QuickModel):
    """Dice thrown together. An outcome has a face for each die."""

    dice: tuple[Die, ...]
    says: Callable[[Faces], str] = die_shows
    sides: Sequence[Face] = ()
    """What the dice seem to have on them, if their real faces are a secret."""

    @cached_property
    def outcomes(self) -> list[Faces]:
        """Every way that the dice can land."""
        return list(product(*(die.faces for die in self.dice)))

    @cached_property
    def distribution(self) -> Distribution:
        chances = product(*(die.chances().values() for die in self.dice))
        return Distribution(dict(zip(self.outcomes, map(prod, chances), strict=True)))

    def props(self) -> Scene:
        return waiting_dice([self.sides or die.faces for die in self.dice])

    def block(self, rng: np.random.Generator, size: int) -> Block:
        first, *others = self.dice
        codes = throw(first, rng, size)
        for die in others:
            codes = codes.astype(np.intp) * len(die.faces) + throw(die, rng, size)

        def scene(i: int) -> Scene:
            faces = self.outcomes[codes[i]]
            return {"throws": [list(faces)], "says": self.says(faces)}

        return Block(self.outcomes, codes, scene)


def waiting_dice(sides: Sequence[Sequence[Face]]) -> Scene:
    """Dice with these sides, not yet thrown."""
    return {"kind": "dice", "sides": list(sides[0]), "throws": [[own[0] for own in sides]]}


def throw(die: Die, rng: np.random.Generator, shape: int | tuple[int, ...]) -> Codes:
    """Many throws of a die, each as the place of its face in `die.faces`."""
    return pick(list(die.chances().values()), rng, shape)

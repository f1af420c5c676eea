"""What is in the box: the crocodile, the kinds of animal, and the die."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, Final

from wildodds.core.checks import listed, one_of, real_number
from wildodds.core.dice import Die
from wildodds.stacking.animals import CROCODILE, animal, kinds, symbol_die
from wildodds.stacking.physics.shape import Shape
from wildodds.stacking.rules import SYMBOLS

VERSION: Final = 1
MOST_KINDS: Final = 10
ANIMAL_SIZES: Final = (1, 15)
CROCODILE_SIZES: Final = (3, 40)
MOST_MASS_RATIO: Final = 100
"""Past this, the solver is slow and a heavy piece squeezes a light one out."""


@dataclass(frozen=True, repr=False)
class Edition:
    """The pieces that a game is played with. Each shape has its origin moved to its centre of mass.

    >>> Edition.from_data(boxed_edition().to_data()) == boxed_edition()
    True
    """

    crocodile: Shape
    animals: tuple[Shape, ...]
    """One shape for each kind; the box holds four of each."""
    die: Die

    def __post_init__(self) -> None:
        _check_number_of_kinds(len(self.animals))
        if not (isinstance(self.crocodile, Shape) and self.crocodile.name == CROCODILE):
            raise ValueError(f"The crocodile must be a Shape with name='crocodile', not {self.crocodile!r}.")
        if not (isinstance(self.die, Die) and set(self.die.faces) <= set(SYMBOLS)):
            faces = listed(map(repr, SYMBOLS))
            raise ValueError(f"die must be a Die with faces among {faces}, not {self.die!r}.")
        vars(self).update(
            crocodile=_ready(self.crocodile, CROCODILE_SIZES),
            animals=tuple(_ready(shape, ANIMAL_SIZES) for shape in self.animals),
        )
        names = [CROCODILE, *(shape.name for shape in self.animals)]
        if twins := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"Two animals are called {twins[0]!r}. Give each Shape its own name=.")
        light, *_, heavy = sorted((self.crocodile, *self.animals), key=lambda shape: shape.mass)
        if heavy.mass > MOST_MASS_RATIO * light.mass:
            raise ValueError(
                f"The {heavy.name} is over {MOST_MASS_RATIO} times as heavy as the {light.name}. "
                f"Make the {light.name} bigger."
            )

    @property
    def shapes(self) -> dict[str, Shape]:
        """Each shape by name, the crocodile's too."""
        return {shape.name: shape for shape in (self.crocodile, *self.animals)}

    def changed(self, animals: Iterable[str | Shape] | None = None, die: Die | None = None) -> "Edition":
        """This edition with other kinds, as `Shape`s or by name, or with another die."""
        known = {shape.name: shape for shape in (*boxed_edition().animals, *self.animals)}
        given = self.animals if animals is None else animals
        shapes = tuple(
            kind if isinstance(kind, Shape) else known[one_of("An animal", kind, known)]
            for kind in (given if isinstance(given, Iterable) and not isinstance(given, str) else [given])
        )
        return Edition(self.crocodile, shapes, self.die if die is None else die)

    def to_data(self) -> dict[str, Any]:
        """Plain JSON data."""
        return {
            "version": VERSION,
            "crocodile": self.crocodile.drawing(),
            "animals": [shape.drawing() for shape in self.animals],
            "die": [[face, str(chance)] for face, chance in self.die.chances().items()],
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Edition":
        """The edition that `to_data` described."""
        try:
            if data["version"] != VERSION:
                raise ValueError(
                    f"This edition has version {data['version']!r}, and only version {VERSION} is known. "
                    "Upgrade wildodds to open it."
                )
            _check_number_of_kinds(len(data["animals"]))
            animals = tuple(Shape(**drawing) for drawing in data["animals"])
            return cls(Shape(**data["crocodile"]), animals, _read_die(dict(data["die"])))
        except KeyError as error:
            raise ValueError(f"The edition has no {error}. Give it as to_data() wrote it.") from None
        except TypeError as error:
            raise ValueError(f"The edition is damaged ({error}). Give it as to_data() wrote it.") from None

    def __repr__(self) -> str:
        return f"<Edition: {listed(self.shapes)}>"


@cache
def boxed_edition() -> Edition:
    """Our own drawings, and the die with two single dots."""
    return Edition(animal(CROCODILE), tuple(map(animal, kinds())), symbol_die())


def _check_number_of_kinds(number: int) -> None:
    if not 1 <= number <= MOST_KINDS:
        raise ValueError(f"animals must list 1 to {MOST_KINDS} kinds, not {number}.")


def _read_die(chances: dict[str, Any]) -> Die:
    for face, chance in chances.items():
        one_of("A face of the die", face, SYMBOLS)
        if not re.fullmatch(r"[0-9]{1,400}(/[1-9][0-9]{0,400})?", chance):
            raise ValueError(f"The chance of {face!r} must be a fraction such as '1/6', not {chance!r}.")
    total = sum(map(Fraction, chances.values())) or 1
    return Die({face: Fraction(chance) / total for face, chance in chances.items()})


def _ready(shape: Shape, sizes: tuple[int, int]) -> Shape:
    if not isinstance(shape, Shape):
        raise ValueError(f"An edition's animals must be Shapes, not {shape!r}.")
    real_number(f"The size of the {shape.name}", round(max(shape.width, shape.height), 2), *sizes, "cm")
    return shape.centred()

"""The grid that aims lie on, and the tremor that shifts them along it."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import Final

from wildodds.core.checks import real_number, yes_or_no
from wildodds.stacking.moves import Stack, Tremor

X_STEP: Final = 0.25
"""Centimetres between neighbouring aims."""
ANGLE_STEP: Final = 5
"""Degrees between neighbouring aims."""
MARGIN: Final = 2.0
"""How many centimetres past either end of the pile one may aim."""
MOST_TREMOR: Final = 5


def grid_x(x: float) -> float:
    """The nearest position on the grid.

    >>> grid_x(1.37)
    1.25
    """
    return round(round(x / X_STEP) * X_STEP, 6)


def grid_angle(angle: float) -> int:
    """The nearest angle on the grid, above -180 and up to 180.

    >>> grid_angle(271)
    -90
    """
    return 180 - (180 - round(angle / ANGLE_STEP) * ANGLE_STEP) % 360


def checked_way(angle: float, flip: bool) -> tuple[int, bool]:
    """Which way up and round an animal is held, with the angle on the grid."""
    return grid_angle(real_number("angle", angle, -1e6, 1e6, "degrees")), yes_or_no("flip", flip)


def on_grid(aim: Stack, reach: tuple[float, float]) -> Stack:
    """The nearest aim on the grid, if it is within reach."""
    x = grid_x(real_number("x", aim.x, -1e6, 1e6, "cm"))
    return Stack(aim.animal, real_number("x", x, *reach, "cm"), *checked_way(aim.angle, aim.flip))


def positions(left: float, right: float) -> list[float]:
    """Every position on the grid from `left` to `right`."""
    return [grid_x(step * X_STEP) for step in range(round(left / X_STEP), round(right / X_STEP) + 1)]


def tremor_chances(tremor: int) -> dict[Tremor, Fraction]:
    """Every error that a hand can make, with its exact probability.

    Position and angle each slip as if four coins were tossed, every head pushing one way and every
    tail the other: by -2, -1, 0, 1 or 2 times `tremor` grid steps, in the proportions 1, 4, 6, 4, 1.

    >>> tremor_chances(1)[Tremor(0, 0)]
    Fraction(9, 64)
    >>> tremor_chances(0)
    {Tremor(x=0.0, angle=0): Fraction(1, 1)}
    """
    return dict(_tremor_chances(tremor))


@cache
def _tremor_chances(tremor: int) -> dict[Tremor, Fraction]:
    slips = {(heads - 2) * tremor: Fraction(comb(4, heads), 16) for heads in range(5)}
    slips = slips if tremor else {0: Fraction(1)}
    return {
        Tremor(grid_x(across * X_STEP), turn * ANGLE_STEP): slips[across] * slips[turn]
        for across in slips
        for turn in slips
    }


def shaken(aim: Stack, error: Tremor) -> Stack:
    """Where the animal is really let go."""
    return Stack(aim.animal, grid_x(aim.x + error.x), grid_angle(aim.angle + error.angle), bool(aim.flip))

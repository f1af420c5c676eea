"""Answers as learners type them, and whether one is the number that was meant."""

import math
import re
from fractions import Fraction
from typing import Final, TypeAlias

from wildodds.experiments.tallies import typed_number

Number: TypeAlias = Fraction | float

MOST_PLACES: Final = 8
"""A number with more decimal places than this is a fraction, not a rounding."""
LONGEST_DENOMINATOR: Final = 2000
UNITS: Final = "cm|turns?|draws?|times?|games?|dice|rolls?|people|bears?|animals?|cards?|points?"


def read(answer: object, is_chance: bool) -> Fraction | None:
    """The number in an answer, if it is one.

    >>> {read(answer, True) for answer in (0.25, "25%", "25 per cent", "1/4", "1 in 4", "about 0,25")}
    {Fraction(1, 4)}
    >>> read("1,500", False), read("6 cm", False), read("lots", False)
    (Fraction(1500, 1), Fraction(6, 1), None)
    """
    if isinstance(answer, Fraction):
        return answer
    text = re.sub("per ?cent", "%", str(answer).casefold().strip(" \t\n\"'").removesuffix("."))
    text = re.sub(rf"^(about|roughly|[=≈~])|({UNITS})$", "", text)
    return typed_number(text.strip(), is_chance)


def stands_for(answer: Fraction, number: Number, is_chance: bool) -> bool:
    """Whether an answer is this number, or a fair rounding of it.

    >>> [stands_for(Fraction(typed), Fraction(1, 6), True) for typed in ("0.17", "0.166", "0.2", "1/7")]
    [True, True, False, False]
    """
    if is_exactly(answer, number):
        return True
    size = abs(Fraction(number))
    fewest = 2 if is_chance or size < 1 else 1 if size < 10 else 0
    for places in range(fewest, MOST_PLACES + 1):
        if round(answer, places) == answer:
            gap, last_digit = abs(answer - Fraction(number)), Fraction(1, 10**places)
            cut_short = abs(answer) < size and gap < min(last_digit, size / 100)
            return bool(answer) and (gap <= last_digit / 2 or cut_short)
    return False


def is_exactly(answer: Fraction, number: Number) -> bool:
    """Equal, but for the last digits that Python's `1/6` loses."""
    return math.isclose(answer, number, rel_tol=1e-9)


def written(number: Number, is_chance: bool = False) -> str:
    """A number as a textbook's answer page gives it.

    >>> written(Fraction(1, 6), True), written(Fraction(1, 2), True), written(3500), written(Fraction(25, 3))
    ('1/6, about 16.7%', '1/2, or 50%', '3,500', 'about 8.33')
    """
    scaled = float(number * 100 if is_chance else number)
    digits = (
        f"{scaled:,.0f}" if abs(scaled) >= 100 else f"{scaled:.{4 if round(scaled, 2) == scaled else 3}g}"
    )
    rounded = not math.isclose(float(digits.replace(",", "")), scaled)
    text = "about " * rounded + digits + "%" * is_chance
    if is_chance and isinstance(number, Fraction) and 1 < number.denominator < LONGEST_DENOMINATOR:
        return f"{Fraction(number)}, {'' if rounded else 'or '}{text}"
    return text

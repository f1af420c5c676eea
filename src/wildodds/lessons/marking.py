"""How near an answer must be to be right, or close, and how a right one is written."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Final, TypeAlias

Number: TypeAlias = Fraction | float

ROUGHEST: Final = Fraction(1, 10)
"""A rounding that is off by more than this share is too rough to be right: 3% is 1/36, but 1% is not 1/79."""
NEARLY: Final = 0.06
"""An answer within this share of the right one was probably rounded too soon."""
LONGEST_DENOMINATOR: Final = 2000


def roundings(number: Number, is_chance: bool) -> set[Fraction]:
    """The number as people fairly write it: rounded, or cut short where that hardly matters.

    >>> sorted(map(float, roundings(Fraction(1, 6), True)))[:3]
    [0.166, 0.1666, 0.16666]
    """
    exact = Fraction(number)
    fewest = 2 if is_chance or abs(exact) < 1 else 1 if abs(exact) < 10 else 0
    found = {exact}
    for places in range(fewest, fewest + 6):
        step = Fraction(1, 10**places)
        below, above = math.floor(exact / step) * step, math.ceil(exact / step) * step
        found |= {
            each for each in (below, above) if abs(each - exact) <= min(step / 2, ROUGHEST * abs(exact))
        }
        if abs((cut_short := math.trunc(exact / step) * step) - exact) < abs(exact) / 100:
            found.add(cut_short)
    return found


def stands_for(typed: Fraction, number: Number, is_chance: bool) -> bool:
    """Whether an answer is this number, or a fair rounding of it.

    >>> [stands_for(Fraction(typed), Fraction(1, 6), True) for typed in ("0.17", "0.166", "0.2", "1/7")]
    [True, True, False, False]
    """
    return math.isclose(typed, number, rel_tol=1e-6) or typed in roundings(number, is_chance)


def right_within(answer: Number, slips: Iterable[Number], is_chance: bool) -> Number:
    """How far off a right answer may be: as far as the roughest rounding that lets no usual mistake in."""
    exact = Fraction(answer)
    mistakes = [abs(each - exact) for slip in slips for each in roundings(slip, is_chance)]
    gaps = (abs(each - exact) for each in roundings(answer, is_chance))
    return max((gap for gap in gaps if gap < min(mistakes, default=math.inf)), default=0)


def close_within(answer: Number, is_chance: bool) -> Number:
    """How far off an answer may be and still be close. A chance may have been rounded to one digit."""
    one_digit = Fraction(f"{float(answer):.1g}")
    return max(NEARLY * math.fabs(answer), math.fabs(one_digit - answer) if is_chance else 0)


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

"""Guesses, estimates and exact answers as a class should read them."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, Final

from wildodds.probability.estimates import Estimate
from wildodds.views.surface import Json

LONGEST_FRACTION: Final = len("343/1296")


def finite(number: Any) -> float | None:
    """A number that JSON can carry."""
    return float(number) if math.isfinite(number) else None


def number_text(number: Any, is_chance: bool) -> str:
    """A guess or an exact answer, as a percentage if it is a chance.

    >>> number_text(Fraction(1, 6), True), number_text(Fraction(7, 2), False), number_text(0.99999, True)
    ('16.7%', '3.5', '99.999%')
    """
    if not is_chance:
        return f"{float(number):,.0f}" if 1000 <= abs(number) < 1e15 else f"{float(number):.4g}"
    # Nearly certain must not read as certain.
    texts = (f"{float(number) * 100:.{digits}g}%" for digits in range(3, 16))
    return next((text for text in texts if text != "100%"), "100%")


def exact_text(number: Any, is_chance: bool) -> str:
    """An exact answer, with its fraction where that is short enough to read.

    >>> exact_text(Fraction(1, 6), True), exact_text(Fraction(1, 2), True), exact_text(Fraction(2), False)
    ('1/6 ≈ 16.7%', '1/2 = 50%', '2')
    """
    text = number_text(number, is_chance)
    if (
        not (isinstance(number, Fraction) and number.denominator > 1)
        or len(str(Fraction(number))) > LONGEST_FRACTION
    ):
        return text
    rounded = Fraction(text.rstrip("%").replace(",", "")) / (100 if is_chance else 1)
    return f"{Fraction(number)} {'=' if rounded == number else '≈'} {text}"


def estimate_in_words(estimate: Estimate) -> Json | None:
    """An estimate's numbers, and its `text` and `interval` with the digits that they deserve."""
    if not estimate.n:
        return None
    scale, unit = (1, "") if estimate.successes is None else (100, "%")
    scaled = replace(estimate, low=estimate.low * scale, high=estimate.high * scale)
    if unit and scaled.margin >= 30:
        scaled = replace(scaled, low=0, high=20)  # Whole percentages, so that 1 of 3 does not read as 30%.
    value, low, high = (scaled.text(x * scale) + unit for x in (estimate.value, estimate.low, estimate.high))
    trials = f"{estimate.n:,} trial{'s' * (estimate.n != 1)}"
    return {
        "value": estimate.value,
        "low": finite(estimate.low),
        "high": finite(estimate.high),
        "text": value,
        "n": estimate.n,
        "basis": f"{estimate.successes:,} of {trials}" if unit else f"mean of {trials}",
        "interval": f"{low} to {high}" if math.isfinite(estimate.margin) else "",
    }


def about_the_guess(guess: Any, exact: Any, is_chance: bool) -> str:
    """How far off a guess was.

    >>> about_the_guess(20, Fraction(86021, 2310), False), about_the_guess(0.1664, Fraction(1, 6), True)
    ('17.2 too low', '0.03 percentage points too low')
    """
    if number_text(guess, is_chance) == number_text(exact, is_chance):
        return "Spot on!"
    off = abs(guess - exact)
    gap = number_text(round(off, 3 if is_chance else 1) or float(f"{float(off):.1g}"), is_chance)
    unit = " percentage point" if gap == "1%" else " percentage points"
    return f"{gap.replace('%', unit)} too {'high' if guess > exact else 'low'}"


def about_the_interval(estimate: Estimate, exact: Any) -> str:
    """Whether the trials caught the exact answer."""
    if not (estimate.n and math.isfinite(estimate.margin)):
        return ""
    if exact in estimate:
        return "It lies inside the interval."
    return "It lies outside the interval, which should happen about 1 time in 20."


def about_the_intervals(each: Sequence[Estimate], pooled: Estimate, exact: Any) -> str:
    """Whether the class caught the exact answer, together and one by one."""
    if len(each) < 2:
        return about_the_interval(pooled, exact)
    inside = sum(exact in estimate for estimate in each)
    together = "inside" if exact in pooled else "outside"
    return f"It lies {together} the pooled interval, and inside {inside} of the {len(each)} learners' own."


def split_numbers(text: str) -> list[str]:
    """The numbers in a typed list. A comma parts them only if a space follows it, since "2,5" is 2.5.

    >>> split_numbers("3, 1 2,5; 4")
    ['3', '1', '2,5', '4']
    """
    return re.sub(r",(?=\s|$)|;", " ", text).split()

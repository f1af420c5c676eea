"""Guesses and counts, as the lab and the class's data both use them."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from wildodds.core.numbers import read_decimal
from wildodds.experiments.dice import MysteryDie
from wildodds.experiments.question import Question
from wildodds.probability import estimates
from wildodds.probability.estimates import Estimate
from wildodds.probability.events import Event, as_function
from wildodds.probability.wording import is_number

FAIR: Final = "fair"
MOST_TRIALS: Final = 10_000_000


def checked_guess(guess: Any, question: Question) -> Any:
    """A guess as a `Fraction`; or for the mystery die, a face or "fair"."""
    if guess is None:
        return None
    if isinstance(question, MysteryDie):
        if guess not in (FAIR, *question.outcomes):
            raise ValueError(f"Guess the face that the die favours, from 1 to 6, or {FAIR!r}, not {guess!r}.")
        return guess
    number = typed_number(guess, question.event is not None) if isinstance(guess, str) else _given(guess)
    if question.event is None:
        if number is None:
            raise ValueError(f"Guess a number, such as 12 or 2.5, not {guess!r}.")
    elif number is None or not 0 <= number <= 1:
        raise ValueError(f"Guess a chance from 0% to 100%, such as 25%, 1/4 or 0.25, not {guess!r}.")
    return number


def _given(guess: Any) -> Fraction | None:
    if not (is_number(guess) and math.isfinite(guess)):
        return None
    return Fraction(guess) if isinstance(guess, Fraction) else Fraction(str(guess))


def typed_number(text: str, is_chance: bool) -> Fraction | None:
    """A number as people write it. No chance is above 1, so a bare 25 is a percentage.

    >>> {typed_number(text, True) for text in ("25%", "25", "1/4", "1 in 4", "0.25", "0,25")}
    {Fraction(1, 4)}
    """
    percent = is_chance and text.rstrip().endswith("%")
    parts = re.split("/|in|out of", text.lower().rstrip().removesuffix("%" * percent), maxsplit=1)
    try:
        top, *bottom = (Fraction(str(read_decimal(part, mark="."))) for part in parts)
        number = top / bottom[0] if bottom else top
    except (ValueError, ZeroDivisionError):
        return None
    return number / 100 if percent or (is_chance and number > 1 and not bottom) else number


def estimate_of(trials: NDArray[Any], is_chance: bool) -> Estimate:
    """The estimate from each trial's number, in order: True or False for a chance."""
    if is_chance:
        return replace(estimates.proportion(int(np.count_nonzero(trials)), len(trials)), trials=trials)
    if not len(trials):
        return estimates.mean([])
    offsets = trials - trials[0]
    return replace(_mean(trials[0] + offsets.mean(), offsets.var() * len(trials), len(trials)), trials=trials)


def estimate_from(counts: Mapping[Any, int], event: Event) -> Estimate:
    """The chance of the event or, with none, the mean, from how often each outcome came.

    >>> estimate_from({2: 1, 3: 1, 4: 2, 5: 1, 6: 1}, None)
    4.0 (95% interval 2.5 to 5.5, n = 6)
    """
    n = sum(counts.values())
    if event is not None:
        happens = as_function(event)
        return estimates.proportion(sum(count for outcome, count in counts.items() if happens(outcome)), n)
    if not n:
        return estimates.mean([])
    centre = math.fsum(outcome * count for outcome, count in counts.items()) / n
    return _mean(centre, math.fsum((outcome - centre) ** 2 * count for outcome, count in counts.items()), n)


def _mean(centre: float, squares: float, n: int) -> Estimate:
    margin = float(estimates.mean_margin(squares, n))
    return Estimate(float(centre), float(centre - margin), float(centre + margin), n)

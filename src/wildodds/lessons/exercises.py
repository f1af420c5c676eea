"""What a lesson asks, and what it says to an answer."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from string import ascii_uppercase
from typing import ClassVar, TypeAlias

from wildodds.core.numbers import WANTED, BadNumber, Kind, OutOfRange, Reading, typed_readings
from wildodds.lessons.marking import Number, close_within, right_within, stands_for, written


@dataclass(frozen=True, repr=False)
class Feedback:
    """What an exercise says to an answer. It is true if the answer is right."""

    right: bool
    text: str
    counts: bool = True
    """Whether there was an answer to judge: a blank or a word is no try at a number."""
    close: bool = False

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class AmountExercise:
    """An exercise whose answer is a number."""

    question: str
    answer: Number
    _: KW_ONLY
    working: str
    hint: str
    slips: Mapping[Number, str] = field(default_factory=dict)
    """The usual wrong answers, each with a hint of its own."""
    within: float = 0
    """How far off a right answer may be, where it comes from a simulation or a rule of thumb."""

    kind: ClassVar[Kind] = "amount"

    @property
    def is_chance(self) -> bool:
        """Whether the answer is a probability."""
        return self.kind == "chance"

    @property
    def solution(self) -> str:
        """The answer, and the way to it."""
        return f"The answer is {written(self.answer, self.is_chance)}. {self.working}"

    def check(self, answer: object) -> Feedback:
        """Judge an answer. Only a right one is told the solution."""
        if answer is None or answer is ... or not str(answer).strip():
            return Feedback(False, f"Work it out, then type {WANTED[self.kind]}.", counts=False)
        # As text, a bare 17 is 17%.
        typed = str(answer) if self.is_chance and not isinstance(answer, Fraction) else answer
        try:
            readings = typed_readings(typed, self.kind)
        except OutOfRange:
            return Feedback(False, f"Not yet. A chance lies between 0 and 1, or 0% and 100%. {self.hint}")
        except BadNumber as why:
            return Feedback(False, str(why), counts=False)
        if ",000" in str(answer):
            # 8,333 may be a little over 8, but nobody writes twelve as 12,000.
            readings = readings[:1]
        marked = {reading: self._mark(reading) for reading in readings}
        read, best = max(marked.items(), key=lambda each: (each[1].right, each[1].close))
        was_worked_out = read.is_worked and isinstance(answer, str) and answer.strip() != read.text
        if len(marked) > 1 or (was_worked_out and not best.right):
            return replace(best, text=f"{best.text} (Read as {read.text}.)")
        return best

    def _mark(self, reading: Reading) -> Feedback:
        """Right, close and wrong go by distance alone, so a closer answer never fares worse."""
        number = reading.value
        # Less a hair, for the last digits that floats lose.
        gap = math.fabs(number - self.answer) - math.fabs(self.answer) * 1e-9
        allowed = max(self.within, right_within(self.answer, self.slips, self.is_chance))
        if gap <= allowed:
            # A fraction is no rounding: whoever counted 1/35 for 1/36 should hear that they differ.
            is_off = reading.is_worked and gap > self.within
            return Feedback(True, f"{'Near enough, but not exact.' if is_off else 'Right!'} {self.solution}")
        made = (hint for slip, hint in self.slips.items() if stands_for(number, slip, self.is_chance))
        slip = next(made, "")
        if gap > max(allowed, close_within(self.answer, self.is_chance)):
            return Feedback(False, f"Not yet. {slip or self.hint}")
        if slip and stands_for(number, self.answer, self.is_chance):
            text = "A common mistake rounds to that as well. Give another digit, or a fraction."
            return Feedback(False, text, counts=False, close=True)
        if slip or reading.is_worked:
            return Feedback(False, f"Close, but not yet. {slip or self.hint}", close=True)
        return Feedback(False, "Close. Check your working, and keep more digits.", close=True)


class ChanceExercise(AmountExercise):
    """An exercise whose answer is a probability."""

    kind = "chance"


@dataclass(frozen=True)
class ChoiceExercise:
    """An exercise whose answer is one of a few."""

    question: str
    options: Mapping[str, str]
    """Each with the hint that it gets if it is wrong."""
    answer: str
    _: KW_ONLY
    working: str

    @property
    def solution(self) -> str:
        """The answer, and the way to it."""
        return f"The answer is “{self.answer}”. {self.working}"

    def check(self, answer: object) -> Feedback:
        """Judge an option, given in full or by its letter."""
        typed = str(answer).strip(" ().").casefold()
        for letter, option in lettered(list(self.options)).items():
            if typed in (letter.casefold(), option.casefold()):
                right = option == self.answer
                return Feedback(right, f"Right! {self.working}" if right else f"No. {self.options[option]}")
        menu = "; ".join(f"{letter}: {option}" for letter, option in lettered(list(self.options)).items())
        return Feedback(False, f"Pick a letter. {menu}.", counts=False)


Exercise: TypeAlias = AmountExercise | ChoiceExercise


@dataclass(frozen=True)
class Prediction:
    """A guess to commit to before trying. It is never marked."""

    question: str
    options: Sequence[str] = ()


@dataclass(frozen=True)
class PlayRecord:
    """A table on the worksheet, to fill in while playing."""

    instruction: str
    columns: Sequence[str]
    rows: Sequence[str]


@dataclass(frozen=True)
class LessonPlan:
    """Everything that one lesson asks, on screen and on its worksheet."""

    name: str
    """The notebook's file name, without its ending."""
    title: str
    predictions: Sequence[Prediction]
    record: PlayRecord
    exercises: Callable[[], Sequence[Exercise]]
    """Works the answers out from the games."""
    last_word: str
    """A question to answer in a sentence before leaving."""


def lettered(options: Sequence[str]) -> dict[str, str]:
    """The options under A, B, C..."""
    return dict(zip(ascii_uppercase, options, strict=False))

"""What one learner hands in, and which experiment it is of. None of it needs the game any more."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Final, TypeAlias

import msgspec
from msgspec import Meta

from wildodds.core.checks import composed
from wildodds.experiments.question import YES_NO, Question, chance_of, mean_of
from wildodds.probability.estimates import Estimate
from wildodds.probability.events import as_function
from wildodds.probability.wording import is_number, outcome_text

LONGEST_NAME: Final = 60
LONGEST_TEXT: Final = 2000
MOST_OUTCOMES: Final = 10_000
LARGEST_NUMBER: Final = 1e100
MOST_DIGITS: Final = 250

Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Bound: TypeAlias = Annotated[int, Meta(ge=0, le=10**15)]
Plain: TypeAlias = str | int | float
"""An outcome as JSON and a spreadsheet can hold it."""
FractionText: TypeAlias = Annotated[
    str, Meta(pattern=rf"^-?[0-9]{{1,{MOST_DIGITS}}}(/[1-9][0-9]{{0,{MOST_DIGITS}}})?$")
]


class Subject(msgspec.Struct, frozen=True, dict=True):
    """An experiment, as a file describes it. Its fields are part of the run file and the class file."""

    key: Text
    settings: dict[Text, Plain | bool]
    context: str
    """Whatever else tells it from another experiment with the same settings, such as the rule book."""
    text: Text
    choices: Text
    """The settings in words."""
    label: Text
    outcomes: tuple[Plain, ...]
    """The results that a trial can have; empty if they cannot be listed."""
    event: tuple[Plain, ...] | None
    """The outcomes that count as a yes; `None` for a mean."""
    exact: FractionText | float | None
    identity: Text = ""
    """The same for experiments that have the same trials. Version 1 of the run file has none."""
    has_secret: bool = False
    """Whether it asks which outcome is favoured, and not for a number."""
    least: Bound | None = None
    cut_off: Bound | None = None
    """These two are as in `Question`, so that a mean is as truthful where the game is not at hand."""

    def __post_init__(self) -> None:
        numbers: list[Any] = [self.answer, *self.settings.values(), *self.outcomes, *(self.event or ())]
        if any(is_number(number) and not abs(number) < LARGEST_NUMBER for number in numbers):
            raise ValueError("A number is too large.")
        if self.event is not None and not 0 <= (self.answer or 0) <= 1:
            raise ValueError("A chance is from 0 to 1.")

    @property
    def answer(self) -> Fraction | float | None:
        """The exact answer as a number, if the file holds it."""
        return Fraction(self.exact) if isinstance(self.exact, str) else self.exact

    @cached_property
    def code(self) -> str:
        """It stands for the experiment in the class's CSV, however the question is worded."""
        return f"{self._stated} ~{self.identity}" if self.identity else self._code_by_answer

    @cached_property
    def _stated(self) -> str:
        settings = (f"{name}={value}" for name, value in sorted(self.settings.items()))
        return " ".join(filter(None, [self.key, *settings, self.context]))

    @cached_property
    def _code_by_answer(self) -> str:
        return self._stated if self.answer is None else f"{self._stated} #{float(self.answer):.9g}"

    def is_coded(self, code: str) -> bool:
        """Whether a CSV's code stands for it. With no identity, the answer tells one game from another."""
        return code in (self.code, self._code_by_answer)

    def is_same_as(self, other: Subject) -> bool:
        """Whether they ask the same of the same trials."""
        if (self.event is None) != (other.event is None):
            return False
        return self.is_coded(other.code) or other.is_coded(self.code)

    def has_the_trials_of(self, other: Subject) -> bool:
        """Whether they differ at most in which outcomes count as a yes."""
        return bool(self.identity and self.event and other.event) and self.identity == other.identity

    @property
    def description(self) -> str:
        """The question with its settings."""
        return f"{self.text} ({self.choices})" if self.choices else self.text

    @property
    def takes_yes_and_no(self) -> bool:
        """Whether a tally may say only how often the event happened and how often not."""
        return self.event is not None and not self.has_secret

    def setting_of(self, question: Question) -> Question | None:
        """The question, set so that it is this very experiment, if it can be."""
        if question.key != self.key:
            return None
        views = [setting.name for setting in question.choices if setting.changes == "view"]
        # An option such as the teacher's own die is written as its words.
        values = {
            setting.name: setting.value for setting in question.choices if setting.plain != setting.value
        }
        try:
            asked = question.replace(
                **self.settings | values | dict(zip(views, self.event or (), strict=False))
            )
        except (TypeError, ValueError):
            return None
        return asked if subject_of(asked).is_same_as(self) else None


@dataclass(frozen=True)
class Entry:
    """One learner's run or tally."""

    name: str
    subject: Subject
    counts: Mapping[Plain, int]
    source: str = ""
    """The file or row that it came from."""
    seed: int | None = None
    guess: Plain | None = None
    """A number; or for a secret, what it was taken to be."""
    guessed_after: int = 0
    """How many trials the learner had seen by then."""
    id: str = ""
    """What tells it from the other entries of a class."""
    doubt: str = ""
    """Why it is counted only if the teacher says so."""

    @cached_property
    def n(self) -> int:
        """How many trials it has."""
        return sum(self.counts.values())

    @property
    def is_itemised(self) -> bool:
        """Whether it tells each outcome's count, and not only yes and no."""
        return self.subject.outcomes == YES_NO or not self.counts.keys() <= set(YES_NO)

    @property
    def who(self) -> str:
        """The learner, and where to look."""
        return f"{self.name} ({self.source})" if self.source else self.name

    def answers(self, subject: Subject) -> bool:
        """Whether it can be pooled for the subject. Counts of every total answer for any total."""
        return self.subject.is_same_as(subject) or (
            self.is_itemised and self.subject.has_the_trials_of(subject)
        )

    def guess_about(self, subject: Subject) -> Plain | None:
        """The learner's guess, if it was about this very question."""
        return self.guess if self.subject.is_same_as(subject) else None

    def estimate(self, subject: Subject) -> Estimate:
        """What it says about the subject, which may watch for other outcomes than the learner did."""
        if subject.event is None:
            return mean_of(self.counts, subject.least, subject.cut_off)
        # An outcome that the subject does not list is judged as the learner's own run judged it.
        own = {*(self.subject.event or ()), YES_NO[0]}.difference(subject.outcomes)
        return chance_of(self.counts, own.union(subject.event).__contains__)


def as_written(outcome: Any) -> Plain:
    """An outcome as a file holds it."""
    if is_number(outcome) and abs(outcome) < LARGEST_NUMBER:
        return int(outcome) if outcome == int(outcome) else float(outcome)
    return composed(outcome_text(outcome))


def subject_of(question: Question, seen: Iterable[Any] = (), *, exact: bool = True) -> Subject:
    """The experiment that a question stands for. A secret is always left out."""
    settings = [setting for setting in question.choices if setting.changes != "view"]
    outcomes = list(question.outcomes)
    event = None
    if question.event is not None:
        outcomes, happens = outcomes or list(question.distribution or ()), as_function(question.event)
        event = tuple(
            dict.fromkeys(as_written(outcome) for outcome in (*outcomes, *seen) if happens(outcome))
        )
    return Subject(
        key=question.key,
        settings={setting.name: setting.plain for setting in settings},
        context=composed(question.context),
        text=composed(question.text),
        choices=", ".join(f"{setting.label}: {setting.words}" for setting in settings),
        label=question.label,
        outcomes=tuple(map(as_written, outcomes)),
        event=event,
        exact=_stated(question.exact) if exact and not question.secret else None,
        # Hashed with the settings, so that two fair dice, or two questions with one answer, look unalike.
        identity=digest(composed(question.identity).encode()),
        has_secret=question.secret is not None,
        least=question.least,
        cut_off=question.cut_off,
    )


def digest(data: bytes) -> str:
    """A short name that only these bytes have."""
    return hashlib.sha256(data).hexdigest()[:12]


def _stated(exact: Any) -> str | float | None:
    if exact is None or not abs(exact) < LARGEST_NUMBER:
        return None
    is_short = isinstance(exact, Fraction) and exact.denominator < 10 ** (MOST_DIGITS // 2)
    return str(Fraction(exact)) if is_short else float(exact)


def checked_name(name: Any) -> str:
    """A learner's name, on one line."""
    words = " ".join(composed(name).split()) if isinstance(name, str) else ""
    if not 0 < len(words) <= LONGEST_NAME:
        raise ValueError(f"A name must be text of 1 to {LONGEST_NAME} characters, not {name!r:.80}.")
    return words

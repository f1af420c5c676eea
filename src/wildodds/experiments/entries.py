"""What one learner hands in, and which experiment it is of. None of it needs the game any more."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Final, TypeAlias

from wildodds.experiments.question import YES_NO, Question, estimate_from
from wildodds.probability.estimates import Estimate
from wildodds.probability.events import as_function
from wildodds.probability.wording import is_number, outcome_text

Plain: TypeAlias = str | int | float

LONGEST_NAME: Final = 60
MOST_OUTCOMES: Final = 10_000
LARGEST_NUMBER: Final = 1e100


@dataclass(frozen=True)
class Subject:
    """An experiment, as a file describes it."""

    key: str
    settings: Mapping[str, Plain]
    context: str
    """Whatever else tells it from another experiment with the same settings, such as the rule book."""
    text: str
    choices: str
    """The settings in words."""
    label: str
    outcomes: tuple[Plain, ...]
    """The results that a trial can have; empty if they cannot be listed."""
    event: tuple[Plain, ...] | None
    """The outcomes that count as a yes; `None` for a mean."""
    exact: Fraction | float | None

    @cached_property
    def code(self) -> str:
        """The same for two runs only if they are of the same experiment, however the question is worded."""
        exact = [] if self.exact is None else [f"#{float(self.exact):.9g}"]
        settings = (f"{name}={value}" for name, value in sorted(self.settings.items()))
        return " ".join(filter(None, [self.key, *settings, self.context, *exact]))

    @property
    def description(self) -> str:
        """The question with its settings."""
        return f"{self.text} ({self.choices})" if self.choices else self.text

    @property
    def takes_yes_and_no(self) -> bool:
        """Whether a tally may say only how often the event happened and how often not."""
        return self.event is not None and self.key != "mystery"

    def setting_of(self, question: Question) -> Question | None:
        """The question, set so that it is this very experiment, if it can be."""
        if question.key != self.key:
            return None
        watched = dict(
            zip((s.name for s in question.choices if s.changes == "view"), self.event or (), strict=False)
        )
        try:
            asked = question.replace(**{**self.settings, **watched})
        except (TypeError, ValueError):
            return None
        return asked if subject_of(asked).code == self.code else None

    def has_the_trials_of(self, question: Question) -> bool:
        """Whether it differs from the question at most in which outcomes count as a yes."""
        # Setting a question works out its exact answer, which can be slow.
        picks_event = {s.name for s in question.choices if s.changes == "event"}
        if not (picks_event and (asked := self.setting_of(question))):
            return False
        changed = {name for name, value in asked.settings.items() if value != question.settings[name]}
        return changed <= picks_event


@dataclass(frozen=True)
class Entry:
    """One learner's run or tally."""

    name: str
    subject: Subject
    counts: Mapping[Plain, int]
    source: str = ""
    """The file or row that it came from."""
    seed: int | None = None
    guess: float | None = None

    @property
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

    def guess_about(self, subject: Subject) -> float | None:
        """The learner's guess, if it was about this very question."""
        return self.guess if self.subject.code == subject.code else None

    def estimate(self, subject: Subject) -> Estimate:
        """What it says about the subject, which may watch for other outcomes than the learner did."""
        if subject.event is None:
            return estimate_from(self.counts, None)
        # An outcome that the subject does not list is judged as the learner's own run judged it.
        own = {*(self.subject.event or ()), YES_NO[0]}.difference(subject.outcomes)
        return estimate_from(self.counts, own.union(subject.event))


def plain(outcome: Any) -> Plain:
    """An outcome as JSON and a spreadsheet can hold it."""
    if is_number(outcome) and abs(outcome) < LARGEST_NUMBER:
        return int(outcome) if outcome == int(outcome) else float(outcome)
    return outcome_text(outcome)


def subject_of(question: Question, seen: Iterable[Any] = ()) -> Subject:
    """The experiment that a question stands for. A mystery die's secret is left out."""
    settings = [s for s in question.choices if s.changes != "view"]
    outcomes = list(question.outcomes)
    if not outcomes and question.event is not None:
        outcomes = list(question.distribution or ())
    counts = as_function(question.event)
    exact = None if question.secret else question.exact
    return Subject(
        key=question.key,
        settings={s.name: s.plain for s in settings},
        context=question.context,
        text=question.text,
        choices=", ".join(f"{s.label}: {s.words}" for s in settings),
        label=question.label,
        outcomes=tuple(map(plain, outcomes)),
        event=None
        if question.event is None
        else tuple(dict.fromkeys(plain(outcome) for outcome in (*outcomes, *seen) if counts(outcome))),
        exact=Fraction(exact) if isinstance(exact, Fraction) else _finite(exact),
    )


def _finite(number: Any) -> float | None:
    return float(number) if number is not None and abs(number) < LARGEST_NUMBER else None


def checked_name(name: Any) -> str:
    """A learner's name, on one line."""
    text = name.encode(errors="replace").decode() if isinstance(name, str) else ""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    if not 0 < len(words) <= LONGEST_NAME:
        raise ValueError(f"A name must be text of 1 to {LONGEST_NAME} characters, not {name!r:.80}.")
    return words

"""What each column of a sheet of tallies holds, as its heading says."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Final, NamedTuple, TypeAlias

from wildodds.classroom.tallies import listed_outcome
from wildodds.core.checks import listed
from wildodds.core.numbers import readings
from wildodds.core.tables import Lines, folded
from wildodds.experiments.entries import Plain, Subject
from wildodds.experiments.question import YES_NO


class Holds(StrEnum):
    """What a column can hold, unless it counts one outcome. A class file keeps these words."""

    NAME = "name"
    OUTCOME = "outcome"
    COUNT = "count"
    TRIALS = "trials"
    NOTHING = "nothing"
    UNKNOWN = "unknown"


class CountOf(NamedTuple):
    """A column that counts one outcome."""

    outcome: Plain


Role: TypeAlias = Holds | CountOf

PERSON: Final = re.compile(
    r"(your|first|last|given|family|full|sur|fore|student|pupil|learner)?('s)? ?names?|learner|student|pupil"
)
GROUP: Final = re.compile(r"(group|team)( name)?")
OUTCOME: Final = ("outcome", "result")
COUNT: Final = ("count", "frequency", "times", "tally")
"""Of two such columns the earlier here is read, since a tally beside a frequency is made of strokes."""
TRIALS: Final = ("trials", "rolls", "total")
NUMBERING: Final = ("trial", "#")
MAYBE_NUMBERING: Final = ("number", "no", "no.", "roll", "throw", "toss", "try", "go", "")
"""These may also head counts or outcomes, so their cells must go 1, 2, 3."""


class Column(NamedTuple):
    """One column of a sheet."""

    place: int
    heading: str
    cells: list[str]

    @property
    def word(self) -> str:
        """The heading, whatever its letter case."""
        return folded(self.heading)

    @property
    def title(self) -> str:
        """What a message calls it."""
        from openpyxl.utils import get_column_letter

        return f'"{self.heading[:40]}"' if self.heading else get_column_letter(self.place + 1)


class Layout:
    """A sheet's columns, sorted by what they hold."""

    def __init__(self, columns: Sequence[Column], roles: Sequence[Role]) -> None:
        pairs = list(zip(columns, roles, strict=True))

        def holding(*things: Holds) -> list[Column]:
            return [column for column, role in pairs if role in things]

        self.names, self.outcomes = holding(Holds.NAME), holding(Holds.OUTCOME)
        self.counts, self.trials = holding(Holds.COUNT), holding(Holds.TRIALS)
        self.unknown, self.unread = holding(Holds.UNKNOWN), holding(Holds.UNKNOWN, Holds.NOTHING)
        self.counted = [(column, role.outcome) for column, role in pairs if isinstance(role, CountOf)]
        """Each column that counts one outcome, with that outcome."""
        self.whole_numbers = [*(column for column, _ in self.counted), *self.counts, *self.trials]

    def fault(self, subject: Subject) -> str:
        """Why it is no layout of tallies; empty if it is one."""
        counted = [outcome for _, outcome in self.counted]
        if not (counted or self.outcomes):
            return "no column is headed with the outcomes."
        if any(readings(column.heading) and isinstance(outcome, str) for column, outcome in self.counted):
            return "its first row holds counts, where there should be headings."
        if counted and (self.outcomes or self.counts):
            return "it can have a column for each outcome, or a column of outcomes, but not both."
        if counted and (numbers := [column for column in self.unknown if readings(column.heading)]):
            return f"the column {numbers[0].title} is no outcome."
        if twice := [column for column, outcome in self.counted if counted.count(outcome) > 1]:
            return f"more than one column counts {twice[0].title}."
        if len(self.counts) > 1 or len(self.trials) > 1 or (self.counts and len(self.outcomes) > 1):
            return "more than one column holds the outcomes, their counts or the trials."
        each_outcome = subject.outcomes if set(counted) - set(YES_NO) else ()
        yes_and_no = YES_NO[: 1 if self.trials else 2] if set(counted) & set(YES_NO) else ()
        if missing := [outcome for outcome in (*each_outcome, *yes_and_no) if outcome not in counted]:
            return f"no column is headed {listed(missing[:30], 'or')}. Add it, even if it is empty."
        return self._unknown_that_matters(subject)

    def _unknown_that_matters(self, subject: Subject) -> str:
        """A column that might hold the counts or the names cannot just be left out."""
        for column in self.unknown:
            cells, unsaid = set(column.cells) - {""}, f"it does not say what the column {column.title} holds."
            has_trials = any(readings(cell) or listed_outcome(cell, subject) is not None for cell in cells)
            if has_trials and not (self.counted or self.counts):
                return unsaid
            if not (has_trials or self.names) and all(column.cells) and len(cells) > 1:
                return f'{unsaid} If it is names, head it "name".'
        return ""


def columns_of(lines: Lines) -> list[Column]:
    """Each column as far as the last heading."""
    headings = list(lines.header.cells)
    while not headings[-1]:
        headings.pop()
    return [
        Column(place, heading, [cells[place] if place < len(cells) else "" for _, cells in lines.below])
        for place, heading in enumerate(headings)
    ]


def likeness(cells: list[str], subject: Subject) -> int:
    """How much a line looks like the headings of tallies. A title or a row of data has less of it."""
    words = {folded(cell) for cell in cells if cell}
    outcomes = {listed_outcome(word, subject) for word in words} if subject.event is not None else set()
    signs = [
        (4, any(each and outcomes >= set(each) for each in (subject.outcomes, YES_NO))),
        (3, any(_unnumbered(word) in (*OUTCOME, folded(subject.label)) for word in words)),
        (2, any(PERSON.fullmatch(word) or GROUP.fullmatch(word) for word in words)),
        (2, not words.isdisjoint(COUNT)),
        (2, not words.isdisjoint(TRIALS) and YES_NO[0] in words),
    ]
    # With no word that we know, the first full line is the one to show to the teacher.
    return 4 * sum(weight for weight, is_there in signs if is_there) or min(len(words), 2)


def roles_of(columns: Sequence[Column], subject: Subject) -> list[Role]:
    """The one reading of these headings. What they do not settle is `UNKNOWN`."""
    words = [_unnumbered(column.word) for column in columns]
    counted = [listed_outcome(c.heading, subject) if subject.event is not None else None for c in columns]
    outcome_word = next((word for word in (*OUTCOME, folded(subject.label)) if word in words), None)
    is_wide = outcome_word not in OUTCOME and any(outcome is not None for outcome in counted)
    count_word = next((word for word in COUNT if word in words), None)
    trials_word = next((word for word in TRIALS if word in words), None)
    people = [column for column in columns if PERSON.fullmatch(column.word)]

    def role(column: Column, outcome: Plain | None) -> Role:
        word = column.word
        if column in people or (GROUP.fullmatch(word) and _tells_apart(column, people)):
            return Holds.NAME
        if is_wide and outcome is not None:
            return CountOf(outcome)
        if is_wide and word == trials_word:
            return Holds.TRIALS
        if not is_wide and _unnumbered(word) == outcome_word:
            return Holds.OUTCOME
        if not is_wide and _unnumbered(word) == count_word:
            return Holds.COUNT
        is_numbering = word in NUMBERING or (word in MAYBE_NUMBERING and counts_up(column, people))
        is_spare = is_numbering or word in COUNT[1:] or GROUP.fullmatch(word) or not any(column.cells)
        return Holds.NOTHING if is_spare else Holds.UNKNOWN

    return list(map(role, columns, counted))


def _tells_apart(groups: Column, people: Sequence[Column]) -> bool:
    """Whether a learner needs their group's name, having none of their own or sharing it."""
    groups_of = defaultdict(set)
    for group, *names in zip(groups.cells, *(column.cells for column in people), strict=True):
        groups_of[tuple(map(folded, names))].add(folded(group))
    return not people or any(len(each - {""}) > 1 for each in groups_of.values())


def counts_up(column: Column, names: Sequence[Column]) -> bool:
    """Whether its cells number the rows from 0 or 1, straight through or afresh for each learner."""
    every: list[Fraction] = []
    own: dict[tuple[str, ...], list[Fraction]] = defaultdict(list)
    number_in = cache(lambda cell: min(readings(cell).values(), default=None))
    for cell, *name in zip(column.cells, *(each.cells for each in names), strict=True):
        if (number := number_in(cell)) is not None:
            every.append(number)
            own[tuple(name)].append(number)

    def is_in_step(numbers: list[Fraction]) -> bool:
        return numbers[0] in (0, 1) and all(after == before + 1 for before, after in pairwise(numbers))

    return len(every) > 1 and (
        is_in_step(every) or (len(own) < len(every) and all(map(is_in_step, own.values())))
    )


def _unnumbered(word: str) -> str:
    """A heading without the number that tells it from its neighbours: "outcome 2" heads outcomes too."""
    return re.sub(r"(?<=[^0-9 .])[ .]?[0-9]+$", "", word)

"""What each column of a sheet of tallies holds, as its heading says."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import Final, NamedTuple, TypeAlias

from wildodds.classroom.tallies import listed_outcome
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
    r"(first|last|given|family|full|sur|fore|student|pupil|learner)?('s)? ?names?|learner|student|pupil"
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
        (3, not words.isdisjoint([*OUTCOME, folded(subject.label)])),
        (2, any(PERSON.fullmatch(word) or GROUP.fullmatch(word) for word in words)),
        (2, not words.isdisjoint(COUNT)),
        (2, not words.isdisjoint(TRIALS) and YES_NO[0] in words),
    ]
    # With no word that we know, the first full line is the one to show to the teacher.
    return 4 * sum(weight for weight, is_there in signs if is_there) or min(len(words), 2)


def roles_of(columns: Sequence[Column], subject: Subject) -> list[Role]:
    """The one reading of these headings. What they do not settle is `UNKNOWN`."""
    words = [column.word for column in columns]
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
        if not is_wide and re.sub(r"[ .]?[0-9]+$", "", word) == outcome_word:
            return Holds.OUTCOME
        if not is_wide and re.sub(r"[ .]?[0-9]+$", "", word) == count_word:
            return Holds.COUNT
        is_numbering = word in NUMBERING or (word in MAYBE_NUMBERING and counts_up(column.cells))
        if (
            is_numbering
            or word in COUNT[1:] * bool(count_word)
            or GROUP.fullmatch(word)
            or not any(column.cells)
        ):
            return Holds.NOTHING
        return Holds.UNKNOWN

    return list(map(role, columns, counted))


def _tells_apart(groups: Column, people: Sequence[Column]) -> bool:
    """Whether a learner needs their group's name, having none of their own or sharing it."""
    groups_of = defaultdict(set)
    for group, *names in zip(groups.cells, *(column.cells for column in people), strict=True):
        groups_of[tuple(map(folded, names))].add(folded(group))
    return not people or any(len(each - {""}) > 1 for each in groups_of.values())


def counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells number the rows from 0 or 1, perhaps beginning again for each learner."""
    numbers = [min(found.values()) for cell in cells if (found := readings(cell))]
    runs: list[list[object]] = []
    for number in numbers:
        if number == numbers[0] and number in (0, 1):
            runs.append([])
        if not runs or number != numbers[0] + len(runs[-1]):
            return False
        runs[-1].append(number)
    return bool(runs) and all(len(run) > 1 for run in runs)

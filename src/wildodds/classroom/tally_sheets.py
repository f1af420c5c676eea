"""Tallies in a spreadsheet. Each row and column is counted, or else named as left out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Final, NamedTuple

from wildodds.classroom.columns import Column, Layout, Role, columns_of, counts_up, likeness, roles_of
from wildodds.classroom.notices import some
from wildodds.classroom.subjects import Asked
from wildodds.classroom.sums import Sums, is_summary, sums_of_counts, sums_of_results
from wildodds.classroom.tallies import checked_counts, lacking_trials, listed_outcome, outcome_in
from wildodds.core.checks import listed, whole_number
from wildodds.core.numbers import readings
from wildodds.core.tables import BadTable, Line, Lines, Sheet, folded
from wildodds.experiments.entries import LONGEST_NAME, Entry, Plain, Subject, as_written, checked_name
from wildodds.experiments.question import MOST_TRIALS, YES_NO

MOST_ROWS: Final = 200_000
MOST_COLUMNS: Final = 1000
MOST_CELLS: Final = 2_000_000


class Hints(NamedTuple):
    """What is known about a sheet from outside it: by the teacher, or from its being the class's own CSV."""

    roles: Sequence[Role] | None = None
    mark: str | None = None
    """The decimal mark."""
    is_ours: bool = False
    """Whether we wrote it, so that no row is a sum and each learner's rows add up to their `trials`."""


class Tallies(NamedTuple):
    """What a sheet holds, and a sentence for each part of it that is left out."""

    entries: list[Entry]
    notes: list[str]


def lines_of(sheet: Sheet, subject: Subject) -> Lines:
    """A sheet's lines, parted at the headings of its tallies."""
    if not (lines := sheet.lines(lambda cells: likeness(cells, subject), MOST_ROWS)):
        raise BadTable(f"{sheet.name}: the file is empty. {advice(subject)}")
    width = max(place for place, cell in enumerate(lines.header.cells, start=1) if cell)
    if width > MOST_COLUMNS or width * len(lines.below) > MOST_CELLS:
        raise BadTable(
            f"{sheet.name}: more than the limit of {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells."
        )
    return lines


def advice(subject: Subject) -> str:
    """How to head a sheet of this experiment."""
    ways = [subject.outcomes[:30]] if subject.outcomes and subject.event is not None else []
    ways += [YES_NO] * subject.takes_yes_and_no + [("outcome", "count")]
    headings = (", ".join(map(str, ["name", *way])) for way in dict.fromkeys(ways))
    return f"Head the columns {'; or else '.join(headings)}."


def read_tallies(sheet: Sheet, learner: str, asked: Asked, hints: Hints) -> Tallies:
    """A row for each learner, for each count or for each trial. With no names, it is all the `learner`'s."""
    return _Reader(sheet, learner, asked, hints).tallies()


@dataclass
class _Tally:
    """One learner's counts, as they are gathered."""

    row: int
    name: str
    counts: Counter[Plain] = field(default_factory=Counter)
    """With 0 for an outcome only where somebody wrote it."""
    says_trials: bool = False


class _Reader:
    """Its `row` is a place among the lines below the headings."""

    def __init__(self, sheet: Sheet, learner: str, asked: Asked, hints: Hints) -> None:
        self.file, self.learner, self.asked, self.subject = sheet.name, learner, asked, asked.subject
        self.lines, self.hints = lines_of(sheet, asked.subject), hints
        self.columns = columns_of(self.lines)
        self.layout = Layout(self.columns, hints.roles or roles_of(self.columns, self.subject))
        self.left_out: dict[str, list[int]] = {}
        """The rows that are left out for each reason."""
        self.perhaps_sums: list[int] = []
        self.number_in = cache(self._number_in)
        self.outcome_in = cache(lambda given: outcome_in(given, asked))

    def tallies(self) -> Tallies:
        if fault := self.layout.fault(self.subject):
            raise BadTable(f"{self.file}: {fault} {advice(self.subject)}")
        rows = list(self._rows_of_trials())
        self.marks = self._marks_that_fit(rows)
        tallies = (
            list(self._a_row_a_learner(rows)) if self.layout.counted else self._rows_for_each_learner(rows)
        )
        for tally in tallies:
            if not tally.counts.total():
                self._leave_out(tally.row, "with no trials")
        if not (tallies := [tally for tally in tallies if tally.counts.total()]):
            raise BadTable(f"{self.file}: there are no tallies in it. {advice(self.subject)}")
        return Tallies(self._entries(tallies), self._notes())

    # The rows.

    def _rows_of_trials(self) -> Iterator[int]:
        layout = self.layout
        numbering = [column for column in layout.unread if counts_up(column, layout.names)]
        summary = cache(lambda cell: is_summary(cell) and listed_outcome(cell, self.subject) is None)
        # Beside a lone column of yeses, the trials are enough to show that somebody took part.
        tallied = [column for column, _ in layout.counted] if len(layout.counted) > 1 else []
        for row, (_, cells) in enumerate(self.lines.below):
            if any(cells[len(self.columns) :]):
                raise self._error(row, "there are more cells than headings. Give every column a heading.")
            is_unnumbered = any(column.cells[row] and not readings(column.cells[row]) for column in numbering)
            is_aside = is_unnumbered or summary(self.columns[0].cells[row])
            is_labelled = any(summary(column.cells[row]) for column in [*layout.names, *layout.outcomes])
            if (is_labelled or (is_aside and not self._name(row))) and not self._is_ours(row):
                self._leave_out(row, "as no learner's")
            elif not any(
                column.cells[row] for column in tallied or [*layout.whole_numbers, *layout.outcomes]
            ):
                self._leave_out(row, "with no trials")
            else:
                yield row

    def _is_ours(self, row: int) -> bool:
        return self.hints.is_ours and bool(self.columns[-1].cells[row])

    def _a_row_a_learner(self, rows: Sequence[int]) -> Iterator[_Tally]:
        headed = {outcome for _, outcome in self.layout.counted}
        for row in rows:
            counts = Counter(
                {x: self._count(row, column) for column, x in self.layout.counted if column.cells[row]}
            )
            trials = next(
                (self._count(row, column) for column in self.layout.trials if column.cells[row]), None
            )
            is_yes_and_no = YES_NO[0] in headed and counts.keys() <= set(YES_NO)
            if is_yes_and_no and YES_NO[1] not in counts and trials is not None:
                counts[YES_NO[1]] = max(trials - counts.total(), 0)
            elif is_yes_and_no and YES_NO[1] not in headed:
                raise self._error(row, "the number of trials is missing. Fill it in.")
            if trials not in (None, counts.total()):
                said = f"{self.layout.trials[0].title} says {trials}"
                raise self._error(row, f"the counts add up to {counts.total()}, but {said}.")
            alone = f"{self.learner} {self.lines.below[row].number}" if len(rows) > 1 else self.learner
            yield _Tally(row, self._name(row) if self.layout.names else alone, counts, trials is not None)

    def _rows_for_each_learner(self, rows: Sequence[int]) -> list[_Tally]:
        tallies: list[_Tally] = []
        unfinished: dict[str, _Tally] = {}
        for row in rows:
            name = self._name(row) if self.layout.names else self.learner
            if (tally := unfinished.get(folded(name))) is None:
                tallies.append(tally := _Tally(row, name))
                unfinished[folded(name)] = tally
            count = self._count(row, self.layout.counts[0]) if self.layout.counts else 1
            if not count and self.subject.event is None:
                continue  # A table of waits may well begin with none of 0 turns.
            filled = [column for column in self.layout.outcomes if column.cells[row]]
            for column in filled or self.layout.outcomes[:1]:
                try:
                    tally.counts[self._outcome(row, column)] += count
                except BadTable:
                    if not (self.layout.counts and len(tally.counts) > 1 and count == tally.counts.total()):
                        raise
                    self._leave_out(row, "as the sum of those above")
            # This is how two learners with one name stay two.
            if any(column.cells[row] == str(tally.counts.total()) for column in self.layout.trials):
                tally.says_trials = True
                del unfinished[folded(name)]
        return tallies

    def _entries(self, tallies: Sequence[_Tally]) -> list[Entry]:
        has_counts, sums = bool(self.layout.counted or self.layout.counts), self._sums_among(tallies)
        self.perhaps_sums = [tallies[place].row for place in sorted(sums.perhaps)]
        typed = [(tally.counts, tally.says_trials or not has_counts) for tally in tallies]
        unfinished = lacking_trials(typed, self.subject)
        entries = []
        for place, tally in enumerate(tallies):
            is_sum = place in sums.sure
            if not (tally.name or is_sum):
                raise self._error(tally.row, "the name is missing. Write it on every row.")
            try:
                name = checked_name(tally.name or "No name")
                counts = checked_counts(tally.counts, self.subject)
            except ValueError as error:
                raise self._error(tally.row, str(error)) from None
            doubt = "it looks like the sum of other rows" if is_sum else ""
            if place in unfinished:
                doubt = f"it says {counts.total():,}, but not out of how many trials"
            entries.append(
                Entry(name, self.subject, counts, self._place(tally.row), id=f"{tally.row}", doubt=doubt)
            )
        return entries

    def _sums_among(self, tallies: Sequence[_Tally]) -> Sums:
        """In a class's own CSV, only a row that somebody has added can be one."""
        names, rows = [tally.name for tally in tallies], [+tally.counts for tally in tallies]
        found = [sums_of_counts(names, rows)] if self.layout.counted or self.layout.counts else []
        found += [sums_of_results(names, rows)] if self.subject.event is None else []
        added = {place for place, tally in enumerate(tallies) if not self._is_ours(tally.row)}
        sure = {place for sums in found for place in sums.sure}
        return Sums(sure & added, {place for sums in found for place in sums.perhaps} & added - sure)

    def _name(self, row: int) -> str:
        return " ".join(column.cells[row] for column in self.layout.names if column.cells[row])

    # The cells.

    def _marks_that_fit(self, rows: Sequence[int]) -> set[str]:
        """A sheet has one decimal mark, so a "1.200" that must be 1200 settles a "4.000" too."""
        results = self.layout.outcomes if self.subject.event is None else []
        marks = {self.hints.mark} if self.hints.mark else {".", ","}
        for columns, fits in (self.layout.whole_numbers, _is_count), (results, self._is_result):
            for cell in {column.cells[row] for column in columns for row in rows}:
                marks &= {mark for mark, number in readings(cell).items() if fits(number)} or marks
        return {mark for mark in marks if self._trials_suffice(rows, mark)} or marks

    def _trials_suffice(self, rows: Sequence[int], mark: str) -> bool:
        """167 yeses in "1,000" trials are not in 1."""
        return all(
            readings(counted.cells[row]).get(mark, 0) <= readings(trials.cells[row]).get(mark, MOST_TRIALS)
            for trials in self.layout.trials
            for counted, _ in self.layout.counted
            for row in rows
        )

    def _is_result(self, number: Fraction) -> bool:
        return self.asked.can_give(as_written(number))

    def _number(self, row: int, column: Column, fits: Callable[[Fraction], bool]) -> Plain:
        try:
            return self.number_in(column.cells[row] or "0", fits)
        except ValueError as error:
            raise self._error(row, str(error), column) from None

    def _number_in(self, cell: str, fits: Callable[[Fraction], bool]) -> Plain:
        if not (found := readings(cell)):
            raise ValueError(f'"{cell[:40]}" is not a number.')
        fitting = {mark: number for mark, number in found.items() if fits(number)}
        by_its_mark = {number for mark, number in fitting.items() if mark in self.marks}
        meant = sorted(by_its_mark or set(fitting.values()) or {min(found.values())})
        if len(meant) > 1:
            both = listed(map(as_written, meant), "or")
            raise ValueError(f'"{cell}" could mean {both}. Write it as one of those.')
        return as_written(meant[0])

    def _count(self, row: int, column: Column) -> int:
        number = self._number(row, column, _is_count)
        try:
            return whole_number("a count", number, 0, MOST_TRIALS)
        except ValueError as error:
            raise self._error(row, str(error), column) from None

    def _outcome(self, row: int, column: Column) -> Plain:
        given: Plain = column.cells[row]
        if not given:
            raise self._error(row, "the outcome is missing. Fill it in.", column)
        if self.subject.event is None:
            given = self._number(row, column, self._is_result)
        try:
            return self.outcome_in(given)
        except ValueError as error:
            raise self._error(row, str(error)) from None

    # What to tell the teacher.

    def _place(self, row: int) -> str:
        return f"{self.file}, row {self.lines.below[row].number}"

    def _error(self, row: int, fault: str, column: Column | None = None) -> BadTable:
        return BadTable(f"{self._place(row)}{f', column {column.title}' if column else ''}: {fault}")

    def _leave_out(self, row: int, why: str) -> None:
        self.left_out.setdefault(why, []).append(row)

    def _notes(self) -> list[str]:
        lines = {"above the headings": self.lines.above}
        lines |= {why: [self.lines.below[row] for row in sorted(rows)] for why, rows in self.left_out.items()}
        notes = [f"left out, {why}: {some(list(map(_quoted, own)))}" for why, own in lines.items() if own]
        titles = [f"column {column.title}" for column in self.layout.unread if any(column.cells)]
        if titles and not self.hints.is_ours:
            notes.append(f"left out: {some(titles)}")
        if alike := [_quoted(self.lines.below[row]) for row in self.perhaps_sums]:
            notes.append(f"read as a learner's, though it adds up other rows: {some(alike)}")
        return [f"{self.file}: {note}." for note in notes]


def _quoted(line: Line) -> str:
    return f'row {line.number} ("{next(filter(None, line.cells))[:LONGEST_NAME]}")'


def _is_count(number: Fraction) -> bool:
    return number.denominator == 1 and number >= 0

"""Tallies of real dice, typed on screen or into a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any, Final

from wildodds.core.checks import listed, whole_number
from wildodds.core.numbers import read_decimal, read_whole, readings
from wildodds.core.tables import BadTable, Row, folded, read_table
from wildodds.experiments.entries import (
    LARGEST_NUMBER,
    LONGEST_NAME,
    Entry,
    Plain,
    Subject,
    checked_name,
    plain,
)
from wildodds.experiments.question import MOST_TRIALS, YES_NO

NAME: Final = ("name", "names", "first name", "learner", "student", "pupil", "group", "team")
OUTCOME: Final = ("outcome", "result")
COUNT: Final = ("count", "tally", "frequency", "times")
TRIALS: Final = ("trials", "rolls", "total")
NUMBERING: Final = ("trial", "number", "#")
SUMS: Final = ("total", "totals", "sum", "class total")
"""A row that begins like this adds up the others, and is left out."""
EXPERIMENT: Final = "experiment"
MOST_COLUMNS: Final = 1000
NOT_A_RUN: Final = (
    "the lab's CSV does not say whose run it is, or of which question. "
    "Ask for the file that the lab's “Hand in” button downloads."
)


def typed_entry(name: Any, tally: Mapping[Any, Any] | Iterable[Any], subject: Subject) -> Entry:
    """An entry from how often each outcome came, or from a list of the outcomes."""
    name = checked_name(name)
    if isinstance(tally, str) or not isinstance(tally, Iterable):
        raise ValueError(
            f"{name}: a tally is a count for each outcome, or a list of outcomes, not {tally!r}."
        )
    counts: Counter[Plain] = Counter()
    try:
        for outcome, count in tally.items() if hasattr(tally, "items") else Counter(tally).items():
            counts[outcome_in(plain(outcome), subject)] += whole_number(f"The count of {outcome!r}", count)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    return _entry(name, counts, subject, "")


def outcome_in(given: Plain, subject: Subject, mark: str | None = None) -> Plain:
    """The outcome that somebody means by what they typed."""
    if subject.event is None:
        number = read_decimal(given, mark) if isinstance(given, str) else given
        if abs(number) >= LARGEST_NUMBER:
            raise ValueError(f'"{given}" is too large.')
        return plain(number)
    choices = subject.outcomes + YES_NO * subject.takes_yes_and_no
    numbers = readings(given).values() if isinstance(given, str) else [given]
    for outcome in choices:
        if folded(outcome) == folded(str(given)) if isinstance(outcome, str) else outcome in numbers:
            return outcome
    raise ValueError(
        f'"{given!s:.40}" is not an outcome here. Use {listed(list(dict.fromkeys(choices))[:30], "or")}.'
    )


def read_sheet(data: bytes, file: str, subject: Subject) -> list[Entry]:
    """A row for each learner, a row for each count, or a row for each trial."""
    rows = _rows(data, file, subject)
    headings = _headings(rows)
    if {"trial", "outcome", "estimate"} <= set(headings):
        raise BadTable(f"{file}: {NOT_A_RUN}")
    for row in rows:
        if row.beyond:
            raise BadTable(f"{row.place}: there are more cells than headings. Give every column a heading.")
        if folded(row[EXPERIMENT]) not in ("", folded(subject.code)):
            theirs = row[EXPERIMENT].partition(" #")[0]
            raise BadTable(
                f"{row.place}: this is a tally of another experiment ({theirs:.80}). "
                "Choose that question and its settings, then add the file again."
            )
    name = _first(NAME, headings)
    rows = [row for row in rows if not any(folded(cell) in SUMS for cell in _leading(row, name, subject))]
    columns = _outcome_columns(headings, subject)
    outcome = _first((*OUTCOME, subject.label), headings)
    if rows and columns and outcome not in OUTCOME:
        entries = _a_row_a_learner(rows, name, columns, _first(TRIALS, headings), subject)
    else:
        entries = _a_row_a_count(rows, name, outcome, headings, subject)
    if not entries:
        raise BadTable(f"{file}: there are no tallies in it. {_advice(subject)}")
    return entries


def _rows(data: bytes, file: str, subject: Subject) -> list[Row]:
    """The rows under a line of headings that tells of outcomes. A "Name" may also stand above the table."""
    known = [*NAME, *OUTCOME, *COUNT, *TRIALS, *map(str, subject.outcomes), *YES_NO, subject.label]
    fault = "there is no row of headings"
    for heading in (*NAME, *OUTCOME, subject.label):
        try:
            rows = read_table(data, file, [heading], known)
        except BadTable as error:
            if "no row of headings" in str(error):
                continue
            raise
        headings, fault = _headings(rows), "there are no tallies in it"
        if len(headings) > MOST_COLUMNS:
            raise BadTable(f"{file}: more than the limit of {MOST_COLUMNS:,} columns.")
        if _first((*OUTCOME, subject.label), headings) or _outcome_columns(headings, subject):
            return rows
    raise BadTable(f"{file}: {fault}. {_advice(subject)}")


def _headings(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(heading for row in rows for heading in row.cells))


def _advice(subject: Subject) -> str:
    wide = f"{', '.join(map(str, ['name', *subject.outcomes[:30]]))}; or else " if subject.outcomes else ""
    return f"Head the columns {wide}name, outcome, count."


def _first(wanted: Iterable[str], headings: Sequence[str]) -> str:
    return next((heading for heading in wanted if heading in headings), "")


def _leading(row: Row, name: str, subject: Subject) -> list[str]:
    return [row[heading] for heading in (name, *OUTCOME, subject.label)]


def _outcome_columns(headings: Sequence[str], subject: Subject) -> dict[str, Plain | None]:
    """The headings that name outcomes. A number that is no outcome is kept as `None`, to be refused."""
    columns: dict[str, Plain | None] = {}
    for heading in headings if subject.event is not None else ():
        try:
            columns[heading] = outcome_in(heading, subject)
        except ValueError:
            if readings(heading):
                columns[heading] = None
    return columns


def _a_row_a_learner(
    rows: list[Row], name: str, columns: dict[str, Plain | None], trials: str, subject: Subject
) -> list[Entry]:
    file = rows[0].file
    if not name and len(rows) > 1:
        raise BadTable(f'{file}: no column is headed "name". {_advice(subject)}')
    found = list(columns.values())
    needed = subject.outcomes if set(found) - set(YES_NO) else YES_NO[: 1 if trials else 2]
    if odd := [heading for heading, x in columns.items() if x is None or found.count(x) > 1]:
        raise BadTable(f'{file}: the column "{odd[0]}" is no outcome, or comes twice. {_advice(subject)}')
    if missing := [outcome for outcome in needed if outcome not in found]:
        raise BadTable(
            f"{file}: no column is headed {listed(missing[:30], 'or')}. Add it, even if it is empty."
        )
    entries = []
    for row in rows:
        if not any(row[heading] for heading in columns):
            continue  # Absent that day.
        counts = Counter({x: _count(row, heading) for heading, x in columns.items() if x is not None})
        if needed == YES_NO[:1] and YES_NO[1] not in found:
            if not row[trials]:
                raise BadTable(f"{row.place}: the number of {trials} is missing. Fill it in.")
            counts[YES_NO[1]] = max(_count(row, trials) - counts.total(), 0)
        if row[trials] and _count(row, trials) != counts.total():
            raise BadTable(
                f'{row.place}: the counts add up to {counts.total()}, but "{trials}" says {row[trials]}.'
            )
        if counts.total():
            entries.append(_entry(_name(row, name), counts, subject, row.place))
    return entries


def _a_row_a_count(
    rows: list[Row], name: str, outcome: str, headings: Sequence[str], subject: Subject
) -> list[Entry]:
    count = _first(COUNT, headings)
    others = [heading for heading in headings if heading not in (name, outcome, *NUMBERING)]
    if not count and (odd := [h for h in others if any(readings(row[h]) for row in rows)]):
        # Its numbers may be the counts, and then reading each row as one trial would be quite wrong.
        raise BadTable(f'{rows[0].file}: head the column "{odd[0]}" count, or remove it. {_advice(subject)}')
    if not name and (odd := [h for h in others if h != count and all(row[h] for row in rows)]) and rows:
        raise BadTable(f'{rows[0].file}: head the column "{odd[0]}" name, or remove it. {_advice(subject)}')
    marks = {mark for row in rows if len(found := readings(row[outcome])) == 1 for mark in found}
    mark = marks.pop() if len(marks) == 1 else None
    tallies: dict[str, tuple[Row, Counter[Plain]]] = {}
    for row in rows:
        if row[outcome] or row[count]:
            _, counts = tallies.setdefault(folded(_name(row, name)), (row, Counter()))
            try:
                result = outcome_in(row[outcome], subject, mark)
            except ValueError as error:
                raise BadTable(f"{row.place}: {error}") from None
            counts[result] += _count(row, count) if count else 1
    return [
        _entry(_name(row, name), counts, subject, row.place)
        for row, counts in tallies.values()
        if counts.total()
    ]


def _name(row: Row, heading: str) -> str:
    """The learner of a row; or, in a table with no names, what the file is called."""
    if heading and not row[heading]:
        raise BadTable(f"{row.place}: the name is missing. Write it on every row.")
    try:
        return checked_name(row[heading] if heading else PurePath(row.file).stem[:LONGEST_NAME])
    except ValueError as error:
        raise BadTable(f"{row.place}: {error}") from None


def _count(row: Row, heading: str) -> int:
    try:
        return whole_number("A count", read_whole(row[heading] or "0"), 0, MOST_TRIALS)
    except ValueError as error:
        raise BadTable(f'{row.place}, column "{heading}": {error}') from None


def _entry(name: str, counts: Counter[Plain], subject: Subject, source: str) -> Entry:
    entry = Entry(name, subject, +counts, source)
    if not 0 < entry.n <= MOST_TRIALS:
        raise BadTable(f"{entry.who}: a tally must have from 1 to {MOST_TRIALS:,} trials, not {entry.n:,}.")
    plain_answers = entry.counts.keys() & set(YES_NO) - set(subject.outcomes)
    if plain_answers and len(plain_answers) < len(entry.counts):
        raise BadTable(f"{entry.who}: count either yes and no, or each outcome, but not both.")
    return entry

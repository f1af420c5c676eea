"""The class's tallies and estimates for a spreadsheet. Its last column says which experiment they are of."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from wildodds.classroom.columns import CountOf, Holds, Role
from wildodds.classroom.folders import LARGEST_FILE
from wildodds.classroom.subjects import Catalogue
from wildodds.classroom.tallies import listed_outcome
from wildodds.classroom.tally_sheets import MOST_COLUMNS, MOST_ROWS, Hints
from wildodds.core.tables import BadTable, Sheet, folded, write_table
from wildodds.experiments.entries import Entry, Plain, Subject
from wildodds.experiments.question import YES_NO
from wildodds.probability.estimates import Estimate

EACH_COUNT: Final = ["outcome", "count"]
LAST_HEADINGS: Final = ["trials", "estimate", "experiment"]


def to_csv(subject: Subject, learners: Sequence[tuple[Entry, Estimate]]) -> str:
    """A row for each learner; or for a mean, a row for each of a learner's counts."""
    if not learners:
        raise ValueError("There is nothing to write: no run or tally is of this experiment.")
    rows: list[Sequence[object]] = []
    headings: Sequence[Plain] = EACH_COUNT
    if subject.event is None:
        for entry, own in learners:
            rows += [(entry.name, x, count, *_last(own, subject)) for x, count in entry.counts.items()]
    else:
        outcomes = subject.outcomes if _can_head_columns(subject) else ()
        tallies: list[dict[Any, int]] = [
            dict.fromkeys(outcomes, 0) | dict(entry.counts)
            if entry.counts.keys() <= set(outcomes)
            else dict(zip(YES_NO, (own.successes or 0, own.n - (own.successes or 0)), strict=True))
            for entry, own in learners
        ]
        headings = [x for x in dict.fromkeys([*outcomes, *YES_NO]) if any(x in tally for tally in tallies)]
        for (entry, own), tally in zip(learners, tallies, strict=True):
            rows.append((entry.name, *(tally.get(x, "") for x in headings), *_last(own, subject)))
    text = write_table(["name", *map(str, headings), *LAST_HEADINGS], rows)
    if len(rows) > MOST_ROWS or len(text.encode("utf-8-sig")) > LARGEST_FILE:
        raise ValueError("This CSV would be too large to open again. Save the class file, which is smaller.")
    return text


def recognise(sheet: Sheet, catalogue: Catalogue) -> tuple[Subject, Hints] | None:
    """If this is a class's CSV: its experiment, and how to read it."""
    if LAST_HEADINGS[-1] not in sheet.text[:100_000].casefold():
        return None
    lines = sheet.lines(lambda cells: LAST_HEADINGS[-1] in map(folded, cells), MOST_ROWS)
    words = [folded(cell) for cell in lines.header.cells] if lines else []
    if not lines or LAST_HEADINGS[-1] not in words:
        return None
    place = words.index(LAST_HEADINGS[-1])
    codes = {cells[place] for _, cells in lines.below if cells[place : place + 1] not in ([], [""])}
    if len(codes) > 1:
        raise BadTable(
            f"{sheet.name}: its rows are of {len(codes)} experiments. Give each a sheet of its own."
        )
    if not codes:
        return None
    [code], is_mean = codes, set(EACH_COUNT) <= set(words)
    if LAST_HEADINGS[-2] not in words and not re.search("=| [#~]", code):
        return None  # The teacher has a column of that name for a purpose of their own.
    subject = None
    with suppress(ValueError):
        subject = catalogue.coded(code, is_mean, lines.header.cells)
    if not subject:
        raise BadTable(
            f"{sheet.name}: this is a tally of an experiment that is not in the menu ({code:.80}). "
            "Open it with that question or game, as in class_data(question, game)."
        )
    if words[0] != "name" or words[-3:] != LAST_HEADINGS:
        return subject, Hints()  # Somebody has moved or added columns.
    between: list[Role] = [Holds.OUTCOME, Holds.COUNT]
    if words[1:-3] != EACH_COUNT:
        outcomes = [listed_outcome(cell, subject) for cell in lines.header.cells[1:-3]]
        between = [Holds.UNKNOWN if outcome is None else CountOf(outcome) for outcome in outcomes]
    # A spreadsheet that writes decimal commas saves it again with semicolons.
    mark = "," if ";".join(LAST_HEADINGS) in sheet.text else "."
    roles = [Holds.NAME, *between, Holds.TRIALS, Holds.NOTHING, Holds.NOTHING]
    return subject, Hints(roles, mark, is_ours=True)


def _last(own: Estimate, subject: Subject) -> tuple[object, ...]:
    return own.n, round(own.value, 6), subject.code


def _can_head_columns(subject: Subject) -> bool:
    words = {folded(str(outcome)) for outcome in subject.outcomes} - {""}
    is_clear = subject.outcomes == YES_NO or words.isdisjoint([*YES_NO, *LAST_HEADINGS])
    return is_clear and len(subject.outcomes) == len(words) < MOST_COLUMNS / 2

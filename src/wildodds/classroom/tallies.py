"""One learner's real trials, as counts or as a list of outcomes."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from wildodds.classroom.subjects import Asked
from wildodds.core.checks import listed, whole_number
from wildodds.core.numbers import Ambiguous, readings, typed_readings
from wildodds.core.tables import folded
from wildodds.core.values import has_row_numbers, is_series, is_tally
from wildodds.experiments.entries import (
    LARGEST_NUMBER,
    MOST_OUTCOMES,
    Entry,
    Plain,
    Subject,
    as_written,
    checked_name,
)
from wildodds.experiments.question import MOST_TRIALS, YES_NO


def tally_entries(tallies: Mapping[Any, Any], asked: Asked) -> list[Entry]:
    """An entry for each name."""
    entries = [tally_entry(name, tally, asked) for name, tally in tallies.items()]
    # A Counter leaves out what never came. Somebody who types one count may have forgotten the others.
    typed = [
        (entry.counts, not isinstance(tally, Mapping) or isinstance(tally, Counter) or len(tally) > 1)
        for entry, tally in zip(entries, tallies.values(), strict=True)
    ]
    for place in lacking_trials(typed, asked.subject):
        name, n = entries[place].name, entries[place].n
        raise ValueError(f"{name}: {n:,} out of how many trials? Give another outcome's count too, even 0.")
    return entries


def tally_entry(name: Any, tally: Any, asked: Asked) -> Entry:
    """An entry from how often each outcome came, from a list of the outcomes, or from a column of either."""
    name = checked_name(name)
    try:
        counts = _column_counts(tally, asked) if is_series(tally) else _counts(tally, asked)
        return Entry(name, asked.subject, checked_counts(counts, asked.subject))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def lacking_trials(tallies: Sequence[tuple[Mapping[Plain, int], bool]], subject: Subject) -> list[int]:
    """The places of those that count only the yeses. Each comes with whether it is known to be whole.

    One that has as many trials as a classmate's whole tally is whole too: every trial was a yes.
    """
    bare = {
        place: sum(counts.values())
        for place, (counts, is_whole) in enumerate(tallies)
        if not is_whole and len(counts) == 1 and only_hits(counts, subject)
    }
    sizes = {sum(counts.values()) for place, (counts, _) in enumerate(tallies) if place not in bare}
    return [place for place, n in bare.items() if n not in sizes]


def only_hits(outcomes: Collection[Plain], subject: Subject) -> bool:
    """Whether these are all a yes, so that counts of them alone do not tell how many trials there were."""
    hits = {*(subject.event or ()), YES_NO[0]}
    return subject.takes_yes_and_no and bool(outcomes) and hits >= set(outcomes)


def checked_counts(counts: Counter[Plain], subject: Subject) -> Counter[Plain]:
    """The counts of the outcomes that came, if they make one tally."""
    counts = +counts
    if not 0 < counts.total() <= MOST_TRIALS:
        raise ValueError(f"a tally must have from 1 to {MOST_TRIALS:,} trials, not {counts.total():,}.")
    if len(counts) > MOST_OUTCOMES:
        raise ValueError(f"a tally can have at most {MOST_OUTCOMES:,} different outcomes. Round them.")
    if 0 < len(counts.keys() & set(YES_NO) - set(subject.outcomes)) < len(counts):
        raise ValueError("count either yes and no, or each outcome, but not both.")
    return counts


def listed_outcome(given: Plain, subject: Subject) -> Plain | None:
    """The outcome of a chance that somebody means by what they typed, if any."""
    numbers = readings(given).values() if isinstance(given, str) else [given]
    word = folded(str(given))
    choices = subject.outcomes + YES_NO * subject.takes_yes_and_no
    if given in choices:
        return choices[choices.index(given)]
    return next((x for x in choices if (folded(x) == word if isinstance(x, str) else x in numbers)), None)


def outcome_in(given: Plain, asked: Asked) -> Plain:
    """The outcome that somebody means by what they typed."""
    subject = asked.subject
    if subject.event is not None:
        if (outcome := listed_outcome(given, subject)) is None:
            choices = list(dict.fromkeys(subject.outcomes[:30] + YES_NO * subject.takes_yes_and_no))
            raise ValueError(f'"{given!s:.40}" is not an outcome here. Use {listed(choices, "or")}.')
        return outcome
    if isinstance(given, str):
        found = [each for each in typed_readings(given, "amount") if asked.can_give(as_written(each.value))]
        if len(found) > 1:
            raise Ambiguous(found)
        if found:
            return as_written(found[0].value)
    elif abs(given) < LARGEST_NUMBER and asked.can_give(given):
        return given
    raise ValueError(f"no trial can give {given!s:.40}.{_possible(asked)}")


def typed_results(text: str, asked: Asked) -> Iterator[Plain]:
    """The numbers in a typed list. A comma between digits parts two, unless it can only be part of one."""
    for word in re.sub(r",(?=\s|$)|;", " ", text).split():
        as_one, as_several = (_results(parts, asked) for parts in ([word], word.split(",")))
        if "," not in word or not as_several or re.search(",0[0-9]", word):
            yield outcome_in(word, asked)
        elif as_one:
            several = " ".join(map(str, as_several))
            raise ValueError(
                f'"{word}" could be one result or several. Write {as_one[0]}, or else {several}.'
            )
        else:
            yield from as_several


def _results(words: Iterable[str], asked: Asked) -> list[Plain]:
    try:
        return [outcome_in(word, asked) for word in words]
    except Ambiguous as both:
        return [as_written(both.readings[0].value)]
    except ValueError:
        return []


def _possible(asked: Asked) -> str:
    least = asked.subject.least
    return "" if least is None else f" The {asked.subject.label} must be a whole number, {least} or more."


def _counts(tally: Any, asked: Asked) -> Counter[Plain]:
    if isinstance(tally, str | set) or not isinstance(tally, Iterable) or hasattr(tally, "columns"):
        raise ValueError(f"a tally is a count for each outcome, or a list of outcomes, not {tally!r:.80}.")
    pairs = tally.items() if isinstance(tally, Mapping) else Counter(map(as_written, tally)).items()
    counts: Counter[Plain] = Counter()
    for outcome, count in pairs:
        # A table of waits may well begin with none of 0 turns.
        if (count := whole_number(f"The count of {outcome!r}", count)) or asked.subject.event is not None:
            counts[outcome_in(as_written(outcome), asked)] += count
    return counts


def _column_counts(column: Any, asked: Asked) -> Counter[Plain]:
    """A pandas Series may hold the outcomes, or a count of each outcome in its index."""
    is_numbered = has_row_numbers(column)
    column, as_counts = column.dropna(), None
    if is_tally(column):
        return _counts(column.to_dict(), asked)
    with suppress(ValueError):
        as_counts = _counts(column.to_dict(), asked) if column.index.is_unique and not is_numbered else None
    try:
        as_outcomes = _counts(column.tolist(), asked)
    except ValueError:
        if as_counts is None:
            raise
        return as_counts
    if as_counts is not None:
        raise ValueError(
            "this Series could hold the outcomes, or a count for each outcome in its index. "
            "Write series.tolist() for the first, or series.to_dict() for the second."
        )
    return as_outcomes

"""Finding what must not simply be added up: other experiments, shared seeds, and copies."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Final, NamedTuple

from wildodds.core.checks import listed
from wildodds.core.tables import folded
from wildodds.experiments.entries import Entry, Subject
from wildodds.experiments.question import Question

MOST_NAMED: Final = 4
TELLING_OUTCOMES: Final = 5
TELLING_TRIALS: Final = 50
"""With this many outcomes and trials, two honest tallies are hardly ever the same."""


class Sifted(NamedTuple):
    """The entries to pool, and what to tell the teacher."""

    entries: list[Entry]
    notices: list[str]


def groups(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    """The entries that agree in something, in the order that they came."""
    found = defaultdict(list)
    for entry in entries:
        found[key(entry)].append(entry)
    return list(found.values())


def by_experiment(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The entries of each experiment, the commonest first."""
    return sorted(groups(entries, lambda entry: entry.subject.code), key=len, reverse=True)


def parted(
    entries: Sequence[Entry], subject: Subject, question: Question | None
) -> tuple[list[Entry], list[Entry]]:
    """The entries that can answer the question, and the rest. Counts of every total answer for any total."""
    subjects = {entry.subject.code: entry.subject for entry in entries}
    alike = {code for code, each in subjects.items() if question and each.has_the_trials_of(question)}
    ours: list[Entry] = []
    rest: list[Entry] = []
    for entry in entries:
        code, same_kind = entry.subject.code, (entry.subject.event is None) == (subject.event is None)
        answers = same_kind and (code == subject.code or (code in alike and entry.is_itemised))
        (ours if answers else rest).append(entry)
    return ours, rest


def sift(entries: Sequence[Entry]) -> Sifted:
    """The entries of one experiment, with each trial counted once."""
    kept, notices = [], []
    # A tally that matches its learner's run is that run, back from the class's CSV.
    seeds = {_signature(entry): entry.seed for entry in entries if entry.seed is not None}

    def same_trials(entry: Entry) -> Hashable:
        """Of two runs with one seed, the shorter is the beginning of the longer."""
        return seeds.get(_signature(entry), _signature(entry)) if entry.seed is None else entry.seed

    for group in groups(entries, same_trials):
        longest = max(group, key=lambda entry: (entry.n, entry.seed is not None))
        # A trial function that ignores its rng has a seed that means nothing.
        apart = [entry for entry in group if entry.n == longest.n and entry.counts != longest.counts]
        repeats = [entry for entry in group if not any(entry is other for other in (longest, *apart))]
        kept += [longest, *apart]
        notices += [_about_repeats(longest, repeats)] if repeats else []

    for group in groups(kept, _same_counts):
        if len(group) > 1 and len(group[0].counts) >= TELLING_OUTCOMES and group[0].n >= TELLING_TRIALS:
            notices.append(f"{named(group)} have just the same counts. All are counted: check for a copy.")
    for group in groups(kept, lambda entry: folded(entry.name)):
        if len(group) > 1:
            notices.append(f"There are {len(group)} different entries by {group[0].name}. All are counted.")
    return Sifted(kept, notices)


def others(entries: Sequence[Entry], subject: Subject) -> list[tuple[Subject, str]]:
    """Each other experiment that was handed in, with what to tell the teacher."""
    found = []
    for group in by_experiment(entries):
        theirs = group[0].subject
        unseen = " The game or its dice differ." if theirs.description == subject.description else ""
        found.append(
            (theirs, f"Left out, as another experiment: {named(group)}. {theirs.description}{unseen}")
        )
    return found


def named(entries: Sequence[Entry]) -> str:
    """A few of the learners."""
    more = len(entries) - MOST_NAMED
    return listed([*(entry.who for entry in entries[:MOST_NAMED]), *([f"{more} more"] if more > 0 else [])])


def _same_counts(entry: Entry) -> Hashable:
    return frozenset(entry.counts.items())


def _signature(entry: Entry) -> Hashable:
    return folded(entry.name), _same_counts(entry)


def _about_repeats(longest: Entry, repeats: Sequence[Entry]) -> str:
    if all(folded(entry.name) == folded(longest.name) for entry in repeats):
        return f"Handed in more than once, and counted once: {longest.who}. Left out: {named(repeats)}."
    return (
        f"A shared seed ({longest.seed}) gives the same trials, so only {longest.who} is counted. "
        f"Left out: {named(repeats)}. Ask them to start again with no seed."
    )

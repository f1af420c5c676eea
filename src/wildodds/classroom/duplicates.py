"""Finding what must not simply be added up: shared seeds, and copies."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from wildodds.classroom.classwork import HandIn
from wildodds.classroom.notices import Notice, ids, named
from wildodds.core.tables import folded
from wildodds.experiments.entries import Entry, Subject

TELLING_OUTCOMES: Final = 5
TELLING_TRIALS: Final = 50
"""With this many outcomes and trials, two honest tallies are hardly ever the same."""


class Repeat(NamedTuple):
    """An entry that is left out, because its trials are among those of one that is counted."""

    entry: Entry
    of: Entry


def by_experiment(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The entries of each experiment, the commonest first."""
    found: list[list[Entry]] = []
    for group in _groups(entries, lambda entry: entry.subject.code):
        if alike := next((each for each in found if each[0].subject.is_same_as(group[0].subject)), None):
            alike += group
        else:
            found.append(group)
    return sorted(found, key=len, reverse=True)


def repeated_runs(entries: Iterable[Entry]) -> Iterator[Repeat]:
    """Of two runs with one seed, the shorter is the beginning of the longer."""
    for group in _groups((entry for entry in entries if entry.seed is not None), lambda entry: entry.seed):
        longest = max(group, key=lambda entry: entry.n)
        for entry in group:
            # A trial function that ignores its rng has a seed that means nothing.
            if entry is not longest and (entry.n < longest.n or entry.counts == longest.counts):
                yield Repeat(entry, longest)


def copied_tallies(
    hand_ins: Sequence[HandIn], subject: Subject, decisions: Mapping[str, bool]
) -> Iterator[Repeat]:
    """The tallies that an earlier hand-in has too, where the two agree about most of their learners.

    So a sheet under a second name is a copy, and two classes that each have a Sam with 4 of 20 are not.
    """
    earlier: dict[Hashable, list[tuple[HandIn, Entry]]] = defaultdict(list)

    def mark(entry: Entry) -> Hashable:
        return folded(entry.name), entry.n, entry.estimate(subject).value

    def twins(hand_in: HandIn, entry: Entry) -> Iterator[tuple[HandIn, Entry]]:
        for other, twin in earlier[mark(entry)]:
            is_vouched_for = any(decisions.get(thing.id) for thing in (entry, twin, hand_in, other))
            differs = entry.is_itemised and twin.is_itemised and entry.counts != twin.counts
            if not (is_vouched_for or differs):
                yield other, twin

    # A run says more than its row in the class's CSV, and what the teacher has typed is meant.
    for hand_in in sorted(hand_ins, key=lambda each: (each.entries[0].seed is None, not each.is_typed)):
        tallies = [entry for entry in hand_in.entries if entry.seed is None and not hand_in.is_typed]
        pairs = [(entry, *pair) for entry in tallies for pair in twins(hand_in, entry)]
        shared = Counter(other.id for _, other, _ in pairs)
        paired: set[str] = set()
        for entry, other, twin in pairs:
            is_copy = 2 * shared[other.id] > min(len(hand_in.entries), len(other.entries))
            if is_copy and paired.isdisjoint([entry.id, twin.id]):
                paired |= {entry.id, twin.id}
                yield Repeat(entry, twin)
        for entry in hand_in.entries:
            if entry.id not in paired:
                earlier[mark(entry)].append((hand_in, entry))


def about_repeats(repeats: Sequence[Repeat]) -> Iterator[Notice]:
    """Why each was left out. Only a tally may be honest even so."""
    tallies = [entry for entry, _ in repeats if entry.seed is None]
    runs = [repeat for repeat in repeats if repeat.entry.seed is not None]
    if again := [entry for entry, of in runs if folded(entry.name) == folded(of.name)]:
        yield Notice(f"Handed in more than once, and counted once. Left out: {named(again)}.", "doubt")
    shared = [repeat for repeat in runs if folded(repeat.entry.name) != folded(repeat.of.name)]
    for longest in {of.id: of for _, of in shared}.values():
        yield Notice(
            f"A shared seed ({longest.seed}) gives the same trials, so only {longest.who} is counted. "
            f"Left out: {named([entry for entry, of in shared if of is longest])}. "
            "Ask them to start again with no seed.",
            "doubt",
        )
    if tallies:
        text = (
            f"Handed in more than once, with the same counts, and counted once. Left out: {named(tallies)}."
        )
        yield Notice(text, "held", ids(tallies))


def about_look_alikes(entries: Sequence[Entry], decisions: Mapping[str, bool]) -> Iterator[Notice]:
    """Those that are counted, though they have one name or the same counts."""
    for group in _groups(entries, lambda entry: frozenset(entry.counts.items())):
        is_telling = len(group[0].counts) >= TELLING_OUTCOMES and group[0].n >= TELLING_TRIALS
        if is_telling and len({folded(entry.name) for entry in group}) > 1:
            yield Notice(
                f"{named(group)} have just the same counts. All are counted: check for a copy.", "doubt"
            )
    for first, *others in _groups(entries, lambda entry: folded(entry.name)):
        undecided = [entry for entry in others if not decisions.get(entry.id)]
        if same := [entry for entry in undecided if entry.seed is None and entry.counts == first.counts]:
            text = f"There are {len(same) + 1} tallies by {first.name} with the same counts. All are counted."
            yield Notice(text, "twice", ids(same))
        elif undecided:
            yield Notice(
                f"There are {len(others) + 1} different entries by {first.name}. All are counted.", "doubt"
            )


def _groups(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    """The entries that agree in something, in the order that they came."""
    found = defaultdict(list)
    for entry in entries:
        found[key(entry)].append(entry)
    return list(found.values())

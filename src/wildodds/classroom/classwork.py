"""All that a class has handed in, and what the teacher has decided about it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Final, Literal, Self

from wildodds.classroom.columns import Role
from wildodds.core.tables import Sheet, folded
from wildodds.experiments.entries import Entry, Subject

MOST_ENTRIES: Final = 2000


@dataclass(frozen=True)
class KeptSheet:
    """A sheet and how it was read, so that the teacher can have it read in another way."""

    sheet: Sheet
    learner: str
    """Whose it is, if it has no names."""
    subject: Subject
    roles: tuple[Role, ...] | None = None
    """What the teacher says that each column holds."""
    mark: Literal[".", ","] | None = None
    """The decimal mark, if the teacher has given it."""


@dataclass(frozen=True)
class HandIn:
    """One file, one tab of a workbook, one tally typed on the page, or the tallies of one call in Python."""

    id: str
    name: str
    entries: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()
    """What was left out of it, and how it was read where that is in doubt."""
    problem: str = ""
    """Why it could not be read."""
    kept: KeptSheet | None = None
    is_typed: bool = False

    def known_as(self, name: str) -> Self:
        """The same under another id, from which its entries take theirs."""
        entries = [replace(entry, id=f"{name}/{entry.id.rpartition('/')[2]}") for entry in self.entries]
        return replace(self, id=name, entries=tuple(entries))

    def corrects(self, earlier: "HandIn") -> bool:
        """Whether this is a later version of a file: it has that name, and most of its learners' tallies."""
        if self.is_typed or _stem(self.name) != _stem(earlier.name):
            return False
        if earlier.problem:
            return True
        ours, theirs = self._learners_in_rows, earlier._learners_in_rows
        is_alike = 2 * len(ours & theirs) > min(len(ours), len(theirs))
        return is_alike and self.entries[0].subject.is_same_as(earlier.entries[0].subject)

    @property
    def is_only_runs(self) -> bool:
        """Whether each entry has a seed."""
        return all(entry.seed is not None for entry in self.entries)

    @property
    def _learners_in_rows(self) -> set[str]:
        return {folded(entry.name) for entry in self.entries if entry.source and entry.seed is None}


@dataclass(frozen=True)
class Classwork:
    """Nothing leaves it. What is removed is only marked, so that it can be put back."""

    hand_ins: tuple[HandIn, ...] = ()
    decisions: Mapping[str, bool] = field(default_factory=dict)
    """Whether to count a hand-in or an entry, by its id, where the teacher has said."""

    def __post_init__(self) -> None:
        if len(self.entries) > MOST_ENTRIES:
            raise ValueError(
                f"A pool holds at most {MOST_ENTRIES:,} runs and tallies. Pool one class at a time."
            )

    @property
    def entries(self) -> list[Entry]:
        """Of every experiment, counted or not."""
        return [entry for hand_in in self.hand_ins for entry in hand_in.entries]

    def hand_in(self, name: str) -> HandIn:
        """The one with this id."""
        if not (found := next((each for each in self.hand_ins if each.id == name), None)):
            raise ValueError("That file is no longer here.")
        return found

    def is_removed(self, thing: HandIn | Entry) -> bool:
        """Whether the teacher has removed it, or a later file has replaced it."""
        return self.decisions.get(thing.id) is False

    def deciding(self, ids: Iterable[str], count: bool | None) -> Self:
        """With these counted, or removed, or with `None` left to the usual rules."""
        decided = {**self.decisions, **dict.fromkeys(ids, count)}
        return replace(self, decisions={name: each for name, each in decided.items() if each is not None})

    def joined(self, other: "Classwork") -> Self:
        """With whatever another has that this one lacks, as when a class file is opened."""
        known = {hand_in.id for hand_in in self.hand_ins}
        new = [hand_in for hand_in in other.hand_ins if hand_in.id not in known]
        return replace(self, hand_ins=(*self.hand_ins, *new), decisions={**other.decisions, **self.decisions})

    def plus(self, batch: Iterable[HandIn]) -> Self:
        """With more hand-ins. Each replaces those that it corrects, but none that came along with it."""
        hand_ins, decisions = {each.id: each for each in self.hand_ins}, dict(self.decisions)
        for hand_in in batch:
            name = hand_in.id
            # The very same run is nothing new. The very same tally may be somebody else's.
            if name in hand_ins and hand_in.is_only_runs and hand_ins[name].is_only_runs:
                decisions.pop(name, None)
            else:
                decisions |= {earlier.id: False for earlier in self.hand_ins if hand_in.corrects(earlier)}
                while name in hand_ins:
                    name += "+"
            hand_ins[name] = hand_in.known_as(name)
        return replace(self, hand_ins=tuple(hand_ins.values()), decisions=decisions)

    def changing(self, hand_in: HandIn) -> Self:
        """With a hand-in that has been read again."""
        return replace(
            self, hand_ins=tuple(hand_in if each.id == hand_in.id else each for each in self.hand_ins)
        )


def _stem(name: str) -> str:
    """A file's name without its kind, or the "(1)" that a browser adds to a second download."""
    file, tab, title = name.partition(', tab "')
    return folded(re.sub(r" ?\([0-9]+\)$", "", file.removesuffix(PurePosixPath(file).suffix)) + tab + title)

"""What the teacher is told about a class's work."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from wildodds.core.checks import listed
from wildodds.experiments.entries import Entry

MOST_NAMED: Final = 40


class Notice(NamedTuple):
    """Something that was left out or looks doubtful."""

    text: str
    kind: Literal["unread", "note", "other", "held", "twice", "doubt", "removed"]
    """`held` is left out unless the teacher says to count it, and `twice` is the reverse."""
    about: tuple[str, ...] = ()
    """The ids of the hand-ins or entries that the teacher may decide about."""


def some(things: Sequence[str], most: int = MOST_NAMED) -> str:
    """As many of them as a class has, and how many more."""
    more = len(things) - most
    return listed([*things[:most], *([f"{more:,} more"] if more > 0 else [])])


def named(entries: Sequence[Entry]) -> str:
    """The learners, and where to look for the first few."""
    return some([entry.who if place < 3 else entry.name for place, entry in enumerate(entries)])


def ids(entries: Sequence[Entry]) -> tuple[str, ...]:
    """What a notice about these entries is `about`."""
    return tuple(entry.id for entry in entries)

"""A class's work as one file. Every version of the format must open in every later release."""

from typing import Annotated, Final, Literal, NamedTuple

import msgspec
from msgspec import Meta

from wildodds.classroom.classwork import Classwork, HandIn, KeptSheet
from wildodds.classroom.columns import CountOf, Holds
from wildodds.classroom.folders import LARGEST_FILE
from wildodds.core.tables import Sheet
from wildodds.experiments import run_file
from wildodds.experiments.entries import Subject

FORMAT: Final = "wildodds class"
VERSION: Final = 1

Place = Annotated[int, Meta(ge=0)]
"""Of an experiment, in the file's list of them."""


class Saved(NamedTuple):
    """A class's work, and the experiment that was on screen."""

    work: Classwork
    subject: Subject


class _Entry(run_file.Record, kw_only=True, omit_defaults=True):
    id: str
    experiment: Place
    source: str = ""
    doubt: str = ""


class _Sheet(msgspec.Struct, omit_defaults=True):
    text: str
    learner: str
    experiment: Place
    caution: str = ""
    roles: tuple[Holds | CountOf, ...] | None = None
    mark: Literal[".", ","] | None = None


class _HandIn(msgspec.Struct, omit_defaults=True):
    id: str
    name: str
    entries: list[_Entry] = []
    notes: tuple[str, ...] = ()
    problem: str = ""
    sheet: _Sheet | None = None
    is_typed: bool = False


class _Class(msgspec.Struct):
    version: Literal[1]
    experiments: list[Subject]
    shown: Place
    hand_ins: list[_HandIn]
    decisions: dict[str, bool]


def to_json(work: Classwork, shown: Subject) -> str:
    """The text of the file."""
    places: dict[bytes, tuple[int, Subject]] = {}

    def place_of(subject: Subject) -> int:
        return places.setdefault(msgspec.json.encode(subject), (len(places), subject))[0]

    def stored(hand_in: HandIn) -> _HandIn:
        entries = [
            _Entry(
                **run_file.Record.fields_of(entry),
                id=entry.id,
                experiment=place_of(entry.subject),
                source=entry.source,
                doubt=entry.doubt,
            )
            for entry in hand_in.entries
        ]
        sheet = None
        if kept := hand_in.kept:
            text, caution = kept.sheet.text, kept.sheet.caution
            sheet = _Sheet(text, kept.learner, place_of(kept.subject), caution, kept.roles, kept.mark)
        return _HandIn(
            hand_in.id, hand_in.name, entries, hand_in.notes, hand_in.problem, sheet, hand_in.is_typed
        )

    parts = {
        "shown": place_of(shown),
        "hand_ins": list(map(stored, work.hand_ins)),
        "decisions": work.decisions,
    }
    text = run_file.encode(FORMAT, VERSION, {"experiments": [each for _, each in places.values()], **parts})
    if len(text.encode()) > LARGEST_FILE:
        raise ValueError(f"A class's work can fill at most {LARGEST_FILE:,} bytes. Pool one class at a time.")
    return text


def from_json(text: str, file: str) -> Saved:
    """The class in a file. Reading it runs no code."""
    content = run_file.decode(text, file, _Class, VERSION)
    subjects = content.experiments

    def opened(each: _HandIn) -> HandIn:
        entries = [
            own.entry(subjects[own.experiment], id=own.id, source=own.source, doubt=own.doubt)
            for own in each.entries
        ]
        kept = None
        if own := each.sheet:
            sheet = Sheet(each.name, own.text, caution=own.caution)
            kept = KeptSheet(sheet, own.learner, subjects[own.experiment], own.roles, own.mark)
        return HandIn(each.id, each.name, tuple(entries), each.notes, each.problem, kept, each.is_typed)

    try:
        return Saved(
            Classwork(tuple(map(opened, content.hand_ins)), content.decisions), subjects[content.shown]
        )
    except (IndexError, ValueError) as error:
        raise run_file.damaged(file) from error

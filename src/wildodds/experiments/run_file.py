"""A run as a file to hand in. Every version of the format must open in every later release."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, TypeVar

import msgspec
from msgspec import Meta

from wildodds.core.checks import composed
from wildodds.core.tables import LARGEST_FILE
from wildodds.experiments.entries import (
    LARGEST_NUMBER,
    MOST_OUTCOMES,
    Entry,
    Plain,
    Subject,
    as_written,
    checked_name,
    subject_of,
)
from wildodds.experiments.question import MOST_TRIALS

if TYPE_CHECKING:
    from wildodds.experiments.experiment import Experiment

FORMAT: Final = "wildodds run"
VERSION: Final = 2
KEY_WITH_A_SECRET_IN_VERSION_1: Final = "mystery"

Content = TypeVar("Content")


class Record(msgspec.Struct, kw_only=True):
    """One learner's trials, as a run file and a class file both hold them."""

    name: str
    seed: Annotated[str, Meta(pattern="^[0-9]{1,2000}$")] | None
    """As text, since some readers of JSON round a long number."""
    guess: Plain | None
    guessed_after: Annotated[int, Meta(ge=0, le=MOST_TRIALS)] = 0
    counts: Annotated[
        list[tuple[Plain, Annotated[int, Meta(gt=0)]]], Meta(min_length=1, max_length=MOST_OUTCOMES)
    ]

    @staticmethod
    def fields_of(entry: Entry) -> dict[str, Any]:
        """What a record of this entry holds."""
        return {
            "name": entry.name,
            "seed": None if entry.seed is None else str(entry.seed),
            "guess": entry.guess,
            "guessed_after": entry.guessed_after,
            "counts": list(entry.counts.items()),
        }

    def entry(self, subject: Subject, **others: Any) -> Entry:
        """The entry, if its counts and its guess make sense for the subject."""
        counts, is_mean = dict(self.counts), subject.event is None
        guesses = [] if self.guess is None or subject.has_secret else [self.guess]
        sized = [outcome for outcome in counts if is_mean or not isinstance(outcome, str)]
        if not (
            len(counts) == len(self.counts)
            and sum(counts.values()) <= MOST_TRIALS
            and all(not isinstance(x, str) and abs(x) < LARGEST_NUMBER for x in [*sized, *guesses])
            and all(is_mean or 0 <= float(guess) <= 1 for guess in guesses)
        ):
            raise ValueError("The counts or the guess do not fit the experiment.")
        seed = None if self.seed is None else int(self.seed)
        name = checked_name(self.name)
        return Entry(
            name, subject, counts, seed=seed, guess=self.guess, guessed_after=self.guessed_after, **others
        )


class _Run(Record):
    version: Literal[1, 2]
    experiment: Subject


class _Stamp(msgspec.Struct):
    format: Any = None
    version: Any = None


def entry_of(experiment: Experiment, name: str, *, exact: bool = True) -> Entry:
    """An experiment as it is handed in, with or without the `exact` answer."""
    seen = experiment.counts
    if not seen:
        raise ValueError("There is nothing to hand in yet. Run some trials first.")
    if len(seen) > MOST_OUTCOMES:
        raise ValueError(
            f"A run can be handed in with at most {MOST_OUTCOMES:,} different outcomes. Round them."
        )
    counts: Counter[Plain] = Counter()
    for outcome, count in seen.items():
        counts[as_written(outcome)] += count
    return Entry(
        checked_name(name),
        subject_of(experiment.question, seen, exact=exact),
        counts,
        seed=experiment.seed,
        guess=float(experiment.guess) if isinstance(experiment.guess, Fraction) else experiment.guess,
        guessed_after=experiment.guessed_after,
    )


def to_json(entry: Entry) -> str:
    """The text of the file."""
    text = encode(FORMAT, VERSION, {"experiment": entry.subject, **Record.fields_of(entry)})
    try:
        if len(text.encode()) <= LARGEST_FILE and from_json(text, "This run"):
            return text
    except ValueError:
        pass
    raise ValueError("This run is too large to hand in. Make its outcomes shorter, or fewer.")


def from_json(text: str, file: str) -> Entry:
    """The run in a file. Reading it runs no code."""
    if format_of(text, file) != FORMAT:
        raise ValueError(f"{file}: this is not a run. In the lab, press “Hand in” to get one.")
    run = decode(text, file, _Run, VERSION)
    subject = run.experiment
    if run.version == 1 and subject.key == KEY_WITH_A_SECRET_IN_VERSION_1:
        subject = msgspec.structs.replace(subject, has_secret=True)
    try:
        return run.entry(subject, source=file)
    except ValueError as error:
        raise damaged(file) from error


def encode(kind: str, version: int, parts: dict[str, Any]) -> str:
    """JSON that begins with its format and version, and has a line for each part."""
    parts = {"format": kind, "version": version, **parts}
    lines = (f'  "{name}": {msgspec.json.encode(part).decode()}' for name, part in parts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def format_of(text: str, file: str) -> Any:
    """What a JSON file says that it is."""
    return _stamp(text, file).format


def decode(text: str, file: str, content: type[Content], newest: int) -> Content:
    """What a file holds, with every part of the type that the format gives it."""
    if isinstance(version := _stamp(text, file).version, int) and version > newest:
        raise ValueError(f"{file}: it comes from a newer Wild Odds. Upgrade this one to open it.")
    try:
        return msgspec.json.decode(composed(text), type=content)
    except msgspec.DecodeError as error:
        raise damaged(file) from error


def damaged(file: str) -> ValueError:
    """The error for a file that is well formed, but that we cannot have written."""
    return ValueError(f"{file}: it has been changed or damaged. Get another copy of it.")


def _stamp(text: str, file: str) -> _Stamp:
    try:
        return msgspec.json.decode(composed(text), type=_Stamp)
    except msgspec.ValidationError:
        return _Stamp()
    except (msgspec.DecodeError, RecursionError):
        raise ValueError(f"{file}: it is damaged or cut short. Get another copy of it.") from None

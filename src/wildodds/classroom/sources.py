"""From folders, files and tallies to entries. A file that cannot be read is reported, and spoils no other."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeAlias

from wildodds.classroom.duplicates import by_experiment
from wildodds.classroom.sheets import NOT_A_RUN, read_sheet, typed_entry
from wildodds.core.tables import LARGEST_FILE, decode
from wildodds.experiments import run_file as runs
from wildodds.experiments.entries import Entry, Subject
from wildodds.experiments.experiment import Experiment

File: TypeAlias = tuple[str, bytes | None]
"""A name and the contents, or `None` if it could not be opened."""

MOST_FILES: Final = 1000
MOST_ENTRIES: Final = 2000
WORKBOOKS: Final = (".xlsx", ".xls", ".ods", ".numbers")
LOOKED_AT: Final = (".json", ".csv", ".tsv", ".txt", *WORKBOOKS)
NO_QUESTION: Final = "a tally does not say what it is of. Give the question too, such as 'polar_bear'."
LAB_HEADINGS: Final = r"\W*trial\W+outcome\W+estimate\b"


class Gathered(NamedTuple):
    """All that was read. The `subject` is the one asked for, or else the commonest."""

    entries: list[Entry]
    subject: Subject | None
    problems: list[str]


def gather(work: Any, subject: Subject | None) -> Gathered:
    """Read a folder, a file, a list of them, or a tally or `Experiment` for each name."""
    if isinstance(work, Mapping):
        return _gather_named(work, subject)
    return read_files([(name, _contents(path)) for path, name in _paths(work)], subject)


def read_files(files: Iterable[File], subject: Subject | None) -> Gathered:
    """Runs come first, since they can say which experiment the tallies are of."""
    entries: list[Entry] = []
    problems = []
    for given, data in sorted(files, key=lambda file: not is_run(file[0], file[1] or b"")):
        # An archive from another system can leave file names that are not Unicode, and no page can show.
        name = given.encode(errors="replace").decode()
        try:
            if data is None:
                raise ValueError(f"{name}: cannot be opened. If it is a folder, choose the files in it.")
            if name.lower().endswith(WORKBOOKS):
                raise ValueError(f'{name}: in the spreadsheet, save it as "CSV UTF-8", and use that file.')
            if re.match(LAB_HEADINGS, decode(data[:100])):
                raise ValueError(f"{name}: {NOT_A_RUN}")
            if len(data) > LARGEST_FILE:
                raise ValueError(f"{name}: larger than the limit of {LARGEST_FILE:,} bytes.")
            if is_run(name, data):
                entries.append(runs.from_json(data, name))
            elif subject := subject or _commonest(entries):
                entries += read_sheet(data, name, subject)
            else:
                raise ValueError(f"{name}: {NO_QUESTION}")
        except ValueError as error:
            problems.append(str(error))
        check_room(len(entries))
    return Gathered(entries, subject or _commonest(entries), problems)


def is_run(name: str, data: bytes) -> bool:
    """Whether a file is meant as a run, whatever it has been renamed to."""
    return name.lower().endswith(".json") or runs.FORMAT in decode(data[:100])


def check_room(entries: int) -> None:
    """Refuse more entries than a pool holds."""
    if entries > MOST_ENTRIES:
        raise ValueError(f"A pool holds at most {MOST_ENTRIES:,} runs and tallies. Pool one class at a time.")


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError:
        return None


def _commonest(entries: Iterable[Entry]) -> Subject | None:
    return next((group[0].subject for group in by_experiment(entries)), None)


def _gather_named(work: Mapping[Any, Any], subject: Subject | None) -> Gathered:
    check_room(len(work))
    ran = {name: runs.entry_of(own, name) for name, own in work.items() if isinstance(own, Experiment)}
    if not (subject := subject or _commonest(ran.values())):
        return Gathered([], None, [f"{name}: {NO_QUESTION}" for name in islice(work, 1)])
    return Gathered(
        [ran.get(name) or typed_entry(name, own, subject) for name, own in work.items()], subject, []
    )


def _paths(work: Any) -> list[tuple[Path, str]]:
    """Each file, with what to call it."""
    given = [work] if isinstance(work, str | os.PathLike) or not isinstance(work, Iterable) else work
    paths = list(islice((found for place in given for found in _files_at(place)), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise ValueError(f"At most {MOST_FILES:,} files can be pooled at once. Pool one class at a time.")
    return paths


def _files_at(place: Any) -> Iterator[tuple[Path, str]]:
    if not isinstance(place, str | os.PathLike):
        raise TypeError(
            f"Give a folder, files, or a tally or an Experiment for each name, not {place!r:.80}."
        )
    path = Path(place).expanduser()
    if path.is_file():
        yield path, path.name
    elif not path.is_dir():
        raise FileNotFoundError(f"There is no file or folder {path.resolve()}.")
    # Jupyter's checkpoints, and what macOS adds to an archive, are copies in hidden places.
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__MACOSX")))
        for file in sorted(Path(folder, name) for name in names if not name.startswith((".", "~$"))):
            if file.suffix.lower() in LOOKED_AT and file.is_file():
                yield file, file.relative_to(path).as_posix()

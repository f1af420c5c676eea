"""A run as a file to hand in. Every version of the format must open in every later release."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from dataclasses import asdict
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Final

from wildodds.core.tables import LARGEST_FILE
from wildodds.experiments.entries import (
    LARGEST_NUMBER,
    MOST_OUTCOMES,
    Entry,
    Plain,
    Subject,
    checked_name,
    plain,
    subject_of,
)
from wildodds.experiments.question import MOST_TRIALS

if TYPE_CHECKING:
    from wildodds.experiments.experiment import Experiment

FORMAT: Final = "wildodds run"
VERSION: Final = 1
LONGEST_TEXT: Final = 2000
LONGEST_FRACTION: Final = 300


def entry_of(experiment: Experiment, name: str) -> Entry:
    """An experiment as it is handed in."""
    seen = experiment.counts
    if not seen:
        raise ValueError("There is nothing to hand in yet. Run some trials first.")
    if len(seen) > MOST_OUTCOMES:
        raise ValueError(
            f"A run can be handed in with at most {MOST_OUTCOMES:,} different outcomes. Round them."
        )
    counts: Counter[Plain] = Counter()
    for outcome, count in seen.items():
        counts[plain(outcome)] += count
    guess = float(experiment.guess) if isinstance(experiment.guess, Fraction) else None
    return Entry(
        checked_name(name), subject_of(experiment.question, seen), counts, "", experiment.seed, guess
    )


def to_json(entry: Entry) -> str:
    """The text of the file."""
    exact = entry.subject.exact
    if isinstance(exact, Fraction):
        exact = exact if exact.denominator < 10 ** (LONGEST_FRACTION // 2) else float(exact)
    data = {
        "format": FORMAT,
        "version": VERSION,
        "name": entry.name,
        "seed": str(entry.seed),
        "guess": entry.guess,
        "experiment": {
            **asdict(entry.subject),
            "exact": str(exact) if isinstance(exact, Fraction) else exact,
        },
        "counts": list(entry.counts.items()),
    }
    lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in data.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    try:
        if len(text) <= LARGEST_FILE and from_json(text.encode(), "This run"):
            return text
    except ValueError:
        pass
    raise ValueError("This run is too large to hand in. Make its outcomes shorter, or fewer.")


def from_json(data: bytes, file: str) -> Entry:
    """The run in a file. Reading it runs no code."""
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise ValueError(
            f"{file}: it is damaged or cut short. Ask for the run to be handed in again."
        ) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise ValueError(f"{file}: this is not a run. In the lab, press “Hand in” to get one.")
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise ValueError(f"{file}: it comes from a newer Wild Odds. Upgrade this one to open it.")
    try:
        return _version_1(content, file)
    except (KeyError, TypeError, ValueError, ZeroDivisionError):
        raise ValueError(
            f"{file}: it has been changed or damaged. Ask for it to be handed in again."
        ) from None


def _version_1(content: dict[str, Any], file: str) -> Entry:
    about = _a(dict, content["experiment"])
    exact, event = about["exact"], about["event"]
    if isinstance(exact, str) and re.fullmatch(r"-?[0-9]{1,250}(/[0-9]{1,250})?", exact):
        exact = Fraction(exact)
        _number(float(exact))
    elif exact is not None:
        exact = _number(exact)
    subject = Subject(
        key=_text(about["key"]),
        settings={
            _text(name): value if isinstance(value, bool) else _outcome(value)
            for name, value in _a(dict, about["settings"]).items()
        },
        context=_text(about["context"]),
        text=_text(about["text"]),
        choices=_text(about["choices"]),
        label=_text(about["label"]),
        outcomes=tuple(map(_outcome, _a(list, about["outcomes"]))),
        event=None if event is None else tuple(map(_outcome, _a(list, event))),
        exact=exact,
    )
    read_outcome = _number if event is None else _outcome
    counts = {read_outcome(outcome): _a(int, count) for outcome, count in _a(list, content["counts"])}
    guess = None if content["guess"] is None else float(_number(content["guess"]))
    entry = Entry(checked_name(content["name"]), subject, counts, file, int(_text(content["seed"])), guess)
    chances = [] if event is None else [chance for chance in (exact, guess) if chance is not None]
    if not (
        content["version"] == 1
        and len(content["counts"]) == len(counts) <= MOST_OUTCOMES
        and min(counts.values()) > 0
        and entry.n <= MOST_TRIALS
        and all(0 <= chance <= 1 for chance in chances)
    ):
        raise ValueError
    return entry


def _a(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _text(value: Any) -> str:
    # Encoding refuses half of a surrogate pair, which JSON can spell but no page can be sent.
    if len(_a(str, value).encode()) > LONGEST_TEXT:
        raise ValueError
    return unicodedata.normalize("NFC", value)


def _number(value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) < LARGEST_NUMBER:
        raise ValueError
    return value  # type: ignore[no-any-return]


def _outcome(value: Any) -> Plain:
    return _text(value) if isinstance(value, str) else _number(value)

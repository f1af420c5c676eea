"""What was observed, from lists, arrays, pandas columns or counts."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from wildodds.core.checks import whole_number
from wildodds.core.values import (
    SERIES_IS_UNCLEAR,
    all_countable,
    countable,
    has_row_numbers,
    is_blank,
    is_series,
    is_tally,
    one_by_one,
)
from wildodds.probability.events import check_meant
from wildodds.probability.laws import Law, law_of
from wildodds.probability.spelling import folded, is_genotype


class Trials(list[Any]):
    """Outcomes that a program gave, so that none is a blank or a slip."""


def outcomes_of(values: Any) -> tuple[list[Any], int]:
    """The outcomes as they are counted, and how many blanks were left out. `None` in a list is no blank."""
    if isinstance(values, Trials):
        return values, 0
    if is_tally(values):
        raise TypeError(
            "A sample lists its outcomes one by one, and these are counts. "
            "For counts there are fit(counts), proportion(successes, n) and plots.distribution(counts)."
        )
    if isinstance(values, str) and re.search(r"[\s,;]", values):
        raise TypeError(
            'Give a list of outcomes, not one text: [6, 2, 6], "H T H".split(), or list(text) for letters.'
        )
    every = all_countable(one_by_one(values))
    if all(isinstance(outcome, str) and len(outcome) == 1 for outcome in every) and isinstance(values, list):
        return every, 0  # Among the characters of a text, a space is one more.
    outcomes = [_trimmed(outcome) for outcome in every if not is_blank(outcome)]
    return outcomes, len(every) - len(outcomes)


def _trimmed(outcome: Any) -> Any:
    return outcome.strip() if isinstance(outcome, str) else outcome


def counts_of(values: Any) -> Counter[Any]:
    """How often each outcome came, from the outcomes, their counts or a `Sample`."""
    if isinstance(getattr(values, "counts", None), Counter):
        return values.counts  # type: ignore[no-any-return]
    if not is_tally(values):
        return Counter(map(countable, outcomes_of(values)[0]))
    counts: Counter[Any] = Counter()
    for outcome, count in values.items():
        if not (is_blank(outcome) or (outcome is None and is_series(values))):
            counts[_trimmed(countable(outcome))] += whole_number(f"The count of {outcome!r}", count)
    return counts


def beside(observed: Any, model: Any) -> tuple[dict[Any, int], Law]:
    """The count of each of the model's outcomes and then of any others, and the model."""
    seen = +counts_of(observed)
    chances = law_of(model, seen)
    strangers = [outcome for outcome in seen if outcome not in chances]
    if is_series(observed):
        _check_series(observed, chances, bool(strangers))
    is_list = not (is_tally(observed) or hasattr(observed, "counts"))
    # NumPy's `bincount` has a count for 0 too.
    one_each = seen.total() == len(chances) or (seen.total() == len(chances) + 1 and 0 in strangers)
    if is_list and strangers and one_each and all(map(_is_count, seen)):
        raise ValueError(
            f"These {seen.total()} numbers look like counts, but a list holds the outcomes one by one. Say "
            f"how often each outcome came, as in {{{next(iter(chances))!r}: {next(iter(seen))!r}, ...}}."
        )
    if len(strangers) == len(seen):
        check_meant(strangers, chances.known)
    for stranger in strangers:
        if (meant := chances.known.meant_by(stranger)) is not None:
            raise ValueError(f"The model has no outcome {stranger!r}. Did you mean {meant!r}?")
    return {outcome: seen[outcome] for outcome in [*chances, *strangers]}, chances


def _is_count(value: Any) -> bool:
    return isinstance(value, int | float) and value >= 0 and value % 1 == 0


def _check_series(series: Any, model: Law, has_strangers: bool) -> None:
    """Refuse a Series that makes as much sense, or more, when read the other way."""
    if is_tally(series):
        is_doubtful = type(series.index).__name__ == "RangeIndex" or (
            series.name is None and set(series) <= model.keys()
        )
        unclear = has_strangers and is_doubtful
    else:
        labels = set(series.index)
        is_labelled = labels <= model.keys() and series.index.name != "trial" and not has_row_numbers(series)
        unclear = is_labelled and (has_strangers or series.index.name or len(labels) == len(model))
    if unclear:
        raise ValueError(SERIES_IS_UNCLEAR)


def two_spellings(outcomes: Iterable[Any], model: Mapping[Any, Any] | None) -> dict[Any, Any]:
    """Each outcome that is also written in another way, as "H" and "h" or 6 and "6", with that other way."""
    every = list(outcomes)
    if not any(isinstance(outcome, str) for outcome in every) or any(map(is_genotype, every)):
        return {}
    ways: dict[str, list[Any]] = {}
    for outcome in every:
        ways.setdefault(folded(outcome), []).append(outcome)
    # Capitals are meant where the model has both, and where the outcomes are only "A" and "a".
    if list(map(len, ways)) == [1] and all(isinstance(outcome, str) for outcome in every):
        return {}
    twins = [group for group in ways.values() if group[1:] and not all(x in (model or ()) for x in group)]
    return {outcome: group[place - 1] for group in twins for place, outcome in enumerate(group)}

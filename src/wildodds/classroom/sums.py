"""Rows of a sheet that are about the other rows, and are nobody's trials."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from wildodds.core.tables import folded
from wildodds.experiments.entries import Plain

SUMMARIES: Final = (
    *("total", "totals", "subtotal", "class total", "grand total"),
    *("average", "class average", "mean", "median", "expected", "exact", "estimate", "percent", "%"),
)
"""No learner is called any of these. Somebody may be called Sum, so other sums are known by their numbers."""

LEAST_SUM: Final = 10
"""A short wait equals the sum of a few others too often for that to mean anything."""


def is_summary(label: str) -> bool:
    """Whether a row with this in place of a name or an outcome sums up the others."""
    return folded(label).rstrip(": ") in SUMMARIES


def sums_among(rows: Sequence[Counter[Plain]]) -> Iterator[int]:
    """The place of each row that adds up two or more others: those just above it, or all the rest.

    >>> list(sums_among([Counter(yes=n, no=10) for n in (1, 2, 3)] + [Counter(yes=6, no=30)]))
    [3]
    """
    everything: Counter[Plain] = Counter()
    for row in rows:
        everything.update(row)
    so_far: Counter[Plain] = Counter()
    block: Counter[Plain] = Counter()
    seen = in_block = 0
    for place, row in enumerate(rows):
        is_the_rest = len(rows) > 2 and 2 * row.total() == everything.total() and row + row == everything
        if is_the_rest or (in_block > 1 and row == block) or (seen > 1 and row == so_far):
            yield place
            block, in_block = Counter(), 0
        else:
            so_far.update(row)
            block.update(row)
            seen, in_block = seen + 1, in_block + 1


def called_sums(names: Sequence[str], rows: Sequence[Counter[Plain]]) -> list[int]:
    """The place of a row called Sum that was added up wrongly, which still has more trials than any other."""
    sizes = sorted(row.total() for row in rows)
    is_largest = [len(rows) > 2 and row.total() > sizes[-2] for row in rows]
    return [place for place, name in enumerate(names) if folded(name) == "sum" and is_largest[place]]


def ends_in_a_sum(results: Sequence[Counter[Plain]]) -> bool:
    """Whether the last learner's one result is three or more other results added up."""
    *others, last = results
    total = sum(float(result) * count for each in others for result, count in each.items())
    return sum(each.total() for each in others) > 2 and total >= LEAST_SUM and last == {total: 1}

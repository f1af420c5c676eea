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

"""Rows of a sheet that are about the other rows, and are nobody's trials."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from wildodds.core.tables import folded
from wildodds.experiments.entries import Plain

SUMMARIES: Final = (
    *("total", "totals", "subtotal", "class total", "grand total"),
    *("average", "class average", "mean", "median", "expected", "exact", "estimate", "percent", "%"),
)
"""No learner is called any of these."""

MAYBE_A_SUM: Final = re.compile(
    r"^(whole |the )?class\W*$|^$|\b(sums?|(sub)?totals?|all|overall|everyone|everybody|both|(al)?together"
    r"|combined|pooled|summe|(ins)?gesamt|alle|som|somme|somma|soma|suma|summa|totaa?le?|razem|toplam"
    r"|итого|всего|合計|合计|总计|합계)\b"
)
"""Somebody may be called Sum or Suma, so a row with such a name must also have the numbers of a sum."""

FEWEST_ROWS: Final = 3
FEWEST_RESULTS: Final = 8
"""With fewer than these, a learner's numbers add up the others' too often for that to mean anything."""


class Sums(NamedTuple):
    """The places of the rows that add up others."""

    sure: set[int]
    perhaps: set[int]
    """These have a learner's name, and may add up by chance."""


def is_summary(label: str) -> bool:
    """Whether a row with this in place of a name or an outcome sums up the others."""
    return folded(label).rstrip(": ") in SUMMARIES


def sums_of_counts(names: Sequence[str], rows: Sequence[Counter[Plain]]) -> Sums:
    """A row that adds up others is a sum if it is called so, closes a sheet, or dwarfs every learner's.

    >>> rows = [Counter(yes=n, no=10) for n in (1, 2, 3)]
    >>> sums_of_counts(["Ada", "Ben", "Cy", "7B"], [*rows, Counter(yes=6, no=30)])
    Sums(sure={3}, perhaps=set())
    >>> sums_of_counts(["Ada", "Ben", "Cy"], [*rows[:2], Counter(yes=3, no=20)])
    Sums(sure=set(), perhaps={2})
    """
    ends, everything = {0, len(rows) - 1}, _added(rows)
    of_the_rest = {place for place in ends if len(rows) > 2 and rows[place] + rows[place] == everything}
    found = of_the_rest or set(_adding_up_those_above(rows))
    learners = [row.total() for place, row in enumerate(rows) if place not in found]
    closes_the_sheet = not found.isdisjoint(ends) and len(learners) >= FEWEST_ROWS
    is_telling = closes_the_sheet or any(rows[place].total() > 2 * max(learners) for place in found)
    sure = {place for place in found if is_telling or MAYBE_A_SUM.search(folded(names[place]))}
    sure.update(_added_up_wrongly(names, rows))
    return Sums(sure, found - sure)


def sums_of_results(names: Sequence[str], rows: Sequence[Counter[Plain]]) -> Sums:
    """The last row, if its one result is the others added up."""
    others = _added(rows[:-1])
    total = sum(float(result) * count for result, count in others.items())
    found = {len(rows) - 1} if others.total() > 1 and rows[-1] == {total: 1} else set()
    is_sure = others.total() >= FEWEST_RESULTS or MAYBE_A_SUM.search(folded(names[-1]))
    return Sums(found, set()) if is_sure else Sums(set(), found)


def _adding_up_those_above(rows: Sequence[Counter[Plain]]) -> Iterator[int]:
    """Each row that adds up two or more: all so far, or those since the last such row."""
    so_far: Counter[Plain] = Counter()
    block: Counter[Plain] = Counter()
    seen = in_block = 0
    for place, row in enumerate(rows):
        if (in_block > 1 and row == block) or (seen > 1 and row == so_far):
            yield place
            block, in_block = Counter(), 0
        else:
            so_far.update(row)
            block.update(row)
            seen, in_block = seen + 1, in_block + 1


def _added_up_wrongly(names: Sequence[str], rows: Sequence[Counter[Plain]]) -> Iterator[int]:
    """A row called Sum that has the trials of any two others is no learner, whatever its counts."""
    sizes = sorted(row.total() for row in rows)
    for place, name in enumerate(names):
        if folded(name) == "sum" and len(rows) > 2 and rows[place].total() >= sizes[-2] + sizes[-3]:
            yield place


def _added(rows: Sequence[Counter[Plain]]) -> Counter[Plain]:
    together: Counter[Plain] = Counter()
    for row in rows:
        together.update(row)
    return together

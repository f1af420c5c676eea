"""Many learners' trials of one experiment, taken together."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from wildodds.classroom import duplicates as sifting
from wildodds.classroom.sheets import EXPERIMENT, MOST_COLUMNS
from wildodds.classroom.sources import gather
from wildodds.core.files import write_whole
from wildodds.core.tables import write_table
from wildodds.experiments.entries import Entry, Plain, Subject, subject_of
from wildodds.experiments.menu import menu
from wildodds.experiments.menu import question as find_question
from wildodds.experiments.question import YES_NO, Question, counted, estimate_from
from wildodds.probability import estimates
from wildodds.probability.estimates import Estimate
from wildodds.probability.events import in_order
from wildodds.probability.wording import Tabular

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Pool(Tabular):
    """What `pool` gives: each learner's estimate, the class's, and `notices` of all that was left out."""

    def __init__(
        self,
        entries: Sequence[Entry],
        subject: Subject,
        question: Question | None,
        problems: Iterable[str] = (),
    ) -> None:
        self._subject, self._question = subject, question
        ours, rest = sifting.parted(entries, subject, question)
        self._entries, self._doubts = sifting.sift(ours)
        self._others = sifting.others(rest, subject)
        self._estimates = [entry.estimate(subject) for entry in self._entries]
        self.notices = [*problems, *(notice for _, notice in self._others), *self._doubts]
        """Files that could not be read, other experiments, shared seeds and copies."""

    @property
    def text(self) -> str:
        """The question."""
        return self._subject.text

    @property
    def estimate(self) -> Estimate:
        """From every trial of every learner, so that a long run weighs more than a short one."""
        if self._subject.event is None:
            return estimate_from(self.counts, None)
        successes = sum(estimate.successes or 0 for estimate in self._estimates)
        return estimates.proportion(successes, sum(estimate.n for estimate in self._estimates))

    @property
    def exact(self) -> Any:
        """The exact answer, or `None` where only trials can tell."""
        return self._question.exact if self._question else self._subject.exact

    @property
    def counts(self) -> Counter[Plain]:
        """How often each outcome came, over the entries that tell each outcome's count."""
        counts: Counter[Plain] = Counter()
        for entry in self._entries:
            counts.update(entry.counts if entry.is_itemised else {})
        order = in_order(dict.fromkeys([*self._subject.outcomes, *counts]))
        return Counter({outcome: counts[outcome] for outcome in order if outcome in counts})

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each entry: `name`, `trials`, `estimate`, its interval `low` to `high`, and `guess`."""
        import pandas as pd

        rows = [
            (
                entry.name,
                own.n,
                own.value,
                own.low,
                own.high,
                entry.guess_about(self._subject),
            )
            for entry, own in zip(self._entries, self._estimates, strict=True)
        ]
        columns = ["name", "trials", "estimate", "low", "high", "guess"]
        return pd.DataFrame(rows, columns=columns).astype({"guess": float})

    def plot(self, *, exact: bool = True, ax: Axes | None = None) -> Axes:
        """Each learner's estimate, scattered round the pooled one and the exact value."""
        from wildodds.classroom.scatter import scatter

        return scatter(self.text, self._estimates, self.estimate, self.exact if exact else None, ax)

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write the tallies and estimates for a spreadsheet. `pool` reads the file again."""
        write_whole(path, "\N{BYTE ORDER MARK}" + self._csv())

    def _csv(self) -> str:
        subject, learners = self._subject, list(zip(self._entries, self._estimates, strict=True))
        if subject.event is None:
            rows: Iterable[Sequence[object]] = [
                (entry.name, outcome, count, own.n, round(own.value, 6), subject.code)
                for entry, own in learners
                for outcome, count in entry.counts.items()
            ]
            return write_table(["name", "outcome", "count", "trials", "estimate", EXPERIMENT], rows)
        known = set(subject.outcomes)
        listed = len(known) < MOST_COLUMNS / 2 and all(
            entry.counts.keys() <= known for entry in self._entries
        )

        def tally(entry: Entry, own: Estimate) -> list[int]:
            yes = own.successes or 0
            return (
                [entry.counts.get(outcome, 0) for outcome in subject.outcomes]
                if listed
                else [yes, own.n - yes]
            )

        rows = [
            (entry.name, *tally(entry, own), own.n, round(own.value, 6), subject.code)
            for entry, own in learners
        ]
        outcomes = map(str, subject.outcomes if listed else YES_NO)
        return write_table(["name", *outcomes, "trials", "estimate", EXPERIMENT], rows)

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        rows = [
            (entry.name, f"{own.n:,}", f"{own.value:.4g}")
            for entry, own in zip(self._entries, self._estimates, strict=True)
        ]
        pooled = f"Pooled from {counted(len(rows), 'entry', 'entries')}: {self.estimate}"
        return "\n".join([self.text, pooled, *self.notices]), ("name", "trials", "estimate"), rows, ""

    def _repr_html_(self) -> str:
        return f'<div style="white-space: pre-line">{super()._repr_html_()}</div>'


def pool(work: Any, question: Any = None, game: Any = None, **settings: Any) -> Pool:
    """Pool a class's work: a folder, a file, a list of files, or a tally or `Experiment` for each name.

    Runs say which question they answer. Tallies alone need a `question`, as `Experiment` takes it.

    >>> pool({"Ada": {"yes": 4, "no": 16}, "Ben": {"yes": 2, "no": 28}}, "polar_bear").estimate
    0.12 (95% interval 0.06 to 0.24, n = 50)
    """
    if question is None and settings:
        raise ValueError("Settings go with a question, such as pool(folder, 'total', dice=2).")
    asked = None if question is None else find_question(question, game, **settings)
    entries, subject, problems = gather(work, subject_of(asked) if asked else None)
    if subject is None:
        raise ValueError("\n".join(["There is nothing to pool.", *problems[:5]]))
    # The question knows what runs do not: a mystery die's secret, and which settings only pick an event.
    known = (
        subject.setting_of(each)
        for _, each in menu(only=subject.key)
        if any(setting.changes != "trials" for setting in each.choices)
    )
    return Pool(entries, subject, asked or next(filter(None, known), None), problems)

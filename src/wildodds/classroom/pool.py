"""Many learners' trials of one experiment, taken together."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from wildodds.classroom import class_csv, class_file, duplicates
from wildodds.classroom.classwork import Classwork, HandIn
from wildodds.classroom.hand_ins import Delivery
from wildodds.classroom.notices import Notice, ids, named
from wildodds.classroom.subjects import Asked, Catalogue
from wildodds.core.files import write_whole
from wildodds.core.tables import folded
from wildodds.experiments.entries import Entry, Plain, subject_of
from wildodds.experiments.menu import question as find_question
from wildodds.experiments.question import Question, counted, mean_of
from wildodds.probability import estimates
from wildodds.probability.estimates import Estimate
from wildodds.probability.events import in_order
from wildodds.probability.wording import Tabular

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Pool(Tabular):
    """What `pool` gives: each learner's estimate, the class's, and `notices` of all that was left out."""

    def __init__(self, work: Classwork, asked: Asked) -> None:
        self.work, self.asked = work, asked
        self._subject = subject = asked.subject
        present = [hand_in for hand_in in work.hand_ins if not work.is_removed(hand_in)]
        entries = [entry for hand_in in present for entry in hand_in.entries]
        self.others = duplicates.by_experiment(
            entry for entry in entries if not (work.is_removed(entry) or entry.answers(subject))
        )
        """The entries of each other experiment."""
        sound = [
            replace(hand_in, entries=tuple(filter(self._is_sound, hand_in.entries))) for hand_in in present
        ]
        sound = [hand_in for hand_in in sound if hand_in.entries]
        self._repeats = [
            *duplicates.repeated_runs(entry for hand_in in sound for entry in hand_in.entries),
            *duplicates.copied_tallies(sound, subject, work.decisions),
        ]
        repeated = {repeat.entry.id for repeat in self._repeats}
        self.entries = [entry for hand_in in sound for entry in hand_in.entries if entry.id not in repeated]
        """Those that are counted."""
        self.estimates = [entry.estimate(subject) for entry in self.entries]
        """What each of them says."""
        self.remarks = [
            *self._about_hand_ins(present),
            *self._about_entries([entry for entry in entries if entry.answers(subject)]),
            *duplicates.about_repeats(self._repeats),
            *duplicates.about_look_alikes(self.entries, work.decisions),
        ]
        """The `notices`, each with what it is about."""

    @property
    def notices(self) -> list[str]:
        """Everything that was left out or looks doubtful."""
        return [notice.text for notice in self.remarks]

    @property
    def text(self) -> str:
        """The question."""
        return self._subject.text

    @property
    def estimate(self) -> Estimate:
        """From every trial of every learner, so that a long run weighs more than a short one."""
        if self._subject.event is None:
            return mean_of(self.counts, self._subject.least, self._subject.cut_off)
        successes = sum(estimate.successes or 0 for estimate in self.estimates)
        return estimates.proportion(successes, sum(estimate.n for estimate in self.estimates))

    @property
    def exact(self) -> Any:
        """The exact answer, or `None` where only trials can tell, or neither the game nor a file does."""
        if self.asked.question:
            return self.asked.question.exact
        subjects = [self._subject, *(entry.subject for entry in self.entries)]
        told = (
            each.answer for each in subjects if each.answer is not None and each.is_same_as(self._subject)
        )
        return next(told, None)

    @property
    def counts(self) -> Counter[Plain]:
        """How often each outcome came, over the entries that tell each outcome's count."""
        counts: Counter[Plain] = Counter()
        for entry in self.entries:
            counts.update(entry.counts if entry.is_itemised else {})
        order = in_order(dict.fromkeys([*self._subject.outcomes, *counts]))
        return Counter({outcome: counts[outcome] for outcome in order if outcome in counts})

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each entry: `name`, `trials`, `estimate`, its interval `low` to `high`, and `guess`."""
        import pandas as pd

        rows = [
            (entry.name, own.n, own.value, own.low, own.high, entry.guess_about(self._subject))
            for entry, own in zip(self.entries, self.estimates, strict=True)
        ]
        columns = ["name", "trials", "estimate", "low", "high", "guess"]
        frame = pd.DataFrame(rows, columns=columns, dtype=object)
        kinds = {"name": str, "trials": int, "estimate": float, "low": float, "high": float}
        return frame.astype(kinds if self._subject.has_secret else kinds | {"guess": float})

    def with_its_repeats(self, entry_id: str) -> list[str]:
        """An entry's id, and those of its learner's that would take its place if it were removed."""
        own = [
            entry
            for entry, of in self._repeats
            if of.id == entry_id and folded(of.name) == folded(entry.name)
        ]
        return [entry_id, *ids(own), *(e.id for e, of in self._repeats if of.id in ids(own))]

    def plot(self, *, exact: bool = True, ax: Axes | None = None) -> Axes:
        """Each learner's estimate, scattered round the pooled one and the exact value."""
        from wildodds.classroom.scatter import scatter

        return scatter(self.text, self.estimates, self.estimate, self.exact if exact else None, ax)

    def csv_text(self) -> str:
        """The tallies and estimates of this experiment."""
        return class_csv.to_csv(self._subject, list(zip(self.entries, self.estimates, strict=True)))

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write the tallies and estimates for a spreadsheet. `pool` reads the file again."""
        write_whole(path, "\N{BYTE ORDER MARK}" + self.csv_text())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the class file: the work on every question, with its guesses and seeds."""
        write_whole(path, class_file.to_json(self.work, self._subject))

    def _is_sound(self, entry: Entry) -> bool:
        is_wanted = self.work.decisions.get(entry.id, not entry.doubt)
        return is_wanted and entry.answers(self._subject) and all(map(self.asked.can_give, entry.counts))

    def _about_hand_ins(self, present: Sequence[HandIn]) -> Iterator[Notice]:
        for hand_in in self.work.hand_ins:
            if not self.work.is_removed(hand_in):
                continue
            if hand_in.entries and any(later.corrects(hand_in) for later in present):
                text = f"Left out: the earlier {hand_in.name}, since a file of that name has replaced it."
                yield Notice(text, "held", (hand_in.id,))
            else:
                yield Notice(f"Removed: {hand_in.name}.", "removed", (hand_in.id,))
        for hand_in in present:
            if hand_in.problem:
                yield Notice(hand_in.problem, "unread", (hand_in.id,))
            yield from (Notice(note, "note", (hand_in.id,)) for note in hand_in.notes)
        for group in self.others:
            theirs = group[0].subject
            unseen = " The game or its dice differ." * (theirs.description == self._subject.description)
            text = f"Left out, as another experiment: {named(group)}. {theirs.description}{unseen}"
            yield Notice(text, "other", ids(group))

    def _about_entries(self, entries: Iterable[Entry]) -> Iterator[Notice]:
        for entry in entries:
            if self.work.is_removed(entry):
                yield Notice(f"Removed: {entry.who}.", "removed", (entry.id,))
            elif impossible := [outcome for outcome in entry.counts if not self.asked.can_give(outcome)]:
                yield Notice(f"Left out: {entry.who}, since no trial can give {impossible[0]}.", "doubt")
            elif entry.doubt and entry.id not in self.work.decisions:
                yield Notice(f"Left out: {entry.who}, since {entry.doubt}.", "held", (entry.id,))

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        rows = [
            (entry.name, f"{own.n:,}", f"{own.value:.4g}")
            for entry, own in zip(self.entries, self.estimates, strict=True)
        ]
        pooled = f"Pooled from {counted(len(rows), 'entry', 'entries')}: {self.estimate}"
        return "\n".join([self.text, pooled, *self.notices]), ("name", "trials", "estimate"), rows, ""

    def _repr_html_(self) -> str:
        return f'<div style="white-space: pre-line">{super()._repr_html_()}</div>'


def pool(work: Any, question: Any = None, game: Any = None, **settings: Any) -> Pool:
    """Pool a class's work: a folder, a file, a list of files, or a tally or `Experiment` for each name.

    Runs say which question they answer. Tallies alone need a `question`, as `Experiment` takes it.

    >>> pool({"Ada": {"yes": 4, "no": 16}, "Ben": {"yes": 2, "no": 28}}, "polar_bear").estimate
    0.12 (95% interval 0.05 to 0.24, n = 50)
    """
    if question is None and settings:
        raise ValueError("Settings go with a question, such as pool(folder, 'total', dice=2).")
    given = None if question is None else find_question(question, game, **settings)
    catalogue = Catalogue([given] if given else [], game)
    delivery = Delivery(catalogue).take(work)
    own = delivery.subject
    asked = Asked(subject_of(given), given) if given else catalogue.asked(own) if own else None
    if not asked:
        problems = [hand_in.problem for hand_in in delivery.added_to(Classwork(), None).hand_ins]
        raise ValueError("\n".join(["There is nothing to pool.", *problems[:5]]))
    # A tally is of a mystery die only if that die is named.
    dice = {setting.name for setting in given.choices if setting.changes == "trials"} if given else set()
    tallied = asked if isinstance(question, Question) or dice & settings.keys() else asked.with_real_dice
    return Pool(delivery.added_to(Classwork(), tallied), asked if own else tallied)

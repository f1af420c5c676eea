"""The whole class's data on screen: upload runs, type tallies, and see them pooled."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Iterator
from typing import Any, Final

import msgspec
import traitlets

from wildodds.classroom import sources as gathering
from wildodds.classroom.pooling import Pool
from wildodds.classroom.sheets import outcome_in
from wildodds.core.tables import LARGEST_FILE
from wildodds.experiments.entries import LONGEST_NAME, Entry, Subject, plain, subject_of
from wildodds.experiments.mystery import evidence
from wildodds.experiments.question import YES_NO, Question
from wildodds.views.assets import styles
from wildodds.views.lab import words
from wildodds.views.lab.bars import bars
from wildodds.views.lab.menu import Menu
from wildodds.views.surface import Json, Study, Surface

MOST_COUNTERS: Final = 20


class _Upload(msgspec.Struct):
    name: str
    data: bytes | None


class ClassData(Surface):
    """The widget that `class_data` gives. It keeps all that is handed in, and pools one question's share."""

    _entry = "lab/class.js"
    _css = styles("frame/chart.css", "lab/shared.css", "lab/class.css")

    _asked: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _shown: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, question: Any = None, game: Any = None, files: Any = (), **settings: Any) -> None:
        self._menu = Menu(question, game, settings)
        self._question: Question | None = self._menu.first
        self._subject = subject_of(self._menu.first)
        self._settled = self._menu.was_asked
        """Whether somebody has chosen the question. Until then, it follows the runs that come in."""
        self._entries: dict[int, Entry] = {}
        self._next_number = self._revision = 0
        self._problems: list[str] = []
        self._revealed = False
        gathered = self._read(gathering.gather, files)
        super().__init__()
        self._take(gathered)
        self._show_question()

    @property
    def pool(self) -> Pool:
        """What is on screen, to go on with in Python."""
        return Pool(list(self._entries.values()), self._subject, self._question, self._problems)

    def add(self, work: Any) -> None:
        """Add whatever `pool` takes: a folder, files, or a tally or an `Experiment` for each name."""
        self._take(self._read(gathering.gather, work))

    def reveal(self) -> None:
        """Show the exact answer."""
        self._revealed = True
        self._show()

    def __repr__(self) -> str:
        return f"<Class data: {self._subject.text}>"

    def _read(
        self, reader: Callable[[Any, Subject | None], gathering.Gathered], work: Any
    ) -> gathering.Gathered:
        """Tallies are of the question on screen, unless it is still open and runs come with them."""
        work = list(work) if isinstance(work, Iterator) else work
        gathered = reader(work, self._subject if self._settled else None)
        return gathered if gathered.subject else reader(work, self._subject)

    def _take(self, gathered: gathering.Gathered) -> None:
        gathering.check_room(len(self._entries) + len(gathered.entries))
        for entry in gathered.entries:
            self._entries[self._next_number] = entry
            self._next_number += 1
        self._problems = list(dict.fromkeys(self._problems + gathered.problems))[-gathering.MOST_FILES :]
        follows = gathered.subject if gathered.entries and not self._settled else None
        self._settled |= bool(gathered.entries)
        if follows and follows.code != self._subject.code:
            self._turn_to(follows)
        else:
            self._show()

    def _turn_to(self, subject: Subject) -> None:
        """Show an experiment that files are of, through the menu's own question if that is the same."""
        number, question = self._menu.find(subject)
        self._menu.chosen = number
        self._ask(question, subject)

    def _ask(self, question: Question | None, subject: Subject | None = None) -> None:
        subject = subject_of(question) if question else subject
        assert subject
        self._revealed &= subject.code == self._subject.code
        self._question, self._subject, self._settled = question, subject, True
        self._show_question()

    def _show_question(self) -> None:
        subject = self._subject
        few = 0 < len(subject.outcomes) <= MOST_COUNTERS
        self._revision += 1
        with self.hold_sync():
            self._asked = {
                **(self._menu.shown(self._question) if self._question else self._menu.shown_with(subject)),
                "revision": self._revision,
                "kind": "mean" if subject.event is None else "chance",
                "label": subject.label,
                "watched": f"{subject.event[0]}" if subject.key == "mystery" and subject.event else "",
                "counters": [] if subject.event is None else [*map(str, subject.outcomes if few else YES_NO)],
                "limits": {"files": gathering.MOST_FILES, "bytes": LARGEST_FILE, "name": LONGEST_NAME},
            }
            self._show()

    def _show(self) -> None:
        pool, subject, question = self.pool, self._subject, self._question
        numbers = {id(entry): number for number, entry in self._entries.items()}
        is_chance, exact = subject.event is not None, pool.exact if self._revealed else None
        chances = question.distribution if question and self._revealed else None
        guesses = [own for entry in pool._entries if (own := entry.guess_about(subject)) is not None]
        guess = statistics.median(guesses) if guesses else None
        shown = {
            "revision": self._revision,
            "learners": [
                {**(words.estimate_in_words(own) or {}), "name": entry.name, "number": numbers[id(entry)]}
                for entry, own in zip(pool._entries, pool._estimates, strict=True)
            ],
            "estimate": words.estimate_in_words(pool.estimate),
            "guess": guess,
            "guess_text": "" if guess is None else words.number_text(guess, is_chance),
            "has_exact": pool.exact is not None,
            "exact": None if exact is None else words.finite(exact),
            "exact_text": "" if exact is None else words.exact_text(exact, is_chance),
            "verdict": ""
            if exact is None
            else words.about_the_intervals(pool._estimates, pool.estimate, exact),
            "bars": bars(
                [pool.counts],
                chances and {plain(outcome): chance for outcome, chance in chances.items()},
                subject.outcomes,
                None if subject.event is None else list(subject.event),
                question.off_chart if question else (),
            ),
            "problems": self._problems,
            "doubts": pool._doubts,
            "others": [[other.code, notice] for other, notice in pool._others],
            "clue": evidence(pool.counts) if subject.key == "mystery" else "",
        }
        if question and question.secret and self._revealed:
            shown["exact_text"], shown["verdict"] = question.secret.truth, question.secret.detail
        self._shown = shown

    # What the page can ask for.

    def _on_choose(self, message: Json) -> None:
        self._menu.chosen, question = self._menu.at(message["number"])
        self._ask(question)

    def _on_set(self, message: Json) -> None:
        if self._question and message["revision"] == self._revision:
            name = message["name"]
            self._ask(self._question.replace(**{name: self._question.options[name][message["option"]]}))

    def _on_turn_to(self, message: Json) -> None:
        for subject, _ in self.pool._others:
            if subject.code == message["code"]:
                self._turn_to(subject)

    def _on_reveal(self, message: Json) -> None:
        if message["revision"] == self._revision:
            self.reveal()

    def _on_remove(self, message: Json) -> None:
        self._entries.pop(message["number"], None)
        self._show()

    def _on_forget_problems(self, _message: Json) -> None:
        self._problems = []
        self._show()

    def _study(self, name: str, request: Json) -> Study:
        if name == "files":
            files = msgspec.convert(request["files"], list[_Upload])
            self._take(self._read(gathering.read_files, [(file.name, file.data) for file in files]))
        elif name == "tally":
            if request["revision"] != self._revision:
                raise ValueError("The question has changed. Type the tally again.")
            self.add({request["learner"]: self._typed(request)})
        elif name == "csv":
            yield {"text": self.pool._csv(), "key": f"class {self._subject.key}"}
        yield {"text": ""}

    def _typed(self, request: Json) -> Any:
        """The counters' numbers; or for a mean, each trial's result."""
        if self._subject.event is not None:
            return request["counts"]
        return [outcome_in(text, self._subject) for text in words.split_numbers(request["results"])]


def class_data(question: Any = None, game: Any = None, files: Any = (), **settings: Any) -> ClassData:
    """A widget that pools the runs that learners hand in, and the tallies of their real dice.

    `question`, `game` and the settings are as for `lab`. With no question, it follows the runs.

    >>> class_data("total", total=12)
    <Class data: Roll 2 dice. How likely is a total of 12?>
    """
    return ClassData(question, game, files, **settings)

"""Which question the work in a file is of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from wildodds.experiments.entries import LONGEST_TEXT, Plain, Subject, digest, subject_of
from wildodds.experiments.menu import menu
from wildodds.experiments.question import YES_NO, Question

TRUE_FALSE: Final = ("True", "False")
REAL: Final = "real"
"""The identity of tallies that look for a secret in real dice."""

_CODE = re.compile(
    r"(?P<key>\S+) ?(?P<rest>.*?)"
    r"(?: ?~(?P<identity>\w+)| ?#(?P<exact>-?[0-9]{1,9}(\.[0-9]+)?(e[-+][0-9]{2})?))?"
)
_ON_A_FORMER_BOARD = re.compile(r"WildLife\((?!.*<Edition).*")
"""In version 1, whole games on a shipped board. Both have changed since, and no exact answer shows it."""


class Asked(NamedTuple):
    """An experiment, with the question that knows its answer, if there is one here."""

    subject: Subject
    question: Question | None = None

    def can_give(self, outcome: Plain) -> bool:
        """Whether a trial could end so, as far as is known."""
        if self.subject.event is not None:
            return True
        least = self.subject.least
        return self.question.can_give(outcome) if self.question else least is None or float(outcome) >= least

    @property
    def with_real_dice(self) -> "Asked":
        """What a tally is of. A real die has the chances of the game's, but not a mystery die's secret."""
        if not self.subject.has_secret:
            return self
        text = "Is the real die fair? If not, which face does it favour?"
        return Asked(replace(self.subject, settings={}, text=text, choices="", identity=REAL))


class Catalogue:
    """The questions that files may be of: these, the `game`'s, and those of each game as it is shipped."""

    def __init__(self, questions: Iterable[Question] = (), game: Any = None) -> None:
        self._questions, self._games = list(questions), [None] if game is None else [game, None]
        self._found: dict[str, Question | None] = {}

    def asked(self, subject: Subject) -> Asked:
        """The experiment in its question's own terms, if it is of one of these."""
        if subject.code not in self._found:
            self._found[subject.code] = next(
                filter(None, map(subject.setting_of, self._with(subject.key))), None
            )
        question = self._found[subject.code]
        return Asked(subject_of(question), question) if question else Asked(subject)

    def identified(self, subject: Subject) -> Subject:
        """The experiment, with what a file of version 1 does not say."""
        if subject.identity:
            return subject
        today = self.asked(subject).subject
        identity = today.identity
        if _ON_A_FORMER_BOARD.fullmatch(subject.context):
            settings = sorted(each for each in subject.settings.items() if each[0] != "zoo")
            identity = digest(repr([subject.key, settings, subject.context]).encode())
        return replace(subject, identity=identity, least=today.least, cut_off=today.cut_off)

    def coded(self, code: str, is_mean: bool, headings: Sequence[str]) -> Subject | None:
        """The experiment of a class's CSV, from its code and its headings."""
        if not (parts := _CODE.fullmatch(code)):
            return None
        marks: dict[str, Any] = {
            "identity": parts["identity"] or "",
            "exact": parts["exact"] and float(parts["exact"]),
        }
        alike = [subject_of(_set_by(code, question)) for question in self._with(parts["key"])]
        found = [*alike, *(Asked(subject).with_real_dice.subject for subject in alike)]
        # The same question about another board, rule book, pile or dice, which are not at hand.
        for subject in alike:
            headed = tuple(x for x in subject.outcomes if str(x) in headings)
            settings = replace(subject, context="", exact=None, identity="").code
            context = subject.context and f"{parts['key']} {parts['rest']}".removeprefix(f"{settings} ")
            found.append(replace(subject, outcomes=headed or subject.outcomes, context=context, **marks))
        # A question that is not at hand, which needs no explaining if it is a mean or a plain yes or no.
        answers = next((pair for pair in (YES_NO, TRUE_FALSE) if set(pair) <= set(headings)), ())
        if answers or is_mean:
            words = parts["rest"], (parts["rest"] or code)[:LONGEST_TEXT], "", "outcome"
            found.append(Subject(parts["key"], {}, *words, answers, answers[:1] or None, **marks))
        fitting = (replace(each, identity=marks["identity"]) for each in found if each.is_coded(code))
        return next(map(self.identified, fitting), None)

    def _with(self, key: str) -> Iterator[Question]:
        yield from (question for question in self._questions if question.key == key)
        yield from (question for game in self._games for _, question in menu(game, only=key))


def _set_by(code: str, question: Question) -> Question:
    """The question with each setting that the code names. One setting's options may depend on another."""
    place = 0
    while place < len(question.choices):
        setting = question.choices[place]
        if named := [value for value in setting.options if f" {setting.name}={value} " in f"{code} "]:
            question = question.replace(**{setting.name: max(named, key=lambda value: len(str(value)))})
        place += 1
    return question

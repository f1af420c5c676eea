"""The lab's menu: questions about both games, each of which can be guessed, tried and often worked out."""

from collections.abc import Iterator
from typing import Any, Final

from wildodds.core.checks import listed, one_of
from wildodds.core.match import Match
from wildodds.experiments.dice import AfterAStreak, FiveAndSix, MysteryDie, SymbolDie, Total
from wildodds.experiments.games import Length, Winner
from wildodds.experiments.own import Own, OwnQuestion
from wildodds.experiments.question import Question
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.odds.questions import Fall
from wildodds.stacking.state import StackingState
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds.questions.cards import CardsDrawn, LastAnimal
from wildodds.wildlife.odds.questions.walks import AnimalInALap, PandaWait, PolarBear, TurnsPerLap

__all__ = ["Question", "question", "questions"]

OF_WILD_LIFE: Final[tuple[type[Question], ...]] = (
    PolarBear,
    AfterAStreak,
    Total,
    FiveAndSix,
    PandaWait,
    AnimalInALap,
    TurnsPerLap,
    CardsDrawn,
    LastAnimal,
    Winner,
    Length,
)
OF_STACKING: Final[tuple[type[Question], ...]] = (SymbolDie, Fall, Winner, Length)
OF_ANY_GAME: Final = "Detective work"


def questions(game: Any = None) -> dict[str, Question]:
    """The questions about a rule book or a match, by key; or about both games, Wild Life's first.

    >>> list(questions(AnimalUponAnimal()))
    ['symbol', 'fall', 'winner', 'length', 'mystery']
    """
    by_key: dict[str, Question] = {}
    for _, each in menu(game):
        by_key.setdefault(each.key, each)
    return by_key


def question(asked: Any, game: Any = None, **settings: Any) -> Question:
    """A question by its key, with these settings; or your own, from a function `trial(rng)`.

    Your own takes `event` (what to count), `exact` (a number or a `Distribution`) and `text`.

    >>> print(question("total", dice=2, total=12).exact)
    1/36
    """
    if isinstance(asked, str):
        for _, found in menu(game, only=asked):
            return found.replace(**settings)
        raise ValueError(f"The question must be {listed(map(repr, questions(game)), 'or')}, not {asked!r}.")
    if game is not None:
        raise ValueError("A game goes with a question's key, such as 'polar_bear'. Leave it out here.")
    if isinstance(asked, Question):
        return asked.replace(**settings) if settings else asked
    if not callable(asked) or isinstance(asked, type):
        raise TypeError(f"A question is a key such as 'polar_bear', or a function trial(rng), not {asked!r}.")
    for name in settings:
        one_of("A setting of your own trial", name, Own._fields[1:])
    return OwnQuestion(Own(asked, **settings))


def menu(game: Any = None, only: str | None = None) -> Iterator[tuple[str, Question]]:
    """Every question, or `only` those with one key, with the heading that it stands under."""
    for subject in (WildLife(), AnimalUponAnimal()) if game is None else (getattr(game, "match", game),):
        rule_book = subject.game if isinstance(subject, Match) else subject
        if not isinstance(rule_book, WildLife | AnimalUponAnimal):
            raise TypeError(f"The game must be a match or a rule book, such as WildLife(), not {game!r}.")
        for kind in OF_WILD_LIFE if isinstance(rule_book, WildLife) else OF_STACKING:
            if only in (None, kind.key) and kind._suits(rule_book):
                yield rule_book.title, kind(_pile_of(subject) if kind is Fall else rule_book)
    if only in (None, MysteryDie.key):
        yield OF_ANY_GAME, MysteryDie(None)


def _pile_of(subject: Any) -> StackingState:
    """The latest moment of a match at which nothing lay fallen, or else the crocodile alone."""
    match = subject if isinstance(subject, Match) else Match(subject)
    states = map(match.state_at, range(len(match.steps), -1, -1))
    state: StackingState = next(state for state in states if not state.fallen)
    return state

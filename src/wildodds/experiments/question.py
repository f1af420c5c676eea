"""What any question is: its words, its settings, how to try it, and its exact answer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Final, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wildodds.core.checks import listed
from wildodds.core.dice import Die
from wildodds.probability.distributions import Answer, Distribution
from wildodds.probability.events import Event

Scene: TypeAlias = dict[str, Any]
"""One trial as the thing itself, in plain data: its `kind`, what it `says`, and what that kind needs."""

Codes: TypeAlias = NDArray[np.integer[Any]]

YES_NO: Final = ("yes", "no")
MOST_SIDES: Final = 10_000


class Block(NamedTuple):
    """Some trials. Trial `i` gave `outcomes[codes[i]]`, and looked like `scene(i)`."""

    outcomes: Sequence[Any]
    codes: Codes
    scene: Callable[[int], Scene]


Source: TypeAlias = Callable[[int], Block | None]
"""Asked for so many trials, it soon gives the next block, of any size, or `None` if it is still at work."""


class Setting(NamedTuple):
    """Something to choose about a question. `options` has the words for each value."""

    label: str
    options: Mapping[Any, str]
    value: Any


class Question(ABC):
    """A question about chance. It asks how likely its `event` is or, if it has none, for a mean."""

    key: ClassVar[str]
    title: str
    """Its name in the menu."""
    text: str
    """The question itself."""
    label = "outcome"
    """What a trial's result is."""
    event: Event = None
    outcomes: Sequence[Any] = ()
    """Every result that a trial can have, in order, if they can be listed beforehand."""
    assumes = ""

    _context = ""
    """Whatever tells it from another experiment that has the same settings and exact answer."""
    _chart_leaves_out: ClassVar[tuple[Any, ...]] = ()
    _only_watches: ClassVar[tuple[str, ...]] = ()
    """Settings that pick what to look at, and leave the trials and the thing to guess as they are."""
    _picks_event: ClassVar[tuple[str, ...]] = ()
    """Settings that ask something else of the same outcomes."""

    def __init__(self, subject: Any, kept: Mapping[str, Any] | None = None, /, **settings: Any) -> None:
        self._subject = subject
        self._given, self._kept = settings, kept or {}
        self._settings: dict[str, Setting] = {}
        self._set_up(subject)
        for name in settings.keys() - self._settings.keys():
            known = f"Use {listed(self._settings, 'or')}." if self._settings else "It has none."
            raise ValueError(f"The question {self.key!r} has no setting {name!r}. {known}")

    @property
    def settings(self) -> dict[str, Any]:
        """The value of each setting."""
        return {name: setting.value for name, setting in self._settings.items()}

    @property
    def options(self) -> dict[str, list[Any]]:
        """What each setting may be."""
        return {name: list(setting.options) for name, setting in self._settings.items()}

    def replace(self, **changes: Any) -> Self:
        """The same question with some settings changed. Those chosen before stay, as far as they fit."""
        return type(self)(self._subject, {**self._kept, **self._given}, **changes)

    @property
    def distribution(self) -> Distribution | None:
        """The exact chance of each outcome, where it can be worked out."""
        return self._worked_out

    @cached_property
    def exact(self) -> Any:
        """The exact answer, or `None` where only trials can tell."""
        if (chances := self.distribution) is None:
            return None
        answer = chances.mean if self.event is None else chances.chance(self.event)
        return Answer(answer).about("Exact", self.assumes) if isinstance(answer, Fraction) else answer

    def __repr__(self) -> str:
        return f"<Question {self.key!r}: {self.text}>"

    # What each question fills in.

    @abstractmethod
    def _set_up(self, subject: Any) -> None:
        """Ask for the settings and choose the words. It must be quick: the menu holds every question."""

    @abstractmethod
    def _source(self, seed: int) -> Source:
        """The trials of one run. They are the same however many are asked for at a time."""

    @abstractmethod
    def _props(self) -> Scene:
        """What is on the table before any trial, and stays there."""

    def _distribution(self) -> Distribution | None:
        return None

    @classmethod
    def _suits(cls, subject: Any) -> bool:
        """Whether the question can be asked of this game."""
        return True

    # What they are written with.

    @cached_property
    def _worked_out(self) -> Distribution | None:
        return self._distribution()

    def _ask(self, name: str, label: str, options: Mapping[Any, str], default: Any) -> Any:
        """The value of a setting: as given, or else as kept from before, or else the default."""
        if name in self._given:
            value = self._given[name]
            if value not in list(options):
                raise ValueError(f"{name} must be {listed(map(repr, options), 'or')}, not {value!r}.")
        else:
            value = self._kept[name] if self._kept.get(name) in list(options) else default
        own = next(option for option in options if option == value)
        self._settings[name] = Setting(label, options, own)
        return own


class QuickQuestion(Question):
    """A question that NumPy can try thousands of times at once."""

    _block_size: ClassVar[int] = 16_384

    @abstractmethod
    def _block(self, rng: np.random.Generator, size: int) -> Block:
        """So many trials."""

    def _source(self, seed: int) -> Source:
        rng = np.random.default_rng(seed)
        return lambda _wanted: self._block(rng, self._block_size)


def throw(die: Die, rng: np.random.Generator, shape: int | tuple[int, ...]) -> Codes:
    """Many throws of a die, each as the place of its face in `die.faces`."""
    return pick(list(die.chances().values()), rng, shape)


def pick(chances: Sequence[Fraction], rng: np.random.Generator, shape: int | tuple[int, ...]) -> Codes:
    """Many places in a list of chances, each as likely as its chance."""
    sides = math.lcm(*(chance.denominator for chance in chances))
    if sides > MOST_SIDES:
        return rng.choice(len(chances), size=shape, p=np.array(chances, float))
    # A fair die with some faces on several sides is far quicker than NumPy's weighted choice.
    thrown = rng.integers(sides, size=shape, dtype=np.uint16)
    if sides == len(chances):
        return thrown
    copies = [chance.numerator * sides // chance.denominator for chance in chances]
    return np.arange(len(chances), dtype=np.uint16).repeat(copies).take(thrown)


def yes_or_no(chance: Fraction, label: str) -> Distribution:
    """The distribution of a question's answer, from the chance of a yes."""
    return Distribution(dict(zip(YES_NO, (Fraction(chance), 1 - chance), strict=True)), label)


def counted(number: int, thing: str, things: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "die", "dice"), counted(1200, "turn")
    ('1 die', '1,200 turns')
    """
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"

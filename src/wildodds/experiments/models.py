"""What a question is asked of: something that can be tried, acted out, and often worked out exactly."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wildodds.probability.distributions import Distribution
from wildodds.probability.wording import outcome_text

Scene: TypeAlias = dict[str, Any]
"""One trial as the thing itself, in plain data: its `kind`, what it `says`, and what that kind needs."""

Codes: TypeAlias = NDArray[np.integer[Any]]

Bookmark: TypeAlias = Any
"""How far a run has got. The same bookmark always leads to the same trials, so an interrupt changes none."""

MOST_SIDES: Final = 10_000
SECONDS_A_BLOCK: Final = 0.02
LONGEST_WORDS: Final = 300


class Block(NamedTuple):
    """Some trials. Trial `i` gave `outcomes[codes[i]]`, and looked like `scene(i)`."""

    outcomes: Sequence[Any]
    codes: Codes
    scene: Callable[[int], Scene]


class Progress(NamedTuple):
    """What a moment's work gave. It has no block if a slow trial is still under way."""

    block: Block | None
    bookmark: Bookmark
    error: BaseException | None = None
    """What cut the work short. It is raised once the trials before it have been counted."""


class Model(ABC):
    """A chance experiment. Each kind is a frozen dataclass that is quick to make: a menu holds them all."""

    @property
    def distribution(self) -> Distribution | None:
        """The exact chance of each outcome, where it can be worked out."""
        return None

    @property
    def is_solvable(self) -> bool:
        """Whether it has a distribution, found without working out a slow one."""
        return self.distribution is not None

    @property
    def fingerprint(self) -> str:
        """What tells its trials from another model's, where no setting or exact answer does."""
        return ""

    def props(self) -> Scene:
        """What is on the table before any trial, and stays there."""
        return {"kind": "words", "words": "?"}

    @abstractmethod
    def start(self, seed: int) -> Bookmark:
        """Where the run with this seed begins."""

    @abstractmethod
    def advance(self, bookmark: Bookmark, wanted: int) -> Progress:
        """The next trials, soon. They may be more or fewer than are wanted."""


class QuickModel(Model):
    """A model that NumPy can try thousands of times at once."""

    block_size: ClassVar[int] = 16_384

    @abstractmethod
    def block(self, rng: np.random.Generator, size: int) -> Block:
        """So many trials."""

    @property
    def is_solvable(self) -> bool:
        return True

    def start(self, seed: int) -> Bookmark:
        return np.random.PCG64(seed).state

    def advance(self, bookmark: Bookmark, wanted: int) -> Progress:
        bits = np.random.PCG64(0)
        bits.state = bookmark
        block = self.block(np.random.Generator(bits), self.block_size)
        return Progress(block, bits.state)


@dataclass(frozen=True)
class Repeated(Model):
    """A function `trial(rng)`, called once for each trial."""

    trial: Callable[[Random], Any]
    known: Distribution | None = None

    @property
    def distribution(self) -> Distribution | None:
        return self.known

    def start(self, seed: int) -> Bookmark:
        return Random(seed).getstate()

    def advance(self, bookmark: Bookmark, wanted: int) -> Progress:
        rng, deadline = Random(0), time.perf_counter() + SECONDS_A_BLOCK
        rng.setstate(bookmark)
        results: list[Any] = []
        error: BaseException | None = None
        done = 0
        try:
            while not done or (done < wanted and time.perf_counter() < deadline):
                results.append(self.trial(rng))
                done, bookmark = len(results), rng.getstate()
        except KeyboardInterrupt as interrupt:
            error = interrupt
        except BaseException as failure:
            # With the same random numbers again, the trial would fail for ever.
            error, bookmark = failure, rng.getstate()
        block = Block(results[:done], np.arange(done), lambda i: in_words(results[i]))
        return Progress(block, bookmark, error)


def in_words(outcome: Any) -> Scene:
    """A trial that has no picture."""
    words = outcome_text(outcome)[:LONGEST_WORDS]
    return {"words": words, "says": f"The trial gave {words}."}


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

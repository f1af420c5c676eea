"""One run of trials on a question: guess, simulate, and compare with the exact answer."""

from __future__ import annotations

import math
import os
import secrets
import time
from collections import Counter
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Final, Self

import numpy as np

from wildodds.core.checks import whole_number
from wildodds.core.files import write_whole
from wildodds.experiments.menu import question as find_question
from wildodds.experiments.question import Block, Codes, Scene
from wildodds.experiments.tallies import MOST_TRIALS, checked_guess, estimate_of
from wildodds.probability.estimates import Estimate
from wildodds.probability.events import as_function, in_order
from wildodds.probability.samples import Sample

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

SEEDS: Final = 10**10
"""So many that two learners in a school are most unlikely to be given the same one."""


class Experiment:
    """Trials of a question: a key from `questions()`, a `Question`, or your own function `trial(rng)`.

    The same seed gives the same trials, however many are run at a time.

    >>> experiment = Experiment("total", total=7, seed=1).run(1000)
    >>> experiment.exact == Fraction(1, 6), experiment.exact in experiment.estimate
    (True, True)
    """

    def __init__(
        self, question: Any, game: Any = None, *, seed: int | None = None, guess: Any = None, **settings: Any
    ) -> None:
        self.question = find_question(question, game, **settings)
        self.seed = secrets.randbelow(SEEDS) if seed is None else whole_number("seed", seed)
        self.guess = guess
        self._source = self.question._source(self.seed)
        self._outcomes: dict[Any, int] = {}
        """Each outcome met so far, with the code that stands for it."""
        self._scores: list[float] = []
        """For each code, what it adds to the estimate."""
        self._codes: Codes = np.zeros(0, np.uint8)
        self._n = 0
        self._block: Block | None = None
        self._block_span = range(0)
        """The trials of the latest block. Those past `n` are ready, but not yet counted."""
        self._latest: tuple[Block, int] | None = None

    @property
    def guess(self) -> Any:
        """What you expect the answer to be. A chance may be written 0.25, "25%", "1/4" or "1 in 4"."""
        return self._guess

    @guess.setter
    def guess(self, guess: Any) -> None:
        self._guess = checked_guess(guess, self.question)

    def run(self, n: int, *, seconds: float = math.inf) -> Self:
        """Run `n` more trials, or as many as fit in `seconds`. An interrupt keeps those that are done."""
        goal = self._n + whole_number("n", n)
        if goal > MOST_TRIALS:
            raise ValueError(f"An experiment holds at most {MOST_TRIALS:,} trials, and this has {self._n:,}.")
        deadline = time.perf_counter() + seconds
        while self._n < goal:
            if self._n == self._block_span.stop and (block := self._source(goal - self._n)):
                self._store(block)
            if self._block and self._n < self._block_span.stop:
                self._n = min(goal, self._block_span.stop)
                self._latest = self._block, self._n - 1 - self._block_span.start
            if time.perf_counter() >= deadline:
                break
        return self

    @property
    def n(self) -> int:
        """How many trials have been run."""
        return self._n

    @property
    def counts(self) -> Counter[Any]:
        """How often each outcome has come."""
        return self._counts(self._n)

    @property
    def estimate(self) -> Estimate:
        """What the trials say, with its interval."""
        is_chance = self.question.event is not None
        return estimate_of(
            np.array(self._scores, bool if is_chance else float)[self._codes[: self._n]], is_chance
        )

    @property
    def exact(self) -> Any:
        """The exact answer, or `None` where only trials can tell."""
        return self.question.exact

    @property
    def sample(self) -> Sample:
        """The outcomes in order, to ask other questions of."""
        outcomes = list(self._outcomes)
        in_turn = (outcomes[code] for code in self._codes[: self._n].tolist())
        return Sample(in_turn, self.question.distribution, self.question.label)

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each `trial`, with its `outcome` and the `estimate` so far."""
        import pandas as pd

        codes, numbers = self._codes[: self._n], np.arange(1, self._n + 1)
        outcomes = pd.Series(list(self._outcomes)).take(codes).reset_index(drop=True)
        so_far = np.array(self._scores).take(codes).cumsum() / numbers
        return pd.DataFrame({"trial": numbers, "outcome": outcomes, "estimate": so_far})

    def plot(self, *, exact: bool = True, ax: Axes | None = None) -> Axes:
        """The estimate settling, beside the guess and the exact answer."""
        guess = self.guess if isinstance(self.guess, Fraction) else None
        estimate = self.estimate.about(self.question.text, self.exact if exact else None)
        return estimate.plot(guess=guess, ax=ax)

    def to_json(self, name: str) -> str:
        """The run as the text of a file to hand in, under a learner's name."""
        from wildodds.experiments import run_file as runs

        return runs.to_json(runs.entry_of(self, name))

    def save(self, path: str | os.PathLike[str], name: str) -> None:
        """Write the run to a file that `pool` reads."""
        write_whole(path, self.to_json(name))

    def __repr__(self) -> str:
        return f"{self.question.text}\nEstimate: {self.estimate}"

    def _counts(self, n: int) -> Counter[Any]:
        """How often each outcome came in the first `n` trials."""
        tally = np.bincount(self._codes[:n]).tolist()
        seen = {outcome: count for outcome, count in zip(self._outcomes, tally, strict=False) if count}
        order = in_order(dict.fromkeys([*self.question.outcomes, *seen]))
        return Counter({outcome: seen[outcome] for outcome in order if outcome in seen})

    def _scene(self) -> Scene | None:
        """The latest trial as the thing itself."""
        return self._latest[0].scene(self._latest[1]) if self._latest else None

    def _store(self, block: Block) -> None:
        score = float if self.question.event is None else as_function(self.question.event)
        for outcome in block.outcomes:
            if outcome not in self._outcomes:
                # By its place, so that an interrupt between these two lines does no harm.
                self._scores[len(self._outcomes) :] = [float(score(outcome))]
                self._outcomes[outcome] = len(self._outcomes)
        span = range(self._n, self._n + len(block.codes))
        smallest = np.min_scalar_type(len(self._outcomes))
        if span.stop > len(self._codes) or smallest != self._codes.dtype:
            self._codes = np.concatenate([self._codes[: self._n], np.empty(span.stop + self._n, smallest)])
        codes = np.array([self._outcomes[outcome] for outcome in block.outcomes], smallest)
        self._codes[span.start : span.stop] = codes.take(block.codes)
        self._block, self._block_span = block, span

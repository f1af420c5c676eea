"""A question that a learner writes as a function."""

import math
import time
from collections.abc import Callable
from random import Random
from typing import Any, Final, NamedTuple

import numpy as np

from wildodds.experiments.question import Block, Question, Scene, Source
from wildodds.probability.distributions import Distribution
from wildodds.probability.events import Event, as_function, name_of
from wildodds.probability.samples import Sample
from wildodds.probability.wording import is_number, outcome_text

SECONDS_A_BLOCK: Final = 0.02
LONGEST_TEXT: Final = 300


class Own(NamedTuple):
    """What a learner gives. `exact` is a number, or a `Distribution` of the outcomes."""

    trial: Callable[[Random], Any]
    event: Event = None
    exact: Any = None
    text: str | None = None


class OwnQuestion(Question):
    """True or False asks for a chance, and numbers for a mean, unless an `event` says what to count."""

    key = "own"

    def _set_up(self, own: Own) -> None:
        self._own = own
        name = name_of(own.trial, "your trial")
        self.title = name[:1].upper() + name[1:]
        # One trial, counted nowhere, tells which kind of question this is.
        first = self._try(Random(0))
        if own.event is not None:
            self.event = own.event
        elif not is_number(first):
            self.event = True if isinstance(first, bool) else first
        if self.event is None:
            asked = "what is the average?"
        else:
            asked = f"how likely is {'it' if self.event is True else name_of(self.event)}?"
        self.outcomes = (True, False) if isinstance(first, bool) else ()
        self.text = f"{self.title}: {asked}" if own.text is None else own.text
        if not (isinstance(self.text, str) and 0 < len(self.text) <= LONGEST_TEXT):
            raise ValueError(f"text must be a question of up to {LONGEST_TEXT} characters, not {own.text!r}.")
        self._check(first)
        self._context = self.text
        if own.exact is not None:
            self.assumes = "The exact answer is the one that came with the trial function."
        if not isinstance(own.exact, Distribution | None):
            self.exact = self._checked_answer(own.exact)

    def _checked_answer(self, exact: Any) -> Any:
        if is_number(exact) and (math.isfinite(exact) if self.event is None else 0 <= exact <= 1):
            return exact
        number = "a number" if self.event is None else "a chance from 0 to 1"
        raise ValueError(f"exact must be {number} or a Distribution, not {exact!r}.")

    def _try(self, rng: Random) -> Any:
        try:
            outcome = self._own.trial(rng)
        except TypeError as error:
            if error.__traceback__ and not error.__traceback__.tb_next:
                error.add_note("A trial takes one argument, the random numbers: def trial(rng): ...")
            raise
        if outcome is None:
            raise ValueError("The trial function gave back nothing. End it with a line such as: return total")
        return Sample([outcome])[0]

    def _check(self, outcome: Any) -> None:
        """Refuse now what would spoil every later estimate."""
        hash(outcome)
        if outcome != outcome:
            raise ValueError("The trial function gave back nan, which cannot be counted.")
        if self.event is not None:
            as_function(self.event)(outcome)
        elif not (is_number(outcome) and abs(outcome) < 1e100):
            raise ValueError(
                f"The trial function gave back {outcome!r}, which cannot be averaged. "
                "Return an ordinary number every time, or say what to count with event=."
            )

    def _distribution(self) -> Distribution | None:
        return self._own.exact if isinstance(self._own.exact, Distribution) else None

    def _props(self) -> Scene:
        return {"kind": "words", "words": "?"}

    def _source(self, seed: int) -> Source:
        rng = Random(seed)
        errors: list[BaseException] = []

        def next_block(wanted: int) -> Block:
            if errors:
                raise errors.pop()
            results: list[Any] = []
            deadline = time.perf_counter() + SECONDS_A_BLOCK
            try:
                while not results or (len(results) < wanted and time.perf_counter() < deadline):
                    outcome = self._try(rng)
                    self._check(outcome)
                    results.append(outcome)
            except BaseException as error:
                if not results:
                    raise
                errors.append(error)  # It waits for the next call, so that the trials before it are counted.
            return Block(results, np.arange(len(results)), lambda i: _shown(results[i]))

        return next_block


def _shown(outcome: Any) -> Scene:
    words = outcome_text(outcome)[:LONGEST_TEXT]
    return {"words": words, "says": f"The trial gave {words}."}

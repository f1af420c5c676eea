"""A lab's work as the browser keeps it: each run as its settings, seed and length, to be run again."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Final

import msgspec

from wildodds.experiments.experiment import Experiment
from wildodds.experiments.question import Question
from wildodds.views.lab.run import Run

VERSION: Final = 1
MOST_TRIALS: Final = 1_000_000
"""A run in the lab stops here, so that its CSV still opens in a spreadsheet."""


class KeptRun(msgspec.Struct, frozen=True):
    """One run. Large numbers are text, since a page would round them."""

    settings: dict[str, bool | int | float | str]
    seed: Annotated[str, msgspec.Meta(pattern="^[0-9]{1,1000}$")]
    n: Annotated[int, msgspec.Meta(ge=0, le=MOST_TRIALS)]
    slow_outcomes: list[int | str]
    guess: int | str | None
    """A fraction such as "1/6", or one of a secret's guesses."""
    guessed_after: Annotated[int, msgspec.Meta(ge=0)]
    revealed: bool
    put_away: bool


class KeptBench(msgspec.Struct, frozen=True):
    """The runs of one question of the menu, ending with the one under way."""

    question: str
    """One of the menu's `ids`."""
    runs: list[KeptRun]


def kept(run: Run) -> KeptRun:
    """What it takes to have the run again."""
    experiment = run.experiment
    return KeptRun(
        settings={setting.name: setting.plain for setting in run.question.choices},
        seed=str(experiment.seed),
        n=min(experiment.n, MOST_TRIALS),
        slow_outcomes=experiment.slow_outcomes,
        guess=str(experiment.guess) if isinstance(experiment.guess, Fraction) else experiment.guess,
        guessed_after=experiment.guessed_after,
        revealed=run.revealed,
        put_away=run.put_away,
    )


def running_again(old: KeptRun, question: Question, seconds: float) -> Iterator[Run]:
    """The run after each slice of work. The last is whole."""
    # A setting that a file cannot hold, such as the teacher's own die, is the one that this lab began with.
    unwritten = {each.name for each in question.choices if each.plain != each.value}
    question = question.replace(**{name: old.settings[name] for name in old.settings.keys() - unwritten})
    if len(old.slow_outcomes) > old.n or not all(map(question.can_give, old.slow_outcomes)):
        raise ValueError("Its outcomes are not this question's.")
    run = Run(Experiment(question, seed=int(old.seed)))
    run.set_guess(old.guess, old.guessed_after)
    run.revealed, run.put_away = old.revealed and question.has_exact, old.put_away
    run.experiment.take_up(old.slow_outcomes)
    yield run
    while left := old.n - run.experiment.n:
        run.go_on(left, seconds)
        yield run

"""The lab: guess, simulate, and see the exact answer."""

from __future__ import annotations

import math
from random import Random
from typing import TYPE_CHECKING, Any, Final

import traitlets

from wildodds.core.checks import whole_number
from wildodds.core.tables import write_table
from wildodds.experiments.dice import MysteryDie
from wildodds.experiments.experiment import SEEDS, Experiment
from wildodds.experiments.question import Question
from wildodds.probability.wording import is_number, outcome_text
from wildodds.views.assets import styles
from wildodds.views.lab.art import props_of
from wildodds.views.lab.bench import Bench, has_exact
from wildodds.views.lab.menu import Menu
from wildodds.views.surface import Json, Study, Surface

if TYPE_CHECKING:
    import pandas as pd

MOST_TRIALS: Final = 1_000_000
"""A run in the lab stops here, so that its CSV still opens in a spreadsheet."""
SECONDS_A_SLICE: Final = 0.06
ROWS_A_SLICE: Final = 20_000


class Lab(Surface):
    """The widget that `lab` gives. Whatever its buttons do can also be done from Python."""

    _entry = "lab/lab.js"
    _css = styles("lab/shared.css", "lab/lab.css")

    _asked: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _shown: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(
        self, question: Any = None, game: Any = None, *, seed: int | None = None, **settings: Any
    ) -> None:
        self._menu = Menu(question, game, settings)
        first = Experiment(self._menu.first, seed=seed)
        super().__init__()
        self._seeds = Random(first.seed)
        self._benches = {self._menu.chosen: Bench(first.question, first.seed)}
        self._revision = 0
        self._show_question()

    @property
    def experiment(self) -> Experiment:
        """The run on screen."""
        return self._bench.now.experiment

    @property
    def earlier(self) -> list[Experiment]:
        """The runs kept beside it, the oldest first."""
        return [run.experiment for run in self._bench.earlier]

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each trial of the run on screen."""
        return self.experiment.frame

    def guess(self, guess: Any) -> None:
        """Commit a guess. It stands until the question changes."""
        if self._bench.now.revealed:
            raise ValueError("It is too late to guess: the answer has been revealed.")
        if self.experiment.guess is not None:
            raise ValueError("A guess has been made, and it stands until the question changes.")
        self.experiment.guess = guess
        self._show()

    def run(self, n: int) -> None:
        """Run `n` more trials."""
        self._run(whole_number("n", n, 0, max(MOST_TRIALS - self.experiment.n, 0)), math.inf, perform=n == 1)

    def reveal(self) -> None:
        """Show the exact answer."""
        if self.experiment.exact is None:
            raise ValueError("This question has no exact answer to reveal: only trials can tell.")
        self._bench.now.revealed = True
        self._show()

    def change(self, **settings: Any) -> None:
        """Start a new run, with these settings changed. The last one stays beside it."""
        question = self._bench.question
        self._bench.begin(
            question.replace(**settings) if settings else question, self._seeds.randrange(SEEDS)
        )
        self._show_question()

    def __repr__(self) -> str:
        return f"<Lab: {self._bench.question.text}>"

    @property
    def _bench(self) -> Bench:
        return self._benches[self._menu.chosen]

    def _run(self, n: int, seconds: float, perform: bool) -> None:
        before = self.experiment.n
        try:
            self._bench.now.run(n, seconds)
        finally:
            if self.experiment.n != before:
                self._show(perform)

    def _show_question(self) -> None:
        question = self._bench.question
        self._revision += 1
        with self.hold_sync():
            self._asked = {
                **self._menu.shown(question),
                "revision": self._revision,
                "kind": kind_of(question),
                "label": question.label,
                "watched": outcome_text(question.event) if isinstance(question, MysteryDie) else "",
                "assumes": question.assumes,
                "has_exact": has_exact(question),
                "most": MOST_TRIALS,
                "props": props_of(question),
            }
            self._show()

    def _show(self, perform: bool = False) -> None:
        trial = self.experiment._scene()
        if trial and "frames" in trial and not perform:
            trial = {**trial, "frames": trial["frames"][-1:]}
        self._shown = {**self._bench.shown(), "revision": self._revision, "trial": trial, "perform": perform}

    # What the page can ask for. A message about a question that has since been changed is too late.

    def _on_choose(self, message: Json) -> None:
        number, question = self._menu.at(message["number"])
        if number not in self._benches:
            self._benches[number] = Bench(question, self._seeds.randrange(SEEDS))
        self._menu.chosen = number
        self._show_question()

    def _on_set(self, message: Json) -> None:
        if message["revision"] == self._revision:
            self.change(**{message["name"]: self._bench.question.options[message["name"]][message["option"]]})

    def _on_again(self, _message: Json) -> None:
        self.change()

    def _on_clear(self, _message: Json) -> None:
        self._bench.earlier.clear()
        self._show()

    def _on_guess(self, message: Json) -> None:
        if message["revision"] == self._revision:
            self.guess(message["guess"])

    def _on_reveal(self, message: Json) -> None:
        if message["revision"] == self._revision:
            self.reveal()

    def _study(self, name: str, request: Json) -> Study:
        if name == "run" and request["revision"] == self._revision:
            before = self.experiment.n
            n = min(whole_number("trials", request["trials"]), max(MOST_TRIALS - before, 0))
            self._run(n, SECONDS_A_SLICE, bool(request["perform"]))
            yield {"done": self.experiment.n - before, "n": self.experiment.n}
        elif name == "csv":
            yield from _csv(self.experiment)
        elif name == "hand in":
            yield {"text": self.experiment.to_json(request["name"]), "key": self._bench.question.key}


def kind_of(question: Question) -> str:
    """What the guess is: a "chance", a "mean", or the "face" that a die favours."""
    return "face" if isinstance(question, MysteryDie) else "mean" if question.event is None else "chance"


def _csv(experiment: Experiment) -> Study:
    frame = experiment.frame.round({"estimate": 6})
    for first in range(0, len(frame) or 1, ROWS_A_SLICE):
        part = frame[first : first + ROWS_A_SLICE]
        outcomes = [x if is_number(x) else outcome_text(x) for x in part["outcome"].tolist()]
        text = write_table(
            list(frame.columns), zip(part["trial"].tolist(), outcomes, part["estimate"].tolist(), strict=True)
        )
        yield {"text": text.partition("\n")[2] if first else text, "key": experiment.question.key}


def lab(question: Any = None, game: Any = None, *, seed: int | None = None, **settings: Any) -> Lab:
    """A widget in which to guess the answer to a question, try it, and then see the exact answer.

    `question` is a key from `questions()` to begin with, or your own function `trial(rng)`. The menu
    follows `game`, which is a rule book, a match or a game's widget, and may be given by itself.

    >>> lab("total", total=12)
    <Lab: Roll 2 dice. How likely is a total of 12?>
    """
    return Lab(question, game, seed=seed, **settings)

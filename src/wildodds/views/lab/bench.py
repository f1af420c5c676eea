"""One question on the lab's bench: the run under way, the earlier ones beside it, and what they show."""

import time
from typing import Any, Final

from wildodds.core.checks import listed
from wildodds.experiments.dice import MysteryDie
from wildodds.experiments.experiment import Experiment
from wildodds.experiments.games import WholeGames
from wildodds.experiments.question import Question, QuickQuestion
from wildodds.experiments.tallies import FAIR
from wildodds.probability.estimates import Estimate
from wildodds.probability.fitting import fit
from wildodds.views.lab import words
from wildodds.views.lab.bars import bars
from wildodds.views.surface import Json

MOST_EARLIER: Final = 3
SPACING: Final = 1.025
"""Each point of the running estimate has this many times the trials of the last, at least."""
FEWEST_TO_JUDGE: Final = 12
MOST_CHARTED: Final = 10_000
"""With more different outcomes than this, the bars show only so many trials, so that they keep up."""


class Run:
    """An experiment, with what the screen remembers about it."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.revealed = False
        self._seconds = 0.0
        self._timed = 0
        self._path: list[list[float | None]] = []
        self._path_reaches = 0
        self._summed_up: tuple[tuple[int, bool], Json] | None = None

    def run(self, n: int, seconds: float) -> None:
        """Run trials, and note how long they take."""
        began, before = time.perf_counter(), self.experiment.n
        self.experiment.run(n, seconds=seconds)
        self._seconds += time.perf_counter() - began
        self._timed += self.experiment.n - before

    @property
    def seconds_a_trial(self) -> float | None:
        """`None` until a slow trial has been timed."""
        if isinstance(self.experiment.question, QuickQuestion):
            return 0.0
        return self._seconds / self._timed if self._timed else None

    @property
    def charted(self) -> int:
        """How many of the trials the bars show."""
        n = self.experiment.n
        return min(n, MOST_CHARTED) if len(self.experiment._outcomes) > MOST_CHARTED else n

    def summary(self) -> Json:
        """The estimate, the path that led to it, and the exact answer once it has been asked for."""
        moment = self.experiment.n, self.revealed
        if not (self._summed_up and self._summed_up[0] == moment):
            self._summed_up = moment, self._summary()
        return self._summed_up[1]

    def _summary(self) -> Json:
        estimate, question = self.experiment.estimate, self.experiment.question
        exact = question.exact if self.revealed else None
        return {
            "estimate": words.estimate_in_words(estimate),
            "path": self._path_to(estimate),
            "exact": None if exact is None else words.finite(exact),
            "exact_text": "" if exact is None else words.exact_text(exact, question.event is not None),
        }

    def _path_to(self, estimate: Estimate) -> list[list[float | None]]:
        """Points are only ever added, so that the curve already drawn keeps still."""
        if estimate.n >= self._path_reaches * SPACING:
            for n, *numbers in zip(*estimate.running(1000), strict=True):
                if n >= self._path_reaches * SPACING:
                    self._path.append([int(n), *(words.finite(float(f"{x:.7g}")) for x in numbers)])
                    self._path_reaches = int(n)
        now = [estimate.n, *map(words.finite, (estimate.value, estimate.low, estimate.high))]
        return [*self._path, now] if estimate.n > self._path_reaches else self._path.copy()


class Bench:
    """The runs of one question."""

    def __init__(self, question: Question, seed: int) -> None:
        self.now = Run(Experiment(question, seed=seed))
        self.earlier: list[Run] = []

    @property
    def question(self) -> Question:
        """The question as it is now set."""
        return self.now.experiment.question

    def begin(self, question: Question, seed: int) -> None:
        """Start another run, keeping this one beside it. The same question keeps its guess."""
        old, fresh = self.now, Run(Experiment(question, seed=seed))
        changed = {name for name, value in question.settings.items() if value != self.question.settings[name]}
        if changed and changed <= set(question._only_watches):
            fresh = Run(Experiment(question, seed=old.experiment.seed).run(old.experiment.n))
        elif old.experiment.n:
            self.earlier = [*self.earlier, old][-MOST_EARLIER:]
        if changed <= set(question._only_watches):
            fresh.experiment.guess, fresh.revealed = old.experiment.guess, old.revealed
        self.now = fresh

    def shown(self) -> Json:
        """All that the page shows. It holds no exact answer until that is revealed."""
        run, question = self.now, self.question
        experiment, summary = run.experiment, run.summary()
        runs = [each.experiment._counts(each.charted) for each in (run, *self.earlier)]
        exact = question.distribution if run.revealed else None
        shown = {
            **summary,
            "n": experiment.n,
            "charted": run.charted,
            "seed": str(experiment.seed),
            "revealed": run.revealed,
            "seconds_a_trial": run.seconds_a_trial,
            "bars": bars(runs, exact, question.outcomes, question.event, question._chart_leaves_out),
            "earlier": [{**each.summary(), "name": self._name_of(each)} for each in self.earlier],
            "guess": None,
            "guess_text": "",
            "guess_verdict": "",
            "verdict": "",
            "clue": "",
        }
        return shown | (self._mystery(question) if isinstance(question, MysteryDie) else self._judged())

    def _judged(self) -> Json:
        experiment, is_chance = self.now.experiment, self.question.event is not None
        guess, exact = experiment.guess, experiment.exact if self.now.revealed else None
        judged: Json = {}
        if guess is not None:
            judged.update(guess=float(guess), guess_text=words.number_text(guess, is_chance))
        if guess is not None and exact is not None:
            judged["guess_verdict"] = words.about_the_guess(guess, exact, is_chance)
        if exact is not None:
            judged["verdict"] = words.about_the_interval(experiment.estimate, exact)
        return judged

    def _mystery(self, question: MysteryDie) -> Json:
        guess, favoured = self.now.experiment.guess, question.favoured
        judged = {"clue": clue(self.now.experiment.counts)}
        if guess is not None:
            judged["guess_text"] = "It is fair" if guess == FAIR else f"It favours {guess}"
        if self.now.revealed:
            judged["exact_text"], judged["verdict"] = secret_of(question)
            if guess is not None:
                judged["guess_verdict"] = "Right!" if guess in (favoured or [FAIR]) else "Not this time"
        return judged

    def _name_of(self, run: Run) -> str:
        """What sets an earlier run apart from this one."""
        now, then = self.question._settings, run.experiment.question._settings
        changed = [old for name, old in then.items() if old.value != now[name].value]
        return ", ".join(f"{old.label}: {old.options[old.value]}" for old in changed) or "Same settings"


def has_exact(question: Question) -> bool:
    """Whether there is an answer to reveal, found without working out a slow one."""
    return not isinstance(question, WholeGames) and (
        isinstance(question, QuickQuestion) or question.exact is not None
    )


def clue(counts: Any) -> str:
    """What the rolls so far say about a mystery die."""
    if sum(counts.values()) < FEWEST_TO_JUDGE:
        return ""
    return fit(counts).verdict.replace("The model", "A fair die")


def secret_of(question: MysteryDie) -> tuple[str, str]:
    """What the mystery die is, and how often it shows its favourite."""
    if not (favoured := question.favoured):
        return "It is fair", "Every face has a chance of 1/6."
    chance = words.exact_text(question._die.chances()[favoured[0]], True)
    return f"It favours {listed(favoured)}", f"A {favoured[0]} has a chance of {chance}, not 1/6."

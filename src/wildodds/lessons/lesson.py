"""A lesson as its notebook uses it."""

from collections.abc import Sequence
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Final

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display

from wildodds.core.checks import whole_number
from wildodds.lessons.cover import cover
from wildodds.lessons.exercises import Exercise, Feedback, LessonPlan

if TYPE_CHECKING:
    from wildodds.views.lesson_boxes import Box

# By name, so that a lesson loads only the game that it is about.
PLANS: Final = (
    "long_run",
    "two_dice",
    "waiting",
    "given_that",
    "landings",
    "money",
    "fairness",
    "falling",
    "bots",
)


def plan(number: int) -> LessonPlan:
    """What the lesson with this number asks."""
    name = PLANS[whole_number("The lesson's number", number, 1, len(PLANS)) - 1]
    found: LessonPlan = import_module(f"wildodds.lessons.plans.{name}").PLAN
    return found


class Lesson:
    """The predictions and exercises of one notebook, each known by its number."""

    def __init__(self, number: int) -> None:
        self._plan = plan(number)
        self._number = number
        self.guesses: dict[int, str] = {}
        """The predictions that have been locked in."""
        self._covers: list[tuple[int, Any]] = []

    def predict(self, number: int) -> "Box":
        """A box that asks for a prediction."""
        from wildodds.views.lesson_boxes import PredictionBox

        number = self._prediction(number)
        asked, guess = self._plan.predictions[number - 1], self.guesses.get(number, "")
        return PredictionBox(number, asked, guess, partial(self._lock, number))

    def cover(self, prediction: int) -> None:
        """Hide the rest of this cell's output behind a click, unless that prediction has been made."""
        guess = self.guesses.get(self._prediction(prediction), "")
        bar = cover(prediction, guess, lifted=bool(guess))
        shown = display(bar, raw=True, display_id=True)  # type: ignore[no-untyped-call]
        if shown and not guess:
            self._covers.append((prediction, shown))

    def exercise(self, number: int) -> "Box":
        """A box that asks an exercise, and checks what is typed into it."""
        from wildodds.views.lesson_boxes import ExerciseBox

        return ExerciseBox(number, self._exercise(number))

    def check(self, number: int, answer: object) -> Feedback:
        """Check an answer from Python: `1/6`, `0.17` and `"17%"` are all the same."""
        return self._exercise(number).check(answer)

    def solution(self, number: int) -> str:
        """An exercise's answer, and the way to it."""
        return self._exercise(number).solution

    def __repr__(self) -> str:
        return f"<Lesson {self._number}: {self._plan.title}>"

    def _lock(self, prediction: int, guess: str) -> str:
        """The first guess stands, and the covers that were asking for it now repeat it."""
        if prediction not in self.guesses:
            self.guesses[prediction] = guess
            for number, shown in self._covers:
                if number == prediction:
                    shown.update(cover(prediction, guess, lifted=False), raw=True)
        return self.guesses[prediction]

    @cached_property
    def _exercises(self) -> Sequence[Exercise]:
        return self._plan.exercises()

    def _exercise(self, number: int) -> Exercise:
        return self._exercises[whole_number("The exercise's number", number, 1, len(self._exercises)) - 1]

    def _prediction(self, number: int) -> int:
        return whole_number("The prediction's number", number, 1, len(self._plan.predictions))


def lesson(number: int) -> Lesson:
    """The predictions and exercises of a lesson, from 1 to 9.

    >>> lesson(2).check(1, "1/11")
    Not yet. There are 11 totals, but they are not equally likely. Count squares of the grid instead.
    >>> lesson(2).check(1, "17%").right
    True
    """
    _show_plots_without_their_names()
    return Lesson(number)


def _show_plots_without_their_names() -> None:
    """A cell that ends in a plot would print `<Axes: ...>` above it, unless learners knew to add a `;`."""
    if InteractiveShell.initialized():
        shell: Any = InteractiveShell.instance()
        formatter = shell.display_formatter.ipython_display_formatter
        formatter.for_type("matplotlib.axes._axes.Axes", lambda axes: None)

"""A lesson's predictions and exercises on screen. Nothing here waits for a click."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import traitlets

from wildodds.core.checks import composed
from wildodds.lessons.exercises import ChoiceExercise, Exercise, Prediction, lettered
from wildodds.views.assets import styles
from wildodds.views.surface import Json, Surface

TRIES_BEFORE_HELP: Final = 2
LONGEST_ANSWER: Final = 200


class Box(Surface):
    """A question, with buttons for its options or a place to type."""

    _entry = "lessons/box.js"
    _css = styles("lessons/box.css")
    _asked: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _shown: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, kind: str, number: int, question: str, options: Sequence[str], example: str) -> None:
        title = f"{kind.title()} {number}."
        self._words = " ".join([title, question, *(f"({a}) {b}" for a, b in lettered(options).items())])
        asked = {"kind": kind, "title": title, "question": question, "options": list(options)}
        super().__init__(_asked={**asked, "example": example, "longest": LONGEST_ANSWER})

    def __repr__(self) -> str:
        return self._words

    def _on_answer(self, message: Json) -> None:
        self._take(composed(str(message["answer"])).strip()[:LONGEST_ANSWER])

    def _take(self, answer: str) -> None:
        raise NotImplementedError


class PredictionBox(Box):
    """Takes one guess. `lock` is given it, and returns the guess that stands, which may be an earlier one."""

    def __init__(self, number: int, prediction: Prediction, guess: str, lock: Callable[[str], str]) -> None:
        super().__init__("prediction", number, prediction.question, prediction.options, "")
        self._lock = lock
        if guess:
            self._take(guess)

    def _take(self, answer: str) -> None:
        if not answer:
            self._shown = {"reply": "Type your guess first. A wrong one is fine."}
            return
        guess = self._lock(answer)
        self._shown = {"answer": guess, "reply": f"You predicted: {guess}. Now find out!", "locked": True}


class ExerciseBox(Box):
    """Marks each answer, and offers the solution after two different wrong ones."""

    def __init__(self, number: int, exercise: Exercise) -> None:
        options, example = (
            (list(exercise.options), "")
            if isinstance(exercise, ChoiceExercise)
            else ([], "like 3/5 or 60%" if exercise.is_chance else "a number")
        )
        super().__init__("exercise", number, exercise.question, options, example)
        self._exercise, self._wrong = exercise, set[str]()

    def _take(self, answer: str) -> None:
        feedback = self._exercise.check(answer)
        if feedback.counts and not feedback.right:
            self._wrong.add(answer)
        stuck = len(self._wrong) >= TRIES_BEFORE_HELP and not feedback.right
        self._shown = {"answer": answer, "reply": feedback.text, "right": feedback.right, "stuck": stuck}

    def _on_help(self, _message: Json) -> None:
        if self._shown.get("stuck"):
            self._shown = {**self._shown, "reply": self._exercise.solution, "stuck": False}

"""The lab's menu, and two more experiments that a class may have: real dice, and one that only files know."""

from typing import Any

from wildodds.classroom.subjects import REAL, Asked, Catalogue
from wildodds.core.checks import whole_number
from wildodds.experiments.entries import Subject, subject_of
from wildodds.experiments.question import Question
from wildodds.views.lab.menu import Menu
from wildodds.views.surface import Json


class ClassMenu:
    """Which experiment is on screen."""

    def __init__(self, question: Any, game: Any, settings: dict[str, Any]) -> None:
        self._menu = Menu(question, game, settings)
        self._question: Question | None = self._menu.first
        """The one whose settings are shown."""
        self.name, self.was_asked = self._menu.name, self._menu.was_asked
        self._is_view_chosen = any(
            each.changes == "view" and each.name in settings for each in self._menu.first.choices
        )
        self.catalogue = Catalogue(each for _, each in self._menu.entries)
        self.asked = Asked(subject_of(self._menu.first), self._menu.first)

    def choose(self, number: Any) -> None:
        """Turn to the question at this place in the menu."""
        self._menu.chosen, question = self._menu.at(number)
        self._ask(question, is_real=False)

    def set(self, name: str, option: Any) -> None:
        """Change a setting. Past the last mystery die comes a real one."""
        if not self._question:
            return
        [setting] = [each for each in self._question.choices if each.name == name]
        values = list(setting.options)
        if whole_number("The option", option, 0, len(values)) == len(values):
            self._ask(self._question, is_real=True)
        else:
            self._is_view_chosen |= setting.changes == "view"
            is_real = setting.changes == "view" and self.asked.subject.identity == REAL
            self._ask(self._question.replace(**{name: values[option]}), is_real)

    def watch(self, outcome: Any) -> None:
        """Look at this outcome of the same trials, unless somebody has chosen another."""
        if self._question and not self._is_view_chosen:
            views = {each.name: outcome for each in self._question.choices if each.changes == "view"}
            self._ask(self._question.replace(**views), is_real=self.asked.subject.identity == REAL)

    def turn_to(self, subject: Subject) -> None:
        """Show an experiment that files are of, through the menu's own question if there is one."""
        for place, (_, each) in enumerate(self._menu.entries):
            is_real = subject.identity == REAL and each.secret is not None
            if question := each if is_real else subject.setting_of(each):
                self._menu.chosen = place
                self._ask(question, is_real)
                return
        self._menu.chosen, self._question = len(self._menu.entries), None
        self.asked = self.catalogue.asked(subject)

    def shown(self) -> Json:
        """The menu, and the words and settings of the experiment."""
        shown, subject = self._menu.shown(self._question or self._menu.first), self.asked.subject
        if not self._question:
            entries = [*shown["menu"], ["Handed in", "From the files"]]
            return shown | {"menu": entries, "text": subject.description, "settings": []}
        for setting, listed in zip(self._question.choices, shown["settings"], strict=True):
            if subject.has_secret and setting.changes == "trials":
                listed["chosen"] = len(listed["options"]) if subject.identity == REAL else listed["chosen"]
                listed["options"] = [*listed["options"], "a real die"]
        return shown | {"text": subject.text}

    def _ask(self, question: Question, is_real: bool) -> None:
        asked = Asked(subject_of(question), question)
        self._question, self.asked = question, asked.with_real_dice if is_real else asked

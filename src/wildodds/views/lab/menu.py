"""The questions that a widget offers, and which of them is chosen."""

from typing import Any

from wildodds.core.checks import whole_number
from wildodds.core.game import Game
from wildodds.core.match import Match
from wildodds.experiments.entries import Subject
from wildodds.experiments.menu import menu, question
from wildodds.experiments.question import Question
from wildodds.views.surface import Json


class Menu:
    """Every question about a game, beginning with the one that was asked for."""

    def __init__(self, asked: Any, game: Any, settings: dict[str, Any]) -> None:
        if isinstance(getattr(asked, "match", asked), Game | Match):
            asked, game = game, asked
        self.was_asked = asked is not None or bool(settings)
        self._entries = list(menu(game))
        asked = self._entries[0][1].key if asked is None else asked
        self.first = question(asked, game if isinstance(asked, str) else None, **settings)
        if isinstance(asked, str):
            self.chosen = [each.key for _, each in self._entries].index(asked)
        else:
            self.chosen = 0
            self._entries.insert(0, ("Your own", self.first))

    def at(self, number: Any) -> tuple[int, Question]:
        """The question at a place in the menu that the page has named."""
        place = whole_number("The question's number", number, 0, len(self._entries) - 1)
        return place, self._entries[place][1]

    def find(self, subject: Subject) -> tuple[int, Question | None]:
        """The question that is this experiment, with its place; or else the place after the last."""
        found = ((place, subject.setting_of(each)) for place, (_, each) in enumerate(self._entries))
        return next(((place, each) for place, each in found if each), (len(self._entries), None))

    def shown_with(self, subject: Subject) -> Json:
        """The menu, with an experiment that only files know of as the chosen one."""
        entries = [*self.shown(self.first)["menu"], ["Handed in", "From the files"]]
        return {"menu": entries, "chosen": self.chosen, "text": subject.description, "settings": []}

    def shown(self, asked: Question) -> Json:
        """The menu, and the words and settings of the chosen question."""
        return {
            "menu": [[heading, each.title] for heading, each in self._entries],
            "chosen": self.chosen,
            "text": asked.text,
            "settings": [
                {
                    "name": name,
                    "label": label,
                    "options": list(options.values()),
                    "chosen": list(options).index(value),
                }
                for name, (label, options, value) in asked._settings.items()
            ],
        }

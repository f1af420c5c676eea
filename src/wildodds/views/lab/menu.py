"""The questions that a widget offers, and which of them is chosen."""

from functools import cached_property
from typing import Any

from wildodds.core.checks import whole_number
from wildodds.core.game import Game
from wildodds.core.match import Match
from wildodds.experiments.entries import digest
from wildodds.experiments.menu import menu, question
from wildodds.experiments.question import Question
from wildodds.views.surface import Json


class Menu:
    """Every question about a game, beginning with the one that was asked for."""

    def __init__(self, asked: Any, game: Any, settings: dict[str, Any]) -> None:
        if isinstance(getattr(asked, "match", asked), Game | Match):
            asked, game = game, asked
        self.was_asked = asked is not None or bool(settings)
        self.entries = list(menu(game))
        self.ids = [_id_of(each) for _, each in self.entries]
        """What stored work knows each entry by."""
        asked = self.entries[0][1].key if asked is None else asked
        self.first = question(asked, game if isinstance(asked, str) else None, **settings)
        if isinstance(asked, str):
            self.chosen = [each.key for _, each in self.entries].index(asked)
            self.entries[self.chosen] = self.entries[self.chosen][0], self.first
        else:
            self.chosen = 0
            self.entries.insert(0, ("Your own", self.first))
            self.ids.insert(0, "own")

    @cached_property
    def name(self) -> str:
        """What tells this menu from another in the same notebook, and from its own after an edit."""
        first = self.first
        about = [
            first.identity,
            *(each.plain for each in first.choices),
            *(each.context + each.apparatus.fingerprint for _, each in self.entries),
        ]
        return digest(repr(about).encode())

    def at(self, number: Any) -> tuple[int, Question]:
        """The question at a place in the menu that the page has named."""
        place = whole_number("The question's number", number, 0, len(self.entries) - 1)
        return place, self.entries[place][1]

    def shown(self, asked: Question) -> Json:
        """The menu, and the words and settings of the chosen question."""
        return {
            "menu": [[heading, each.title] for heading, each in self.entries],
            "chosen": self.chosen,
            "text": asked.text,
            "settings": [
                {
                    "name": setting.name,
                    "label": setting.label,
                    "options": list(setting.options.values()),
                    "chosen": list(setting.options).index(setting.value),
                }
                for setting in asked.choices
            ],
        }


def _id_of(listed: Question) -> str:
    game = listed.origin and listed.origin.game
    return f"{game.id if game else ''}/{listed.key}"

"""Puts a situation that a test has arranged on screen."""

from unittest.mock import patch

import wildodds as wo
from tests.views.page import Page


def page_of(table):
    with patch.object(wo.WildLife, "start", lambda _: table.state.copy()):
        names = ["Ann", "Bo", "Cy", "Di"][: table.game.players]
        return Page(wo.play(wo.Match(table.game, "human", seed=1, names=names)))

"""The canvas that suits a game, a match or a pile."""

from typing import Any

from wildodds.core.game import Game
from wildodds.core.match import Match
from wildodds.stacking.physics.pile import Pile
from wildodds.stacking.state import StackingState
from wildodds.views.drawing.map import MapCanvas
from wildodds.views.drawing.pile import PileCanvas
from wildodds.views.drawing.places import GameCanvas
from wildodds.wildlife.game import WildLife


def canvas(subject: Game[Any] | Match[Any] | Pile) -> GameCanvas:
    """An ipycanvas that shows a game, a match or a pile, in its own coordinates.

    On the map x is longitude and y latitude; on a pile both are centimetres, with the table at y = 0.

    >>> from wildodds import WildLife
    >>> world = canvas(WildLife())
    >>> world.dot("Lion", radius=4, colour="purple")
    >>> world.nearest(*world.places["Lion"])
    'Lion'
    """
    if isinstance(subject, Pile):
        return PileCanvas(lambda: subject)
    if isinstance(subject, WildLife):
        return MapCanvas(subject)
    match = Match(subject) if isinstance(subject, Game) else subject
    if isinstance(match, Match) and isinstance(match.game, WildLife):
        return MapCanvas(match.game, match)
    if isinstance(match, Match) and isinstance(match.state, StackingState):
        return PileCanvas(lambda: match.state.pile)
    raise TypeError(f"A canvas shows a rule book such as WildLife(), a Match or a Pile, not {subject!r}.")

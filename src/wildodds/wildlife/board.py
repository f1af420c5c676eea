"""The route round the world, as a graph and as something to walk along."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any, Final

from wildodds.core.frozen import frozen_graph
from wildodds.wildlife.edition import Edition, SquareName

if TYPE_CHECKING:
    import networkx as nx

BOARD_IS_FIXED: Final = (
    "A game's board cannot be changed in place. game.board.copy() is a graph that you can edit. To play on "
    "a changed board, edit route.csv in a folder from `wildodds edition`, and use WildLife(edition=folder)."
)


class Route:
    """One closed, one-way loop, and at most one square off it: the panda's."""

    def __init__(self, edition: Edition) -> None:
        squares = edition.squares.values()
        self.loop = tuple(square.name for square in squares if not square.detour_from)
        self.start = next(square.name for square in squares if square.kind == "start")
        self.exile = next(square.name for square in squares if square.exile)
        self.panda = next((square.name for square in squares if square.detour_from), None)
        self.junction = edition.squares[self.panda].detour_from if self.panda else None
        self.zoo_squares = {square.zoo: square.name for square in squares if square.zoo}
        self.after = dict(pairwise((*self.loop, self.loop[0])))
        if self.panda and self.junction:
            self.after[self.panda] = self.junction
        self._walks: dict[tuple[SquareName, int, frozenset[SquareName]], tuple[SquareName, ...]] = {}

    def walk(self, square: SquareName, pips: int, stops: frozenset[SquareName]) -> tuple[SquareName, ...]:
        """The squares stepped on from `square`, one a pip, ending early at any of `stops`."""
        key = square, pips, stops
        return self._walks.get(key) or self._walks.setdefault(key, self._count_out(*key))

    def _count_out(
        self, square: SquareName, pips: int, stops: frozenset[SquareName]
    ) -> tuple[SquareName, ...]:
        path = []
        for _ in range(pips):
            square = self.after[square]
            path.append(square)
            if square in stops:
                break
        return tuple(path)


def board_graph(edition: Edition) -> "nx.DiGraph[SquareName]":
    """The board as a frozen graph; the panda's two edges have `detour=True`."""
    import networkx as nx

    route = Route(edition)
    graph: nx.DiGraph[SquareName] = nx.DiGraph()
    for square in edition.squares.values():
        facts: dict[str, Any] = {"kind": square.kind, "lon": square.lon, "lat": square.lat}
        if square.kind == "animal":
            facts["animal"] = square.name
        if square.zoo:
            facts["zoo"] = square.zoo
        graph.add_node(square.name, **facts)
    graph.add_edges_from(((square, route.after[square]) for square in route.loop), detour=False)
    if route.panda and route.junction:
        graph.add_edges_from([(route.junction, route.panda), (route.panda, route.junction)], detour=True)
    return frozen_graph(graph, BOARD_IS_FIXED)

"""A pile on a canvas, in centimetres."""

import math
from collections.abc import Callable
from typing import Final

from wildodds.stacking.physics.geometry import posed
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.pile import Pile
from wildodds.views.drawing.places import GameCanvas
from wildodds.views.drawing.plane import INK, Window

MARGIN: Final = 5
"""Centimetres beside the pile and above it."""
PAPER, RULING, WOOD = "#fdf6e3", "#eadfc2", "#dcae72"


class PileCanvas(GameCanvas):
    """The table top is y = 0, and its middle x = 0."""

    def __init__(self, pile: Callable[[], Pile]) -> None:
        self._pile = pile
        super().__init__()

    def _window(self) -> Window:
        pile = self._pile()
        left, right = pile.span
        return Window(left - MARGIN, right + MARGIN, -0.1 * (pile.height + MARGIN), pile.height + MARGIN)

    def _paint(self) -> None:
        pile, view = self._pile(), self._view()
        self.places = {number: piece.centre for number, piece in enumerate(pile.pieces)}
        step = 10 ** max(math.ceil(math.log10(12 * self.pixel)), 0)
        xs, ys = self._paint_paper(step)
        left, right = max(view.left, -pile.table_width / 2), min(view.right, pile.table_width / 2)
        self._patch([(left, 0), (right, 0), (right, view.bottom), (left, view.bottom)], WOOD)
        with self._styled(
            fill_style=INK, font="13px sans-serif", text_align="center", text_baseline="middle"
        ):
            for x in (x for x in xs if x % (5 * step) == 0):
                self.fill_text(x, x, -12 * self.pixel)
            for y in (y for y in ys if y > 0 and y % (5 * step) == 0):
                self.fill_text(f"{y} cm", view.left + 28 * self.pixel, y)
        for piece in pile.pieces:
            self._paint_piece(piece)

    def _paint_paper(self, step: int) -> tuple[range, range]:
        """Rule it every `step` centimetres, and say where."""
        left, right, bottom, top, _ = self._view()
        xs, ys = (
            range(math.ceil(low / step) * step, math.ceil(high), step)
            for low, high in ((left, right), (bottom, top))
        )
        self._band(bottom, top, PAPER)
        with self._styled(stroke_style=RULING, line_width=self.pixel):
            for x in xs:
                self.stroke_line(x, bottom, x, top)
            for y in ys:
                self.stroke_line(left, y, right, y)
        return xs, ys

    def _paint_piece(self, piece: Piece) -> None:
        shape, way = piece.shape, (*piece.pose, piece.flip)
        self._patch(piece.outline, shape.colour)
        for colour, points in shape.markings:
            self._patch(posed(points, *way), colour)
        for x, y, radius in shape.eyes:
            for share, colour in ((1.1, INK), (1, "white"), (0.6, INK)):
                self.dot(posed([(x, y)], *way)[0], share * radius, colour)
        with self._styled(stroke_style=INK, line_width=2 * self.pixel):
            self.stroke_polygon(piece.outline)

"""What the map and the pile share as canvases: named places, and three easy ways to mark them."""

import math
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wildodds.views.drawing.plane import INK, Plane, Point

Place: TypeAlias = str | int | Sequence[float]
"""A square's name, a piece's number, or `(x, y)`."""


class GameCanvas(Plane):
    """A game's picture with your drawing on top. `wo.canvas` makes one."""

    places: dict[Any, Point]
    """Where each square is, by name; or each piece's centre of mass, by number."""

    def dot(self, place: Place, radius: float | None = None, colour: str = "crimson") -> None:
        """A filled circle. The radius is in the game's units, or else 7 pixels."""
        with self._styled(fill_style=colour):
            self.fill_circle(*self._point(place), 7 * self.pixel if radius is None else radius)

    def line(self, places: Iterable[Place], colour: str = "crimson", width: float = 3) -> None:
        """Straight lines from place to place, `width` pixels wide."""
        if isinstance(places, str) or not isinstance(places, Iterable):
            raise ValueError(f"A line takes a list of places, not {places!r}.")
        points = np.array([self._point(place) for place in places])
        with self._styled(stroke_style=colour, line_width=width * self.pixel):
            for stretch in self._stretches(points) if len(points) > 1 else ():
                self.stroke_lines(stretch)

    def label(self, place: Place, text: object, colour: str = INK, size: float = 15) -> None:
        """Words just above a place, `size` pixels high."""
        x, y = self._point(place)
        look = {"font": f"bold {size}px sans-serif", "text_align": "center", "line_width": 4 * self.pixel}
        with self._styled(fill_style=colour, stroke_style="white", **look):
            self.stroke_text(text, x, y + 9 * self.pixel)
            self.fill_text(text, x, y + 9 * self.pixel)

    def nearest(self, x: float, y: float) -> Any:
        """The square or piece nearest to a point on the screen, or `None` if there are none."""

        def distance(name: Any) -> float:
            return math.hypot(self.places[name][0] - x, (self.places[name][1] - y) * self._stretch)

        return min(self.places, key=distance, default=None)

    def _stretches(self, points: NDArray[np.float64]) -> list[NDArray[np.float64]]:
        """The lines to draw for a way through these points."""
        return [points]

    def _point(self, place: Any) -> Point:
        if isinstance(place, str | int | np.integer):
            if place in self.places:
                return self.places[place]
            alike = get_close_matches(str(place), [str(name) for name in self.places], n=1)
            advice = f"Did you mean {alike[0]!r}?" if alike else "They are listed in .places."
            raise ValueError(f"There is no place {place!r} on this canvas. {advice}")
        try:
            x, y = map(float, place)
        except (TypeError, ValueError):
            raise ValueError(f"A place is one of .places or a pair (x, y), not {place!r}.") from None
        return x, y

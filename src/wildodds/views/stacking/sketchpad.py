"""Draw an animal, paint it, and stack it."""

from collections.abc import Callable
from html import escape
from typing import Any, Final

import ipywidgets
import numpy as np
import shapely

from wildodds.stacking.animals import CROCODILE, animal, kinds
from wildodds.stacking.edition import ANIMAL_SIZES
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.pile import Pile
from wildodds.stacking.physics.shape import Shape
from wildodds.stacking.physics.stroke import read_points, tidy
from wildodds.views.canvas_closing import Closing
from wildodds.views.canvas_pile import PiecesCanvas
from wildodds.views.canvas_sheet import SIZE, Point, Window
from wildodds.views.play import play
from wildodds.views.stacking.sandbox import sandbox
from wildodds.views.surface import Surface

PAINTS: Final = {
    "Orange": "#f28a2e",
    "Red": "#d9433d",
    "Pink": "#f29ac0",
    "Purple": "#9a6bd0",
    "Blue": "#3f9be0",
    "Green": "#4caa57",
    "Yellow": "#f9cf3a",
    "Brown": "#8a5632",
    "White": "#fffdf6",
}
PAGE: Final = Window(-5.5, 5.5, -2.85, 2.85)
"""In centimetres: an animal is as big as it is drawn."""
BRUSH: Final = 0.3
EYE: Final = 0.24
TAP: Final = 0.15
"""A stroke shorter than this is a tap."""
UNNAMED: Final = "new animal"

TO_BEGIN: Final = "Draw one line all the way round your animal."
TO_FINISH: Final = "Tap it to give it an eye, and draw on it to paint it. Then stack it!"


def sketchpad() -> "Sketchpad":
    """A pad to draw an animal on, with mouse or finger. Its `shape` is the animal, ready to stack."""
    return Sketchpad()


class Paper(PiecesCanvas):
    """The squared paper, with the animal so far."""

    def __init__(self) -> None:
        self.places = {}
        self.history: list[Shape] = []
        super().__init__()

    def _window(self) -> Window:
        return PAGE

    def _paint(self) -> None:
        self._paint_paper()
        if self.history:
            self._paint_piece(Piece(self.history[-1], 0, 0))
            return
        # A faint sheep shows a child who cannot read what to do, and how big.
        with self._styled(stroke_style="#b8a67c", line_width=3 * self.pixel), self._saved():
            self.set_line_dash([0.01, 0.12])
            self.stroke_polygon(animal(kinds()[0]).corners)


class Sketchpad(Closing, ipywidgets.VBox):  # type: ignore[misc]
    """The first line is the outline. Later ones are paint, and a tap is an eye."""

    def __init__(self) -> None:
        self.table: Surface | None = None
        """The sandbox or the game that was last opened from the pad."""
        self._paper = Paper()
        self._paper.on_press(self._begin)
        self._paper.on_drag(self._continue)
        self._paper.on_release(lambda _x, _y: self._try(self._end))
        self._stroke: list[Point] = []
        self._words = ipywidgets.HTML()
        self._name = ipywidgets.Text(description="Name", placeholder=UNNAMED, layout={"width": "16em"})
        self._pots = {name: self._pot(name) for name in PAINTS}
        self._needing_an_animal = [
            self._button("Undo", "undo", lambda: self._keep(self._paper.history[:-1])),
            self._button("Start again", "trash", lambda: self._keep([])),
            self._button("Stack it", "cubes", self._stack_it),
            self._button("Play with it", "play", self._play_with_it),
        ]
        paints, buttons = (
            ipywidgets.HBox(row, layout={"flex_flow": "wrap", "align_items": "center"})
            for row in ([*self._pots.values(), self._name], self._needing_an_animal)
        )
        self._easel = ipywidgets.VBox([self._words, self._paper, paints, buttons])
        # Both stay among the children, so that closing the pad closes them.
        self._back = self._button("Draw again", "pencil", lambda: self._show(None))
        super().__init__(layout={"max_width": f"{SIZE[0]}px"})
        self._show(None)
        self._dip("Orange")
        self._keep([])

    @property
    def shape(self) -> Shape:
        """The animal as it is now drawn, with its origin at its centre of mass."""
        if not self._paper.history:
            raise ValueError(f"There is no animal on the sketchpad yet. {TO_BEGIN}")
        return _changed(self._paper.history[-1], name=self._name.value.strip() or UNNAMED).centred()

    def close(self) -> None:
        """Take the pad off the page, with its sandbox or game. Displaying it brings the drawing back."""
        if self.table:
            self._show(None)
            self.table.close()
        super().close()

    def __repr__(self) -> str:
        return "<Sketchpad>"

    def _pot(self, name: str) -> ipywidgets.Button:
        style = {"button_color": PAINTS[name], "text_color": "black", "font_size": "20px"}
        pot = ipywidgets.Button(tooltip=name, style=style, layout={"width": "48px", "height": "48px"})
        pot.on_click(lambda _: self._dip(name))
        return pot

    def _button(self, label: str, icon: str, act: Callable[[], None]) -> ipywidgets.Button:
        style = {"font_size": "16px", "font_weight": "bold"}
        button = ipywidgets.Button(description=label, icon=icon, style=style, layout={"height": "48px"})
        button.on_click(lambda _: self._try(act))
        return button

    def _dip(self, name: str) -> None:
        self._colour = PAINTS[name]
        for other, pot in self._pots.items():
            # "fw" is a blank: a button with neither words nor an icon keeps the icon that it had.
            pot.icon = "paint-brush" if other == name else "fw"
            pot.layout.border = "3px solid #33261f" if other == name else "1px solid #8888"

    def _try(self, act: Callable[[], None]) -> None:
        try:
            act()
        except ValueError as error:
            self._say(str(error))

    def _say(self, words: str) -> None:
        self._words.value = f'<b role="status" style="font-size: 1.3em">{escape(words)}</b>'

    def _keep(self, history: list[Shape]) -> None:
        self._paper.history = history
        self._paper.clear()
        self._say(TO_FINISH if history else TO_BEGIN)
        for button in self._needing_an_animal:
            button.disabled = not history

    def _begin(self, x: float, y: float) -> None:
        self._paper.clear()
        self._stroke = [(x, y)]

    def _continue(self, x: float, y: float) -> None:
        width = BRUSH / self._paper.pixel if self._paper.history else 6
        self._paper.line([self._stroke[-1], (x, y)], self._colour, width)
        self._stroke.append((x, y))

    def _end(self) -> None:
        history, stroke = self._paper.history, self._stroke
        if not history:
            shape = _cut_out(stroke, self._colour)
        elif np.ptp(stroke, axis=0).max() < TAP:
            shape = _with_an_eye(history[-1], stroke[0])
        else:
            shape = _painted(history[-1], stroke, self._colour)
        self._keep(history if history and shape == history[-1] else [*history, shape])

    def _stack_it(self) -> None:
        pile = Pile()
        pile.place(animal(CROCODILE), 0)
        self._open(sandbox(pile, shapes=[self.shape, *map(animal, kinds())]))

    def _play_with_it(self) -> None:
        own = self.shape
        if own.name == CROCODILE:
            raise ValueError("The game already has a crocodile. Give your animal another name.")
        self._open(play(AnimalUponAnimal(animals=[own, *(kind for kind in kinds() if kind != own.name)])))

    def _open(self, table: Surface) -> None:
        """In place of the paper, since under it a child would not see that anything had happened."""
        if self.table:
            self.table.close()
        self.table = table
        self._show(table)

    def _show(self, table: Surface | None) -> None:
        self._easel.layout.display, self._back.layout.display = ("none", None) if table else (None, "none")
        self.children = [self._easel, self._back, *([table] if table else [])]


def _cut_out(stroke: list[Point], colour: str) -> Shape:
    too_small = ValueError(f"That is too small to stack. {TO_BEGIN}")
    if len(stroke) < 3 or np.ptp(stroke, axis=0).max() < ANIMAL_SIZES[0]:
        raise too_small
    shape = Shape(tidy(read_points(stroke, "drawing")).tolist(), colour=colour)
    if max(shape.width, shape.height) < ANIMAL_SIZES[0]:
        raise too_small
    return shape


def _with_an_eye(shape: Shape, point: Point) -> Shape:
    inside = shapely.Polygon(shape.outline).contains(shapely.Point(point))
    return _changed(shape, eyes=[*shape.eyes, (*point, EYE)]) if inside else shape


def _painted(shape: Shape, stroke: list[Point], colour: str) -> Shape:
    """Paint stays on the wood, and a loop of it is filled in."""
    paint = shapely.LineString(stroke).buffer(BRUSH / 2, quad_segs=4).simplify(BRUSH / 30)
    patches = shapely.get_parts(paint.intersection(shapely.Polygon(shape.outline)))
    markings = [(colour, patch.exterior.coords[:-1]) for patch in patches if patch.area]
    return _changed(shape, markings=[*shape.markings, *markings])


def _changed(shape: Shape, **changes: Any) -> Shape:
    return Shape(**{**shape.drawing(), **changes})

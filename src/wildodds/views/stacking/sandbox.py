"""Blocks and animals on a table that tilts, with no rules."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, Final

import traitlets

from wildodds.core.checks import one_of
from wildodds.stacking.animals import CROCODILE, animal, kinds
from wildodds.stacking.physics.film import CARRY_FRAMES
from wildodds.stacking.physics.pile import ENDLESS, Pile
from wildodds.stacking.physics.shape import Shape
from wildodds.views.assets import styles
from wildodds.views.stacking import pictures, studies
from wildodds.views.surface import Json, Study, Surface

TABLE_WIDTH: Final = 26
ELBOW_ROOM: Final = 2
GRID: Final = {"x": 0.05, "angle": 1}
"""Finer than the game's, for overhangs that come close to the limit."""
MOST_UNDOS: Final = 100
MOST_IN_TRAY: Final = 16


def sandbox(pile: Pile | None = None, *, shapes: Iterable[Shape] | None = None) -> "Sandbox":
    """A table to build on freely, with sliders for friction and tilt.

    It starts from a copy of `pile`, or empty. `shapes` fills the tray, in place of the blocks and animals.

    >>> from wildodds import Shape
    >>> box = sandbox()
    >>> box.place(Shape.block(4, 1), x=0)
    >>> box.tilt = 40
    >>> len(box.pile)  # It slid off the end.
    0
    """
    return Sandbox(Pile() if pile is None else pile, _toys() if shapes is None else shapes)


class Sandbox(Surface):
    """A pile on screen. What is done to it from Python plays there too."""

    _entry = "stacking/sandbox.js"
    _css = styles("stacking/scene.css", "stacking/board.css", "stacking/sandbox.css")

    _figures: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _shown: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, pile: Pile, shapes: Iterable[Shape]) -> None:
        tray = _checked_tray(shapes)
        self._pile = _on_our_table(pile)
        super().__init__()
        self._shapes: dict[str, Shape] = {}
        self._tray = list(dict.fromkeys(self._name(shape.centred()) for shape in tray))
        self._earlier: deque[Pile] = deque(maxlen=MOST_UNDOS)
        self._revision = 0
        self._show()

    @property
    def pile(self) -> Pile:
        """A copy of the pile as it stands. Set it to show another."""
        return self._pile.copy()

    @pile.setter
    def pile(self, pile: Pile) -> None:
        self._replace(_on_our_table(pile))

    @property
    def friction(self) -> float:
        """The coefficient of friction. Set it, and the pile answers."""
        return self._pile.friction

    @friction.setter
    def friction(self, friction: float) -> None:
        with self._changing() as pile:
            pile.friction = friction

    @property
    def tilt(self) -> float:
        """How many degrees the right end of the table is raised. Set it, and the pile answers."""
        return self._pile.tilt

    @tilt.setter
    def tilt(self, tilt: float) -> None:
        with self._changing() as pile:
            pile.tilt = tilt

    def place(self, shape: Shape, x: float, angle: float = 0, flip: bool = False) -> None:
        """Lower a piece until it touches, and let it go."""
        with self._changing(skip=CARRY_FRAMES + 1) as pile:
            pile.lower(shape, x, angle, flip)

    @contextmanager
    def _changing(self, skip: int = 0) -> Iterator[Pile]:
        """Film a change to a copy of the pile, so that one that is refused loses nothing."""
        pile = self.pile
        with pile.filming() as film:
            yield pile
            pile.settle()
        self._replace(pile, pictures.clip(film, skip, naming=self._name))

    def _replace(self, pile: Pile, clip: Json | None = None, held: Json | None = None) -> None:
        pile.remove(pile.off_table())
        self._earlier.append(self._pile)
        self._pile = pile
        self._show(clip, held)

    def _show(self, clip: Json | None = None, held: Json | None = None) -> None:
        self._revision += 1
        self._studies.clear()
        shown = {
            "revision": self._revision,
            "pieces": pictures.pieces(self._pile, self._name),
            "clip": clip,
            "held": held,
            "tray": self._tray,
            "grid": GRID,
            "friction": self.friction,
            "tilt": self.tilt,
            "table_width": self._pile.table_width,
            "can_undo": bool(self._earlier),
        }
        with self.hold_sync():
            self._figures = {name: pictures.figure(shape) for name, shape in self._shapes.items()}
            self._shown, self.error = shown, ""

    def _name(self, shape: Shape) -> str:
        """A name of its own for each shape, since two blocks of different sizes are both called "block"."""
        names = (shape.name if n == 1 else f"{shape.name} {n}" for n in count(1))
        return next(name for name in names if self._shapes.setdefault(name, shape) == shape)

    def _on_place(self, message: Json) -> None:
        if message["revision"] == self._revision:
            shape = self._shapes[one_of("The piece", message["animal"], self._shapes)]
            self.place(shape, message["x"], message["angle"], message["flip"])

    def _on_lift(self, message: Json) -> None:
        if message["revision"] == self._revision:
            pile = self.pile
            pile.remove([message["piece"]])
            held = pictures.pieces(self._pile, self._name)[message["piece"]]
            with pile.filming() as film:
                pile.settle()
            self._replace(pile, pictures.clip(film, naming=self._name), held)

    def _on_friction(self, message: Json) -> None:
        self.friction = message["value"]

    def _on_tilt(self, message: Json) -> None:
        self.tilt = message["value"]

    def _on_clear(self, _message: Json) -> None:
        self.pile = Pile(self.friction, self.tilt, table_width=self._pile.table_width)

    def _on_undo(self, _message: Json) -> None:
        if self._earlier:
            self._pile = self._earlier.pop()
        self._show()

    def _study(self, name: str, request: Json) -> Study:
        return studies.xray(self.pile) if name == "xray" else super()._study(name, request)


def _toys() -> list[Shape]:
    return [
        Shape.block(8, 1, name="plank"),
        Shape.block(4, 2, name="brick", colour="#d9593d"),
        Shape.block(2, 2, name="cube", colour="#3f88c5"),
        Shape([(-2, 0), (2, 0), (0, 2)], name="roof", colour="#f2b134"),
        *map(animal, (CROCODILE, *kinds())),
    ]


def _on_our_table(pile: object) -> Pile:
    """A copy on a table with ends. On an endless one, a tilt would send the pieces far out of sight."""
    if not isinstance(pile, Pile):
        raise TypeError(f"A sandbox holds a Pile, such as match.state.pile, not {pile!r}.")
    twin = pile.copy()
    if twin.table_width == ENDLESS:
        furthest = math.ceil(max(map(abs, twin.span)))
        twin.table_width = min(max(TABLE_WIDTH, 2 * (furthest + ELBOW_ROOM)), ENDLESS)
    return twin


def _checked_tray(shapes: Any) -> list[Shape]:
    tray: list[Any] = list(shapes) if isinstance(shapes, Iterable) else [shapes]
    if not all(isinstance(shape, Shape) for shape in tray):
        raise TypeError(f"shapes must be a list of Shapes, such as [Shape.block(4, 1)], not {shapes!r}.")
    if len(tray) > MOST_IN_TRAY:
        raise ValueError(f"The tray has room for {MOST_IN_TRAY} shapes, not {len(tray)}.")
    return tray

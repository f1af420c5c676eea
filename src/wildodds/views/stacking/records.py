"""The sandbox's pile and the sketchpad's drawings, as a browser keeps them."""

from collections.abc import Sequence
from typing import Any, Final, Literal, NamedTuple

import msgspec

from wildodds.stacking.edition import boxed_edition
from wildodds.stacking.physics.geometry import Outline, as_outline
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.pile import Pile
from wildodds.stacking.physics.shape import Shape, checked_colour
from wildodds.stacking.physics.stroke import read_points
from wildodds.views.stacking.sketch import Sketch
from wildodds.views.surface import Json

VERSION: Final = 1
"""Of both records."""


class Building(NamedTuple):
    """One moment in the sandbox."""

    pile: Pile
    lifted: Piece | None = None
    """The piece that is in the hand, as it lay in the pile."""


class _Piece(msgspec.Struct, array_like=True):
    shape: int
    x: float
    y: float
    angle: float
    flip: bool


class _Building(msgspec.Struct):
    friction: float
    tilt: float
    table_width: float
    pieces: list[_Piece]
    lifted: _Piece | None


class _Sandbox(msgspec.Struct):
    version: Literal[1]
    shapes: list[str | dict[str, Any]]
    """An animal from the box goes by its name, and any other shape by its drawing."""
    moments: list[_Building]
    """The present one is last."""


class _Sketchpad(msgspec.Struct):
    version: Literal[1]
    name: str
    line: Outline
    colour: str
    animal: dict[str, Any] | None
    shelf: list[dict[str, Any]]


def write_buildings(moments: Sequence[Building]) -> Json:
    """The record of a sandbox."""
    numbers: dict[Shape, int] = {}

    def written(piece: Piece) -> _Piece:
        return _Piece(numbers.setdefault(piece.shape, len(numbers)), *piece.pose, piece.flip)

    buildings = [
        _Building(
            pile.friction,
            pile.tilt,
            pile.table_width,
            [*map(written, pile.pieces)],
            lifted and written(lifted),
        )
        for pile, lifted in moments
    ]
    boxed = boxed_edition().shapes
    shapes = [shape.name if boxed.get(shape.name) == shape else shape.drawing() for shape in numbers]
    return dict(msgspec.to_builtins(_Sandbox(VERSION, shapes, buildings)))


def read_buildings(record: object) -> list[Building]:
    """The moments that `write_buildings` wrote."""

    def piece(kept: _Piece) -> Piece:
        return Piece(shapes[kept.shape], kept.x, kept.y, kept.angle, kept.flip)

    def building(kept: _Building) -> Building:
        pile = Pile(kept.friction, kept.tilt, table_width=kept.table_width)
        pile.set_out(map(piece, kept.pieces))
        return Building(pile, piece(kept.lifted) if kept.lifted else None)

    try:
        stored = msgspec.convert(record, _Sandbox)
        shapes = [
            boxed_edition().shapes[kept] if isinstance(kept, str) else Shape(**kept) for kept in stored.shapes
        ]
        *earlier, present = map(building, stored.moments)
    except (LookupError, TypeError, ValueError) as error:
        raise ValueError(f"The pile that this browser kept cannot be opened ({error}).") from None
    return [*earlier, present]


def write_sketch(sketch: Sketch) -> Json:
    """The record of a sketchpad."""
    animal = sketch.animal.drawing() if sketch.animal else None
    shelf = [shape.drawing() for shape in sketch.shelf]
    return dict(
        msgspec.to_builtins(_Sketchpad(VERSION, sketch.name, sketch.line, sketch.colour, animal, shelf))
    )


def read_sketch(record: object) -> Sketch:
    """The sketch that `write_sketch` wrote."""
    try:
        stored = msgspec.convert(record, _Sketchpad)
        return Sketch(
            line=as_outline(read_points(stored.line, "line", least=0)),
            colour=checked_colour(stored.colour),
            animal=None if stored.animal is None else Shape(**stored.animal),
            shelf=tuple(Shape(**drawing) for drawing in stored.shelf),
        ).named(stored.name)
    except (TypeError, ValueError) as error:
        raise ValueError(f"The drawing that this browser kept cannot be opened ({error}).") from None

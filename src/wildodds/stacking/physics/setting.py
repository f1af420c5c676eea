"""The world that pieces move in, and the terms in which a solver reports on them."""

from typing import Final, NamedTuple, TypeAlias

from wildodds.stacking.physics.geometry import Point
from wildodds.stacking.physics.shape import Shape

FPS: Final = 60
FLOOR: Final = -100.0
"""A piece that has dropped this far below the table top is left where it is."""

Place: TypeAlias = tuple[float, float, float]
"""A centre of mass, and an angle in radians."""
Speed: TypeAlias = tuple[float, float, float]
"""Centimetres a second across and up, and radians a second."""
STILL: Final = (0.0, 0.0, 0.0)


class Setting(NamedTuple):
    """The world that the pieces are in."""

    friction: float
    tilt: float
    table_width: float
    cloth: float = 0
    """The least friction between a piece and the table."""

    @property
    def table_friction(self) -> float:
        """The coefficient of friction between a piece and the table."""
        return max(self.friction, self.cloth)

    def has_lost(self, shape: Shape, centre: Point) -> bool:
        """Whether a piece with its centre of mass here has dropped away. One that hangs has not."""
        x, y = centre
        return y + shape.radius < FLOOR or abs(x) > self.table_width - 5 * FLOOR


class Touch(NamedTuple):
    """Two convex parts pressing together, at one point or along the stretch between two."""

    piece: int
    other: int | None
    """`None` for the table."""
    points: tuple[Point, ...]
    normal: Point
    """Square to the surfaces, and into `piece`."""
    force: Point
    """On `piece`, in grams of weight."""
    friction: float

"""A shape at a place."""

from typing import NamedTuple, TypeAlias

from wildodds.stacking.physics.geometry import Array, Point, posed
from wildodds.stacking.physics.shape import Shape

Pose: TypeAlias = tuple[float, float, float]
"""Where a shape's origin is, in centimetres, and its angle in degrees anticlockwise."""


class Piece(NamedTuple):
    """A shape mirrored left to right if `flip`, turned by `angle`, with its origin at `(x, y)`."""

    shape: Shape
    x: float
    y: float
    angle: float = 0.0
    flip: bool = False

    @property
    def name(self) -> str:
        """The shape's name."""
        return self.shape.name

    @property
    def pose(self) -> Pose:
        """`(x, y, angle)`."""
        return self.x, self.y, self.angle

    @property
    def outline(self) -> Array:
        """The corners as they lie, anticlockwise."""
        return posed(self.shape.corners, *self.pose, self.flip)

    @property
    def centre(self) -> Point:
        """Where its centre of mass is."""
        x, y = posed([self.shape.centre], *self.pose, self.flip)[0]
        return float(x), float(y)

"""Pieces and films as the page draws them."""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Final, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from wildodds.stacking.physics.film import Film
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.shape import Shape
from wildodds.views.surface import Json

Naming: TypeAlias = Callable[[Shape], str]
"""What the page knows a shape by."""

GRAIN_LINES: Final = 9
BORDER: Final = 0.04
"""The width of the dark line round a piece, in centimetres."""
QUIETEST_KNOCK: Final = 6.0
"""The least loss of speed in one frame, in centimetres a second, that makes a sound."""
FRAMES_BETWEEN_KNOCKS: Final = 3

by_name: Final[Naming] = attrgetter("name")


@lru_cache(maxsize=64)
def figure(shape: Shape) -> Json:
    """A shape's drawing, with a border, and the grain of the wood that shows through its paint."""
    wood = shapely.Polygon(shape.outline)
    left, bottom, right, top = wood.bounds
    xs = np.linspace(left, right, 24)
    waves = [
        shapely.LineString(np.column_stack([xs, y + 0.09 * np.sin(0.9 * xs + n) + 0.07 * np.sin(2.3 * n)]))
        for n, y in enumerate(np.linspace(bottom, top, min(GRAIN_LINES, 3 + round(2 * shape.height))))
    ]
    lines = shapely.get_parts(shapely.intersection(waves, wood))
    grain = [shapely.get_coordinates(line).round(2).tolist() for line in lines if line.length]
    # A filled border is much quicker to draw than a stroked one, which counts when a whole pile is falling.
    border = wood.buffer(BORDER, join_style="mitre", mitre_limit=1.5).exterior
    return {**shape.drawing(), "grain": grain, "border": shapely.get_coordinates(border).round(3).tolist()}


def piece(piece: Piece, naming: Naming = by_name) -> Json:
    """Where a piece lies."""
    return {"name": naming(piece.shape), "x": piece.x, "y": piece.y, "angle": piece.angle, "flip": piece.flip}


def clip(film: Film, start: int = 0, stop: int | None = None, naming: Naming = by_name) -> Json:
    """Some frames of a film in one buffer, with those at which wood knocks on wood."""
    frames = film.frames[start:stop]
    return {
        "cast": [
            {"name": naming(shape), "flip": flip} for shape, flip in zip(film.shapes, film.flips, strict=True)
        ],
        "frames": frames.astype("<f4").tobytes(),
        "fps": film.fps,
        "knocks": knocks(frames, film.fps),
    }


def knocks(frames: NDArray[np.float32], fps: int) -> list[int]:
    """The frames at which a piece is suddenly slowed."""
    speeds = np.linalg.norm(np.diff(frames[:, :, :2], axis=0), axis=2) * fps
    jolts = (-np.diff(speeds, axis=0) * (frames[2:, :, 3] == 1)).max(axis=1, initial=0)
    heard: list[int] = []
    for frame in (np.flatnonzero(jolts > QUIETEST_KNOCK) + 1).tolist():
        if not heard or frame - heard[-1] >= FRAMES_BETWEEN_KNOCKS:
            heard.append(frame)
    return heard

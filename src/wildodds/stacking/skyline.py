"""Judging aims by eye: how an animal's underside fits the top of the pile. No solver is run."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from wildodds.stacking.aim import X_STEP, grid_angle, grid_x
from wildodds.stacking.moves import Stack
from wildodds.stacking.physics.geometry import posed
from wildodds.stacking.physics.shape import Shape
from wildodds.stacking.tabletop import Tabletop

Array: TypeAlias = NDArray[Any]
Way: TypeAlias = tuple[int, bool]
"""A way of holding an animal: its angle, and whether it is flipped."""

WAYS: Final[tuple[Way, ...]] = tuple(
    (angle, flip) for angle in range(-165, 181, 15) for flip in (False, True)
)
"""The ways that can be judged."""

COLUMNS_PER_AIM: Final = 2
COLUMN: Final = X_STEP / COLUMNS_PER_AIM
"""Outlines are seen as a row of columns this many centimetres wide."""
NOTHING: Final = 1000.0
"""The height of an underside, or the depth of a skyline, in a column where there is no wood."""
LONGEST_DROP: Final = 1.5
"""A gap of more centimetres than this is no support at all."""

WEIGHTS: Final = {
    "rock": 2.4,  # How far it must rock to be held on both sides of its centre of mass.
    "narrow": 1.6,  # The same, for a stance wide enough to forgive a tremor.
    "slant": 1.3,  # How much its supports slope the same way.
    "lever": 0.5,  # How far from their centres it presses on the animals below.
    "hollow": 0.8,  # How much air is left under it.
    "height": 0.3,
    "outward": 2.4,  # How near it is to an end of the base.
    "turned": 0.3,  # Whether it is off its feet.
}
"""How much each worry counts: about what it adds to the log-odds of a fall."""


class Judged(NamedTuple):
    """An aim, and how worrying it looks: the lower the better."""

    worry: float
    aim: Stack


class Skyline:
    """The pile on a table, as seen from above."""

    def __init__(self, tabletop: Tabletop) -> None:
        self._shapes = tabletop.shapes
        pieces = tabletop.pile.pieces
        left, right = tabletop.pile.span
        self._steps = np.arange(round(left / X_STEP), round(right / X_STEP) + 1)
        # Empty columns at both ends leave room for the widest animal to hang over.
        room = max(_half_width(shape) for shape in tabletop.shapes.values()) + COLUMNS_PER_AIM
        self._first = int(self._steps[0]) * COLUMNS_PER_AIM - room
        xs = np.arange(self._first, self._steps[-1] * COLUMNS_PER_AIM + room + 1) * COLUMN
        tops = np.full((len(pieces), len(xs)), -NOTHING)
        for top, piece in zip(tops, pieces, strict=True):
            x, y = posed(_dotted(piece.shape), *piece.pose, piece.flip).T
            np.maximum.at(top, np.rint(x / COLUMN).astype(int) - self._first, y)
        self._top = tops.max(axis=0)
        self._slope = _slopes(self._top)
        # Animals' origins are their centres of mass.
        owners = tops.argmax(axis=0)
        off_centre = xs - np.array([piece.x for piece in pieces])[owners]
        self._lever = np.where(np.isin(owners, tabletop.base), 0, np.abs(off_centre))
        base = np.vstack([pieces[number].outline for number in tabletop.base])[:, 0]
        self._middle, self._half_base = (base.max() + base.min()) / 2, np.ptp(base) / 2

    def best(self, animal: str, count: int = 1, ways: Sequence[Way] = WAYS) -> list[Judged]:
        """The least worrying aims for this animal, best first, and no two of them much alike."""
        worries = self.worries(animal, ways)
        total = np.asarray(sum(WEIGHTS[name] * worry for name, worry in worries.items()))
        found = []
        for _ in range(count):
            way, place = divmod(int(total.argmin()), total.shape[1])
            if not np.isfinite(total[way, place]):
                break
            aim = Stack(animal, grid_x(int(self._steps[place]) * X_STEP), *ways[way])
            found.append(Judged(float(total[way, place]), aim))
            alike = [flip == aim.flip and abs(grid_angle(angle - aim.angle)) <= 15 for angle, flip in ways]
            total[alike, max(place - 2, 0) : place + 3] = np.inf
        return found

    def worries(self, animal: str, ways: Sequence[Way] = WAYS) -> dict[str, Array]:
        """Each worry, with a row for each way of holding the animal and a column for each position."""
        under = np.array([_underside(self._shapes[animal], way) for way in ways])
        half = under.shape[1] // 2
        starts = self._steps * COLUMNS_PER_AIM - self._first - half
        beneath = sliding_window_view(self._top.astype(np.float32), 2 * half + 1)[starts]
        gaps = under[:, None, :] - beneath
        height = -gaps.min(axis=2)
        gaps += height[..., None]
        np.minimum(gaps, LONGEST_DROP, out=gaps)
        rows = np.arange(len(ways))[:, None]

        def feet(stance: float) -> tuple[Array, Array]:
            """The nearest support each side of the centre of mass, at least `stance` cm out: gap, column."""
            inner = min(round(stance / COLUMN), half)
            left, right = gaps[..., : half - inner + 1], gaps[..., half + inner :]
            columns = np.stack([left.argmin(axis=2), right.argmin(axis=2) + half + inner])
            return gaps[rows, np.arange(len(starts)), columns], columns

        drops, columns = feet(0.3)
        wide_drops, _ = feet(0.8)
        top_slope, own_slope = self._slope[starts + columns], _slopes(under)[rows, columns]
        # A corner rests on an edge, and the edge is the flatter of the two.
        slopes = np.where(np.abs(top_slope) < np.abs(own_slope), top_slope, own_slope)
        body = under < NOTHING
        xs = self._steps * X_STEP
        return {
            "rock": drops.sum(axis=0),
            "narrow": wide_drops.sum(axis=0),
            "slant": np.abs(np.arctan(slopes).mean(axis=0)),
            "lever": self._lever[starts + columns].mean(axis=0),
            "hollow": np.einsum("wpc,wc->wp", gaps, body / body.sum(axis=1, keepdims=True, dtype=np.float32)),
            "height": np.abs(height),
            "outward": np.broadcast_to(((xs - self._middle) / self._half_base) ** 2, height.shape),
            "turned": np.broadcast_to([[abs(angle) > 30] for angle, _ in ways], height.shape),
        }


def _half_width(shape: Shape) -> int:
    return int(shape.radius / COLUMN) + 2


def _slopes(heights: Array) -> Array:
    return np.asarray(np.gradient(heights, COLUMN, axis=-1))


@lru_cache(maxsize=64)
def _dotted(shape: Shape) -> Array:
    """Points round the outline, close enough that no column is missed."""
    return shapely.get_coordinates(shapely.LinearRing(shape.outline).segmentize(COLUMN / 2))


@lru_cache(maxsize=1024)
def _underside(shape: Shape, way: Way) -> Array:
    """The lowest wood in each column, with the centre of mass in the middle one."""
    half = _half_width(shape)
    under = np.full(2 * half + 1, NOTHING, dtype=np.float32)
    x, y = posed(_dotted(shape), 0, 0, *way).T
    np.minimum.at(under, np.rint(x / COLUMN).astype(int) + half, y)
    return under

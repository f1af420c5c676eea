"""From the points that people give, typed or drawn freehand, to an outline that can be stacked."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

import numpy as np
import shapely
from shapely.ops import substring

from wildodds.stacking.physics.geometry import Array

MOST_POINTS: Final = 20_000
MOST_CORNERS: Final = 60

# As shares of the drawing's longer side:
GRAIN: Final = 1e-6
WOBBLE: Final = 0.008
PEN: Final = 0.02
NARROW_GAP: Final = 0.15
WIDEST_GAP: Final = 0.6

MAIN_PART: Final = 0.8


def read_points(points: Iterable[Sequence[float]], what: str, least: int = 3) -> Array:
    """A checked array with a row for each `(x, y)`."""
    try:
        given = list(islice(points, MOST_POINTS + 1))
        array = np.array(given, dtype=float).reshape(len(given), 2)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(
            f"The {what} must be a list of (x, y) pairs of numbers, such as [(0, 0), (4, 0), (2, 3)]."
        ) from None
    if len(array) > MOST_POINTS:
        raise ValueError(f"The {what} has more than {MOST_POINTS:,} points. Use fewer.")
    if len(array) < least:
        raise ValueError(f"The {what} needs at least {least} points, and has {len(array)}.")
    for row in np.flatnonzero(~np.isfinite(array).all(axis=1)):
        x, y = array[row]
        raise ValueError(f"Point {row + 1} of the {what} is ({x:g}, {y:g}). Both must be finite numbers.")
    return array


def tidy(stroke: Array) -> Array:
    """The outline of what a stroke goes round, without its wobbles, stray ends and little loops."""
    size = float(np.ptp(stroke, axis=0).max())
    stroke = shapely.get_coordinates(
        shapely.LineString(stroke).simplify(WOBBLE * size / 2, preserve_topology=False)
    )
    body = _enclosed(stroke, size)
    gap = float(np.hypot(*(stroke[0] - stroke[-1])))
    if gap > WIDEST_GAP * size or body is None or _area(body) < _area(_enclosed(_closed(stroke), size)):
        # The pen stopped short, so a straight line finishes the job.
        closed = _enclosed(_closed(stroke), size)
        if gap <= WIDEST_GAP * size:
            body = closed
        elif _area(body) < MAIN_PART * _area(closed):
            raise ValueError("The drawing is not closed. Go all the way round, back to where you started.")
    if body is None:
        raise ValueError("The drawing is only a line. Go all the way round a body with room inside.")
    parts = sorted(shapely.get_parts(body), key=lambda part: part.area)
    if parts[-1].area < MAIN_PART * _area(body):
        raise ValueError(
            "The drawing falls into separate pieces where the line crosses itself or gets too thin. "
            "Draw one loop, with thicker necks and legs."
        )
    tolerance, outline = WOBBLE * size, shapely.Polygon(parts[-1].exterior)
    while len(corners := shapely.get_coordinates(outline.simplify(tolerance))[:-1]) > MOST_CORNERS:
        tolerance *= 1.25
    return corners


def goes_round(stroke: Array) -> bool:
    """Whether a stroke has come back to its start, or past it, so that no more of it is to come."""
    size = float(np.ptp(stroke, axis=0).max())
    if np.hypot(*(stroke[0] - stroke[-1])) <= NARROW_GAP * size:
        return True
    line = shapely.LineString(stroke)
    first, last = substring(line, 0, line.length / 3), substring(line, line.length * 2 / 3, line.length)
    return first.distance(last) <= 2 * PEN * size


def joined(first: Array, second: Array) -> Array:
    """Two strokes as one, joined at whichever of their ends are nearest."""
    ways = [(one, other) for one in (first, first[::-1]) for other in (second, second[::-1])]
    return np.vstack(min(ways, key=lambda way: float(np.hypot(*(way[0][-1] - way[1][0])))))


def _closed(stroke: Array) -> Array:
    return np.vstack([stroke, stroke[:1]])


def _area(body: shapely.Geometry | None) -> float:
    return float(shapely.area(body)) if body else 0.0


def _enclosed(stroke: Array, size: float) -> shapely.Geometry | None:
    """Everything that the line fences in, less what is thinner than the pen."""
    if len(stroke) > MOST_POINTS // 10:
        raise ValueError("The drawing is a scribble. Draw one line round the edge of your animal.")
    # On a grid, since the crossings of a line that retraces itself cannot be found exactly.
    fences = shapely.union_all([shapely.LineString(stroke)], grid_size=GRAIN * size)
    fields = shapely.get_parts(shapely.polygonize([fences]))
    inside = shapely.union_all(fields)
    pen = PEN * size
    smoothed = inside.buffer(pen / 2, quad_segs=2).buffer(-1.5 * pen, quad_segs=2)
    body = smoothed.buffer(pen, join_style="mitre", mitre_limit=2)
    return None if body.is_empty else body

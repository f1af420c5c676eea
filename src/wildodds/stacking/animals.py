"""The wooden animals and the symbol die, read from `seeds/animal_upon_animal`."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final

import numpy as np
import shapely

from wildodds.core.checks import one_of
from wildodds.core.dice import Die
from wildodds.stacking.physics.geometry import Outline, Point, as_outline
from wildodds.stacking.physics.shape import Marking, Shape

CROCODILE: Final = "crocodile"

# How far, in centimetres, the straight stretches of a rounded corner may stray from its curve.
CUT_SAG: Final = 0.02
PAINT_SAG: Final = 0.005


@cache
def kinds() -> tuple[str, ...]:
    """The names of the seven kinds that players stack."""
    return tuple(_read("edition")["kinds"])


@cache
def symbol_die() -> Die:
    """The die in the box."""
    return Die(_read("edition")["die"])


def animal(name: str) -> Shape:
    """The crocodile or one of the seven kinds, facing right, with its origin at its centre of mass.

    >>> animal("sheep").name
    'sheep'
    """
    return _animal(one_of("The animal", name, (CROCODILE, *kinds())))


@cache
def _animal(name: str) -> Shape:
    seed = _read(name)
    outline = rounded(seed["outline"], CUT_SAG)
    wood = shapely.Polygon(outline)
    markings = [marking for paint in seed["paint"] for marking in _markings(paint, wood)]
    return Shape(outline, name=name, colour=seed["colour"], eyes=seed["eyes"], markings=markings).centred()


def rounded(corners: Sequence[Sequence[float]], sag: float, closed: bool = True) -> Outline:
    """A path through `[x, y]` corners; `[x, y, r]` is rounded off from `r` before it to `r` after it."""
    points: list[Point] = []
    for number, (x, y, *rounding) in enumerate(corners):
        if not rounding or (not closed and number in (0, len(corners) - 1)):
            points.append((x, y))
            continue
        corner = complex(x, y)
        arms = [complex(*corners[n % len(corners)][:2]) - corner for n in (number - 1, number + 1)]
        shares = [2 if len(corners[n % len(corners)]) > 2 else 1 for n in (number - 1, number + 1)]
        start, end = (
            arm * min(rounding[0] / abs(arm), 1 / share) for arm, share in zip(arms, shares, strict=True)
        )
        stretches = math.ceil(math.sqrt(abs(start + end) / 4 / sag))
        for t in np.linspace(0, 1, max(stretches, 1) + 1):
            point = corner + start * (1 - t) ** 2 + end * t**2
            points.append((point.real, point.imag))
    return tuple(dict.fromkeys(as_outline(np.round(points, 3))))


def _markings(paint: dict[str, Any], wood: shapely.Polygon) -> Iterator[Marking]:
    """Patches, lines and dots of one colour, trimmed to the wood."""
    areas = [shapely.Polygon(rounded(patch, PAINT_SAG)) for patch in paint.get("patches", ())]
    areas += [shapely.Point(x, y).buffer(radius, quad_segs=6) for x, y, radius in paint.get("dots", ())]
    areas += [
        shapely.LineString(rounded(line, PAINT_SAG, closed=False)).buffer(paint["width"] / 2, quad_segs=3)
        for line in paint.get("lines", ())
    ]
    for part in shapely.get_parts(shapely.intersection(areas, wood)):
        if part.area:
            yield Marking(paint["colour"], as_outline(shapely.get_coordinates(part.exterior)[:-1].round(3)))


def _read(name: str) -> Any:
    return json.loads((files("wildodds.seeds") / "animal_upon_animal" / f"{name}.json").read_text("utf-8"))

"""The world map that the route is drawn on."""

import json
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

STRETCH: Final = 1.25
"""A degree of latitude is drawn this much longer than one of longitude."""


class World(NamedTuple):
    """Each coastline as a ring of longitudes and latitudes, and whom to thank for them."""

    rings: tuple[NDArray[np.float64], ...]
    credit: str


@cache
def world() -> World:
    """The map in the box."""
    stored = json.loads(files("wildodds.seeds").joinpath("world", "land.json").read_bytes())
    return World(tuple(np.array(ring, float) for ring in stored["rings"]), stored["credit"])

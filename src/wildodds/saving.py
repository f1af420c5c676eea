"""Opens a saved match of any game."""

import os
import warnings
from pathlib import Path
from typing import Any

from wildodds.core.match import Match
from wildodds.core.saving import LARGEST_FILE
from wildodds.core.seats import Seats


def load(path: str | os.PathLike[str], seats: Seats = None) -> Match[Any]:
    """The match that `match.save(path)` wrote, with its history and the dice to come.

    A file holds no code, so the default bot stands in for one of your own, unless you give `seats`.
    A damaged, foreign or newer file raises `BadSave`.
    """
    with Path(path).expanduser().open("rb") as file:
        return _seated(Match.from_json(file.read(LARGEST_FILE + 1), Path(path).name), seats)


def from_json(text: str | bytes, name: str = "This file", seats: Seats = None) -> Match[Any]:
    """The match that `match.to_json()` described. Messages call the text `name`."""
    return _seated(Match.from_json(text, name), seats)


def _seated(match: Match[Any], seats: Seats) -> Match[Any]:
    if seats is not None:
        match.reseat(seats)
        match.stand_ins = {}
    for seat, function in match.stand_ins.items():
        advice = "Pass seats= to seat your own again."
        warnings.warn(f"The default bot stands in for {function!r} in seat {seat}. {advice}", stacklevel=3)
    return match

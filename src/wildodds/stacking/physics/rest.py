"""Letting pieces move until they are at rest."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from wildodds.stacking.physics.interrupts import interrupts_held
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.setting import FPS, Place, Setting, Speed

if TYPE_CHECKING:
    from wildodds.stacking.physics.solver import Solver

WINDOW: Final = 2
"""Frames between looks at whether anything is moving."""
STIR: Final = 0.0007
"""No corner of a piece at rest moves this many centimetres in a window."""
JOLT: Final = 0.005
"""How many centimetres a pile at rest may sag while a new solver finds its forces."""
MOST_REBUILDS: Final = 4
LONGEST: Final = 10
"""Seconds after which whatever still moves, such as a rolling wheel, is stopped."""


class Rest(NamedTuple):
    """How a pile came to rest."""

    down: frozenset[int]
    """The pieces that touched the table on the way, or dropped off it."""
    seconds: float
    still: bool
    """False if it had to be stopped."""


def solver_for(pieces: Sequence[Piece], setting: Setting, speeds: Sequence[Speed] = ()) -> "Solver":
    """A fresh solver. pymunk is loaded only now, when something is to move."""
    from wildodds.stacking.physics.solver import Solver

    return Solver(pieces, setting, speeds)


def settle(
    pieces: Sequence[Piece],
    setting: Setting,
    speeds: Sequence[Speed] = (),
    each_frame: Callable[["Solver"], bool | None] = lambda solver: False,
) -> tuple[list[Piece], Rest]:
    """The pieces at rest. `each_frame` sees every frame, and stops the run by returning True.

    Every later move starts from the poses alone, so they count as at rest only when a solver
    built afresh from them holds still too.
    """
    solver = solver_for(pieces, setting, speeds)
    start, origin = list(pieces), solver.places()
    places, quiet, rebuilds, down = origin, 0, 0, set[int]()
    # An interrupt in the middle of a frame could hide a landing.
    with interrupts_held() as let_one_through:
        for frame in range(1, LONGEST * FPS + 1):
            let_one_through()
            solver.advance()
            down |= solver.down
            if each_frame(solver):
                break
            if frame % WINDOW:
                continue
            before, places = places, solver.places()
            quiet = quiet + 1 if all(move < STIR for move in distances_moved(pieces, before, places)) else 0
            if not quiet:
                continue
            unmoved = all(move < JOLT for move in distances_moved(pieces, origin, places))
            # Rebuilding without end would shake a wedged pile loose, one jolt at a time.
            if not unmoved and rebuilds < MOST_REBUILDS:
                start, origin, quiet, rebuilds = solver.pieces(), places, 0, rebuilds + 1
                solver = solver_for(start, setting)
            elif quiet == 2:
                return start if unmoved else solver.pieces(), Rest(frozenset(down), frame / FPS, still=True)
    return solver.pieces(), Rest(frozenset(down), frame / FPS, still=False)


def distances_moved(
    pieces: Sequence[Piece], before: Sequence[Place], after: Sequence[Place]
) -> Iterator[float]:
    """For each piece, the most that a corner can have moved between two of a solver's `places`."""
    for piece, (x1, y1, turn1), (x2, y2, turn2) in zip(pieces, before, after, strict=True):
        yield math.hypot(x2 - x1, y2 - y1) + abs(turn2 - turn1) * piece.shape.radius

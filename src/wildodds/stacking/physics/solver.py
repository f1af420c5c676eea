"""Rigid bodies in motion. This is the only module that knows pymunk."""

import math
import weakref
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final

import pymunk

from wildodds.stacking.physics.geometry import Outline, as_outline, posed
from wildodds.stacking.physics.interrupts import interrupts_held
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.setting import FLOOR, FPS, Place, Setting, Speed, Touch
from wildodds.stacking.physics.shape import Shape

GRAVITY: Final = 981.0
STEPS_PER_FRAME: Final = 20
ITERATIONS: Final = 20
"""With fewer, a tall pile sways for so long that settling it takes more time and not less."""

# A new space knows none of the forces in the pile, so its first steps work harder to find them.
# Four steps find them several times better than two with twice the iterations.
FIRST_STEPS: Final = 4
FIRST_ITERATIONS: Final = 400
MOST_EFFORT: Final = 25

SLOP: Final = 0.005
"""The overlap, in centimetres, that the solver leaves alone."""
SKIN: Final = 0.0015
"""A coat this thick on every piece makes outlines that touch exactly count as a contact."""

MOST_SUBSTEPS: Final = 16
LEAST_GRIP: Final = 1e-9

_PIECE, _TABLE = 0, 1  # pymunk gives every shape type 0 to begin with.
_AS_GIVEN: Final = pymunk.Transform.identity()


class Solver:
    """A pymunk space, built afresh from poses so that the same poses always move the same way."""

    @interrupts_held()
    def __init__(self, pieces: Sequence[Piece], setting: Setting, speeds: Sequence[Speed] = ()) -> None:
        self._pieces = list(pieces)
        self._setting = setting
        grip, table_grip = _grips(setting)
        self._space = _empty_space(setting, table_grip)
        weakref.finalize(self, _take_apart, self._space)
        self._bodies = [_body(piece) for piece in pieces]
        self._numbers = {body: number for number, body in enumerate(self._bodies)}
        self._steps = 0
        self._effort = _effort(pieces)
        self._dt = 1 / (FPS * STEPS_PER_FRAME)
        self._stride = min((piece.shape.thickness for piece in pieces), default=1.0) / 4
        self.down: set[int] = set()
        """The pieces that have touched the table or dropped past it."""
        for body, (across, up, spin) in zip(self._bodies, speeds, strict=False):
            body.velocity, body.angular_velocity = (across, up), spin
        self._active = dict(enumerate(self._bodies))
        for piece, body in zip(pieces, self._bodies, strict=True):
            self._space.add(body, *(_wood(body, part, grip) for part in _parts(piece.shape, piece.flip)))
        self._space.on_collision(_PIECE, _TABLE, begin=_note_landing(self.down, self._numbers))
        self._park_the_lost()

    def advance(self, frames: float = 1) -> None:
        """Move on by at most one frame."""
        # pymunk misjudges the forces for a moment whenever the step changes, so a part of a
        # frame is fewer steps and not shorter ones.
        steps_per_frame = STEPS_PER_FRAME * self._substeps()
        space, steps = self._space, round(steps_per_frame * frames)
        self._dt = 1 / (FPS * steps_per_frame)
        for _ in range(steps):
            if self._steps <= FIRST_STEPS:
                space.iterations = self._effort * (
                    FIRST_ITERATIONS if self._steps < FIRST_STEPS else ITERATIONS
                )
                self._steps += 1
            space.step(self._dt)
        self._park_the_lost()

    def places(self) -> list[Place]:
        """Where each piece is: quick to read, for telling whether anything moved."""
        return [(*body.position, body.angle) for body in self._bodies]

    def pieces(self) -> list[Piece]:
        """The pieces as they now lie."""
        return [_moved(piece, body) for piece, body in zip(self._pieces, self._bodies, strict=True)]

    def speeds(self) -> list[Speed]:
        """How fast each piece is going."""
        return [(*body.velocity, body.angular_velocity) for body in self._bodies]

    @interrupts_held()
    def touches(self) -> list[Touch]:
        """Every contact in the last step, once each."""
        found: list[Touch] = []

        def note(arbiter: pymunk.Arbiter) -> None:
            piece, other = self._numbers[arbiter.bodies[0]], self._numbers.get(arbiter.bodies[1])
            if other is None or other < piece:
                points = [(p.point_a + p.point_b) / 2 for p in arbiter.contact_point_set.points]
                x, y = arbiter.total_impulse / self._dt / GRAVITY
                friction = self._setting.table_friction if other is None else self._setting.friction
                found.append(Touch(piece, other, as_outline(points), -arbiter.normal, (x, y), friction))

        for body in self._active.values():
            body.each_arbiter(note)
        return found

    def _substeps(self) -> int:
        """Shorter steps while anything is fast, so that nothing jumps through anything else."""
        fastest = max(
            (
                abs(body.velocity) + abs(body.angular_velocity) * self._pieces[number].shape.radius
                for number, body in self._active.items()
            ),
            default=0.0,
        )
        travel = (fastest + GRAVITY / FPS) / (FPS * STEPS_PER_FRAME)
        return min(math.ceil(travel / self._stride), MOST_SUBSTEPS)

    def _park_the_lost(self) -> None:
        for number, body in list(self._active.items()):
            if self._setting.has_lost(self._pieces[number].shape, body.position):
                self._space.remove(body, *body.shapes)
                body.velocity, body.angular_velocity = (0, 0), 0
                del self._active[number]
                self.down.add(number)


def _effort(pieces: Sequence[Piece]) -> int:
    """How many times the usual iterations these pieces get; 1 for the animals in the box.

    Plain blocks cost little to collide and are stacked in finely balanced towers, so they get more:
    the more the taller, since too few make a tower bend like rubber. So does a heavy piece among
    light ones, whose weight is slow to pass down through them.
    """
    if not pieces:
        return 1
    masses = [piece.shape.mass for piece in pieces]
    plainness = len(pieces) / sum(len(piece.shape.parts) for piece in pieces)
    blocks = [piece for piece in pieces if len(piece.shape.parts) == 1]
    storeys = min(len(blocks), max((block.centre[1] / block.shape.thickness for block in blocks), default=0))
    needs = (1, 5 * plainness, (max(storeys, 0) / 4) ** 2, max(masses) / min(masses) / 8)
    return min(int(max(needs)), MOST_EFFORT)


def _grips(setting: Setting) -> tuple[float, float]:
    """A piece's share of the friction, and the table's: pymunk multiplies those of two touching shapes."""
    grip = math.sqrt(setting.friction)
    if setting.table_friction == setting.friction:
        return grip, grip
    grip = max(grip, LEAST_GRIP)
    return grip, setting.table_friction / grip


def _empty_space(setting: Setting, grip: float) -> pymunk.Space:
    space = pymunk.Space()
    space.solver_mode = pymunk.SolverMode.BASELINE
    space.collision_slop = SLOP
    space.collision_bias = 0.8 ** (FPS * STEPS_PER_FRAME)
    tilt = math.radians(setting.tilt)
    space.gravity = -GRAVITY * math.sin(tilt), -GRAVITY * math.cos(tilt)
    ground, end = pymunk.Body(body_type=pymunk.Body.STATIC), setting.table_width / 2
    table = _wood(ground, ((-end, FLOOR / 2), (end, FLOOR / 2), (end, 0), (-end, 0)), grip)
    table.collision_type = _TABLE
    space.add(ground, table)
    return space


def _take_apart(space: pymunk.Space) -> None:
    """Python crashes if an interrupt lands while it is collecting a space that still holds anything."""
    space.remove(*space.shapes, *space.bodies)


def _wood(body: pymunk.Body, corners: Outline, grip: float) -> pymunk.Poly:
    part = pymunk.Poly(body, corners, _AS_GIVEN, SKIN)
    part.friction = grip
    return part


def _note_landing(down: set[int], numbers: dict[pymunk.Body, int]) -> Callable[..., None]:
    # Not a method, so that the space holds no reference back to its solver.
    def note(arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
        down.add(numbers[arbiter.bodies[0]])

    return note


def _body(piece: Piece) -> pymunk.Body:
    body = pymunk.Body(piece.shape.mass, piece.shape.moment)
    body.angle = math.radians(piece.angle)
    body.position = pymunk.Vec2d(piece.x, piece.y) + _centre(piece).rotated(body.angle)
    return body


def _moved(piece: Piece, body: pymunk.Body) -> Piece:
    x, y = body.position - _centre(piece).rotated(body.angle)
    return Piece(piece.shape, x, y, math.degrees(body.angle), piece.flip)


def _centre(piece: Piece) -> pymunk.Vec2d:
    x, y = piece.shape.centre
    return pymunk.Vec2d(-x if piece.flip else x, y)


@lru_cache(maxsize=256)
def _parts(shape: Shape, flip: bool) -> list[Outline]:
    """The convex parts, about the centre of mass."""
    x, y = shape.centre
    return [as_outline(posed(part, x if flip else -x, -y, 0, flip)) for part in shape.parts]

"""Sharing a pile's weight among its contacts as a statics textbook would."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from wildodds.stacking.physics.geometry import Array, Point
from wildodds.stacking.physics.piece import Piece
from wildodds.stacking.physics.setting import Touch

# What counts against a set of forces, beside a push of the same size:
FRICTION_COST: Final = 5
IMBALANCE_COST: Final = 1000


def shared_out(pieces: Sequence[Piece], touches: Sequence[Touch]) -> list[tuple[Point, Point]]:
    """Where each touch pushes, and with what force.

    Many sets of forces balance a rigid pile. The solver's may have two feet on a level table
    straining against each other, and says nothing of where along an edge a force acts. This set
    does the same to every piece, with the smallest forces and, above all, the least friction.
    """
    # Here, because they are slow to import.
    from scipy.linalg import block_diag
    from scipy.optimize import nnls

    if not touches:
        return []
    # Any push that friction allows is a sum of four: at both ends of a touch, at the limit both ways.
    leans = np.outer([touch.friction for touch in touches], [1, -1, 1, -1])
    normals = np.array([touch.normal for touch in touches])
    pushes = normals[:, None] + leans[..., None] * (normals[:, ::-1] * (-1, 1))[:, None]
    points = np.array([[touch.points[end] for end in (0, 0, -1, -1)] for touch in touches])
    effects, wanted = _balance(pieces, touches, points, pushes)
    sizes = block_diag(*(np.array([[1, 1, 0, 0], [0, 0, 1, 1], FRICTION_COST * lean]) for lean in leans))
    amounts, _ = nnls(
        np.vstack([IMBALANCE_COST * effects, sizes]),
        np.concatenate([IMBALANCE_COST * wanted, np.zeros(len(sizes))]),
        maxiter=100 * len(touches),
    )
    return [
        (_pair(np.average(ends, axis=0, weights=amount if amount.any() else None)), _pair(amount @ ways))
        for amount, ends, ways in zip(amounts.reshape(-1, 4), points, pushes, strict=True)
    ]


def _balance(
    pieces: Sequence[Piece], touches: Sequence[Touch], points: Array, pushes: Array
) -> tuple[Array, Array]:
    """Three equations a piece: the forces across and up come to the solver's, and the moments to nothing."""
    effects, wanted = np.zeros((len(pieces), 3, len(touches), 4)), np.zeros((len(pieces), 3))
    centres = [piece.centre for piece in pieces]
    for column, touch in enumerate(touches):
        across, up = pushes[column].T
        for number, sign in ((touch.piece, 1), (touch.other, -1)):
            if number is not None:
                x, y = (points[column] - centres[number]).T / pieces[number].shape.radius
                effects[number, :, column] = sign * np.array([across, up, x * up - y * across])
                wanted[number, :2] += np.multiply(sign, touch.force)
    return effects.reshape(wanted.size, -1), wanted.ravel()


def _pair(vector: Array) -> Point:
    """Rounded, so that a force straight up reads (0.0, 4.0)."""
    x, y = vector.round(4) + 0.0
    return float(x), float(y)

"""Will it fall?"""

from bisect import bisect_left
from functools import cached_property
from typing import Final

import numpy as np

from wildodds.experiments.question import YES_NO, Block, QuickQuestion, Scene, pick, yes_or_no
from wildodds.probability.distributions import Distribution
from wildodds.stacking.aim import MOST_TREMOR, X_STEP, grid_x, shaken, tremor_chances
from wildodds.stacking.moves import Stack, Tremor
from wildodds.stacking.physics.pile import Pile
from wildodds.stacking.risk import Risk
from wildodds.stacking.state import StackingState

STEPS_PAST_THE_EDGE: Final = (-5, -3, -2, -1, 0, 1, 2)


def shot_of(pile: Pile) -> list[list[object]]:
    """A pile as one frame of a scene: each animal's name, flip, x, y and angle."""
    return [[piece.name, piece.flip, *(round(float(n), 3) for n in piece.pose)] for piece in pile.pieces]


class Fall(QuickQuestion):
    """The same aim again and again, with a hand that slips differently each time."""

    key, title, label = "fall", "Will it fall?", "does it fall"
    outcomes, event = YES_NO, "yes"

    def _set_up(self, state: StackingState) -> None:
        self.game, self._state = state.game, state
        self._scenes: dict[Tremor, Scene] = {}
        self._context = "on " + ", ".join(piece.name for piece in state.pile.pieces)
        kinds = self.game.kinds
        self._animal = self._ask("animal", "Animal", {kind: kind for kind in kinds}, kinds[0])
        aims = {steps: _aim_in_words(steps) for steps in STEPS_PAST_THE_EDGE}
        self._past = self._ask("aim", "Aim", aims, -1)
        hands = {n: str(n) for n in range(MOST_TREMOR + 1)}
        self._tremor = self._ask("tremor", "Tremor", hands, state.tremor)
        self.text = f"Aim the {self._animal} {aims[self._past]}. How likely is a fall?"
        worst = max(tremor_chances(self._tremor), key=lambda slip: (slip.x, slip.angle))
        slips = (
            f"The hand slips up to {worst.x:g} cm and {worst.angle}° "
            "either way, small slips more often than large."
        )
        self.assumes = "At the edge a steady hand just manages, and one step further right it falls. " + (
            slips if self._tremor else "The hand is steady, so every trial is the same."
        )

    @cached_property
    def aim(self) -> Stack:
        """The move that is tried."""
        steady = self._state.risk(0)
        xs = steady.positions

        def falls(x: float) -> bool:
            return bool(steady.chance(Stack(self._animal, x)))

        middle_first = sorted(range(len(xs)), key=lambda n: abs(n - len(xs) // 2))
        safe = next((n for n in middle_first if not falls(xs[n])), middle_first[0])
        edge = xs[bisect_left(xs, True, lo=safe + 1, key=falls) - 1]
        return Stack(self._animal, min(max(grid_x(edge + self._past * X_STEP), xs[0]), xs[-1]))

    @cached_property
    def _risk(self) -> Risk:
        return self._state.risk(self._tremor)

    @cached_property
    def _slips(self) -> list[tuple[Tremor, bool]]:
        return list(self._risk.outcomes(self.aim).items())

    def _distribution(self) -> Distribution:
        return yes_or_no(self._risk.chance(self.aim), self.label)

    def _props(self) -> Scene:
        pile = self._state.pile
        pile.lower(self.game.shapes[self._animal], self.aim.x)
        return {"kind": "pile", "frames": [shot_of(pile)], "aim": self.aim.x}

    def _block(self, rng: np.random.Generator, size: int) -> Block:
        falls = np.array([fell for _, fell in self._slips])
        slips = pick([self._risk.errors[slip] for slip, _ in self._slips], rng, size)
        return Block(YES_NO, np.where(falls[slips], 0, 1), lambda i: self._scene(*self._slips[slips[i]]))

    def _scene(self, slip: Tremor, fell: bool) -> Scene:
        if slip not in self._scenes:
            table = self._state.table.copy()
            with table.pile.filming() as film:
                table.stack(shaken(self.aim, slip))
            cast = list(zip(film.shapes, film.flips, strict=True))
            frames = [
                [
                    [shape.name, flip, *pose[:3]]
                    for (shape, flip), pose in zip(cast, frame, strict=True)
                    if pose[3]
                ]
                for frame in film.frames.astype(float).round(3).tolist()
            ]
            says = f"{_slip_in_words(slip)}: {'a fall!' if fell else 'it holds.'}"
            self._scenes[slip] = {"frames": frames, "fps": film.fps, "says": says}
        return self._scenes[slip]


def _aim_in_words(steps: int) -> str:
    return (
        f"{abs(steps) * X_STEP:g} cm {'past' if steps > 0 else 'inside'} the edge" if steps else "at the edge"
    )


def _slip_in_words(slip: Tremor) -> str:
    across = f"{abs(slip.x):g} cm {'right' if slip.x > 0 else 'left'}" if slip.x else ""
    turned = f"{abs(slip.angle)}° {'anticlockwise' if slip.angle > 0 else 'clockwise'}" if slip.angle else ""
    return f"The hand slips {' and '.join(filter(None, [across, turned]))}" if across or turned else "No slip"

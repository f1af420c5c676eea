"""The pile as the rules see it: which animals are the base, and which have fallen."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from typing import Final

from wildodds.stacking.aim import MARGIN, grid_x
from wildodds.stacking.animals import CROCODILE
from wildodds.stacking.moves import Stack, Stand
from wildodds.stacking.physics.pile import Pile
from wildodds.stacking.physics.shape import Shape
from wildodds.stacking.resting import Resting

CLOTH: Final = 0.1
"""The least friction of the table. With none, the first animal would send the crocodile sliding away."""


class Tabletop:
    """A level table with the crocodile in the middle. Animals are numbered as in `pile`."""

    def __init__(self, shapes: Mapping[str, Shape], friction: float) -> None:
        self.shapes = shapes
        self.pile = Pile(friction, cloth=CLOTH)
        self.base: tuple[int, ...] = ()
        """The crocodile and the animals stood beside it, which may touch the table."""
        self.fallen: tuple[int, ...] = ()
        """The animals that are down and not yet lifted away."""
        self.seconds = 0.0
        """How much time the solver let pass when it last ran."""
        self.restings: tuple[Resting, ...] = ()
        """How the pile came to rest during the latest move."""
        self.script: list[Resting] | None = None
        """While a recorded move is replayed, the restings still to come. They stand in for the solver."""
        self.start_again()

    @property
    def stacked(self) -> list[int]:
        """The animals that are up on the pile."""
        return [n for n in range(len(self.pile)) if n not in self.base and n not in self.fallen]

    @property
    def collapsed(self) -> bool:
        """Whether the whole pile is down: more than two fell, and no stacked animal is left."""
        return len(self.fallen) > 2 and not self.stacked

    @property
    def reach(self) -> tuple[float, float]:
        """The leftmost and rightmost aims."""
        left, right = self.pile.span
        return grid_x(left - MARGIN), grid_x(right + MARGIN)

    def names(self, numbers: Iterable[int]) -> tuple[str, ...]:
        """What these animals are."""
        pieces = self.pile.pieces
        return tuple(pieces[number].name for number in numbers)

    def stack(self, release: Stack, *, only_until_a_fall: bool = False) -> None:
        """Lower an animal, let it go, and wait for rest."""
        self.pile.lower(self.shapes[release.animal], release.x, release.angle, release.flip)
        self._settle(unless_down=self.stacked if only_until_a_fall else ())

    def stand(self, move: Stand) -> None:
        """Slide an animal in to join the base, and wait for rest."""
        self.pile.slide_in(self.shapes[move.animal], move.side, move.angle, move.flip)
        self.base += (len(self.pile) - 1,)
        self._settle()

    def after(self, release: Stack) -> "Tabletop":
        """A copy on which this release has been tried, as far as the first fall."""
        trial = self.copy()
        trial.stack(release, only_until_a_fall=True)
        return trial

    def lift_the_fallen(self) -> None:
        """Take the fallen away, and see what falls without them."""
        staying = [number for number in range(len(self.pile)) if number not in self.fallen]
        self.pile.remove(self.fallen)
        self.base = tuple(new for new, old in enumerate(staying) if old in self.base)
        self.fallen = ()
        self._settle()

    def start_again(self) -> None:
        """Clear the table, and lay the crocodile in the middle."""
        crocodile = self.shapes[CROCODILE]
        self.pile.remove(range(len(self.pile)))
        self.pile.lower(crocodile, 0)
        self.base, self.fallen = (0,), ()

    def copy(self) -> "Tabletop":
        """An independent table."""
        twin = copy(self)
        twin.pile, twin.script = self.pile.copy(), None
        return twin

    def _settle(self, unless_down: Collection[int] = ()) -> None:
        """An animal has fallen if it touched the table and is not of the base, or left the table."""
        if self.script is None:
            down, self.seconds, _ = self.pile.settle(unless_down=unless_down)
            self.fallen = tuple(sorted(down.difference(self.base).union(self.pile.off_table()) - {0}))
        elif self.script and len(self.script[0].poses) == len(self.pile):
            poses, self.fallen = self.script.pop(0)
            self.pile.arrange(poses)
        else:
            raise ValueError(f"The record does not fit this move, which needs {len(self.pile)} poses next.")
        self.restings += (Resting(tuple(self.pile.poses()), self.fallen),)

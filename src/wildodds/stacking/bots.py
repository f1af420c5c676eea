"""Players that need no person: one that judges by eye, and one that tries its aims out first."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Final

from wildodds.core.game import Action
from wildodds.stacking.aim import ANGLE_STEP, X_STEP, shaken
from wildodds.stacking.moves import Give, Stack, Stand, Take, Tremor, Vote
from wildodds.stacking.phase import Phase
from wildodds.stacking.physics.pile import SIDES
from wildodds.stacking.skyline import WAYS, Skyline
from wildodds.stacking.state import StackingState
from wildodds.stacking.tabletop import Tabletop

UPRIGHT: Final = ((0, False), (0, True))
GLANCES: Final = 2
"""How many other ways of holding an animal the default bot looks at."""
GOOD_ENOUGH: Final = 3
"""The default bot takes any of this many best-looking aims."""

AIMS_PER_PLAN: Final = 40
PATIENCE: Final = 180
"""The planner's budget for a move: seconds of simulated time, added up over every animal in every trial.

It comes to about a second of computing but, unlike a clock, gives the same game under any load.
"""
SETTING_UP: Final = 0.1
"""Building a trial takes about as long as simulating this many seconds of it."""
WHIM: Final = 0.5
"""The most worry that the planner adds at random, so that no two of its games are alike."""
PROBES: Final = ((0, 0), (1, 1), (-1, -1), (1, -1), (-1, 1), (2, 0), (-2, 0))
"""The slips of position and angle, in tremors, that an aim must survive to be trusted."""
FALL_WORRY: Final = 12
"""How much more worrying an aim is if it always brings animals down."""


def default_bot(state: StackingState, rng: Random) -> Action:
    """Pick up any animal, turn it a few ways, and put it where it looks safe."""
    if state.phase is Phase.STACK:
        ways = [*UPRIGHT, *rng.sample(WAYS, GLANCES)]
        return rng.choice(Skyline(state.tabletop).best(rng.choice(state.playable), GOOD_ENOUGH, ways)).aim
    if state.phase is Phase.STAND:
        return next(_stands(state, rng))
    return _without_the_pile(state, rng)


def planner_bot(state: StackingState, rng: Random) -> Action:
    """Try the safest-looking aims in the solver, with slips of the hand, and play one that holds."""
    if state.phase is Phase.STACK:
        return _planned_aim(state, rng)
    if state.phase is Phase.STAND:
        stands = list(_stands(state, rng))
        return next((stand for stand in stands if _is_safe(state.tabletop, stand)), stands[0])
    return _without_the_pile(state, rng)


def _without_the_pile(state: StackingState, rng: Random) -> Action:
    """Give or vote for the most awkward animal, and take the handiest."""
    if state.phase is Phase.TAKE:
        return Take(tuple(sorted(state.fallen, key=lambda name: _tallness(state, name))[: state.to_take]))
    animal = _most_awkward_first(state)[0]
    if state.phase is Phase.VOTE:
        return Vote(animal)
    return Give(animal, min(state.others, key=lambda seat: (len(state.supplies[seat]), rng.random())))


def _tallness(state: StackingState, animal: str) -> float:
    shape = state.game.shapes[animal]
    return shape.height / shape.width


def _most_awkward_first(state: StackingState) -> list[str]:
    skyline = Skyline(state.tabletop)
    return sorted(state.playable, key=lambda animal: -skyline.best(animal, ways=UPRIGHT)[0].worry)


def _stands(state: StackingState, rng: Random) -> Iterator[Stand]:
    """Ways to be rid of an awkward animal, on its feet."""
    sides = sorted(SIDES, key=lambda _: rng.random())
    for animal in _most_awkward_first(state)[:3]:
        for side in sides:
            yield Stand(animal, side, flip=side == "right")


def _is_safe(tabletop: Tabletop, stand: Stand) -> bool:
    trial = tabletop.copy()
    trial.stand(stand)
    return not trial.fallen


@dataclass
class _Plan:
    """An aim, and whether anything fell in each trial of it so far."""

    aim: Stack
    looks: float
    """How worrying it is by eye."""
    falls: list[bool] = field(default_factory=list)

    @property
    def worry(self) -> float:
        return self.looks + FALL_WORRY * sum(self.falls) / max(len(self.falls), 1)


def _planned_aim(state: StackingState, rng: Random) -> Stack:
    """Keep testing whichever aim now seems best, until one has had every probe or patience runs out."""
    skyline, animals = Skyline(state.tabletop), state.playable
    if state.game.rules == "solo":
        # Nearly all must be stacked in the end, so the awkward ones must not be left for the top.
        most = max(map(state.supplies[0].count, animals))
        animals = [animal for animal in animals if state.supplies[0].count(animal) >= most - 1]
    plans = [
        _Plan(aim, worry + rng.random() * WHIM)
        for animal in animals
        for worry, aim in skyline.best(animal, AIMS_PER_PLAN // len(animals))
    ]
    slips = [Tremor(x * state.tremor * X_STEP, turn * state.tremor * ANGLE_STEP) for x, turn in PROBES]
    slips = list(dict.fromkeys(slips))
    spent = 0.0
    while spent < PATIENCE:
        plan = min(plans, key=lambda plan: plan.worry)
        if len(plan.falls) == len(slips):
            break
        trial = state.tabletop.after(shaken(plan.aim, slips[len(plan.falls)]))
        plan.falls.append(bool(trial.fallen))
        spent += len(trial.pile) * (SETTING_UP + trial.seconds)
    # An aim that has passed trials beats one that only looks good.
    return min(plans, key=lambda plan: ((sum(plan.falls) + 0.5) / (len(plan.falls) + 1), plan.looks)).aim

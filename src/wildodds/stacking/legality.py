"""Whether a move is allowed, and what to say if it is not."""

from typing import TYPE_CHECKING

from wildodds.core.checks import listed, one_of
from wildodds.core.dice import can_show
from wildodds.core.game import CHANCE, IllegalAction, Move
from wildodds.stacking.aim import checked_way, on_grid
from wildodds.stacking.moves import Give, Stack, Stand, Take, Vote
from wildodds.stacking.phase import Phase
from wildodds.stacking.physics.pile import SIDES

if TYPE_CHECKING:
    from wildodds.stacking.state import StackingState


def checked(state: "StackingState", move: Move) -> Move:
    """The move as the rules will make it, with any aim on the grid; or `IllegalAction`."""
    try:
        return _checked(state, move)
    except ValueError as error:
        raise IllegalAction(str(error)) from None


def _checked(state: "StackingState", move: Move) -> Move:
    match state.phase, move:
        case Phase.OVER, _:
            raise ValueError("The game is over.")
        case Phase.STACK, Stack(animal):
            one_of("The animal to stack", animal, state.playable)
            return on_grid(move, state.reach)
        case Phase.STAND, Stand(animal, side, angle, flip):
            one_of("The animal to stand", animal, state.playable)
            return Stand(animal, one_of("side", side, SIDES), *checked_way(angle, flip))
        case Phase.GIVE, Give(animal, to):
            one_of("The animal to give", animal, state.playable)
            if isinstance(to, bool) or to not in state.others:
                raise ValueError(f"Give the animal to seat {listed(state.others, 'or')}, not {to!r}.")
            return Give(animal, int(to))
        case Phase.VOTE, Vote(animal):
            return Vote(one_of("The animal to vote for", animal, state.playable))
        case Phase.TAKE, Take(animals):
            if move not in state.actions():
                raise ValueError(f"Take {state.to_take} of {listed(state.fallen)}, not {animals!r}.")
            return move
    if state.to_move is not CHANCE:
        raise ValueError(f"Seat {state.to_move} must make a move like {state.actions()[0]}, not {move!r}.")
    outcomes = list(state.chances())
    if move not in outcomes or (state.dice and not can_show(state.dice, move)):
        raise ValueError(f"Chance is to move, with one of chances() such as {outcomes[0]}, not {move!r}.")
    return outcomes[outcomes.index(move)]

"""The rules of Animal Upon Animal. Each changes the state and yields what happened."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final, TypeAlias

from wildodds.core.dice import Roll
from wildodds.core.game import Event, Move, Seat
from wildodds.stacking import events
from wildodds.stacking.aim import shaken
from wildodds.stacking.moves import Deal, First, Give, Stack, Stand, Take, Tremor, Vote
from wildodds.stacking.phase import Phase

if TYPE_CHECKING:
    from wildodds.stacking.state import StackingState

Events: TypeAlias = Iterator[Event]

SYMBOLS: Final = ("one dot", "two dots", "crocodile", "hand", "question mark")
OF_EACH_KIND: Final = 4


def play(state: "StackingState", move: Move) -> Events:
    """Make a legal move."""
    match move:
        case First(seat):
            state.player = seat
            yield from deal_or_begin(state)
        case Deal(animal):
            yield from deal(state, animal)
        case Roll((face,)):
            yield from obey_the_die(state, face)
        case Give(animal, to):
            yield from give(state, animal, to)
        case Vote(animal):
            yield from vote(state, animal)
        case Stand():
            yield from stand(state, move)
        case Stack() if state.tremor:
            state.aim, state.phase = move, Phase.TREMOR
        case Stack():
            yield from stack(state, move, Tremor(0.0, 0))
        case Tremor() if state.aim:
            yield from stack(state, state.aim, move)
        case Take(animals):
            yield from take(state, animals)


def ask(state: "StackingState", phase: Phase) -> Events:
    """Wait for a choice, unless there is only one answer."""
    state.phase = phase
    if len(answers := state.actions()) == 1:
        yield from play(state, answers[0])


# Setting up


def set_up(state: "StackingState") -> None:
    """Each player takes one animal of each kind, and the rest stay in the box. A solo player has them all."""
    game = state.game
    each = OF_EACH_KIND if game.rules == "solo" else 1
    state.supplies = [[kind for kind in game.kinds for _ in range(each)] for _ in range(game.players)]
    state.box = [kind for kind in game.kinds for _ in range(OF_EACH_KIND - each * game.players)]
    if game.first is not None or game.players == 1:
        list(play(state, First(game.first or 0)))


def deal_or_begin(state: "StackingState") -> Events:
    """Experts share out the spare animals evenly; any left over stay in the box."""
    sizes = {len(supply) for supply in state.supplies}
    if state.game.rules == "expert" and (len(sizes) > 1 or len(state.box) >= state.game.players):
        state.phase = Phase.DEAL
    else:
        yield from begin_turn(state, state.player)


def deal(state: "StackingState", animal: str) -> Events:
    """The next spare animal goes to the first player who has fewest."""
    supply = min(state.supplies, key=len)
    seat = state.supplies.index(supply)
    state.box.remove(animal)
    add(state, supply, [animal])
    yield events.Dealt(seat, animal)
    yield from deal_or_begin(state)


def add(state: "StackingState", place: list[str], animals: Iterable[str]) -> None:
    """Put animals in a supply or the box, each with its own kind."""
    place[:] = sorted([*place, *animals], key=state.game.kinds.index)


# A turn


def begin_turn(state: "StackingState", seat: Seat) -> Events:
    """Roll the die; but a solo player, or an expert with one animal left, stacks straight away."""
    state.player = state.stacker = seat
    yield events.TurnBegan(seat)
    last_of_an_expert = state.game.rules == "expert" and len(state.supplies[seat]) == 1
    if state.game.rules == "solo" or last_of_an_expert:
        state.phase, state.to_stack = Phase.STACK, 1
    else:
        state.phase = Phase.ROLL


def obey_the_die(state: "StackingState", face: str) -> Events:
    """Do what the symbol says."""
    state.face, state.to_stack = face, 1
    yield events.Rolled(state.player, face)
    match face:
        case "one dot":
            state.phase = Phase.STACK
        case "two dots":
            state.phase, state.to_stack = Phase.STACK, min(2, len(state.supplies[state.player]))
        case "crocodile":
            state.phase = Phase.STAND
        case "hand":
            yield from ask(state, Phase.GIVE)
        case "question mark" if len(state.playable) == 1:
            yield from choose(state, state.playable[0], tie=False)
        case "question mark":
            state.phase = Phase.VOTE


def give(state: "StackingState", animal: str, to: Seat) -> Events:
    """The receiver stacks the animal at once, and bears any penalty."""
    state.held, state.stacker, state.phase = animal, to, Phase.STACK
    yield events.Gave(state.player, animal, to)


def vote(state: "StackingState", animal: str) -> Events:
    """The others vote in turn. The next player votes first, and that vote breaks a tie."""
    yield events.Voted(state.others[len(state.votes)], animal)
    state.votes += (animal,)
    if len(state.votes) == len(state.others):
        (winner, most), *rest = Counter(state.votes).most_common()
        yield from choose(state, winner, tie=any(votes == most for _, votes in rest))


def choose(state: "StackingState", animal: str, tie: bool) -> Events:
    """The player must stack the animal that the others chose."""
    state.held, state.phase = animal, Phase.STACK
    yield events.Chosen(state.player, animal, tie)


def stand(state: "StackingState", move: Stand) -> Events:
    """An animal slides in along the table, with no tremor, and widens the base."""
    state.tabletop.stand(move)
    yield events.Stood(state.stacker, move.animal, move.side, held=not state.tabletop.fallen)
    yield from after_placing(state, move.animal)


def stack(state: "StackingState", aim: Stack, error: Tremor) -> Events:
    """An animal is let go above the pile, as near to the aim as the hand allows."""
    tabletop = state.tabletop
    tabletop.stack(shaken(aim, error))
    yield events.Stacked(state.stacker, aim, error, held=not tabletop.fallen, height=tabletop.pile.height)
    yield from after_placing(state, aim.animal)


def after_placing(state: "StackingState", animal: str) -> Events:
    """A fall ends the turn, even with a second dot to go."""
    state.supplies[state.player].remove(animal)
    state.held, state.aim = None, None
    if state.tabletop.fallen:
        state.to_stack = 0
        yield events.Fell(state.stacker, state.fallen, state.tabletop.collapsed)
        yield from ask(state, Phase.TAKE)
        return
    state.score += 1
    state.to_stack -= 1
    if state.to_stack:
        state.phase = Phase.STACK
    else:
        yield from end_turn(state, fell=False)


# Falls


def take(state: "StackingState", animals: tuple[str, ...]) -> Events:
    """The stacker takes their share of the fallen, and the rest go in the box.

    After a whole collapse the base goes in the box too, and the crocodile back to the middle.
    """
    tabletop = state.tabletop
    cleared = tabletop.names(range(1, len(tabletop.pile))) if tabletop.collapsed else state.fallen
    if animals:
        add(state, state.supplies[state.stacker], animals)
        yield events.Took(state.stacker, animals)
    yield from box(state, tuple((Counter(cleared) - Counter(animals)).elements()))
    if tabletop.collapsed:
        tabletop.start_again()
    else:
        tabletop.lift_the_fallen()
    while tabletop.fallen:
        yield events.Fell(None, state.fallen)
        yield from box(state, state.fallen)
        tabletop.lift_the_fallen()
    yield from end_turn(state, fell=True)


def box(state: "StackingState", animals: tuple[str, ...]) -> Events:
    """These animals are out of the game."""
    if animals:
        add(state, state.box, animals)
        yield events.Boxed(animals)


# The end


def end_turn(state: "StackingState", fell: bool) -> Events:
    """With penalties settled, a player with no animals wins. The first fall ends a solo game."""
    state.turns += 1
    state.face, state.votes, state.stacker = None, (), state.player
    if not state.supplies[state.player] and not (fell and state.game.rules == "solo"):
        state.phase, state.winner = Phase.OVER, state.player
        yield events.Won(state.player)
    if state.game.rules == "solo" and (fell or state.phase is Phase.OVER):
        state.phase = Phase.OVER
        yield events.Scored(state.score)
    if state.phase is not Phase.OVER:
        yield from begin_turn(state, (state.player + 1) % state.game.players)

"""Exact answers about Animal Upon Animal. Each says what it `assumes`."""

from wildodds.core.dice import Roll
from wildodds.probability.answers import Answer
from wildodds.probability.chances import Chances
from wildodds.probability.distributions import Wait, wait_in
from wildodds.probability.markov.chain import Chain
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.moves import Stack
from wildodds.stacking.phase import Phase
from wildodds.stacking.rules import begin_turn
from wildodds.stacking.state import StackingState


def turns_to_shed(game: AnimalUponAnimal) -> Wait:
    """How many turns a player needs to be rid of all their animals, if nothing falls.

    >>> from fractions import Fraction
    >>> from wildodds import AnimalUponAnimal
    >>> turns_to_shed(AnimalUponAnimal())[7] == Fraction(5, 6) ** 6
    True
    """

    if not isinstance(game, AnimalUponAnimal):
        raise TypeError(f"This question is about AnimalUponAnimal(), not {game!r}.")
    animals = first_supply(game)
    return wait_in(shedding_chain(game), animals, 0, f"turns to shed {animals} animals", exact=True)


def fall(state: StackingState, aim: Stack, tremor: int | None = None) -> Answer:
    """The chance that an aim brings anything down, found by trying every error of the hand."""
    if not hasattr(state, "risk"):
        raise TypeError(
            f"This question is about a state of Animal Upon Animal, such as match.state, not {state!r}."
        )
    risk = state.risk(tremor)
    assumes = (
        f"The hand errs only in the {len(risk.errors)} ways of its tremor, and the game's physics is right."
    )
    return Answer(risk.chance(aim)).about("Chance of a fall", assumes)


def first_supply(game: AnimalUponAnimal) -> int:
    """How many animals each player has when play begins."""
    state = game.start()
    while state.setting_up:
        state.apply(next(iter(state.chances())))
    return len(state.supplies[0])


def shedding_chain(game: AnimalUponAnimal) -> Chain:
    """How many animals a player has left after each of their own turns, if nothing ever falls.

    >>> from wildodds import AnimalUponAnimal
    >>> shedding_chain(AnimalUponAnimal()).after(7, 1, exact=True)
    {6: Fraction(5, 6), 5: Fraction(1, 6)}
    """
    rows = {left: _after_a_turn(game, left) for left in range(first_supply(game), 0, -1)}
    return Chain.from_rows(rows, assumes="Nothing ever falls, and only the player's own turns are counted.")


def _after_a_turn(game: AnimalUponAnimal, left: int) -> Chances:
    """The rules are asked how many animals each face of the die takes out of the supply."""
    state = game.start()
    state.supplies[0] = [game.kinds[0]] * left
    list(begin_turn(state, 0))
    if state.phase is not Phase.ROLL:
        return Chances({left - state.to_stack: 1})
    row = Chances()
    for face, chance in game.die.chances().items():
        rolled = state.copy()
        rolled.apply(Roll((face,)))
        row[left - rolled.to_stack] += chance
    return row

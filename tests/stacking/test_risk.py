"""The risk of an aim, and the film of a move."""

import math
from fractions import Fraction

import numpy as np
import pytest

from wildodds import AnimalUponAnimal, Pile, Roll, Shape
from wildodds.stacking import events
from wildodds.stacking.edition import Edition, boxed_edition
from wildodds.stacking.moves import Stack, Tremor

SLAB, CUBE = Shape.block(12, 2, name="crocodile"), Shape.block(1, 1, name="cube")


def on_a_slab(tremor=1):
    return AnimalUponAnimal(
        "solo", tremor=tremor, edition=Edition(SLAB, (CUBE,), boxed_edition().die)
    ).start()


def test_the_risk_at_an_edge_is_the_chance_of_slipping_past_it():
    # The slab ends at 6.1, so a level cube falls just when its centre is let go beyond that.
    edition = Edition(Shape.block(12.2, 2, name="crocodile"), (CUBE,), boxed_edition().die)
    risk = AnimalUponAnimal("solo", edition=edition).start().risk()
    level = {error.x: fell for error, fell in risk.outcomes(Stack("cube", 6)).items() if not error.angle}
    assert level == {-0.5: False, -0.25: False, 0: False, 0.25: True, 0.5: True}
    assert (risk.chance(Stack("cube", 0)), risk.chance(Stack("cube", 7.5))) == (0, 1)


def test_the_verdicts_of_risk_are_those_of_the_real_move(solo_match):
    state = solo_match.state_at(9)
    state.game = state.game.replace(tremor=1)
    risk, animal = state.risk(), state.playable[0]
    aim = next(aim for x in range(5, -6, -1) if 0 < risk.chance(aim := Stack(animal, x)) < 1)
    state.apply(aim)
    real = {
        error: any(isinstance(e, events.Fell) for e in state.copy().apply(error)) for error in state.chances()
    }
    assert risk.outcomes(aim) == real
    assert risk.chance(aim) == sum(chance for error, chance in state.chances().items() if real[error])


def test_neighbouring_aims_share_their_trials():
    risk = on_a_slab().risk()
    risk.chance(Stack("cube", 0))
    assert risk.trials == 25
    risk.chance(Stack("cube", 0.25))
    assert risk.trials == 30


def test_a_strip_fills_in_slices_from_the_aim_outwards():
    risk, aim = on_a_slab(tremor=0).risk(), Stack("cube", 2)
    assert risk.known("cube") == {}
    assert not any(risk.work(aim, seconds=0) for _ in range(3))
    assert list(risk.known("cube")) == [1.75, 2, 2.25]
    assert risk.work(aim, seconds=600)
    strip = risk.known("cube")
    assert strip == on_a_slab(tremor=0).risk().strip("cube")
    assert all(chance == Fraction(abs(x) > 6) for x, chance in strip.items() if abs(x) != 6)


def test_a_film_runs_from_the_old_pile_to_the_new_and_changes_nothing():
    state, aim = AnimalUponAnimal("solo").start(), Stack("sheep", -1, angle=20)
    assert len(state.film(aim)) == 1
    state.apply(aim)
    before, film = state.snapshot(), state.film(Tremor(0.25, 5))
    assert state.snapshot() == before
    state.apply(Tremor(0.25, 5))
    assert film.frames.dtype == np.float32
    assert film.frames[0, :, 3].tolist() == [1, 0]
    assert film.frames[film.released, 1, ::2].tolist() == [-0.75, 25]
    assert film.frames[-1, :, :3] == pytest.approx(np.array(state.pile.poses()), abs=1e-4)


def test_in_a_film_the_fallen_are_lifted_away():
    film = on_a_slab(tremor=0).film(Stack("cube", 7))
    assert film.frames[film.lifted - 1, :, 3].tolist() == [1, 1]
    assert film.frames[-1, :, 3].tolist() == [1, 0]


@pytest.mark.parametrize("animal", ["sheep", "toucan"])
def test_ruling_with_no_friction_the_cloth_keeps_the_crocodile_in_place(animal):
    state = AnimalUponAnimal(friction=0, tremor=0, first=0).start()
    aims = len(state.risk().positions)
    for x in (-4, 1, 5):
        state.apply(Roll(("one dot",)))
        state.apply(Stack(animal if x < 5 else "snake", x))
        assert abs(state.pile.poses()[0][0]) < 1
    assert len(state.risk().positions) < 1.5 * aims


def test_the_cloth_holds_a_block_as_its_own_friction_says_and_leaves_wood_on_wood_slippery():
    pile = Pile(friction=0, cloth=0.25, tilt=10)
    pile.place(SLAB, 0)
    assert pile.xray().tilt_limits().left == pytest.approx(math.degrees(math.atan(0.25)) - 10, abs=0.1)
    assert pile.xray().contacts[0].force[0] == pytest.approx(24 * math.sin(math.radians(10)), rel=0.01)
    assert pile.place(CUBE, 0).down == {0, 1}

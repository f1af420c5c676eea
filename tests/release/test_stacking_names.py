"""What the released pages on stacking name in prose and tables, and so run in no example."""

from fractions import Fraction

import pytest

import wildodds as wo
from wildodds.stacking.moves import Give, Stack, Stand, Take, Vote

BLOCK = wo.Shape.block(4, 1)


def test_a_shape_has_its_measurements_and_its_drawing():
    shape = wo.Shape(BLOCK.outline, name="a", colour="red", eyes=[(0, 0, 0.2)], markings=[])
    assert (shape.area, shape.mass, shape.centre, shape.width, shape.height) == (4, 4, (0, 0), 4, 1)
    assert shape.moment == pytest.approx(4 * (4**2 + 1**2) / 12)
    assert wo.Shape(**shape.drawing()) == shape
    square = wo.Shape.from_drawing([(0, 0), (9, 0), (9, 9), (0, 9), (0, 0)], size=3)
    assert square.width == pytest.approx(3, abs=0.05)


def test_a_pile_has_its_moves_its_settings_and_its_film():
    pile = wo.Pile()
    assert pile.table_width == 4000
    pile.friction, pile.tilt, pile.table_width = 0.6, 1, 30
    with pile.filming() as film:
        pile.put(BLOCK, 0, 0.5, angle=0, flip=False)
        pile.slide_in(BLOCK, "left")
        pile.run(0.1)
        rest = pile.settle()
    assert (rest.down, rest.still, rest.seconds > 0, film.frames.shape[1]) == ({0, 1}, True, True, 2)
    assert (pile.height, *pile.span) == pytest.approx((1, -6, 2), abs=0.02)
    pile.remove([1])
    assert len(pile.poses()) == len(pile.pieces) == 1
    *trials, limits = pile.xray().find_tilt_limits()
    assert (set(trials), limits) == ({None}, pile.xray().tilt_limits())
    (contact,) = pile.xray().contacts
    assert (contact.upper, contact.lower, len(contact.point), len(contact.force)) == (0, "table", 2, 2)


def test_a_risk_is_worked_out_in_slices():
    risk = wo.AnimalUponAnimal("solo", tremor=0).start().risk()
    while not risk.work(Stack("snake", 0), seconds=0.05):
        pass
    assert risk.known("snake", 0, False)[0] == Fraction(0)


def test_a_rule_book_has_its_settings_and_a_state_its_phase_and_reach():
    die = wo.Die({"one dot": 1, "hand": 3})
    game = wo.AnimalUponAnimal(rules="expert", players=3, tremor=[0, 1, 2], first=1, die=die, friction=0)
    other = wo.AnimalUponAnimal(animals=["sheep", BLOCK], edition=game.edition).replace(tremor=2)
    assert [other.settings[name] for name in ("animals", "die", "tremor")] == [["sheep", "block"], die, 2]
    assert set(game.bots) == {"random", "default", "planner"}
    state = game.start()
    assert (state.phase, state.reach[0] < 0 < state.reach[1]) == ("deal", True)
    assert Stand(animal="sheep", side="left", angle=0, flip=False) == Stand("sheep", "left")
    assert (Give(animal="sheep", to=1).to, Vote(animal="a").animal, Take(animals=["a"]).animals) == (
        1,
        "a",
        ("a",),
    )


def test_the_sandbox_takes_a_tray_and_the_sketchpad_has_a_shape():
    assert len(wo.sandbox(wo.AnimalUponAnimal().start().pile, shapes=[BLOCK]).pile) == 1
    with pytest.raises(ValueError, match="no animal on the sketchpad"):
        _ = wo.sketchpad().shape

"""Falls and the base with the real solver, on blocks whose behaviour can be worked out by hand."""

import pytest
import shapely

from wildodds import AnimalUponAnimal, Roll, Shape
from wildodds.stacking import events
from wildodds.stacking.edition import Edition, boxed_edition
from wildodds.stacking.moves import Stack, Stand
from wildodds.stacking.tabletop import Tabletop

SLAB = Shape.block(12, 2, name="crocodile")
BLOCKS = (Shape.block(4, 1, name="plank"), Shape.block(1, 1, name="cube"), Shape.block(10, 1, name="beam"))


def start(**settings):
    settings.setdefault("edition", Edition(SLAB, BLOCKS, boxed_edition().die))
    return AnimalUponAnimal(players=4, tremor=0, first=0, **settings).start()


def falls(state, *moves):
    """Each move is a turn. Returns the falls."""
    happened = []
    for move in moves:
        state.apply(Roll(("crocodile" if isinstance(move, Stand) else "one dot",)))
        happened += state.apply(move)
    return [event for event in happened if isinstance(event, events.Fell)]


def test_an_animal_whose_centre_is_over_the_edge_falls_and_one_inside_holds():
    assert falls(start(), Stack("plank", 5.75)) == []
    assert falls(start(), Stack("plank", 6.25)) == [events.Fell(0, ("plank",))]


def test_ruling_an_animal_lowered_onto_the_table_has_fallen():
    assert falls(start(), Stack("cube", 7)) == [events.Fell(0, ("cube",))]


def test_ruling_an_animal_that_leaves_the_table_has_fallen():
    tabletop = Tabletop({shape.name: shape for shape in (SLAB, *BLOCKS)}, friction=0.5)
    tabletop.pile = type(tabletop.pile)(table_width=13)
    tabletop.start_again()
    tabletop.stack(Stack("cube", 8))
    assert tabletop.fallen == (1,)


def test_an_animal_that_tumbles_but_stays_on_the_pile_has_not_fallen():
    state = start()
    assert falls(state, Stack("plank", 0, angle=60)) == []
    assert state.pile.pieces[1].pose[1:] == pytest.approx((2.5, 0), abs=0.1)


def test_ruling_a_fall_is_the_stackers_until_first_rest_and_after_that_it_fell_by_itself():
    # The cube tips the beam until its end is on the table, and stays on it, propped in mid-air.
    state = start(friction=2)
    assert falls(state, Stack("beam", 5.75), Stack("cube", 10)) == [
        events.Fell(1, ("beam",)),
        events.Fell(None, ("cube",)),
    ]
    assert (state.box, state.supplies[1]) == (["cube"], ["plank", "beam", "beam"])


def test_a_pile_that_all_comes_down_is_a_whole_collapse():
    # Together their centre of mass is at (10 * 0.75 + 2 + 5) / 12 = 1.21, past the edge at 1.
    state = start(edition=Edition(Shape.block(2, 10, name="crocodile"), BLOCKS, boxed_edition().die))
    assert falls(state, Stack("beam", 0.75), Stack("cube", 2), Stack("cube", 5)) == [
        events.Fell(2, ("beam", "cube", "cube"), collapse=True)
    ]


@pytest.mark.parametrize(("side", "way"), [("left", -1), ("right", 1)])
def test_ruling_a_base_animal_slides_in_from_either_end_any_way_up_until_it_touches(side, way):
    state = start()
    assert falls(state, Stand("plank", side, angle=90), Stand("plank", side)) == []
    assert state.pile.poses()[1] == pytest.approx((way * 6.5, 2, 90), abs=0.02)
    assert state.pile.poses()[2] == pytest.approx((way * 9, 0.5, 0), abs=0.02)


@pytest.mark.parametrize("animal", AnimalUponAnimal().kinds)
def test_each_animal_stands_on_its_feet_touching_the_crocodile(animal):
    state = start(edition=None)
    assert falls(state, Stand(animal, "left"), Stand(animal, "right", flip=True)) == []
    crocodile, *stood = state.pile.pieces
    for piece in stood:
        assert abs(piece.angle) < 1
        assert shapely.Polygon(piece.outline).distance(shapely.Polygon(crocodile.outline)) < 0.01


def test_animals_can_be_stacked_on_the_widened_base():
    assert falls(start(), Stand("plank", "right"), Stack("cube", 9)) == []


def test_ruling_the_table_is_wide_enough_for_all():
    longest = max(2 * shape.radius for shape in AnimalUponAnimal().shapes.values())
    assert start().pile.table_width / 2 > 29 * longest

"""The forces in a pile, and how far it could tilt."""

import json
import math
from random import Random

import networkx as nx
import numpy as np
import pytest

from wildodds import AnimalUponAnimal, Pile, Shape

PLANK = Shape.block(8, 1)


def slope(tangent):
    return math.degrees(math.atan(tangent))


def test_a_beam_on_two_posts_loads_them_by_the_law_of_the_lever():
    pile = Pile()
    for x in (0, 8):
        pile.place(Shape([(-1, 0), (1, 0), (0, 2)]), x)
    pile.place(Shape.block(14, 1), 2)
    loads = {(upper, lower): load for upper, lower, load in pile.xray().graph.edges(data="load")}
    assert loads == pytest.approx(
        {(2, 0): 10.5, (2, 1): 3.5, (0, "table"): 12.5, (1, "table"): 5.5}, rel=0.02
    )


@pytest.mark.parametrize("shape", AnimalUponAnimal().shapes.values(), ids=lambda shape: shape.name)
def test_a_level_table_pushes_straight_up_on_each_foot(shape):
    pile = Pile()
    pile.place(shape, 0)
    across, up = np.transpose([contact.force for contact in pile.xray().contacts])
    assert across == pytest.approx(0, abs=0.01)
    assert up.sum() == pytest.approx(shape.mass, rel=0.001)


def test_two_planks_that_lean_together_press_on_each_other_as_the_textbook_says():
    # Moments about a foot: the push at the top times the height equals the weight times half the spread.
    pile, plank = Pile(friction=0.8), Shape([(0, 0), (0.1, 0), (6, 7.9), (6, 8), (5.9, 8), (0, 0.1)])
    pile.put(plank, -6, 0)
    pile.put(plank, 6, 0, flip=True)
    feet = {contact.upper: contact.force for contact in pile.xray().contacts if contact.lower == "table"}
    thrust = plank.mass * 3 / 8
    assert [*feet[0], *feet[1]] == pytest.approx([thrust, plank.mass, -thrust, plank.mass], rel=0.04)


def test_a_flat_contact_pushes_from_under_the_centre_of_mass_that_it_carries():
    pile = Pile()
    for x in (0, 1.5):
        pile.place(Shape.block(4, 1), x)
    xray = pile.xray()
    assert {c.lower: c.point[0] for c in xray.contacts} == pytest.approx({0: 1.5, "table": 0.75}, abs=0.02)
    assert xray.centre == pytest.approx((0.75, 1), abs=0.02)


def test_on_a_slope_the_contact_force_balances_gravity():
    pile = Pile(tilt=20)
    pile.place(Shape.block(4, 1), 0)
    (contact,) = pile.xray().contacts
    assert contact.force == pytest.approx(
        (4 * math.sin(math.radians(20)), 4 * math.cos(math.radians(20))), rel=0.01
    )


@pytest.mark.parametrize("animals", [5, 12, 20])
def test_the_forces_on_every_animal_in_a_pile_balance_its_weight(solo_match, animals):
    xray = solo_match.state_at(animals).pile.xray()
    net = np.array([(0, -mass) for mass in xray.masses])
    for upper, lower, _, force in xray.contacts:
        net[upper] += force
        if lower != "table":
            net[lower] -= force
    assert (np.hypot(*net.T) < 0.02 * np.array(xray.masses)).all()
    assert all(nx.has_path(xray.graph, piece, "table") for piece in range(animals + 1))
    assert json.loads(json.dumps(xray.snapshot())) == xray.snapshot()


def test_an_empty_pile_has_an_empty_xray():
    assert (Pile().xray().contacts, Pile().xray().centre) == ([], None)


@pytest.mark.parametrize(("width", "height", "tangent"), [(4, 1, 0.5), (1, 5, 0.2)])
def test_the_tilt_limit_is_where_a_block_slides_or_tips(width, height, tangent):
    pile = Pile(friction=0.5)
    pile.place(Shape.block(width, height), 0)
    assert pile.xray().tilt_limits() == pytest.approx([math.degrees(math.atan(tangent))] * 2, rel=0.02)


def test_an_overhang_can_tilt_less_towards_its_own_side():
    pile = Pile(friction=0.5)
    pile.place(Shape.block(8, 2), 0)
    pile.place(Shape.block(4, 2), 3.75)
    expected = [math.degrees(math.atan(tangent)) for tangent in (0.5, 0.25)]
    assert pile.xray().tilt_limits() == pytest.approx(expected, rel=0.02)


def test_a_plank_that_topples_onto_the_pile_has_given_way():
    pile = Pile()
    pile.place(PLANK, 0)
    pile.place(PLANK, 3.5, angle=90)
    assert pile.xray().tilt_limits() == pytest.approx([slope(1 / 8)] * 2, rel=0.02)


def test_a_plank_that_only_tips_onto_its_neighbour_has_given_way():
    # The top plank's middle is 0.1 cm inside the end of the one below, and 0.5 cm above it.
    pile = Pile()
    for x in (-4, 4.05, -3, 0.9):
        pile.place(PLANK, x)
    assert pile.xray().tilt_limits().right == pytest.approx(slope(0.1 / 0.5), rel=0.02)


@pytest.mark.parametrize("seed", range(8))
def test_a_tower_tilts_until_a_centre_of_mass_passes_the_edge_under_it(seed):
    rng, pile, floors = Random(seed), Pile(friction=0.6), []
    x, below = 0, 99
    for _ in range(3):
        width, height = rng.uniform(2, 8), rng.uniform(0.5, 4)
        step = rng.uniform(-0.1, 0.1) * min(width, below)
        left, right = max(x + step - width / 2, x - below / 2), min(x + step + width / 2, x + below / 2)
        floors.append((left, right, pile.height))
        x, below = x + step, width
        pile.place(Shape.block(width, height), x)
    xray, tangents = pile.xray(), [(0.6, 0.6)]
    for level, (left, right, y) in enumerate(floors):
        across, up = np.average(xray.centres[level:], axis=0, weights=xray.masses[level:])
        tangents.append(((across - left) / (up - y), (right - across) / (up - y)))
    assert xray.tilt_limits() == pytest.approx([slope(t) for t in np.min(tangents, axis=0)], rel=0.03)


@pytest.mark.parametrize("seed", range(8))
def test_a_pile_that_is_really_tilted_holds_just_inside_its_limit_and_moves_just_past_it(seed):
    rng, pile = Random(seed), Pile()
    shapes = [PLANK, Shape.block(2, 2), *AnimalUponAnimal().shapes.values()]
    for _ in range(4):
        pile.place(rng.choice(shapes), rng.uniform(-4, 4), rng.choice([0, 0, 90]))

    def centimetres_moved(tilt):
        tilted = pile.copy()
        tilted.tilt = tilt
        tilted.run(1)
        pairs = zip(pile.pieces, tilted.pieces, strict=True)
        return max(np.hypot(*(new.outline - old.outline).T).max() for old, new in pairs)

    for way, limit in zip((1, -1), pile.xray().tilt_limits(), strict=True):
        assert centimetres_moved(way * 0.9 * limit) < 0.2
        assert centimetres_moved(way * (1.1 * limit + 0.2)) > 0.05


def test_a_tilt_limit_is_for_a_table_that_is_tilted_gently():
    """One jerk from level topples this hedgehog 3 degrees sooner."""
    shapes = AnimalUponAnimal().shapes
    pile = Pile()
    pile.place(shapes["crocodile"], 0)
    pile.place(shapes["hedgehog"], 0.584, 0, flip=True)
    limit, angle = pile.xray().tilt_limits().left, pile.pieces[1].angle
    while abs(pile.pieces[1].angle - angle) < 2:
        pile.tilt += 0.25
        pile.settle()
    assert limit == pytest.approx(pile.tilt, abs=0.5)

"""The facts that the published rules give about the board and the cards."""

import pickle
from collections import Counter

import networkx as nx
import pytest
import shapely

from tests.wildlife.table import ZOOS
from wildodds import WildLife
from wildodds.wildlife.events import Landed
from wildodds.wildlife.moves import Pass, VisitPanda

GAME = WildLife()
BOARD = GAME.board
RED_LINE = BOARD.edge_subgraph(edge for edge in BOARD.edges if not BOARD.edges[edge]["detour"])
ROUTE = list(nx.dfs_preorder_nodes(RED_LINE, "Switzerland"))
ANIMALS = GAME.edition.animals

# West, south, east and north: generous bounds, in degrees.
TERRITORIES = {
    "North America": (-170, 7, -52, 75),
    "South America": (-93, -56, -34, 13),
    "Africa": (-18, -35, 52, 38),
    "Madagascar": (42, -27, 52, -11),
    "Australia": (112, -44, 154, -10),
    "New Guinea": (130, -11, 151, 0),
    "Borneo": (108, -5, 120, 8),
    "India": (68, 6, 98, 36),
    "South-East Asia": (92, -11, 128, 29),
    "Sumatra": (95, -6, 107, 6),
    "Java": (105, -9, 115, -5),
    "Siberia": (60, 42, 180, 78),
}


def squares(kind):
    return {name for name, its_kind in BOARD.nodes(data="kind") if its_kind == kind}


def place(square):
    return BOARD.nodes[square]["lon"], BOARD.nodes[square]["lat"]


def test_the_red_line_is_one_closed_route_travelled_one_way():
    assert nx.is_strongly_connected(RED_LINE)
    assert {RED_LINE.out_degree(square) for square in RED_LINE} == {1}
    assert set(BOARD) - set(RED_LINE) == {"Giant panda"}


def test_the_board_cannot_be_changed():
    with pytest.raises(nx.NetworkXError, match=r"Frozen.*game\.board\.copy\(\)"):
        BOARD.add_edge("Switzerland", "Tokyo")
    for facts in (BOARD.nodes["Iceland"], BOARD.edges["Tokyo", "Shanghai"], BOARD["Tokyo"]["Shanghai"]):
        with pytest.raises(TypeError, match=r"game\.board\.copy\(\)"):
            facts["kind"] = "harbour"
    with pytest.raises(TypeError, match="cannot be changed"):
        nx.set_node_attributes(pickle.loads(pickle.dumps(GAME)).board, "harbour", "kind")


def test_a_copy_of_the_board_can_be_edited():
    mine = BOARD.copy()
    mine.nodes["Iceland"]["kind"] = "harbour"
    mine.add_edge("Switzerland", "Tokyo")
    mine["Switzerland"]["Tokyo"]["jump"] = True
    assert (mine.nodes["Iceland"]["kind"], BOARD.nodes["Iceland"]["kind"]) == ("harbour", "dot")


@pytest.mark.parametrize("edition", ["default", "short"])
@pytest.mark.parametrize("dice", [1, 2])
def test_every_animal_and_every_station_can_be_landed_on(edition, dice):
    state = WildLife(dice=dice, edition=edition, zoos=ZOOS).start()
    landed, to_try = set(), ["Switzerland"]
    while to_try:
        state.zoos[state.current].square = to_try.pop()
        for roll in state.chances():
            after = state.copy()
            events = list(after.apply(roll))
            if VisitPanda() in after.actions():
                events += after.copy().apply(VisitPanda())
                events += after.apply(Pass())
            new = {event.square for event in events if isinstance(event, Landed)} - landed
            landed |= new
            to_try += new
    assert {*state.game.edition.animals, *state.game.edition.stations} - landed == set()


def test_every_kind_of_square_is_on_the_board():
    kinds = {kind for _, kind in BOARD.nodes(data="kind")}
    assert kinds == {"start", "animal", "ship", "harbour", "zoo", "dealer", "dot"}


def test_the_route_starts_in_switzerland_and_leaves_towards_greenland():
    assert squares("start") == {"Switzerland"}
    assert [ROUTE[pips] for pips in (1, 3, 4, 5)] == ["Le Havre", "Iceland", "Harp seal", "Polar bear"]
    assert ROUTE[2] in squares("ship")


def test_new_york_le_havre_tokyo_and_shanghai_are_harbours():
    assert {"New York", "Le Havre", "Tokyo", "Shanghai"} <= squares("harbour")


def test_tokyo_is_the_square_before_shanghai():
    assert list(BOARD.successors("Tokyo")) == ["Shanghai"]


def test_the_panda_is_on_a_detour_one_from_shanghai_and_two_from_tokyo():
    detour = {(here, there) for here, there, dotted in BOARD.edges(data="detour") if dotted}
    assert detour == {("Shanghai", "Giant panda"), ("Giant panda", "Shanghai")}
    assert nx.shortest_path_length(BOARD, "Tokyo", "Giant panda") == 2


def test_mauritius_comes_before_australia_and_its_kangaroo():
    assert ROUTE.index("Mauritius") < min(ROUTE.index("Kangaroo"), ROUTE.index("Sydney"))
    assert GAME.route.exile == "Mauritius"


def test_the_four_zoos_lie_along_the_route():
    assert sorted(BOARD.nodes[square]["zoo"] for square in squares("zoo")) == sorted(ZOOS)
    assert squares("zoo") <= set(ROUTE)


def test_the_dealer_stations_are_asuncion_dakar_sydney_and_hyderabad():
    assert squares("dealer") == {"Asunción", "Dakar", "Sydney", "Hyderabad"}


def test_the_route_runs_anticlockwise_on_the_map():
    corners = [place(square) for square in ROUTE]
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    assert sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in sides) > 0


def test_the_route_visits_the_arctic_the_americas_africa_australia_and_asia():
    sights = ["Polar bear", "New York", "Asunción", "Dakar", "Mauritius", "Sydney", "Tokyo"]
    assert sorted(sights, key=ROUTE.index) == sights


@pytest.mark.parametrize(
    ("square", "lon", "lat"),
    [
        ("Switzerland", 8, 47),
        ("Le Havre", 0, 49),
        ("Iceland", -19, 65),
        ("New York", -74, 41),
        ("Asunción", -58, -25),
        ("Dakar", -17, 15),
        ("Mauritius", 58, -20),
        ("Sydney", 151, -34),
        ("Tokyo", 140, 36),
        ("Shanghai", 121, 31),
        ("Hyderabad", 78, 17),
    ],
)
def test_named_places_are_where_they_really_are(square, lon, lat):
    assert place(square) == pytest.approx((lon, lat), abs=3)


def test_each_zoo_has_twelve_animals_and_each_animal_a_square():
    assert Counter(animal.zoo for animal in ANIMALS.values()) == dict.fromkeys(ZOOS, 12)
    assert {BOARD.nodes[square]["animal"] for square in squares("animal")} == set(ANIMALS)


def test_bears_belong_with_the_big_cats():
    assert ANIMALS["Polar bear"].zoo == ANIMALS["Giant panda"].zoo == "cats"


def test_every_animal_has_a_cost_a_value_and_a_picture_of_its_own():
    assert all(0 < animal.cost < animal.value for animal in ANIMALS.values())
    assert len({GAME.edition.drawings[animal.picture] for animal in ANIMALS.values()}) == 48


@pytest.mark.parametrize("territory", TERRITORIES)
def test_animals_stand_inside_their_territory(territory):
    living_there = [name for name, animal in ANIMALS.items() if animal.territory == territory]
    area = shapely.box(*TERRITORIES[territory])
    assert living_there
    assert [name for name in living_there if not area.covers(shapely.Point(place(name)))] == []

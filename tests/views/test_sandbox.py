"""The sandbox, with no browser."""

import json
from pathlib import Path
from random import Random

import pytest

import wildodds as wo
from tests.views.page import Page

SAMPLE = Path(__file__).parent / "records/sandbox-version-1.json"
PLANK = wo.Shape.block(8, 1)


@pytest.mark.parametrize(("x", "stays"), [(12.9, True), (13.1, False)])
def test_a_plank_stays_on_the_table_while_its_middle_is_over_it(x, stays):
    box = wo.sandbox()
    box.place(PLANK, x)
    assert len(box.pile) == stays


def test_the_sandbox_works_on_a_copy_and_a_refused_change_loses_nothing():
    pile = wo.Pile()
    pile.place(PLANK, 0)
    box = wo.sandbox(pile)
    box.place(PLANK, 1)
    with pytest.raises(ValueError, match="friction must be a number"):
        box.friction = -1
    assert (len(pile), len(box.pile), box.friction) == (1, 2, 0.5)


@pytest.mark.parametrize("x", [0, 30])
def test_a_pile_from_an_endless_table_gets_one_that_it_can_slide_off(x):
    pile = wo.Pile()
    pile.place(PLANK, x)
    box = wo.sandbox(pile)
    box.tilt = 26
    assert len(box.pile) == 1
    box.tilt = 27  # The tangent passes the friction at 26.6 degrees.
    assert len(box.pile) == 0


def test_blocks_of_one_name_and_two_sizes_are_each_drawn_as_they_are():
    box = wo.sandbox(shapes=[PLANK])
    box.place(wo.Shape.block(2, 2), 0)
    (piece,) = box._shown["pieces"]
    assert box._shown["tray"] == ["block"]
    assert max(box._figures[piece["name"]]["outline"]) == [1, 1]


def test_lifting_a_piece_hands_it_over_and_drops_what_it_held():
    box = wo.sandbox()
    page = Page(box)
    for name in ("brick", "cube"):
        page.send("place", animal=name, x=0, angle=0, flip=False)
    page.send("lift", piece=0)
    assert page.shown["lifted"]["name"] == "brick"
    assert box.pile.height == pytest.approx(2, abs=0.02)
    page.send("undo")
    assert box.pile.height == pytest.approx(4, abs=0.02)


def test_a_second_click_places_nothing():
    box = wo.sandbox()
    for _ in range(2):
        Page(box).post({"type": "place", "revision": 1, "animal": "cube", "x": 0, "angle": 0, "flip": False})
    assert len(box.pile) == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"pile": "tall"}, "holds a Pile"),
        ({"shapes": ["sheep"]}, "list of Shapes"),
        ({"shapes": [PLANK] * 17}, "room"),
    ],
)
def test_the_sandbox_says_what_it_needs(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        wo.sandbox(**arguments)


def cube_on_a_brick():
    box = wo.sandbox()
    page = Page(box)
    for name in ("brick", "cube"):
        page.send("place", animal=name, x=1, angle=0, flip=False)
    return box, page


def names(box):
    return [piece.name for piece in box.pile.pieces]


def test_a_lifted_piece_goes_back_exactly_where_it_was():
    box, page = cube_on_a_brick()
    before = box.pile.pieces
    page.send("lift", piece=0)
    page.send("back")
    assert (box.pile.pieces, page.shown["lifted"]) == (before, None)


def test_a_lifted_piece_stays_in_the_hand_while_the_sliders_move_and_is_put_down_once():
    box, page = cube_on_a_brick()
    page.send("lift", piece=1)
    page.send("tilt", value=5)
    page.send("friction", value=0.8)
    box.place(PLANK, -8)
    assert page.shown["lifted"]["name"] == "cube"
    page.send("back")
    page.send("back")
    assert (names(box), box.tilt, box.pile.height) == (
        ["brick", "block", "cube"],
        5,
        pytest.approx(4, abs=0.02),
    )
    page.send("lift", piece=2)
    page.send("place", animal="cube", x=6, angle=0, flip=False)
    assert (names(box), page.shown["lifted"]) == (["brick", "block", "cube"], None)


@pytest.mark.parametrize(
    "destroy",
    [
        lambda box, page: page.send("clear"),
        lambda box, page: page.send("tilt", value=45),
        lambda box, page: setattr(box, "pile", wo.Pile()),
    ],
)
def test_whatever_clears_the_table_can_be_undone_even_in_a_new_kernel(destroy):
    box, page = cube_on_a_brick()
    before = box.pile.pieces
    destroy(box, page)
    assert not box.pile.pieces
    later = Page(wo.sandbox())
    later.send("resume", record=json.loads(json.dumps(page.shown["record"])))
    for each in (page, later):
        each.send("undo")
        assert each.table.pile.pieces == before


def test_a_hook_hangs_over_the_end_of_the_table():
    hook = wo.Shape([(-3, 0), (0.2, 0), (0.2, -6), (1.2, -6), (1.2, 1), (-3, 1)])
    box = wo.sandbox()
    box.place(hook, 12.85)
    assert box.pile.pieces[0].centre[1] < 0
    assert len(wo.sandbox(box.pile).pile) == 1


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_built_opens_again(seed):
    rng, box = Random(seed), wo.sandbox()
    page = Page(box)
    for shape in rng.sample([*box.shapes, wo.Shape.block(1, 1, name="sheep")], 5):
        box.place(shape, rng.uniform(-9, 9), rng.uniform(0, 360), rng.random() < 0.5)
    page.send("lift", piece=0)
    box.friction = rng.random()
    later = Page(wo.sandbox(shapes=[]))
    later.send("resume", record=json.loads(json.dumps(page.shown["record"])))
    assert (later.table.pile.pieces, later.table.friction) == (box.pile.pieces, box.friction)
    assert later.shown["lifted"]["x"] == page.shown["lifted"]["x"]


def test_a_record_of_version_1_opens_whole_and_resuming_can_be_undone():
    box = wo.sandbox()
    box.place(PLANK, 0)
    page = Page(box)
    page.send("resume", record=json.loads(SAMPLE.read_bytes()))
    assert (names(box), page.shown["lifted"]["name"], box.tilt) == (["plank", "sheep"], "cube", 3)
    for _ in range(6):
        page.send("undo")
    assert names(box) == ["block"]


@pytest.mark.parametrize(
    "damage", [{"moments": []}, {"shapes": []}, {"shapes": ["cow"] * 3}, {"shapes": [{}] * 3}, {"version": 2}]
)
def test_a_damaged_record_is_refused_and_the_pile_is_kept(damage):
    box, page = cube_on_a_brick()
    page.send("resume", record={**json.loads(SAMPLE.read_bytes()), **damage})
    assert "cannot be opened" in box.error
    assert names(box) == ["brick", "cube"]

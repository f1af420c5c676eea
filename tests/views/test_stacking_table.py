"""What the table shows and asks in Animal Upon Animal, with no browser."""

import base64
import itertools
from fractions import Fraction
from random import Random

import numpy as np
import pytest
import shapely

import wildodds as wo
from tests.views.page import Page
from tests.views.stacking_tumble import tumble
from wildodds.stacking import events
from wildodds.stacking.animals import animal, kinds
from wildodds.stacking.moves import Stack
from wildodds.views.stacking import pictures


def page_of(*rolls, seats="human", **settings):
    game = wo.AnimalUponAnimal(**{"first": 0, "tremor": 0, **settings})
    page = Page(wo.play(wo.Match(game, seats, seed=1, rolls=rolls)))
    if rolls:
        page.press("Roll")
    return page


def stack(page, animal, x):
    page.send("answer", answer={"animal": animal, "x": x, "angle": 0, "flip": False, "side": "left"})


def frames(clip):
    return np.frombuffer(clip["frames"], "<f4").reshape(-1, len(clip["cast"]), 4)


def kinds_of(page):
    return [beat["kind"] for beat in page.shown["beats"]]


def answer_at_random(page, rng):
    """Answers from what the page is told, and nothing else."""
    panel, tray = page.shown["prompt"]["panel"], page.shown["picture"]["tray"]
    if panel is None:
        return page.press("Roll")
    answer = {
        "animal": rng.choice(tray),
        "animals": rng.sample(tray, panel["count"]),
        "x": rng.uniform(*panel["reach"]) / 2,
        "angle": rng.choice([0, 15, 400]),
        "flip": rng.random() < 0.5,
        "side": rng.choice(["left", "right"]),
        "to": rng.choice(panel["others"] or [0]),
    }
    return page.send("answer", answer=answer)


@pytest.mark.parametrize(("rules", "players"), [("standard", 3), ("expert", 2), ("solo", 1)])
def test_every_film_starts_from_the_last_picture_and_ends_on_the_next(rules, players):
    page, rng = page_of(rules=rules, players=players, tremor=1, first=None), Random(3)
    page.let_bots_play()
    filmed = 0
    while page.shown["waits_for"] == "human" and page.table.match.state.turns < 14:
        before = page.shown["picture"]["pieces"]
        answer_at_random(page, rng)
        assert not page.table.error
        films = [frames(beat["data"]) for beat in page.shown["beats"] if "frames" in beat["data"]]
        if films:
            filmed += 1
            first, last = films[0][0][: len(before)], films[-1][-1]
            standing = first[:, 3] == 1
            assert first[standing, 0] == pytest.approx(np.array([p["x"] for p in before])[standing], abs=1e-3)
            after = [(piece["x"], piece["y"]) for piece in page.shown["picture"]["pieces"]]
            assert last[last[:, 3] == 1, :2] == pytest.approx(np.array(after), abs=1e-3)
    assert filmed


def test_the_film_of_a_stack_begins_where_the_trembling_hand_let_go():
    page = page_of("one dot", tremor=2)
    stack(page, "snake", -2)
    (stacked,) = [event for event in page.table.match.events if isinstance(event, events.Stacked)]
    place = page.shown["beats"][0]["data"]
    assert place["slip"] == [stacked.error.x, stacked.error.angle]
    x, _, angle, _ = frames(place)[0, -1]
    assert (x, angle) == pytest.approx((-2 + stacked.error.x, stacked.error.angle), abs=1e-4)


def test_a_fall_is_shown_then_marked_then_cleared_to_the_stacker():
    page = page_of("one dot")
    stack(page, "sheep", page.shown["prompt"]["panel"]["reach"][0])
    assert kinds_of(page) == ["place", "fall", "clear"]
    assert page.said == [
        "Player 1 stacks the sheep.",
        "Oops! Down comes the sheep.",
        "Player 1 takes the sheep.",
    ]
    place, fall, clear = (beat["data"] for beat in page.shown["beats"])
    assert (frames(place)[:, :, 3] == 1).all()
    assert fall["fallen"] == [1]
    assert clear["homes"] == [(1, 0)]


def test_the_fallen_that_are_not_taken_fly_to_the_box():
    page = Page(wo.play(tumble()))
    assert page.shown["picture"]["tray"] == ["a", "b", "c"]
    page.send("answer", answer={"animals": ["c", "a"]})
    assert sorted(page.shown["beats"][0]["data"]["homes"], key=str) == [(1, 0), (2, "box"), (3, 0)]
    assert page.said == ["Player 1 takes the a and the c. Into the box: the b."]
    assert page.shown["sentence"] == page.said[0]


def test_a_given_animal_is_the_only_one_in_the_receivers_tray():
    page = page_of("hand", players=3)
    assert page.shown["prompt"]["panel"]["others"] == [1, 2]
    page.send("answer", answer={"animal": "toucan", "to": 2})
    assert page.shown["picture"]["tray"] == ["toucan"]
    assert page.shown["prompt"]["text"] == "Player 3, stack the toucan."


def test_a_voter_chooses_among_the_animals_of_the_player_who_rolled():
    page = page_of("one dot", "question mark")
    stack(page, "snake", -2)
    page.press("Roll")
    assert page.shown["prompt"]["text"] == "Player 1, pick the animal that Player 2 must stack."
    assert "snake" in page.shown["picture"]["tray"]


def test_an_aim_out_of_reach_is_refused_in_words_and_changes_nothing():
    page = page_of("one dot")
    stack(page, "snake", 99)
    assert "x must be a number from" in page.table.error
    assert len(page.table.match.state.pile) == 1


def test_the_strip_tells_each_position_once_nearest_first_and_its_tiles_add_up():
    page = page_of("one dot", tremor=1, animals=[wo.Shape.block(2, 1)])
    state = page.table.match.state
    study = page.table._presenter.study("risk", state, {"animal": "block", "x": 2, "angle": 0, "flip": False})
    errors = next(study)["errors"]
    slices = [findings["positions"] for findings in study if findings["positions"]]
    positions = list(itertools.chain(*slices))
    assert 2 in [position["x"] for position in slices[0]]
    assert sorted(position["x"] for position in positions) == state.risk().positions
    for position in positions:
        tiles = sum(chance for (*_, chance), falls in zip(errors, position["falls"], strict=True) if falls)
        assert tiles == position["chance"] == Fraction(position["exactly"])
    assert {0, 1} < {position["chance"] for position in positions}


def test_the_replay_is_of_the_last_fall_before_the_moment_in_view():
    page = page_of("one dot", "one dot")
    stack(page, "sheep", page.shown["prompt"]["panel"]["reach"][0])
    fall = page.shown["beats"][0]["data"]["frames"]
    page.press("Roll")
    stack(page, "snake", -2)
    assert base64.b64decode(page.study("replay", of="fall", step=4)["frames"]) == fall
    assert page.study("replay", of="move", step=4)["cast"][-1]["name"] == "snake"
    assert page.study("replay", of="fall", step=1) is None


def test_a_hint_is_a_legal_move():
    page = page_of("one dot")
    page.table.match.play(Stack(**page.study("hint")["move"]))
    assert page.table.match.state.turns == 1


def test_the_form_changes_the_rules_and_keeps_a_learners_own_animals():
    page = page_of(players=4, first=3, animals=["sheep", wo.Shape.block(3, 1)])
    page.new_game([("A person", "Ann"), ("Bot: hard", "")], rules="expert", players=2, tremor=[0, 2])
    match = page.table.match
    assert (match.game.rules, match.game.tremors, match.seats) == ("expert", (0, 2), ("human", "planner"))
    page.new_game([("A person", "")], rules="solo", players=1, tremor=[1])
    assert page.shown["picture"]["tray"] == ["sheep"] * 4 + ["block"] * 4


def test_a_block_dropped_from_20_cm_knocks_once_when_it_lands():
    pile = wo.Pile()
    pile.put(wo.Shape.block(2, 2), 0, 21)
    with pile.filming() as film:
        pile.settle()
    (knock,) = pictures.clip(film)["knocks"]
    assert knock / 60 == pytest.approx((2 * 20 / 981) ** 0.5, abs=1 / 60)


@pytest.mark.parametrize("kind", kinds())
def test_the_grain_stays_on_the_wood(kind):
    grain = shapely.MultiLineString(pictures.figure(animal(kind))["grain"])
    assert shapely.Polygon(animal(kind).outline).buffer(0.01).contains(grain)

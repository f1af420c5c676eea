"""The shared frame, with Wild Life on the table."""

import json

import pytest

import wildodds as wo
from tests.core.pig import Pig
from tests.views.page import Page
from tests.wildlife.table import ZOOS

SEATS = ["human", "default", "default", "default"]


def page_of(seats=SEATS, rolls=(), seed=1, names=None, **settings):
    return Page(wo.play(wo.Match(wo.WildLife(zoos=ZOOS, **settings), seats, seed, rolls, names=names)))


def carried(page):
    return page.table.match.state.snapshot()["zoos"]["children"]["carried"]


def test_a_click_on_the_page_changes_the_match():
    page = page_of(rolls=[5], names=["Ann", "", "", ""])
    page.press("Roll")
    assert carried(page) == ["Polar bear"]
    assert page.said == ["Ann rolls 5.", "Ann lands on the Polar bear.", "Ann catches the Polar bear!"]


def test_a_move_from_python_changes_the_page():
    page = page_of()
    page.table.match.play(wo.Roll((4,)))
    assert page.shown["picture"]["zoos"]["children"]["carried"] == ("Harp seal",)
    assert page.shown["dice"] == [4]


def test_many_moves_from_python_are_not_animated():
    page = page_of(seats="default")
    page.table.match.run(turns=40)
    assert page.shown["beats"] == []
    assert page.shown["step"] == len(page.table.match.steps)


def test_two_tables_of_one_match_agree():
    page = page_of(rolls=[5])
    other = Page(wo.play(page.table.match))
    page.press("Roll")
    assert other.shown["picture"] == page.shown["picture"]


def test_a_second_click_on_the_same_button_does_nothing():
    page = page_of(seats="human", rolls=[5, 4])
    click = {"type": "press", "button": 0, "revision": page.shown["revision"]}
    page.post(click)
    page.post(click)
    assert len(page.table.match.steps) == 1
    assert not page.table.error


@pytest.mark.parametrize("kind", ["press", "answer", "step", "undo", "branch", "again"])
def test_a_click_on_a_view_that_missed_some_news_only_brings_it_up_to_date(kind):
    page = page_of(seats="human", rolls=[5])
    click = {"type": kind, "button": 0, "revision": page.shown["revision"]}
    page.press("Roll")
    page.updates.clear()
    page.post(click)
    assert (page.updates, page.shown["steps"]) == ([{"_shown": page.shown}], 1)

    page.send("again")
    page.updates.clear()
    page.post(click)
    assert page.updates == [{"_scene": page.table._scene, "_shown": page.shown}]


def test_an_interrupt_between_a_move_and_its_showing_loses_no_click_and_doubles_none(monkeypatch):
    def interrupted(state):
        raise KeyboardInterrupt

    page = page_of(seats="human", rolls=[5, 4])
    with monkeypatch.context() as patch:
        patch.setattr(page.table._presenter, "picture", interrupted)
        page.press("Roll")
    assert page.table.error.startswith("Python was interrupted.")
    assert page.shown["steps"] == 0
    page.press("Roll")
    assert (page.shown["dice"], page.shown["steps"]) == ([5], 1)
    page.press("Roll")
    assert page.shown["dice"] == [4]


@pytest.mark.parametrize(
    "state", [{"_shown": {}}, {"_scene": None}, {"_prefs": [1]}, {"error": 7}, {"_esm": "", "_bundle": ""}]
)
def test_a_malformed_trait_from_the_page_is_put_right(state):
    page = page_of(rolls=[5])
    before = page.table.get_state()
    page.set_traits(**state)
    assert page.table.get_state() == before
    assert page.updates == [{name: before[name] for name in state}]
    page.press("Roll")
    assert carried(page) == ["Polar bear"]


def test_the_page_cannot_step_for_a_human():
    page = page_of()
    page.send("step")
    assert not page.table.match.steps


def test_undo_takes_back_the_bots_moves_too_and_the_same_dice_come_again():
    page = page_of(seed=5)
    page.press("Roll")
    first = page.shown["dice"]
    page.let_bots_play()
    while page.shown["can_undo"]:
        page.send("undo")
    assert page.shown["steps"] == 0
    page.press("Roll")
    assert page.shown["dice"] == first


def test_looking_back_changes_nothing_and_holds_the_bots():
    page = page_of(seats="default")
    page.table.match.run(turns=12)
    steps = list(page.table.match.steps)
    page.send("visit", step=0)
    page.send("step")
    assert page.shown["waits_for"] == "timeline"
    assert {zoo["square"] for zoo in page.shown["picture"]["zoos"].values()} == {"Switzerland"}
    assert page.study("inspector")["state"]["turns"] == 0
    assert page.table.match.steps == steps


def test_a_branch_drops_the_later_moves():
    page = page_of(seats="default")
    page.table.match.run(turns=12)
    page.send("visit", step=3)
    page.send("branch")
    assert len(page.table.match.steps) == 3
    assert page.shown["waits_for"] == "bot"


def test_the_log_is_no_longer_late_in_a_game_than_early():
    page = page_of(seats="default")
    page.table.match.run()
    numbers = [step for step, _ in page.study("inspector")["log"]]
    assert page.shown["steps"] > 120
    assert page.shown["steps"] - 60 < min(numbers) <= max(numbers) == page.shown["steps"]


def test_a_hint_changes_neither_the_game_nor_its_dice():
    hinted, plain = page_of(seed=9), page_of(seed=9)
    assert hinted.study("hint")["button"] == 0
    for page in (hinted, plain):
        page.press("Roll")
        page.let_bots_play()
    assert hinted.table.match.steps == plain.table.match.steps


def raises(state, rng):
    return 1 / 0


def cheats(state, rng):
    state.zoos["children"].carried = state.zoos["children"].animals
    return "I win"


def quits(state, rng):
    raise SystemExit


def forgets_to_return(state, rng):
    state.apply(state.actions()[0])


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (raises, ["ZeroDivisionError", "return 1 / 0", "'raises'"]),
        (cheats, ["'I win' is not allowed"]),
        (quits, ["SystemExit", "In quits"]),
        (forgets_to_return, ["None", "'forgets_to_return'"]),
    ],
)
def test_a_learners_broken_bot_shows_its_error_and_leaves_the_game_as_it_was(bot, words):
    page = page_of(seats=[bot, *SEATS[1:]], rolls=[1])
    page.send("step")
    assert not page.table.error
    before, revision = page.table.match.state.snapshot(), page.shown["revision"]
    page.send("step")
    assert all(word in page.table.error for word in words), page.table.error
    assert page.table.match.state.snapshot() == before
    assert page.shown["revision"] == revision


@pytest.mark.parametrize(
    "message",
    [
        None,
        "press",
        {},
        {"type": "nonsense"},
        {"type": "press"},
        {"type": "press", "revision": 1, "button": -1},
        {"type": "press", "revision": 1, "button": "Roll"},
        {"type": "answer", "revision": 1, "answer": {"give": 7}},
        {"type": "visit", "step": None},
        {"type": "undo", "revision": 1},
        {"type": "new", "settings": {}, "seats": [], "seed": ""},
        {"type": "open", "name": "notes.txt", "text": "hello"},
        {"type": "study", "slot": "a", "ticket": 1, "name": "nonsense", "request": {}},
    ],
)
def test_a_malformed_message_shows_an_error_and_changes_nothing(message):
    page = page_of()
    match = page.table.match
    page.post(message)
    assert page.table.error
    assert page.table.match is match
    assert not match.steps
    page.press("Roll")
    assert match.steps
    assert not page.table.error


def test_the_form_starts_the_match_that_it_describes():
    page = page_of()
    seats = [("A person", "Ann"), ("Bot: random", ""), ("A person", " Bo ")]
    page.new_game(seats, " 42 ", rules="money", dice=2, players=3, edition="short")
    match = page.table.match
    assert match.game == wo.WildLife("money", dice=2, players=3, edition="short")
    assert (match.seats, match.names, match.seed) == (
        ("human", "random", "human"),
        ("Ann", "Bot 2", "Bo"),
        42,
    )


def test_the_form_keeps_what_was_set_from_python():
    loaded = wo.Die({1: 1, 6: 5})
    page = page_of(seats=[raises, *SEATS[1:]], dice=loaded, lodging=900)
    page.new_game([("A person", ""), *[("Bot: raises", "")] * 3], rules="money")
    game = page.table.match.game
    assert (game.rules, game.agreed_dice, game.constants.lodging) == ("money", (loaded,), 900)
    assert page.table.match.seats == ("human", raises, raises, raises)


def test_a_seed_that_is_no_number_is_refused_in_plain_words():
    page = page_of()
    page.new_game([("A person", "")] * 4, "lucky")
    assert page.table.error == "The seed must be a whole number such as 7, or left empty, not 'lucky'."


def test_play_again_keeps_the_seats_and_lets_go_of_the_old_match():
    page = page_of(seats="default", names=list("ABCD"))
    old = page.table.match
    old.run()
    page.send("again")
    revision = page.shown["revision"]
    old.branch(0)
    assert (page.table.match.names, page.table.match.steps) == (old.names, [])
    assert page.shown["revision"] == revision


def test_a_downloaded_match_opens_on_another_table():
    page, other = page_of(rolls=[5]), page_of(seats="human")
    page.press("Roll")
    other.send("open", **{key: page.study("download")[key] for key in ("name", "text")})
    assert other.shown["picture"] == page.shown["picture"]


def test_a_match_of_the_other_game_is_refused():
    page = page_of()
    page.send("open", name="pile.json", text=wo.Match(wo.AnimalUponAnimal()).to_json())
    assert page.table.error == "That is a match of Animal Upon Animal, not of Wild Life."


def test_a_file_says_when_a_learners_bot_had_to_be_replaced():
    page, theirs = page_of(), wo.Match(wo.WildLife(), ["human", raises, "default", "default"])
    page.send("open", name="game.json", text=theirs.to_json())
    assert "default bot now plays in place of raises" in page.table._scene["notice"]


def test_all_that_a_table_sends_is_json():
    table = page_of(rules="dealer").table
    assert json.loads(json.dumps([table._scene, table._shown]))[1]["waits_for"] == "human"


def test_play_says_what_it_needs():
    with pytest.raises(TypeError, match="with its brackets"):
        wo.play(wo.WildLife)
    with pytest.raises(ValueError, match="already has its seats"):
        wo.play(wo.Match(wo.WildLife()), seed=1)
    with pytest.raises(TypeError, match="Pig has no widget"):
        wo.play(Pig())


def test_the_chances_are_those_of_the_moment_in_view(monkeypatch):
    monkeypatch.setattr("wildodds.views.forecast.BUDGET", 0.3)
    page = page_of(seats="default", edition="short")
    page.table.match.run()
    winner = page.table.match.state.winner
    assert page.study("forecast")["seats"][winner] == [1, 1, 1]
    page.send("visit", step=0)
    seats = page.study("forecast")["seats"]
    assert sum(value for value, _, _ in seats) == pytest.approx(1)
    assert all(low <= value <= high and low < high for value, low, high in seats)


def test_undo_counts_even_if_bots_have_moved_since_it_was_pressed_but_only_once():
    page = page_of(rolls=[3, 3, 3, 3, 4])
    page.press("Roll")
    page.let_bots_play()
    page.press("Roll")
    click = {"type": "undo", "revision": page.shown["revision"]}
    page.send("step")
    page.post(click)
    page.post(click)
    assert page.shown["steps"] == 4


def test_undo_takes_back_a_choice_together_with_the_throw_that_it_made():
    page = page_of(rolls=[1, 4])
    page.press("Roll")
    page.press("Roll again")
    page.send("undo")
    assert page.labels == ["Stay here", "Roll again"]


def test_bots_wait_until_an_error_has_been_read():
    page = page_of(seats="default")
    page.send("open", name="notes.txt", text="hello")
    page.send("step")
    assert "notes.txt" in page.table.error
    page.send("dismiss")
    page.send("step")
    assert page.shown["steps"] == 1


def test_two_players_of_one_name_are_told_apart():
    assert page_of(names=["Ann", "Ann", "", ""]).shown["prompt"]["text"] == "Ann 1, it is your turn."


def test_two_players_of_one_name_are_told_apart_in_the_chances_too():
    assert page_of(names=["Sam", "Bo", "Sam", ""]).table._scene["names"] == ["Sam 1", "Bo", "Sam 3", "Bot 4"]


def test_undo_does_nothing_while_the_timeline_shows_the_past():
    page = page_of(seats="human", rolls=[5, 4])
    page.press("Roll")
    page.press("Roll")
    page.send("visit", step=1)
    assert not page.shown["can_undo"]
    page.send("undo")
    assert len(page.table.match.steps) == 2


def test_a_position_is_the_same_after_a_look_back_but_not_after_an_undo():
    page = page_of(seats="human", rolls=[5])
    page.press("Roll")
    position = page.shown["position"]
    page.send("visit", step=0)
    assert page.shown["position"] != position
    page.send("visit", step=1)
    assert page.shown["position"] == position
    page.send("undo")
    page.press("Roll")
    assert page.shown["position"] != position


@pytest.mark.parametrize("way", ["new", "open", "python"])
def test_there_is_a_way_back_to_a_game_that_was_replaced(way):
    page = page_of(seats=["human", raises, "default", "default"], rolls=[5], names=["Ann", "Bo", "Cy", "Di"])
    page.press("Roll")
    old, key, other = page.table.match, page.table._scene["key"], wo.Match(wo.WildLife())
    if way == "new":
        page.new_game([("A person", "")] * 4)
    elif way == "open":
        page.send("open", name="other.json", text=other.to_json())
    else:
        page.table.match = other
    assert page.table._scene["key"] != key
    assert page.shown["aside"] == "Your other game is not lost: Ann, Bo, Cy and Di, at turn 2."
    page.send("back")
    assert page.table.match is old
    assert (page.table._scene["key"], page.shown["aside"]) == (key, "")


@pytest.mark.parametrize("game", [wo.WildLife(), wo.AnimalUponAnimal()], ids=repr)
def test_there_is_a_way_back_to_the_line_that_a_branch_dropped_with_its_dice(game):
    page, unbranched = Page(wo.play(wo.Match(game, seed=4))), wo.Match(game, seed=4)
    page.table.match.run(turns=3)
    page.send("visit", step=2)
    page.send("branch")
    page.send("back")
    page.table.match.run(turns=2)
    unbranched.run(turns=5)
    assert [step.move for step in page.table.match.steps] == [step.move for step in unbranched.steps]


def test_a_learners_bot_that_is_at_the_table_takes_its_seat_in_an_opened_game():
    page = page_of(seats=["human", raises, "default", "default"])
    page.send("open", name="game.json", text=page.table.match.to_json())
    assert (page.table.match.seats[1], page.table._scene["notice"]) == (raises, "")


def test_the_short_boards_purses_stay_on_the_short_board():
    page = page_of()
    page.send("open", name="short.json", text=wo.Match(wo.WildLife("money", edition="short")).to_json())
    page.new_game([("A person", "")] * 4, edition="default")
    assert page.table.match.game == wo.WildLife("money")


def test_a_game_that_cannot_be_stored_says_so_and_plays_on():
    page = page_of(seats="human", rolls=[5, 4], rules="money")
    page.press("Roll")
    page.table.match.state.zoos["children"].square = "Iceland"
    assert page.study("save")["problem"].startswith("The browser cannot keep this game.")
    assert not page.table.error

"""Animal Upon Animal played in JupyterLab: by mouse, keys and finger, in two views and across a reload."""

import inspect
import re

from playwright.sync_api import expect

from tests.browser.pages import deliberately, in_no_time
from tests.browser.stacking_page import Board, drag, middle, straight, swipe
from tests.views import stacking_tumble

STATE = "table.match.state.snapshot()"
AIMS = """[
    [move.animal, move.x, move.angle, move.flip] for _, move, *_ in table.match.steps if hasattr(move, "flip")
]"""


def open_table(notebook, match, *earlier_cells, **options):
    cell = f"import wildodds as wo\nfrom wildodds.stacking.moves import *\ntable = wo.play({match})\ntable"
    nb = notebook(*earlier_cells, cell, **{"size": (1180, 1000), **options})
    board = Board(nb.page.locator(".jp-Notebook .wo"))
    board.wait()
    board.root.evaluate("(root) => root.scrollIntoView()")
    return nb, board


def test_a_whole_game_is_played_by_clicking_and_dragging(notebook):
    rolls = ["crocodile", "question mark", "hand", "one dot", "two dots"]
    game = "wo.AnimalUponAnimal(first=0, animals=['sheep', 'snake', 'hedgehog', 'lizard', 'toucan'])"
    nb, board = open_table(notebook, f"wo.Match({game}, ['human', 'default'], seed=2, rolls={rolls})")
    nb.page.get_by_label("Speed").select_option("Instant")
    asked, before = set(), None
    while (state := nb.value(STATE))["phase"] != "over":
        assert state != before, "The last click or drag did nothing."
        before = state
        asked.add(state["phase"])
        board.shows(state["poses"])
        deliberately(nb.page)
        if state["phase"] == "roll":
            board.root.locator(".wo-st-die").dispatch_event("click")
        elif state["phase"] in ("stack", "stand"):
            left = nb.value("table.match.state.pile.span[0]")
            x = left - 1 if state["phase"] == "stand" else 3 * (state["turns"] % 3 - 1)
            drag(nb.page, middle(board.tray.first), board.at(x, state["height"] + 3), board.at(x, 1))
        else:
            for place in range(2 if state["phase"] == "take" else 1):
                board.tray.nth(place).click()
        board.wait()
    assert asked >= {"roll", "stand", "vote", "give", "stack"}
    board.shows(state["poses"])
    winner = ["Player 1", "Bot 2"][state["winner"]]
    expect(board.root.locator(".wo-st-banner")).to_have_text(f"{winner} wins!")
    expect(board.root.get_by_role("img", name=f"{winner} has 0")).to_be_visible()
    nb.audit(".wo")
    board.button("Play again").click()
    expect(board.pieces).to_have_count(1)


def test_the_keyboard_alone_rolls_aims_gives_and_votes(notebook):
    game = "wo.AnimalUponAnimal(players=3, first=0, tremor=0)"
    rolls = ["one dot", "hand", "question mark"]
    nb, board = open_table(notebook, f"wo.Match({game}, 'human', rolls={rolls})", reduced_motion=True)
    nb.page.get_by_label("Speed").select_option("Instant")

    def press(*keys):
        board.wait()
        deliberately(nb.page)
        for key in keys:
            nb.page.keyboard.press(key)

    board.button("Roll").focus()
    press("Enter")
    press("Tab", "Tab", "Tab", "Tab", "Enter", "ArrowLeft", "Shift+ArrowLeft", "f", "ArrowUp")
    spoken = "snake at -1.5 cm, over the crocodile, turned 5 degrees, flipped."
    expect(board.aim).to_have_attribute("aria-valuetext", spoken)
    nb.audit(".wo")
    press("Enter")
    press("Enter")  # Player 2 rolls the hand,
    press("Enter", "Tab")  # picks the sheep, and passes over Player 3
    expect(board.button("Give to Player 1")).to_be_focused()
    nb.audit(".wo")
    press("Enter")
    press("Shift+ArrowRight", "Shift+ArrowRight", "Space")
    press("Enter")  # Player 3 rolls the question mark.
    press("Tab")
    for _ in range(4):
        nb.page.keyboard.down("Enter")
        board.wait()
    nb.page.keyboard.up("Enter")
    assert nb.value(STATE)["votes"] == ["penguin"], "A held key must not vote for the next player too."
    press("Enter")
    expect(board.root.locator(".wo-sentence")).to_contain_text("A tie")
    expect(board.aim).to_be_focused()
    assert nb.value(AIMS) == [["snake", -1.5, 5, True], ["sheep", 2.5, 0, False]]
    assert nb.value(STATE)["held"] == "penguin"
    assert nb.page.locator(".jp-Notebook .jp-Cell").count() <= 2, "The keys must not reach JupyterLab."


def test_a_finger_drags_taps_and_turns_on_a_narrow_screen(notebook):
    match = "wo.Match(wo.AnimalUponAnimal('solo', tremor=0), 'human')"
    nb, board = open_table(notebook, match, size=(700, 1000), touch=True, reduced_motion=True)
    page = nb.page
    assert board.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    assert min(board.tray.first.bounding_box()[side] for side in ("width", "height")) >= 44

    swipe(page, middle(board.tray.nth(4)), board.at(-2, 7), board.at(-2, 2))
    expect(board.pieces).to_have_count(2)
    board.wait()
    # Let go high up, it only floats there.
    swipe(page, middle(board.tray.first), board.at(0, 8), board.at(1, 9))
    expect(board.aim).to_have_attribute("aria-valuenow", "1")
    x, y, *_ = board.poses(".wo-st-held .wo-st-face")[0]
    swipe(
        page,
        middle(board.root.locator(".wo-st-knob circle").first),
        board.at(x + 3, y + 1),
        board.at(x, y + 2),
    )
    expect(board.aim).to_have_attribute("aria-valuetext", re.compile("turned 90 degrees"))
    page.touchscreen.tap(*board.at(-7, 9))
    expect(board.aim).to_have_attribute("aria-valuenow", "-7")
    board.button("Let go").tap()
    expect(board.root.locator(".wo-st-banner")).to_have_text("1 stacked!")
    assert nb.value(AIMS) == [["snake", -2, 0, False], ["sheep", -7, 90, False]]


def test_on_a_phone_swipes_and_stray_taps_make_no_move_and_the_controls_stay_in_view(notebook):
    match = "wo.Match(wo.AnimalUponAnimal('solo'), 'human', seed=1)"
    nb, board = open_table(notebook, match, size=(390, 844), touch=True, reduced_motion=True)
    page, hand = nb.page, board.root.locator(".wo-st-hand")
    for pixels in (45, 90, 130, 200):
        with in_no_time(page):
            swipe(page, *straight(middle(board.button("snake, 4 left")), 3, -pixels))
        expect(hand).to_have_attribute("data-state", "floating")
    _, y, *_ = board.poses(".wo-st-ghost")[0]
    for x in (0, -1, -2):
        page.touchscreen.tap(*board.at(x, y))
        expect(board.aim).to_have_attribute("aria-valuenow", str(x))
    top = board.root.bounding_box()["y"]
    swipe(page, *straight(board.at(-6, 13), 2, 60))
    page.wait_for_function(
        "([root, y]) => root.getBoundingClientRect().y > y", arg=[board.root.element_handle(), top]
    )
    expect(board.aim).to_have_attribute("aria-valuenow", "-2")
    assert nb.value(AIMS) == []

    # Held still on its ghost, it is meant.
    board.root.evaluate("(root) => root.scrollIntoView()")
    there = board.root.locator("[data-state=touching]")
    swipe(page, middle(board.button("snake, 4 left")), board.at(-2, 1), board.at(-2, y), until=there)
    expect(board.pieces).to_have_count(2)
    board.wait()
    board.button("sheep, 4 left").tap()
    aim = board.aim.get_attribute("aria-valuenow")
    with in_no_time(page):
        board.button("Slow replay").tap()
        expect(board.button("Stop the replay")).to_be_visible()
        page.touchscreen.tap(*board.at(5, 7))
        expect(board.button("Stop the replay")).to_be_hidden()
    expect(board.aim).to_have_attribute("aria-valuenow", aim)

    for switch in ("Risk", "X-ray"):
        board.button(switch).tap()
    expect(board.root.locator(".wo-st-verdict")).to_contain_text("exactly")
    board.root.evaluate("(root) => root.scrollIntoView()")
    for part in (board.button("Let go"), board.button("Risk"), board.root.locator(".wo-st-cards")):
        expect(part).to_be_in_viewport(ratio=1)
    assert board.root.locator(".wo-st-herd .wo-st-portrait").first.bounding_box()["width"] >= 28
    nb.check_layout()


def test_two_views_agree_and_a_reload_in_the_middle_of_a_fall_loses_nothing(notebook):
    match = "wo.Match(wo.AnimalUponAnimal('solo', tremor=0), 'human')"
    nb, board = open_table(notebook, match, size=(1180, 1700))
    nb.page.locator(".jp-Notebook .jp-InputPrompt").first.click()
    nb.command("notebook:create-output-view")
    other = Board(nb.page.locator(".jp-LinkedOutputView .wo"))
    other.wait()
    other.button("snake, 4 left").click()
    other.button("Let go").click()
    other.wait()
    nb.page.locator(".jp-Notebook .jp-InputPrompt").first.click()
    expect(board.root.get_by_role("img", name="Score: 1")).to_be_visible()
    for view in (board, other):
        view.shows(nb.value(STATE)["poses"])

    nb.page.get_by_label("Speed").first.select_option("Slow")
    nb.run("table.match.play(Stack('sheep', 7.5))")
    expect(board.pieces).to_have_count(3)
    nb.reload()
    board.wait()
    expect(board.root.locator(".wo-st-banner")).to_have_text("1 stacked!")
    board.shows(nb.value(STATE)["poses"])

    with in_no_time(nb.page):
        board.button("Last fall").click()
        expect(board.pieces.last).to_have_attribute("data-name", "sheep")
        board.button("Stop the replay").click()
    board.shows(nb.value(STATE)["poses"])
    board.button("Undo").click()
    expect(board.tray).to_have_count(7)

    board.button("toucan, 4 left").click()
    board.button("Turn left").click()
    aim = board.aim.get_attribute("aria-valuetext")
    board.button("Look inside").click()
    board.root.get_by_label("Timeline").fill("0")
    board.button("Back to now").click()
    expect(board.aim).to_have_attribute("aria-valuetext", aim)


def test_the_fallen_are_picked_where_they_lie_and_the_camera_keeps_them_in_view(notebook):
    nb, board = open_table(notebook, "tumble()", inspect.getsource(stacking_tumble), theme="dark")
    poses = nb.value(STATE)["poses"]
    expect(board.tray).to_have_count(3)
    scene = board.root.locator(".wo-st-scene").bounding_box()
    (left, top), (right, _) = board.at(-2, 6), board.at(poses[3][0] + 1.5, 0)
    assert scene["x"] < left < right < scene["x"] + scene["width"]
    assert top > scene["y"]
    nb.page.mouse.click(*board.at(*poses[3][:2]))
    board.button("X-ray").click()
    expect(board.root.locator(".wo-st-loads li").first).to_be_visible()
    expect(board.button("c")).to_have_attribute("aria-pressed", "true")
    expect(board.pieces.last).to_have_attribute("data-mark", "chosen")
    nb.audit(".wo")
    board.button("a").click()
    expect(board.root.get_by_role("img", name="Player 1 has 4: a, b, c, d")).to_be_visible()
    expect(board.pieces).to_have_count(1)

"""The sandbox in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.stacking_page import Board, drag, middle, swipe


def test_blocks_are_stacked_lifted_and_tilted_off_the_table(notebook):
    nb = notebook("import wildodds as wo\nbox = wo.sandbox()\nbox", touch=True, reduced_motion=True)
    board = Board(nb.page.locator(".wo"))

    def at_rest(count):
        board.rests_with(count)
        board.shows(nb.value("box.pile.poses()"))

    at_rest(0)
    drag(nb.page, middle(board.button("plank")), board.at(2, 4), board.at(2, 0))
    at_rest(1)
    swipe(nb.page, middle(board.button("cube")), board.at(4, 5), board.at(4, 1))
    at_rest(2)
    assert nb.value("box.pile.poses()[1]") == pytest.approx([4, 2, 0], abs=0.06)

    nb.reload()
    at_rest(2)
    board.button("X-ray").click()
    expect(board.root.locator(".wo-st-loads li")).to_have_text(
        ["cube weighs4.0 gpresses on plank4.0 g", "plank weighs8.0 gpresses on the table12.0 g"]
    )
    nb.audit(".wo")

    nb.page.mouse.click(*board.at(4, 2))
    at_rest(1)
    for key in ("Shift+ArrowLeft", "Enter"):
        nb.page.keyboard.press(key)
    at_rest(2)
    assert nb.value("box.pile.poses()[1][0]") == pytest.approx(3.75, abs=0.06)

    swipe(nb.page, board.at(3.75, 2), board.at(2, 5), board.at(0, 6), board.at(0, 2))
    expect(board.root.locator(".wo-st-hand")).to_have_count(0)
    at_rest(2)
    assert nb.value("box.pile.poses()[1][0]") == pytest.approx(0, abs=0.1)

    board.button("Lift the cube").press("Enter")
    at_rest(1)
    expect(board.aim).to_be_focused()
    board.root.get_by_label("Tilt").fill("2")
    at_rest(1)
    board.button("Put it back").click()
    at_rest(2)
    board.button("Lift the cube").press("Enter")
    at_rest(1)
    board.button("roof").click()
    at_rest(2)
    expect(board.aim).to_have_attribute("aria-valuetext", re.compile("^roof"))

    # Wood slides once the tangent of the tilt is more than the friction: 0.36 at 20 degrees.
    board.root.get_by_label("Tilt").fill("20")
    at_rest(2)
    board.root.get_by_label("Friction").fill("0.3")
    at_rest(0)
    board.button("Undo").click()
    at_rest(2)
    expect(board.root.get_by_label("Friction")).to_have_value("0.5")


def test_on_a_phone_twins_are_told_apart_and_the_pile_outlasts_its_kernel(notebook):
    nb = notebook("import wildodds as wo\nwo.sandbox()", size=(390, 844), touch=True, reduced_motion=True)
    board = Board(nb.page.locator(".wo"))
    for count in (1, 2, 3):
        board.button("plank").tap()
        board.button("Let go").tap()
        board.rests_with(count)
    board.button("X-ray").tap()
    expect(board.root.locator(".wo-st-loads li")).to_have_text(
        [
            "plank C weighs8.0 gpresses on plank B8.0 g",
            "plank B weighs8.0 gpresses on plank A16.0 g",
            "plank A weighs8.0 gpresses on the table24.0 g",
        ]
    )
    expect(board.root.locator(".wo-st-letter")).to_have_text(["A", "B", "C"])
    board.at(0, 0)
    nb.check_layout()

    board.button("Clear the table").tap()
    board.rests_with(0)
    nb.run_all()
    board.button("Resume").tap()
    board.rests_with(0)
    board.button("Undo").tap()
    board.rests_with(3)

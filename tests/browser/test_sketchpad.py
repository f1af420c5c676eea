"""The sketchpad in JupyterLab, and as a page of `wildodds play`."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.servers import voila
from tests.browser.stacking_page import TO_PAGE, Board, drag, swipe


def on_paper(page, *points):
    return [page.locator(".wo-st-paper > svg > g").evaluate(TO_PAGE, point) for point in points]


def oval(start, stop):
    return [
        [2.5 * math.cos(n * math.tau / 20), 1.2 * math.sin(n * math.tau / 20)] for n in range(start, stop + 1)
    ]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_an_animal_drawn_in_two_strokes_is_painted_stacked_and_played_with(notebook):
    nb = notebook("import wildodds as wo\npad = wo.sketchpad()\npad", size=(1000, 1100), touch=True)
    page, says = nb.page, nb.page.locator(".wo-st-says")
    button(page, "Green").tap()
    swipe(page, *on_paper(page, *oval(0, 10)))
    expect(button(page, "Join the ends")).to_be_visible()
    swipe(page, *on_paper(page, *oval(10, 20)))
    expect(button(page, "White")).to_have_attribute("aria-pressed", "true")
    assert nb.value("pad.shape.area") == pytest.approx(math.pi * 2.5 * 1.2, rel=0.05)

    nb.reload()
    expect(says).to_contain_text("give it an eye")
    swipe(page, *on_paper(page, [1.5, 0.3], [1.7, 0.4], [1.45, 0.5]))
    expect(page.locator(".wo-st-paper .wo-st-eye")).to_have_count(1)
    drag(page, *on_paper(page, [-5, 2], [-4, 3]))
    expect(says).to_contain_text("Paint only sticks to the animal")
    # Out over the edge of the paper, and back across the animal.
    drag(page, *on_paper(page, [-1, 3], [-1, 3.8], [-1, -2]))
    expect(says).to_contain_text("give it an eye")
    assert nb.value("len(pad.shape.markings)") == 1
    nb.audit(".wo")
    nb.check_layout()

    button(page, "Stack it").click()
    board = Board(page.locator(".wo:has(.wo-st-sandbox)"))
    board.button("new animal").click()
    board.button("Let go").click()
    board.rests_with(2)
    button(page, "Draw again").click()
    page.get_by_label("Name").press_sequentially("Xadd")
    button(page, "Stack it").click()
    expect(board.button("Xadd")).to_be_visible()
    board.rests_with(2)
    button(page, "Draw again").click()
    button(page, "Play with it").click()
    expect(page.get_by_role("img", name="Player 1 has 8: Xadd")).to_be_visible()


def test_under_wildodds_play_the_drawings_and_the_pile_outlast_a_reload(visitor):
    with voila() as server:
        person = visitor(size=(390, 844), touch=True, reduced_motion=True)
        page = person.page
        page.goto(server.url)
        page.get_by_role("link", name="The sketchpad").click()
        for name in ("Olive", "Otto"):
            swipe(page, *on_paper(page, *oval(0, 20)))
            page.get_by_label("Name").fill(name)
            expect(button(page, "Stack it")).to_be_enabled()
            if name == "Olive":
                button(page, "Start again").tap()
                expect(button(page, "Take down the Olive")).to_be_visible()
        person.check_layout()
        button(page, "Stack it").tap()
        board = Board(page.locator(".wo:has(.wo-st-sandbox)"))
        board.button("Otto").tap()
        board.button("Let go").tap()
        board.rests_with(2)

        page.reload()
        expect(page.get_by_label("Name")).to_have_value("Otto")
        button(page, "Take down the Olive").tap()
        expect(page.get_by_label("Name")).to_have_value("Olive")
        button(page, "Stack it").tap()
        board.button("Resume").tap()
        board.rests_with(2)
        expect(board.pieces.last).to_have_attribute("data-name", "Otto")
        page.goto("about:blank")

"""Wild Life on a laptop, a projector and a phone, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.stacking_page import middle, straight, swipe
from tests.browser.wild_life import Game, cell

BIG_HANDS = (
    "t.give('children', *t.animals('cats', 4), *t.animals('monkeys', 2))",
    "t.give('cats', *t.animals('pachyderms', 2), *t.animals('children', 4))",
    "t.visit('cats')",
)
WON = (
    "t.house('children', *t.animals('children', 11))",
    "t.give('children', *t.animals('children'))",
    "t.give('cats', 'Lion')",
    "t.visit('children')",
)

OUT_OF_SIGHT = """(parts, frame) => parts.filter((part) => {
  const [box, edge] = [part, part.closest(frame)].map((one) => one.getBoundingClientRect());
  return box.left < edge.left - 1 || box.right > edge.right + 1
    || box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
}).map((part) => part.dataset.square ?? part.textContent)"""

AT = """([square, x, y]) => {
  const box = square.getBoundingClientRect();
  return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2;
}"""

# What a finger may scroll changes only with the next frame.
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def out_of_sight(game, parts, frame):
    expect(game.root.locator(parts).first).to_be_visible()
    return game.root.locator(parts).evaluate_all(OUT_OF_SIGHT, frame)


def assert_a_finger_drags_the_map(game):
    page, square = game.notebook.page, game.root.locator("[data-square=Tokyo]")
    finger, (x, y) = middle(game.root.locator(".wl-map")), middle(square)
    swipe(page, *straight(finger, 60, 0))
    page.wait_for_function(AT, arg=[square.element_handle(), x + 60, y])
    # Up and down is for scrolling the page, until the player zooms in.
    game.button("Zoom in").press("Enter")
    expect(game.root.locator(".wl-map")).to_have_css("touch-action", "none")
    page.evaluate(PAINTED)
    finger, (x, y) = middle(game.root.locator(".wl-map")), middle(square)
    swipe(page, *straight(finger, 40, -50))
    page.wait_for_function(AT, arg=[square.element_handle(), x + 40, y - 50])


def test_the_map_fills_a_laptops_window_and_the_odds_cover_none_of_it(notebook):
    game = Game(notebook(cell(), size=(1366, 768), reduced_motion=True))
    game.arrange("t.put('Jaguar')", dice=2)
    assert game.root.locator("[data-square=Lion]").bounding_box()["width"] > 27
    assert game.root.locator(".wl-board").bounding_box()["height"] > 480
    game.button("Odds").click()
    expect(game.root.locator(".wl-odds li").first).to_be_visible()
    window, odds = (game.root.locator(part).bounding_box() for part in (".wl-window", ".wl-odds"))
    assert odds["y"] >= window["y"] + window["height"]
    assert not out_of_sight(game, ".wl-square", ".wl-window")


@pytest.mark.parametrize("size", [(390, 844), (1024, 768)])
def test_nothing_is_too_small_or_hidden(notebook, size):
    game = Game(notebook(cell(), size=size, touch=True, reduced_motion=True))
    game.button("Odds").tap()
    game.arrange("t.put('Shanghai')", rules="money")
    expect(game.root.locator(".wl-odds").get_by_role("list")).to_have_count(2)
    game.notebook.check_layout()
    if size[0] == 390:
        assert not out_of_sight(game, ".wl-piece.wl-current, .wl-odds-label", ".wl-window")
        assert game.root.locator("[data-square='Giant panda']").bounding_box()["width"] > 34
        dot = game.root.locator("[data-square=Tokyo]").bounding_box()
        game.notebook.page.touchscreen.tap(dot["x"] + dot["width"] + 8, dot["y"] + dot["height"] / 2)
        expect(game.root.locator(".wl-caption")).to_have_text("Tokyo")
        assert_a_finger_drags_the_map(game)
    tools = game.root.locator(".wo-toolbar button:visible")
    assert len({round(middle(tool)[1]) for tool in tools.all()}) == 1, "The tools take one row."

    game.arrange("t.roll(4)", rules="money")
    game.notebook.check_layout()

    game.arrange("t.state.stations['Dakar'] = 'children'", "t.land_on('Dakar')", rules="dealer")
    game.notebook.check_layout()

    game.arrange(*BIG_HANDS, rules="money")
    game.notebook.check_layout()
    assert not out_of_sight(game, ".wl-pick", ".wl-board")
    assert not out_of_sight(game, ".wl-reading:not(:empty)", ".wl-board")

    game.arrange(*WON, rules="money")
    assert not out_of_sight(game, ".wl-podium :is(li, p)", ".wl-board")
    game.notebook.check_layout()

    game.notebook.run("match = wo.Match(wo.WildLife('money'), seed=1); match.run(turns=20)")
    game.notebook.run("table._prefs = {'paused': True, 'ledger': True}; table.match = match")
    assert not out_of_sight(game, ".wl-ledger thead th", ".wl-ledger")
    game.notebook.check_layout()

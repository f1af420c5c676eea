"""The ghost, the risk strip and the X-ray say what Python says."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.stacking_page import Board

TABLE = """
import wildodds as wo
from wildodds.stacking.moves import *
game = wo.AnimalUponAnimal(first=0, tremor=[0, 1])
match = wo.Match(game, "human", seed=1, rolls=["one dot", "crocodile"])
match.step()
match.play(Stack("snake", -2))
match.step()
messages = []
table = wo.play(match)
table.on_msg(lambda widget, message, buffers: messages.append(message["type"]))
table
"""


def test_the_ghost_the_risk_and_the_x_ray_agree_with_python(notebook):
    nb = notebook(TABLE, size=(1180, 1000), reduced_motion=True)
    board = Board(nb.page.locator(".wo"))
    board.wait()
    nb.page.get_by_label("Speed").select_option("Instant")

    board.button("toucan").click()
    board.button("Turn left").click(click_count=2)
    board.button("Other end").click()
    expected = nb.value("match.state.pile.side_contact(game.shapes['toucan'], 'left', 30)")
    assert board.poses(".wo-st-ghost")[0] == pytest.approx([*expected, 30, False], abs=1e-3)
    nb.run("match.undo(); match.play(wo.Roll(('one dot',)))")

    expect(board.button("Other end")).to_be_hidden()
    board.button("monkey").click()
    nb.run("messages.clear()")
    board.button("Turn right").click()
    board.button("Flip").click()
    for x in (-6, -1.75, 3):
        nb.page.mouse.click(*board.at(x, -0.5))
        y = nb.value(f"match.state.pile.first_contact(game.shapes['monkey'], {x}, 15, True)")
        assert board.poses(".wo-st-ghost")[0] == pytest.approx([x, y, 15, True], abs=1e-3)
    assert set(nb.value("messages")) <= {"study", "more"}, "Only storing the game may speak to Python."

    board.button("Risk").click()
    bars = board.root.locator(".wo-st-bar")
    expect(bars).to_have_count(nb.value("len(match.state.risk().positions)"), timeout=120_000)
    drawn = dict(bars.evaluate_all("(bars) => bars.map(({dataset}) => [+dataset.x, +dataset.chance])"))
    x = min(drawn, key=lambda x: abs(drawn[x] - 0.5))
    chance = Fraction(nb.run(f"print(match.state.risk().chance(Stack('monkey', {x}, 15, True)))"))
    assert 0 < chance < 1
    assert drawn[x] == chance
    nb.page.mouse.click(*board.at(x, -0.5))
    expect(board.root.locator(".wo-st-verdict")).to_contain_text(f"exactly {chance}")
    area = "(tiles) => tiles.reduce((sum, t) => sum + t.width.baseVal.value * t.height.baseVal.value, 0)"
    assert board.root.locator(".wo-st-falls").evaluate_all(area) == pytest.approx(100 * 100 * chance)

    board.button("X-ray").click()
    left, right = nb.value("match.state.pile.xray().tilt_limits()")
    expect(board.root.locator(".wo-st-tilt")).to_contain_text(f"{left:.1f}° left or {right:.1f}° right")
    snake = nb.value("game.shapes['snake'].mass")
    expect(board.root.locator(".wo-st-loads li").first).to_have_text(
        f"snake weighs{snake:.1f} gpresses on crocodile{snake:.1f} g"
    )
    expect(board.root.locator(".wo-st-world .wo-st-push")).to_have_count(
        nb.value("len(match.state.pile.xray().contacts)")
    )
    nb.audit(".wo")
    nb.check_layout()

    board.button("Hint").click()
    expect(board.root.locator(".wo-note")).to_contain_text("Try the")
    animal = board.root.locator(".wo-note").inner_text().split()[2]
    expect(board.button(animal)).to_have_attribute("aria-pressed", "true")

"""Keys pressed inside a widget stay in it, in real JupyterLab."""

import json

from playwright.sync_api import expect

from tests.browser.notebooks import PANEL
from tests.browser.wild_life import Game, cell

WIDGETS = [
    "import wildodds as wo; wo.play(wo.WildLife(), 'human')",
    "wo.play(wo.AnimalUponAnimal(), 'human')",
    "wo.lab()",
    "wo.class_data()",
    "wo.sandbox()",
    "wo.sketchpad()",
    "wo.canvas(wo.WildLife())",
    "lesson = wo.lesson(1); lesson.predict(1)",
    "lesson.exercise(1)",
]

CONTROLS = "button:enabled, select, input:enabled, canvas, [tabindex='0']"
# Only a text box may take the letters.
OUTSIDE_BOXES = f":is({CONTROLS}):read-only:visible"

CELLS = f"() => {PANEL}.content.model.toJSON().cells.map((cell) => [cell.id, cell.cell_type])"
ACTIVE_CELL = f"{PANEL}.content.activeCellIndex"


def stray_keys(page):
    """In the notebook these cut the cell, delete it, put one above it and make it text."""
    page.keyboard.type("xddam")


def test_no_widget_lets_a_key_through_to_the_notebook(notebook):
    book = notebook(*WIDGETS)
    page = book.page
    cells = page.evaluate(CELLS)
    for number, source in enumerate(WIDGETS):
        page.evaluate(f"{PANEL}.content.scrollToItem({number})")
        widget = book.output(number).locator(".lm-Widget.jp-OutputArea-output").last
        expect(widget.locator(CONTROLS).filter(visible=True).first).to_be_visible()
        controls = widget.locator(OUTSIDE_BOXES)
        for place in {0, controls.count() // 2, controls.count() - 1}:
            controls.nth(place).focus()
            stray_keys(page)
            assert page.evaluate(CELLS) == cells, source
        widget.locator(".wo, canvas").filter(visible=True).first.click(force=True)
        stray_keys(page)
        assert page.evaluate(CELLS) == cells, source


def test_arrows_work_and_the_focus_outlasts_a_redrawing(notebook):
    game = Game(notebook(cell("human", rolls=[5, 4]), "1", size=(1366, 768)))
    book, page, keyboard = game.notebook, game.notebook.page, game.notebook.page.keyboard
    cells = page.evaluate(CELLS)
    speed = game.root.get_by_label("Speed")
    speed.press("ArrowDown")
    speed.press("ArrowDown")
    expect(speed).to_have_value("Instant")

    game.button("New game").click()
    game.root.get_by_role("radio", name="Children's").press("ArrowRight")
    expect(game.root.get_by_label("Money", exact=True)).to_be_checked()
    for _ in range(20):
        keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('dialog *, body')")
    game.button("Start").press("Escape")
    expect(game.root.get_by_role("dialog")).to_have_count(0)

    game.button("Roll").click()
    stray_keys(page)
    expect(game.prompt).to_contain_text("Player 2, it is your turn")
    game.button("Look inside").click()
    game.root.get_by_label("Timeline").press("ArrowLeft")
    expect(game.root).to_contain_text("Move 0 of 1")

    branch = game.root.locator(".wo-state summary", has_text="zoos")
    expect(game.root.get_by_role("group", name="State")).to_contain_text("turns: 0")
    branch.focus()
    book.run("table.match.step()")
    expect(game.root.get_by_role("group", name="State")).to_contain_text("turns: 2")
    expect(branch).to_be_focused()
    stray_keys(page)

    with page.expect_response(
        lambda response: response.request.method == "PUT" and "contents" in response.url
    ):
        keyboard.press("ControlOrMeta+s")
    assert json.loads(book.path.read_text(encoding="utf-8"))["cells"][0]["outputs"]
    keyboard.press("Shift+Enter")
    assert page.evaluate(ACTIVE_CELL) == 1
    assert book.value("len(table.match.steps)") == 2
    assert page.evaluate(CELLS) == cells

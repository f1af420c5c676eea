"""The manners that both games share, tried on Wild Life in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.pages import deliberately, in_no_time
from tests.browser.stacking_page import middle
from tests.browser.wild_life import Game, cell

SIZE = (1280, 1300)
MARKUP = "<img src=x onerror=alert(1)>"

# The sign that a box scrolls is an animation too, but it follows the scrolling and not the clock.
MOVING = (
    "root => root.getAnimations({subtree: true}).filter((one) => one.timeline === document.timeline).length"
)

# With the table at the top of the notebook, the prompt is in view, and the board has about half the height.
FITS = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  document.querySelector(".wo").scrollIntoView();
  const panel = box(".jp-WindowedPanel-outer");
  return box(".wo-prompt").bottom <= panel.bottom && box(".wo-board").height >= 0.45 * panel.height;
}"""


def steps(game):
    return game.notebook.value("len(table.match.steps)")


def test_a_double_click_a_reload_and_a_second_view(notebook):
    game = Game(notebook(cell("human", rolls=[5, 4, 3], names=[MARKUP, "Bo", "", ""]), size=(1280, 2000)))
    game.speed("Instant")
    with in_no_time(game.notebook.page):
        game.button("Roll").dblclick(delay=120)
        expect(game.prompt).to_contain_text(f"{MARKUP} catches the Polar bear!")
    assert steps(game) == 1
    expect(game.root.locator("img")).to_have_count(0)

    game.speed("Slow")
    with game.saying("Bo rolls 4."):
        game.button("Roll").click()
    game.notebook.reload()
    game.wait()
    expect(game.zoo("pachyderms").get_by_role("img", name="Harp seal", exact=True)).to_be_visible()
    expect(game.root.get_by_label("Speed")).to_have_value("Slow")

    game.speed("Instant")
    game.notebook.command("notebook:insert-cell-below")
    game.notebook.command("notebook:replace-selection", text="table")
    game.notebook.command("notebook:run-cell")
    other = Game(game.notebook, view=1)
    other.button("Roll").click()
    for view in (game, other):
        expect(view.prompt).to_contain_text("lands on Iceland")
    assert steps(game) == 3


def test_a_repeated_press_answers_nothing_but_a_press_elsewhere_counts_at_once(notebook):
    game = Game(notebook(cell("human", rolls=[5, 4, 3, 3], rules="money"), size=SIZE, touch=True))
    page = game.notebook.page
    game.speed("Instant")
    with in_no_time(page):
        roll = middle(game.button("Roll"))
        page.mouse.click(*roll)
        expect(game.prompt).to_contain_text("buy the Polar bear?")
        page.mouse.click(*roll)
        page.touchscreen.tap(roll[0] + 10, roll[1] - 10)
        assert steps(game) == 1
        page.mouse.click(*middle(game.button("No")))
        expect(game.prompt).to_contain_text("Player 2, it is your turn")

        game.button("Roll").focus()
        page.keyboard.down("Enter")
        expect(game.prompt).to_contain_text("buy the Harp seal?")
        game.button("No").focus()
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
        assert steps(game) == 3
        deliberately(page)
        page.keyboard.press("Enter")
        expect(game.prompt).to_contain_text("Player 3, it is your turn")


def test_the_table_fits_a_projector_a_small_laptop_and_a_phone(notebook):
    game = Game(notebook(cell("human", rules="money"), size=(1366, 768)))
    book, page = game.notebook, game.notebook.page
    game.button("Look inside").click()
    for size in [(1366, 768), (1024, 768), (390, 760)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.wait_for_function(FITS)
        for part in (game.root.get_by_label("Timeline"), game.button("Roll"), game.button("New game")):
            expect(part).to_be_in_viewport(ratio=0.95)
        expect(game.root.get_by_text("New game")).to_be_visible()
        book.check_layout(ignore=".wo-board, .wo-seats")
    game.button("More").click()
    expect(game.root.get_by_text("Full screen")).to_be_visible()
    game.button("New game").click()
    for part in (game.root.get_by_label("Who plays seat 4"), game.button("Start")):
        expect(part).to_be_in_viewport(ratio=0.95)
    book.check_layout(".wo-dialog")

    game.button("Close").click()
    game.button("More").click()
    page.set_viewport_size({"width": 844, "height": 470})
    page.wait_for_function(FITS)
    expect(game.button("Roll")).to_be_in_viewport(ratio=0.95)


def test_the_layout_check_finds_each_kind_of_fault(visitor):
    guest = visitor(size=(390, 700))
    guest.page.set_content("""<div class="wo" style="font-size: 16px">
      <p style="font-size: 12px">fine</p> <p style="font-size: 11px">small</p>
      <svg viewBox="0 0 200 40" width="100"><text y="30" font-size="20">scaled</text></svg>
      <div class="a" style="height: 10px; overflow: hidden"><br><button>clipped</button></div>
      <div class="b" style="height: 10px; overflow: auto">one<br>two</div>
      <div class="wo-scrolls" style="height: 10px; overflow: auto">one<br><button>reached</button></div>
      <button style="margin-left: 380px">beyond</button>
    </div>""")
    assert guest.layout_faults() == [
        'text of 11.0 px: "small"',
        'text of 10.0 px: "scaled"',
        '"clipped" is cut off by <div class="a">',
        '<div class="b"> scrolls with no sign',
        '"beyond" is cut off by <div class="wo">',
        '"beyond" is off the side of the screen',
    ]


def test_playing_by_keyboard_with_a_screen_reader(notebook):
    game = Game(notebook(cell(rolls=[1, 4]), size=SIZE, reduced_motion=True))
    keyboard = game.notebook.page.keyboard
    game.speed("Fast")
    game.button("Roll").focus()
    keyboard.press("Enter")
    expect(game.button("Roll again")).to_be_focused()
    deliberately(game.notebook.page)
    with game.saying("catches the Polar bear"):
        keyboard.press("Space")
    assert game.root.evaluate(MOVING) == 0
    game.wait()
    expect(game.prompt.locator("button:focus")).to_have_count(1)

    for name in ("How to play", "New game"):
        game.button(name).press("Enter")
        expect(game.root.get_by_role("dialog")).to_be_focused()
        game.notebook.audit(".wo")
        keyboard.press("Escape")
        expect(game.button(name)).to_be_focused()


def test_pausing_stepping_scrubbing_and_branching(notebook):
    game = Game(notebook(cell(rolls=[5, 4, 3, 3]), size=SIZE))
    game.speed("Instant")
    game.button("Pause the bots").click()
    game.button("Roll").click()
    expect(game.prompt).to_contain_text("The bots are paused.")
    assert steps(game) == 1
    game.button("One bot move").click()
    expect(game.prompt).to_contain_text("Bot 2 catches the Harp seal!")
    assert steps(game) == 2

    game.button("Look inside").click()
    log = game.root.get_by_role("list", name="Event log")
    expect(log).to_contain_text("Player 1 rolls 5.")
    game.notebook.run("table.match.run(turns=2)")
    expect(log).to_contain_text("Bot 4 lands on Iceland.")
    expect(game.root.get_by_role("group", name="State")).to_contain_text("turns: 4")
    game.notebook.audit(".wo")

    game.root.get_by_label("Timeline").fill("1")
    expect(game.root.get_by_role("group", name="State")).to_contain_text("turns: 1")
    expect(game.zoo("pachyderms").locator(".wl-carried")).to_have_count(0)
    expect(game.button("Undo")).to_be_disabled()
    assert steps(game) == 4
    game.root.get_by_role("button", name="Branch from here").click()
    game.wait("bot")
    assert steps(game) == 1
    game.button("Undo").click()
    game.wait("human")
    assert steps(game) == 0
    game.button("Go back to it").click()
    expect(log).to_contain_text("Bot 4 lands on Iceland.")
    assert steps(game) == 4


def test_an_error_in_a_learners_bot_appears_in_the_widget(notebook):
    bot = "mended = False\ndef mine(state, rng):\n    return state.actions()[0 if mended else 99]\n"
    source = cell(["BOT", "human", "human", "human"], rolls=[1, 4]).replace("'BOT'", "mine")
    game = Game(notebook(bot + source, size=SIZE))
    alert = game.root.get_by_role("alert")
    expect(alert).to_contain_text("IndexError: list index out of range")
    expect(alert).to_contain_text("In mine, line 3")
    assert steps(game) == 1
    game.notebook.run("mended = True")
    game.button("OK").click()
    game.wait("human")
    assert game.state()["zoos"]["children"]["carried"] == ["Polar bear"]


def test_sounds_and_speech_are_off_until_asked_for(notebook):
    game = Game(notebook(cell("human", rolls=[3, 3, 3]), size=SIZE))
    page = game.notebook.page
    page.evaluate("""() => {
      window.heard = [];
      window.voices = [{ name: "online", lang: "en-US", default: true, localService: false }];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = (words) => { heard.push(`${words.voice.name}: ${words.text}`); words.onend(); };
      OscillatorNode.prototype.start = () => heard.push("note");
      OscillatorNode.prototype.stop = () => {};
    }""")
    game.speed("Fast")
    game.button("Roll").click()
    game.wait()
    assert page.evaluate("heard") == []
    for name in ("Read aloud", "Roll"):
        game.button(name).click()
    expect(game.root.get_by_role("alert")).to_contain_text("needs an English voice installed on this device")
    game.wait()
    assert page.evaluate("heard") == []

    page.evaluate("voices.push({ name: 'own', lang: 'en-GB', localService: true })")
    for name in ("OK", "Sounds", "Read aloud", "Roll"):
        game.button(name).click()
    page.wait_for_function("heard.includes('own: Player 4, it is your turn.')")
    assert {"note", "own: Player 3 rolls 3."} <= set(page.evaluate("heard"))


def test_a_match_is_downloaded_opened_and_resumed_after_a_kernel_restart(notebook, tmp_path):
    game = Game(notebook(cell("human", rolls=[5], names=["Ann", "Bo", "Cy", "Di"]), size=SIZE))
    page, bear = game.notebook.page, game.zoo("children").get_by_role("img", name="Polar bear", exact=True)
    game.speed("Instant")
    game.button("Roll").click()
    expect(bear).to_be_visible()
    with page.expect_download() as download:
        game.button("Save this game").click()
    download.value.save_as(tmp_path / "game.json")
    page.wait_for_function("Object.values(localStorage).some((record) => record.includes('at turn 2'))")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    game.notebook.run_all()
    expect(game.root).to_contain_text("Carry on with your last game? Ann, Bo, Cy and Di, at turn 2.")
    expect(bear).to_have_count(0)
    game.button("Resume").click()
    expect(bear).to_be_visible()

    def upload(name):
        with page.expect_file_chooser() as chooser:
            game.button("Open a saved game").click()
        chooser.value.set_files(tmp_path / name)

    (tmp_path / "cut.json").write_text((tmp_path / "game.json").read_text()[:500])
    upload("cut.json")
    expect(game.root.get_by_role("alert")).to_contain_text("cut.json")
    expect(bear).to_be_visible()
    game.button("OK").click()
    game.button("Undo").click()
    expect(bear).to_have_count(0)
    upload("game.json")
    expect(bear).to_be_visible()


def test_running_a_cell_again_leaves_nothing_behind(notebook):
    source = "tables.append(wo.play(match)); tables[-1]"
    setup = "import ipywidgets, wildodds as wo; tables = []; match = wo.Match(wo.WildLife(), 'human')"
    game = Game(notebook(setup, source, size=SIZE))
    held = "[len(ipywidgets.widgets.widget._instances), len(match._watchers)]"
    game.wait()
    once = game.notebook.value(held)
    for _ in range(3):
        game.notebook.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
        game.notebook.command("notebook:run-cell")
    assert game.notebook.value("len(tables)") == 4
    assert game.notebook.value(held) == once

    game.notebook.command("notebook:insert-cell-below")
    game.notebook.command("notebook:replace-selection", text="tables[0]")
    game.notebook.command("notebook:run-cell")
    with game.saying("Player 1 rolls"):
        Game(game.notebook, view=1).button("Roll").click()

"""Making an offer in real JupyterLab: nothing is lost, misread, or answered unmeant."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import deliberately
from tests.browser.wild_life import Game, cell

HANDS = "t.give('children', 'Lion', 'Gorilla')", "t.give('cats', 'Zebra', 'Giraffe')", "t.visit('cats')"

FORMAT_1 = Path(__file__).with_name("wild_life_offer_1.json")
"""An offer as a browser keeps it, with a hint on show and the player's own picks set aside."""

PUT_IN_PLACE_OF_THE_DRAFT = """(text) =>
  localStorage.setItem(Object.keys(localStorage).find((key) => key.includes("wild life offer")), text)"""


def card(game, name):
    return game.root.locator(".wl-pick", has_text=name)


def tap(game, name):
    deliberately(game.notebook.page)
    game.button(name).tap()


def test_swaps_and_deals_are_made_by_picking_cards(notebook):
    game = Game(notebook(cell(), size=(1280, 1000), touch=True))
    game.speed("Instant")
    game.arrange(*HANDS)
    game.notebook.audit(".wo")
    tap(game, "Gorilla")
    game.notebook.page.evaluate(PUT_IN_PLACE_OF_THE_DRAFT, FORMAT_1.read_text(encoding="utf-8"))
    game.arrange(*HANDS)
    expect(game.root.locator(".wl-reading")).to_have_text(
        "You give the Lion. You get the Giraffe and the Zebra."
    )
    tap(game, "Back to my offer")
    expect(game.root.locator(".wl-reading")).to_have_text("You give the Lion. You get the Giraffe.")
    tap(game, "Zebra")
    tap(game, "Giraffe")
    tap(game, "Offer")
    expect(game.prompt).to_contain_text("Di, do you take this offer from Ann?")
    tap(game, "Accept")
    expect(game.zoo("cats").get_by_role("img", name="Lion: housed")).to_be_visible()
    assert game.state()["zoos"]["children"]["carried"] == ["Gorilla", "Zebra"]

    game.arrange(*HANDS, rules="money")
    page, reading = game.notebook.page, game.root.locator(".wl-reading")
    give, get = (game.root.get_by_label(f"{side}: cash") for side in ("You give", "You get"))
    give.fill("999999")
    expect(reading).to_contain_text("has only 80,000")
    get.fill("")
    give.click()
    page.keyboard.type("1.000")
    page.mouse.wheel(0, -120)
    expect(give).to_have_value("1.000")
    expect(reading).to_contain_text("and 1,000. You get")
    tap(game, "Offer")
    tap(game, "Counter-offer")
    expect(game.button("Accept")).to_be_hidden()
    expect(game.prompt).to_contain_text("Di, what do you offer Ann instead?")
    get.click(position={"x": 4, "y": 10})
    page.keyboard.type("2500")
    expect(get).to_have_value("2500")

    game.button("Offer").focus()
    page.keyboard.press("Enter")
    expect(game.prompt).to_contain_text("Ann, do you take this offer from Di?")
    deliberately(page)
    page.keyboard.press("Enter")
    tap(game, "Accept")
    expect(game.zoo("children").get_by_role("img", name="Cash: 77,500")).to_be_visible()
    expect(game.zoo("cats").get_by_role("img", name="Cash: 57,500")).to_be_visible()
    assert game.notebook.value("len(table.match.steps)") == 3

    game.arrange("t.lay('cats', 'Harp seal')", "t.lay('children', 'Lion')")
    game.notebook.run("table.match = wo.Match(table.match.game, 'human', rolls=[4])")
    expect(game.prompt).to_contain_text("Player 1, it is your turn.")
    game.button("Roll").focus()
    page.keyboard.press("Enter")
    expect(game.prompt).to_contain_text("or go to Mauritius")
    deliberately(page)
    page.keyboard.press("Enter")
    game.button("Hint").click()
    expect(game.prompt).to_contain_text("Hint: press “Token on Lion”")


AT_A_DEAL = """
from random import Random

import wildodds as wo
from wildodds.wildlife.moves import Offer

match, rng = wo.Match(wo.WildLife("money"), "human", seed=1), Random(1)
while not isinstance(move := match.state.actions() and match.game.bots["default"](match.state, rng), Offer):
    match.play(move) if move else match.step()
table = wo.play(match)
table
"""


def test_a_half_built_offer_outlasts_hint_the_timeline_save_and_a_reload(notebook):
    game = Game(notebook(AT_A_DEAL, size=(1366, 900)))
    page, cash = game.notebook.page, game.root.get_by_label("You give: cash")
    game.wait()
    name = game.root.locator(".wl-pick b").first.inner_text()
    ticked = "false" if card(game, name).get_attribute("aria-pressed") == "true" else "true"
    card(game, name).click()
    cash.fill("1.234")

    def assert_kept():
        expect(cash).to_have_value("1.234")
        expect(card(game, name)).to_have_attribute("aria-pressed", ticked)

    game.button("Hint").click()
    expect(game.prompt).to_contain_text("Hint: offer")
    game.button("Back to my offer").click()
    assert_kept()

    game.button("Look inside").click()
    game.root.get_by_role("slider").fill("2")
    game.button("Back to now").click()
    assert_kept()

    with page.expect_download() as saving:
        game.button("Save this game").click()
    assert_kept()
    game.notebook.reload()
    assert_kept()
    game.notebook.run_last_cell(f"table = wo.play(wo.load({str(saving.value.path())!r}))\ntable")
    assert_kept()

"""Plays Wild Life on the page, as a person would."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.pages import deliberately
from tests.wildlife.table import ZOOS


def cell(seats=("human", "default", "default", "default"), rolls=(), names=None, seed=1, rules="children"):
    """The source of a cell that shows a game whose zoos are handed out already."""
    game = f"wo.WildLife({rules!r}, zoos={ZOOS!r})"
    match = f"wo.Match({game}, {seats!r}, {seed}, {rolls!r}, names={names!r})"
    return f"import wildodds as wo\ntable = wo.play({match})\ntable"


class Game:
    def __init__(self, notebook, view=0):
        self.notebook = notebook
        self.root = notebook.page.locator(".wo").nth(view)
        self.prompt = self.root.locator(".wo-prompt")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def zoo(self, key):
        return self.root.locator(f".wl-zoo[data-zoo={key}]")

    def speed(self, label):
        self.root.get_by_label("Speed").select_option(label=label)

    def wait(self, *whom):
        """Until the game waits for a person, or is over. Returns which."""
        ready = ", ".join(f".wo-table[data-waits-for={who}]" for who in whom or ("human", "nobody"))
        self.root.locator(ready).wait_for(timeout=60_000)
        return self.root.locator(".wo-table").get_attribute("data-waits-for")

    @contextmanager
    def saying(self, words):
        """After the block, waits until a screen reader has been told this, however soon it was told more."""
        said = self.root.locator("> [role=status]").evaluate_handle(_LISTEN)
        yield
        self.root.page.wait_for_function("([said, words]) => said.join().includes(words)", arg=[said, words])

    def state(self):
        return self.notebook.value("table.match.state.snapshot()")

    def follow_the_hint(self):
        """Makes one move. Returns the label of the button that it pressed."""
        # Plain selectors and forced clicks, since finding by role and waiting for stillness double the time.
        labels = self.prompt.locator("button").all_inner_texts()
        chosen = self.prompt.locator("button")
        if len(labels) > 1:
            deliberately(self.notebook.page)
            self.root.locator("[title=Hint]").click(force=True)
            offers = self.prompt.locator(".wo-note:not(:empty)").inner_text().startswith("Hint: offer")
            chosen = self.prompt.locator(".wo-answers .wo-answers > :last-child" if offers else ".wo-hinted")
            labels = [chosen.inner_text()]
        deliberately(self.notebook.page)
        chosen.click(force=True)
        return labels[0]

    def play_to_the_end(self):
        self.speed("Instant")
        pressed = []
        while self.wait() == "human":
            pressed.append(self.follow_the_hint())
        return pressed

    def start(self, *choices, seed=""):
        self.button("New game").click()
        for choice in choices:
            self.root.get_by_label(choice, exact=True).check()
        self.root.get_by_label("Seed").fill(seed)
        self.button("Start").click()
        expect(self.root.get_by_role("dialog")).to_have_count(0)

    def arrange(self, *lines, rules="children", seats="human", dice=1):
        """Puts a match on the table that starts from a situation set up with `tests.wildlife.table`."""
        revision = self.root.locator(".wo-table").get_attribute("data-revision")
        self.notebook.run(
            _ARRANGE.format(
                root=json.dumps(_ROOT), lines="; ".join(lines), rules=rules, seats=seats, dice=dice
            )
        )
        expect(self.root.locator(".wo-table")).not_to_have_attribute("data-revision", revision)
        self.wait()


_LISTEN = """(status) => {
  const said = [];
  const note = ({ addedNodes }) => said.push(...[...addedNodes].map((node) => node.textContent));
  new MutationObserver((changes) => changes.forEach(note)).observe(status, { childList: true });
  return said;
}"""

_ROOT = __file__.rsplit("tests", 1)[0]
_ARRANGE = """
import sys; sys.path.insert(0, {root})
from tests.wildlife.table import Table
t = Table({rules!r}, dice={dice}); {lines}
class Arranged(wo.WildLife):
    def start(self): return t.state.copy()
table.match = wo.Match(Arranged(**t.game.settings), {seats!r}, seed=1, names=["Ann", "Bo", "Cy", "Di"])
"""

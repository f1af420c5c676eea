"""A kernel that is busy, interrupted or gone, and a page that is too busy to start a widget."""

from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.notebooks import KERNEL, PANEL
from tests.browser.wild_life import Game, cell

SIZE = (1280, 1000)
GONE = "Python has stopped or restarted"

STUCK_BOT = """
import time
stuck = True
def mine(state, rng):
    while stuck:
        time.sleep(0.01)
    return state.actions()[0]
"""

# anywidget gives a widget two seconds to load. On a busy page they are over before it has.
BUSY_PAGE = """() => {
  AbortSignal.timeout = () => {
    const timer = new AbortController();
    queueMicrotask(() => timer.abort());
    return timer.signal;
  };
}"""

# The private parts that widgets/frame/kernel.js reads.
PROBE = """export default { render({ model, el }) {
  const [own, kernel] = [model.set({}), model.widget_manager.kernel];
  el.textContent = `${own.comm_live} ${own.comm.jsServicesComm.isDisposed} ${kernel.connectionStatus}`;
} }"""

SEND_AS_IN_MARIMO = """async (source) => {
  const { Kernel } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const sent = [];
  const model = { widget_manager: {}, set() {}, send: (...parts) => sent.push(parts) };
  new Kernel(model, () => {}).send({ type: "press" });
  return sent;
}"""


def test_the_widget_says_when_python_is_stuck_interrupted_restarted_or_shut_down(notebook):
    source = cell(["BOT", "human", "human", "human"], rolls=[1, 4]).replace("'BOT'", "mine")
    game = Game(notebook(STUCK_BOT + source, size=SIZE))
    page, news = game.notebook.page, game.root.locator(".wo-absence")
    game.speed("Instant")
    expect(news).to_contain_text("Waiting for Python")
    page.evaluate(f"{KERNEL}.interrupt()")
    expect(game.root.get_by_role("alert")).to_contain_text("Python was interrupted.\nIn mine, line")
    expect(news).to_be_hidden()
    game.notebook.run("stuck = False")
    game.button("OK").click()
    game.wait("human")
    assert game.state()["zoos"]["children"]["carried"] == ["Polar bear"]

    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(news).to_contain_text(GONE)
    game.notebook.audit(".wo")

    game.notebook.run_all()
    expect(news).to_be_hidden()
    page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    expect(news).to_contain_text(GONE)
    for name in ("Odds", "Look inside"):
        game.button(name).click()
    expect(news).to_contain_text(GONE)


def test_a_widget_that_misses_anywidgets_start_up_timer_still_plays(notebook):
    source = cell("human", rolls=[5, 4]) + "\ndisplay(table)\ntable.match.step()"
    game = Game(notebook(source, size=SIZE, run=False))
    game.notebook.page.evaluate(BUSY_PAGE)
    game.notebook.run_all()
    expect(game.zoo("children").get_by_role("img", name="Polar bear", exact=True)).to_be_visible()
    game.speed("Instant")
    game.button("Roll").click()
    expect(game.prompt).to_contain_text("catches the Harp seal!")

    problems = game.notebook.problems
    assert problems, "The timer did not fire."
    problems[:] = [problem for problem in problems if "Failed to initialize model" not in problem]


def test_anywidgets_model_still_leads_to_jupyters_own_with_comm_live(notebook):
    source = f"import anywidget\nclass Probe(anywidget.AnyWidget): _esm = {PROBE!r}\nProbe()"
    expect(notebook(source).output()).to_contain_text("true false connected")


def test_a_front_end_other_than_jupyters_is_sent_no_callbacks(visitor):
    source = files("wildodds.widgets").joinpath("frame/kernel.js").read_text(encoding="utf-8")
    assert visitor().page.evaluate(SEND_AS_IN_MARIMO, source) == [[{"type": "press"}]]

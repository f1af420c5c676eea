"""A click's way to the screen, and the frame rate, in real JupyterLab and Chromium with no GPU.

Each widget shares a page with its baseline, and they are clicked in turn. Figures are medians. Games are
at Instant speed, so the paint that is timed shows the whole new position, not the start of an animation.
People hold every seat, which redraws the most: in Wild Life the glows move at each turn.
"""

import inspect
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from benchmarks.browser_hands import is_over, next_click, set_speed
from benchmarks.browser_stopwatch import click_to_paint, frames_a_second
from benchmarks.measuring import Row
from tests.browser import long_board
from tests.browser.notebooks import scratch_notebook

CLICKS = 31
FRAMES = 400
SETUP = f'''
{inspect.getsource(long_board)}
import anywidget, traitlets

class Empty(anywidget.AnyWidget):
    _esm = """export default {{ render({{ model, el }}) {{
      const button = el.appendChild(document.createElement("button"));
      const draw = () => {{ button.textContent = button.dataset.revision = model.get("count"); }};
      el.classList.add("empty");
      button.onclick = () => model.send({{}});
      model.on("change:count", draw);
      draw();
    }} }}"""
    count = traitlets.Int().tag(sync=True)

empty = Empty()
empty.on_msg(lambda *_: empty.set_trait("count", empty.count + 1))

ZOOS = ["children", "pachyderms", "monkeys", "cats"]

def after(turns, game):
    """People take over a game that bots have played so far."""
    match = wo.Match(game, "random", seed=1)
    match.run(turns=turns)
    return wo.play(wo.from_json(match.to_json(), seats="human"))
'''

WILD_LIFE = "wo.WildLife(zoos=ZOOS)"
LONG_GAME = "wo.WildLife(zoos=ZOOS, edition=long_edition(1000), dice=wo.Die({1: 1, 2: 1}))"
STACKING = "wo.AnimalUponAnimal(first=0)"


def rows() -> Iterator[Row]:
    with scratch_notebook(SETUP, "") as notebook:
        notebook.page.add_style_tag(content=".jp-Cell-inputWrapper { display: none !important }")
        yield from clicks(notebook)
        yield from frame_rates(notebook)


def clicks(notebook):
    empty, early, late = show(notebook, f"after(0, {WILD_LIFE})", f"after(150, {WILD_LIFE})")
    baseline, first, last = map(overall, in_turn(empty, early, late))
    yield row("click to paint, Wild Life", first, baseline, "an empty anywidget", 1.5)
    yield row("the same at turn 150", last, first, "turn 1", 1.2)

    empty, early, late = show(notebook, f"after(0, {LONG_GAME})", f"after(5000, {LONG_GAME})")
    baseline, first, last = map(overall, in_turn(empty, early, late))
    yield row("the same on 1,000 squares", first, baseline, "an empty anywidget", None)
    yield row("the same at turn 5,000", last, first, "turn 1", 1.2)

    empty, table = show(notebook, f"wo.play({STACKING}, 'human', seed=1)")
    baseline, times = in_turn(empty, table, clicks=2 * CLICKS)
    for label in ("Roll", "Let go"):
        work = f"click to paint, stacking: {label}"
        yield row(work, median(times[label]), overall(baseline), "an empty anywidget", 1.5)


def frame_rates(notebook):
    for title, game in {"Wild Life": WILD_LIFE, "1,000 squares": LONG_GAME, "stacking": STACKING}.items():
        _, table = show(notebook, f"wo.play({game}, 'random', seed=1)")
        # The browser remembers the Instant speed of the clicks.
        set_speed(table, "Normal")
        rate = frames_a_second(table, FRAMES)
        # A frame in fifty may be late.
        yield Row(f"animation, {title}", f"{rate:.1f} fps", "60 fps", rate / 60, at_least=0.98)


def show(notebook, *tables):
    """Runs a cell that displays the empty widget and these tables, and returns a locator for each."""
    notebook.page.set_viewport_size({"width": 1280, "height": 1050 * len(tables)})
    notebook.run_last_cell(f"display(empty, {', '.join(tables)})")
    roots = [notebook.page.locator(".wo").nth(n) for n in range(len(tables))]
    for root in roots:
        root.locator("[data-revision]").wait_for()
    return notebook.page.locator(".empty"), *roots


def in_turn(empty, *tables, clicks=CLICKS):
    """For each widget, the times of its clicks, by what the button says."""
    times = [defaultdict(list) for _ in (empty, *tables)]
    for table in tables:
        set_speed(table, "Instant")
    for _ in range(clicks):
        times[0][""].append(click_to_paint(empty, empty.locator("button")))
        for table, own in zip(tables, times[1:], strict=True):
            if not is_over(table):
                target = next_click(table)
                own[target.inner_text().strip()].append(click_to_paint(table, target))
    return times


def overall(times):
    return median(time for own in times.values() for time in own)


def row(work, ours, theirs, beside, at_most):
    return Row(work, f"{ours:.0f} ms", f"{beside}: {theirs:.0f} ms", ours / theirs, at_most=at_most)

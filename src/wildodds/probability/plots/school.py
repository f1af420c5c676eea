"""The three pictures of school probability: the tree diagram, the sample space and the two-way table."""

import math
from collections.abc import Callable
from fractions import Fraction
from textwrap import fill
from typing import Any, Final

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from wildodds.probability.devices import Stages
from wildodds.probability.distributions import Distribution
from wildodds.probability.events import Event, as_function, name_of
from wildodds.probability.plots import style
from wildodds.probability.samples import Sample
from wildodds.probability.wording import chance_text, outcome_text

MOST_LEAVES: Final = 40
MOST_SIDES: Final = 20


def tree(stages: Stages, event: Event = None, *, ax: Axes | None = None) -> Axes:
    """Multiply along the branches; add up the paths of the event."""
    paths = _in_stages(stages, "A tree").paths
    if len(paths) > MOST_LEAVES or stages.stages > 5:
        raise ValueError(
            f"A tree has room for 5 stages and {MOST_LEAVES} paths, and this has {len(paths):,} paths. "
            "Group the results first, as in dice(3, {'six': 1, 'other': 5})."
        )
    happens = _picks(event)
    picked = [path for path in paths if happens(stages.outcome(path))]
    ax = style.axes(ax, max(7, 3 + 2 * stages.stages), 1.8 + len(paths) * (0.5 if len(paths) < 13 else 0.27))
    size = min(style.TEXT, 72 * (style.inches(ax)[1] - 1.2) / len(paths) * 0.62)
    rows: dict[tuple[Any, ...], list[int]] = {}
    for row, path in enumerate(paths):
        for depth in range(len(path) + 1):
            rows.setdefault(path[:depth], []).append(row)
    y = {node: sum(leaves) / len(leaves) for node, leaves in rows.items()}
    blank = {"facecolor": "white", "edgecolor": "none", "pad": 0.6}
    for node in filter(None, rows):
        on_path = any(path[: len(node)] == node for path in picked)
        depth, parent = len(node), node[:-1]
        line: dict[str, Any] = {"color": style.BLUE, "lw": 3.2} if on_path else {"color": style.GREY, "lw": 1}
        ax.plot([depth - 1, depth], [y[parent], y[node]], **line, zorder=1 + on_path)
        chance = _branch(stages, node)
        along = 0.52 if len(stages.next_chances(parent)) < 4 else 0.7
        _write(ax, depth - 1 + along, y[parent] + along * (y[node] - y[parent]), chance, size - 1, bbox=blank)
        box = {"boxstyle": "round,pad=0.2", "fc": style.SKY if on_path else "white", "ec": line["color"]}
        _write(ax, depth, y[node], outcome_text(node[-1]), size, bbox=box)
    ax.plot(0, y[()], "o", color=style.INK)
    for path, p in paths.items():
        steps = " \N{MULTIPLICATION SIGN} ".join(_branch(stages, path[: n + 1]) for n in range(len(path)))
        product = _share(p, math.prod(stages.out_of(path[:n]) for n in range(len(path))))
        text = f"{steps} = {product}" if 1 < len(path) <= 3 else product
        look = {"weight": "bold"} if path in picked else {"color": style.GREY if picked else style.INK}
        _write(ax, stages.stages + 0.4, y[path], text, size, ha="left", **look)
    for depth in range(1, stages.stages + 1):
        _write(ax, depth, -0.6, f"{stages.stage_name} {depth}", style.TEXT, color=style.GREY, va="bottom")
    ax.set(xlim=(-0.1, stages.stages * 1.25 + 1.1), ylim=(len(paths) - 0.4, -0.9 - len(paths) / 30))
    ax.set_axis_off()
    return style.heading(ax, _answer(stages, event, "Tree diagram"))


def grid(
    stages: Stages, event: Event = None, *, show: Callable[[Any], Any] | None = None, ax: Axes | None = None
) -> Axes:
    """The sample space of two stages. A cell shows its chance, or `show(outcome)`, such as `sum`."""
    if _in_stages(stages, "A grid").stages != 2:
        raise ValueError(
            f"A grid shows two stages, such as dice(2), and this has {stages.stages}. Try a tree."
        )
    firsts = list(stages.next_chances(()))
    seconds = list(dict.fromkeys(second for _, second in stages))
    seconds = firsts if set(seconds) == set(firsts) else seconds
    if max(len(firsts), len(seconds)) > MOST_SIDES:
        raise ValueError(
            f"A grid has room for {MOST_SIDES} results a side. Group them first, such as by zoo."
        )
    happens, ax = _picks(event), style.axes(ax, 7.5, 6.4)
    # Cells that are equally likely keep their common denominator: 1/36 is what a learner counts in.
    whole = math.lcm(*(p.denominator for p in stages.values()))
    texts = {pair: outcome_text(show(pair)) if show else _share(p, whole) for pair, p in stages.items()}
    room = 72 * (style.inches(ax)[0] - 1.8) / len(seconds)
    size = min(style.TEXT + 2, room / (0.72 * max(2, *map(len, texts.values()))))
    for row, first in enumerate(firsts):
        for place, second in enumerate(seconds):
            pair = (first, second)
            _cell(ax, place, row, texts.get(pair), size, pair in texts and happens(pair))
    _name_sides(ax, list(map(outcome_text, firsts)), list(map(outcome_text, seconds)))
    ax.set_ylabel(f"first {stages.stage_name}", fontsize=style.TEXT)
    ax.set_xlabel(f"second {stages.stage_name}", fontsize=style.TEXT)
    title = _answer(stages, event, "Sample space")
    if event is not None:
        uneven = ", which are not equally likely" * (len(set(stages.values())) > 1)
        title += f"\n{sum(map(happens, stages))} of {len(stages)} cells{uneven}"
    return style.heading(ax, title)


def two_way(source: Distribution | Sample, rows: Event, columns: Event, *, ax: Axes | None = None) -> Axes:
    """Two events against each other: chances for a distribution, counts for a sample."""
    if not isinstance(source, Distribution | Sample) or not len(source):
        raise TypeError(
            "A two-way table needs a distribution, such as dice(2), or a sample with trials in it."
        )
    weights: Any = source.counts if isinstance(source, Sample) else source
    in_row, in_column = as_function(rows, source), as_function(columns, source)
    cells = [[Fraction(0)] * 3 for _ in range(3)]
    for outcome, weight in weights.items():
        for row in (int(not in_row(outcome)), 2):
            for place in (int(not in_column(outcome)), 2):
                cells[row][place] += weight
    whole = math.lcm(*(Fraction(weight).denominator for weight in weights.values()))
    ax = style.axes(ax, 7.5, 4.6)
    for row in range(3):
        for place in range(3):
            value = cells[row][place]
            text = f"{int(value):,}" if isinstance(source, Sample) else _share(value, whole)
            _cell(ax, place, row, text, style.TEXT + 3, row == place == 0, total=2 in (row, place))
    a, b = name_of(rows, "A"), name_of(columns, "B")
    _name_sides(ax, [a, f"not {a}", "total"], [b, f"not {b}", "total"])
    both, word = cells[0][0], "Share" if isinstance(source, Sample) else "Chance"
    readings = [(b, a, cells[0][2]), (a, b, cells[2][0])]
    lines = [f"{word} of {x}, given {y}: {chance_text(both / of)}" for x, y, of in readings if of]
    place_below: dict[str, Any] = {
        "xycoords": "axes fraction",
        "xytext": (0, -10),
        "textcoords": "offset points",
        "va": "top",
    }
    ax.annotate(style.wrapped(ax, "\n".join(lines)), (0, 0), fontsize=style.TEXT - 1, **place_below)
    return style.heading(ax, "Two-way table")


def _in_stages(stages: Stages, picture: str) -> Stages:
    if not isinstance(stages, Stages):
        raise TypeError(f"{picture} shows dice(...) or cards(...), not a {type(stages).__name__}.")
    return stages


def _picks(event: Event) -> Callable[[Any], bool]:
    return as_function([] if event is None else event)


def _answer(stages: Stages, event: Event, otherwise: str) -> str:
    return otherwise if event is None else f"Chance of {name_of(event)}: {chance_text(stages.chance(event))}"


def _branch(stages: Stages, path: tuple[Any, ...]) -> str:
    """The chance of a path's last step, as a learner would count it: 2/4 of the cards left, not 1/2."""
    return _share(stages.next_chances(path[:-1])[path[-1]], stages.out_of(path[:-1]))


def _share(chance: Any, whole: int) -> str:
    return f"{chance * whole}/{whole}" if 1 < whole < 10_000 else chance_text(chance)


def _write(ax: Axes, x: float, y: float, text: str, size: float, **look: Any) -> None:
    ax.text(x, y, style.literal(text), {"ha": "center", "va": "center", "fontsize": size, **look})


def _cell(ax: Axes, x: int, y: int, text: str | None, size: float, picked: bool, total: bool = False) -> None:
    """A cell with no text is one that cannot happen."""
    look: dict[str, Any] = {
        "fc": "#f0f0f0" if total else "white",
        "ec": "#aaaaaa",
        "hatch": None if text else "//",
    }
    if picked:
        look = {"fc": style.SKY, "ec": style.INK, "lw": 2, "zorder": 2}
    ax.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, clip_on=False, **look))
    _write(ax, x, y, text or "", size, weight="bold" if picked else "normal")


def _name_sides(ax: Axes, rows: list[str], columns: list[str]) -> None:
    room = 72 * (style.inches(ax)[0] - 1.8) / len(columns)
    letters = int(room / (0.6 * style.TEXT))
    fits = all(len(word) <= letters for name in columns for word in name.split())
    slant: dict[str, Any] = {} if fits else {"rotation": 45, "ha": "left", "rotation_mode": "anchor"}
    ax.xaxis.tick_top()
    ax.xaxis.set_label_position("top")
    ax.set_xticks(
        range(len(columns)), [style.literal(fill(x, letters) if fits else x) for x in columns], **slant
    )
    ax.set_yticks(range(len(rows)), [style.literal(fill(name, 16)) for name in rows])
    ax.tick_params(length=0, labelsize=style.TEXT, pad=6)
    ax.spines[:].set_visible(False)
    ax.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))

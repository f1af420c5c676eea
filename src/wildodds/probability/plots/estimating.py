"""Estimates with their intervals."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Final

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, NullFormatter

from wildodds.probability.plots import style
from wildodds.probability.wording import outcome_text

if TYPE_CHECKING:
    from wildodds.probability.comparisons import Estimates
    from wildodds.probability.estimates import Estimate

STRAIGHT_UP_TO: Final = 30
"""Beyond so many trials the axis counts 1, 10, 100, to show the wild start and the calm end together."""


def running(
    estimate: Estimate,
    *,
    guess: Any = None,
    exact: Any = None,
    earlier: Estimate | None = None,
    ax: Axes | None = None,
) -> Axes:
    """An estimate settling, and its interval narrowing, as the trials come in."""
    is_chance = estimate.successes is not None
    lines = [("your guess", guess, style.GUESS), ("exact", exact, style.EXACT)]
    marks = {name: style.number(name.split()[-1], x, is_chance) for name, x, _ in lines if x is not None}
    trials, values, low, high = estimate.running()
    ax, key = style.axes(ax), dict[str, Any]()
    in_view = [*marks.values(), *values]
    if estimate.n:
        band = ax.fill_between(trials, low, high, color=style.PALE, linewidth=0)
        (line,) = ax.plot(trials, values, color=style.BLUE, lw=2.5, marker="o", markevery=[-1], clip_on=False)
        key[f"estimate: {estimate.value_text}"] = line
        if math.isfinite(estimate.margin):
            key[f"{estimate.level * 100:g}% interval"] = band
        # The first few intervals are too wide to be worth the room.
        tenth = min(int(np.searchsorted(trials, 10)), len(trials) - 1)
        in_view += [*low[tenth:], *high[tenth:]]
    if earlier is not None and earlier.n:
        before = earlier.running()
        (key[f"earlier: {earlier.value_text}"],) = ax.plot(*before[:2], color=style.GREY, lw=1.2, zorder=1.5)
        in_view += list(before[1])
    for name, given, look in lines:
        if name in marks:
            key[f"{name}: {style.shown(given)}"] = ax.axhline(marks[name], **look)

    finite = [value for value in in_view if math.isfinite(value)] or [0, 1]
    pad = 0.06 * (max(finite) - min(finite)) or 0.5
    bottom, top = min(finite) - pad, max(finite) + pad
    ax.set_ylim((max(bottom, -0.02), min(top, 1.02)) if is_chance else (bottom, top))
    _count_trials(ax, max(estimate.n, earlier.n if earlier else 0))
    style.label(ax, f"trials ({estimate.n:,} so far)", "share of trials" if is_chance else "mean")
    return style.heading(ax, estimate.label or "The estimate so far", key)


def _count_trials(ax: Axes, most: int) -> None:
    if most > STRAIGHT_UP_TO:
        ax.set_xscale("log")
        ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.0f}"))
        ax.xaxis.set_minor_formatter(NullFormatter())
    else:
        style.count_along(ax.xaxis)
    ax.set_xlim(1, max(most, 2))


def intervals(estimates: Estimates, *, ax: Axes | None = None) -> Axes:
    """A dot for each estimate, on a line as long as its interval."""
    ax, key = style.axes(ax, height=2.2 + 0.55 * len(estimates)), dict[str, Any]()
    for row, (name, estimate) in enumerate(estimates.items()):
        ends = [estimate.low, estimate.high]
        (interval,) = ax.plot(ends, [row, row], color=style.SKY, lw=9, solid_capstyle="butt")
        (dot,) = ax.plot(estimate.value, row, "o", color=style.BLUE, ms=11, mec="white", clip_on=False)
        key |= {"estimate": dot, f"{estimates.level * 100:g}% interval": interval}
        place: dict[str, Any] = {
            "xycoords": ax.get_yaxis_transform(),
            "xytext": (8, 0),
            "textcoords": "offset points",
        }
        ax.annotate(estimate.value_text, (1, row), va="center", fontsize=style.TEXT, **place)
        if name in estimates.even:
            even = [estimates.even[name]] * 2
            (key["an even share"],) = ax.plot(even, [row - 0.5, row + 0.5], **style.EXACT, zorder=1.9)
    names = [style.literal(outcome_text(name)[:40]) for name in estimates]
    ax.set_yticks(range(len(estimates)), names)
    ax.set_ylim(len(estimates) - 0.5, -0.5)
    if are_chances := all(estimate.successes is not None for estimate in estimates.values()):
        ax.set_xlim(0, min(1.0, ax.get_xlim()[1]))
    style.count_along(ax.xaxis, whole=False)
    sizes = sorted({estimate.n for estimate in estimates.values()})
    counts = " to ".join(f"{n:,}" for n in dict.fromkeys(sizes[:1] + sizes[-1:]))
    words = f"{'share' if are_chances else 'mean'} of {counts} {estimates.trials}\n{estimates.note}".strip()
    if not any(estimate.n or estimate.margin for estimate in estimates.values()):
        words = "certain"
    style.label(ax, words, estimates.by, rules="x")
    return style.heading(ax, estimates.label, key)

"""The class's estimates as a Matplotlib plot."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from wildodds.probability.estimates import Estimate
from wildodds.probability.plots import style


def scatter(title: str, each: Sequence[Estimate], pooled: Estimate, exact: Any, ax: Axes | None) -> Axes:
    """A dot for each learner: stacked if all ran as many trials, or else higher the more they ran."""
    if not each:
        raise ValueError("There is nothing to plot: no run or tally is of this experiment.")
    ax = style.axes(ax)
    values, sizes = np.array([own.value for own in each]), [own.n for own in each]
    if len(set(sizes)) == 1:
        columns = (values / (np.ptp(values) / 50 or 1)).round().tolist()
        piles: Counter[float] = Counter()
        heights = []
        for column in columns:
            piles[column] += 1
            heights.append(piles[column])
        ax.set_ylim(0, max(*heights, 5) + 1)
        upwards = f"learners, with {sizes[0]:,} trials each"
        style.count_along(ax.yaxis)
    else:
        heights, upwards = sizes, "trials"
        ax.set_yscale("log")
        ax.yaxis.set_major_formatter("{x:,.0f}")
        ax.set_ylim(10 ** np.floor(np.log10(min(sizes))) / 1.3, 10 ** np.ceil(np.log10(max(sizes))) * 1.3)
        ax.minorticks_off()
    key: dict[str, Any] = {
        "A learner": ax.scatter(values, heights, s=90, color=style.SKY, edgecolor=style.BLUE, zorder=3),
        f"Pooled {pooled.text(pooled.value)}": ax.axvline(pooled.value, color=style.BLUE, linewidth=2.5),
    }
    if np.isfinite(pooled.margin):
        key["95% interval"] = ax.axvspan(pooled.low, pooled.high, color=style.PALE, zorder=0)
    if exact is not None:
        key[f"Exact {style.shown(exact)}"] = ax.axvline(float(exact), **style.EXACT)
    style.label(ax, "average" if pooled.successes is None else "estimate of the chance", upwards)
    return style.heading(ax, title, key)

"""Observed beside exact."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from textwrap import fill
from typing import Any, Final, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from wildodds.core.checks import whole_number
from wildodds.core.values import countable, one_by_one
from wildodds.probability.events import check_meant
from wildodds.probability.intervals import chance_interval
from wildodds.probability.laws import Law
from wildodds.probability.observations import beside, counts_of
from wildodds.probability.plots import style
from wildodds.probability.wording import is_number, outcome_text, percent

MOST_BARS: Final = 45
FAINT_TAIL: Final = 0.002
"""So much of an exact distribution may lie off each end of the picture."""

Shares = dict[Any, float]


class Bars(NamedTuple):
    """Where the bars stand, and which bar an outcome belongs to."""

    centres: Any
    width: float
    place: Callable[[Any], int | None]
    names: list[str] | None
    note: str

    def heights(self, shares: Shares) -> Any:
        """The shares, added up bar by bar."""
        heights = np.zeros(len(self.centres))
        for outcome, share in shares.items():
            if (bar := self.place(outcome)) is not None:
                heights[bar] += share
        return heights


def distribution(
    observed: Iterable[Any] | Mapping[Any, int] | None = None,
    exact: Any = None,
    *,
    guess: Any = None,
    earlier: Iterable[Any] | Mapping[Any, int] | None = None,
    label: str = "",
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Bars for the observed outcomes (or their counts), and marks for the exact probabilities.

    `guess` is a weight for each outcome, or one outcome. `earlier` is another run, to set beside this one.
    """
    observed = one_by_one(observed) if isinstance(observed, Iterator) else observed
    model = None if exact is None else beside(() if observed is None else observed, exact)[1]
    (seen, n), (before, n_before) = _shares(observed), _shares(earlier)
    true = _floats(model)
    guessed = _floats(Law(guess)) if hasattr(guess, "items") else {}
    single = [] if guess is None or guessed else [countable(guess)]
    if observed is None and model is None:
        raise ValueError(
            "There is nothing to draw: give the observed outcomes, an exact distribution, or both."
        )
    bars = _bars(true, [seen, before, guessed], single)
    check_meant([*guessed, *(single if bars.names else ())], [*true, *seen])
    ax, key = style.axes(ax), dict[str, Any]()
    x, width = bars.centres, bars.width * 0.86
    x_now, wide = (x + width / 4, width / 2) if before else (x, width)
    if before:
        look: dict[str, Any] = {"facecolor": "white", "edgecolor": style.GREY, "hatch": "///"}
        key[f"earlier run ({n_before:,})"] = ax.bar(x - width / 4, bars.heights(before), width / 2, **look)
    if seen or (observed is None and true):
        drawn = ax.bar(x_now, bars.heights(seen or true), wide, color=style.SKY, edgecolor=style.BLUE)
        key[f"observed ({n:,} trial{'s' * (n != 1)})" if seen else "exact"] = drawn
    if true and observed is not None:
        size = 9 if len(x) < 25 else 6
        (key["exact"],) = ax.plot(
            x_now, bars.heights(true), "D", color=style.INK, ms=size, mec="white", clip_on=False
        )
    if guessed:
        (key["your guess"],) = ax.plot(x, bars.heights(guessed), marker="v", ms=9, **style.GUESS)
    for outcome in single:
        at = bars.place(outcome) if bars.names else style.number("guess", outcome)
        key[f"your guess: {outcome_text(outcome)}"] = ax.axvline(at or 0, **style.GUESS)

    label = label or getattr(observed, "label", "") or getattr(model, "label", "") or "outcome"
    style.label(ax, label + bars.note, "share of trials" if seen else "probability")
    _ticks(ax, bars)
    ax.set_ylim(bottom=0)
    usual = (
        "Observed beside exact" if seen and true else "What was observed" if seen else "Exact probabilities"
    )
    return style.heading(ax, title or usual, key)


def sampling(
    truth: Any, n: int, repeats: int = 1000, seed: int | None = None, *, ax: Axes | None = None
) -> Axes:
    """The sampling distribution: many people each make an estimate from `n` trials of their own.

    `truth` is a probability, or a `Distribution` of numbers whose mean they estimate.
    """
    most = min(100_000, 10**9 // len(truth)) if isinstance(truth, Law) else 100_000
    n, repeats = whole_number("n", n, 1, 10**9), whole_number("repeats", repeats, 1, most)
    rng = np.random.default_rng(seed)
    if isinstance(truth, Law):
        target, chances = truth.mean, np.array([float(p) for p in truth.values()])
        if target == math.inf:
            raise ValueError("This distribution has no finite mean to estimate.")
        outcomes, chances = np.array(list(truth), float), chances / chances.sum()
        found = np.array([rng.multinomial(n, chances) @ outcomes for _ in range(repeats)])
        spread, note = truth.sd / math.sqrt(n), ""
    else:
        target, p = truth, style.number("truth", truth, probability=True)
        found = rng.binomial(n, p, repeats).astype(float)
        low, high = chance_interval(found, n)
        spread = math.sqrt(p * (1 - p) / n)
        note = f"\n{percent(np.mean((low <= p) & (p <= high)))} of their 95% intervals hold the exact value"
    # Binned as totals, so that every bar covers equally many of the estimates that can occur.
    totals = _shares(found.tolist())[0]
    bars, centre = _bars({}, [totals], []), style.number("truth", target, not isinstance(truth, Law))
    ax, x = style.axes(ax), bars.centres / n
    drawn = ax.bar(x, bars.heights(totals), 0.86 * bars.width / n, color=style.SKY, edgecolor=style.BLUE)
    key = {
        "estimates": drawn,
        f"exact: {style.shown(target)}": ax.axvline(centre, **style.EXACT),
        "two standard errors": ax.axvspan(
            centre - 2 * spread, centre + 2 * spread, color="#ececec", zorder=0
        ),
    }
    style.label(ax, f"estimate{note}", "share of estimates")
    return style.heading(ax, f"{repeats:,} estimates, each from {n:,} trial{'s' * (n != 1)}", key)


def _shares(observed: Iterable[Any] | Mapping[Any, int] | None) -> tuple[Shares, int]:
    counts = counts_of(() if observed is None else observed)
    n = sum(counts.values())
    return {outcome: count / n for outcome, count in counts.items() if count}, n


def _floats(model: Law | None) -> Shares:
    return {} if model is None else {outcome: float(p) for outcome, p in model.items()}


def _bars(true: Shares, others: list[Shares], single: list[Any]) -> Bars:
    outcomes = list(dict.fromkeys(outcome for shares in (true, *others) for outcome in shares))
    blank = [x for x in outcomes if x is None or (is_number(x) and not math.isfinite(x))]
    if len(blank) == len(outcomes) or not all(is_number(x) or x is None for x in outcomes):
        return _named_bars([*outcomes, *(x for x in single if x not in outcomes)], [true, *others], single)
    lost = max(sum(shares.get(x, 0) for x in blank) for shares in (true, *others))
    wanted = [x for shares in (_bulk(true), *others) for x in shares if x not in blank]
    return _number_bars(wanted, f" (not shown: {percent(lost, 1)} with no finite value)" if lost else "")


def _bulk(true: Shares) -> Shares:
    """An exact distribution without its long faint tails."""
    if len(true) <= MOST_BARS:
        return true
    below = np.cumsum([0, *true.values()])
    inner = (below[1:] > FAINT_TAIL) & (below[:-1] < 1 - FAINT_TAIL)
    return {outcome: true[outcome] for outcome, keep in zip(true, inner, strict=True) if keep}


def _number_bars(numbers: list[Any], note: str) -> Bars:
    whole = all(number == round(number) for number in numbers)
    # Rounded, so that 0.1 + 0.2 and 0.3 are one value.
    values = np.unique([float(x) if whole else float(f"{float(x):.12g}") for x in numbers])
    low, high, gaps = values[0], values[-1], np.diff(values)
    if whole:
        gap = 1.0 if high - low < MOST_BARS else float(math.gcd(*map(int, gaps)))
    else:
        gap = min(gaps, default=abs(low) / 10)
    steps = (values - low) / gap
    if steps[-1] < MOST_BARS and np.allclose(steps, steps.round()):
        width, first = float(gap), low - gap / 2
    else:
        unit = gap if whole else 1
        most = int(np.clip(4 * math.sqrt(len(values)), 10, 32))
        edges = MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole).tick_values(low / unit, high / unit)
        width = float(edges[1] - edges[0]) * unit
        first = math.floor(low / width) * width - (0.5 if whole else 0)
        note = f" (in groups of {width:,.10g}){note}"
    count = int((high - first) / width) + 1

    def place(outcome: Any) -> int | None:
        bar = math.nan if outcome is None else (float(outcome) - first) / width
        return int(max(bar, 0)) if -1e-9 < bar < count else None

    return Bars(first + width * (np.arange(count) + 0.5), width, place, None, note)


def _named_bars(outcomes: list[Any], layers: list[Shares], single: list[Any]) -> Bars:
    note = ""
    if len(outcomes) > MOST_BARS:
        note = f" (the {MOST_BARS} likeliest of {len(outcomes):,})"
        by_share = sorted(
            outcomes, key=lambda x: (x not in single, -max(layer.get(x, 0) for layer in layers))
        )
        likeliest = set(by_share[:MOST_BARS])
        outcomes = [outcome for outcome in outcomes if outcome in likeliest]
    # Without an exact distribution to give the order, the bars must not move about as trials come in.
    ordered = outcomes if layers[0] else sorted(outcomes, key=outcome_text)
    places = {outcome: bar for bar, outcome in enumerate(ordered)}
    return Bars(np.arange(len(places), dtype=float), 1.0, places.get, list(map(outcome_text, places)), note)


def _ticks(ax: Axes, bars: Bars) -> None:
    if bars.names is None:
        style.count_along(ax.xaxis, whole=bars.width >= 1 and bars.width.is_integer())
        if 0 < len(bars.centres) <= 2 * style.inches(ax)[0] and bars.width == 1:
            ax.set_xticks(bars.centres)
        return
    names = [name if len(name) <= 24 else name[:23] + "…" for name in bars.names]
    room = (style.inches(ax)[0] - 1) * 72 / max(len(names), 1)
    look: dict[str, Any] = {"fontsize": min(style.TEXT - 1, room * 0.85)}
    letters = int(room / (0.6 * look["fontsize"]))
    if all(len(word) <= letters for name in names for word in name.split()):
        names = [fill(name, max(letters, 1)) for name in names]
    else:
        look |= {"rotation": 90} if room < 24 else {"rotation": 35, "ha": "right", "rotation_mode": "anchor"}
    ax.set_xticks(bars.centres, map(style.literal, names), **look)
    ax.set_xlim(-0.7, len(names) - 0.3)

"""Pictures of simulated games, and of one match as it went."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes

from wildodds.core.match import Match
from wildodds.probability.plots import style
from wildodds.probability.plots.bars import distribution
from wildodds.probability.plots.estimating import intervals
from wildodds.probability.wording import is_number

if TYPE_CHECKING:
    from wildodds.odds.queries import Query
    from wildodds.odds.results import Results
    from wildodds.odds.reviewing import Review


def win_shares(results: Results, by: str | None = None, *, ax: Axes | None = None) -> Axes:
    """The share of games won by each "seat", "player", "zoo", or "order" of play, with intervals."""
    return intervals(results.wins(by), ax=ax)


def column(results: Results, of: Query, *, guess: Any = None, ax: Axes | None = None) -> Axes:
    """The distribution of one of the frame's columns."""
    sample = results.sample(of)
    title = f"{len(results):,} games of {results.game.title}"
    if any(map(is_number, sample)) and all(value is None or is_number(value) for value in sample):
        title += f"\nMean {results.mean(of)}"
    return distribution(sample, guess=guess, label=sample.label, title=title, ax=ax)


def game_length(results: Results, *, guess: Any = None, ax: Axes | None = None) -> Axes:
    """How many turns the games took."""
    return column(results, "turns", guess=guess, ax=ax)


def chances_over_time(review: Review, *, ax: Axes | None = None) -> Axes:
    """Each seat's chance of winning as a match went on, with the swings that are more than noise."""
    curve, ax, key = review.curve, style.axes(ax, 9.5, 5.2), dict[str, Any]()
    turns = [point.turn for point in curve]
    for seat, name in enumerate(review.names):
        chances, colour = [point.chances[seat] for point in curve], style.COLOURS[seat]
        look: dict[str, Any] = {"linestyle": style.DASHES[seat], "lw": 3.2 if seat == review.seat else 2}
        (key[name],) = ax.plot(
            turns, [chance.value for chance in chances], color=colour, clip_on=False, **look
        )
        if seat == review.seat:
            ends = [chance.low for chance in chances], [chance.high for chance in chances]
            band = ax.fill_between(turns, *ends, color=colour, alpha=0.16, linewidth=0)
    key[f"95% interval of {review.names[review.seat]}"] = band
    clear = [(swing.turn, number) for number, swing in enumerate(review.swings, start=1) if swing.clear]
    last, row = -np.inf, 0
    for turn, number in sorted(clear):
        last, row = turn, row + 1 if turn - last < turns[-1] / 28 else 0
        ax.axvline(turn - 0.5, color=style.GREY, lw=0.8, zorder=1)
        badge = {"boxstyle": "circle,pad=0.2", "fc": "white", "ec": style.INK}
        ax.text(turn - 0.5, 1.06 + 0.1 * row, str(number), ha="center", va="center", size=11, bbox=badge)
    ax.set(
        xlim=(0, max([1, *turns])), ylim=(0, max([1, *(text.get_position()[1] + 0.06 for text in ax.texts)]))
    )
    ax.set_yticks(np.linspace(0, 1, 5))
    style.count_along(ax.xaxis)
    playouts = curve[0].chances[0].n if curve else 0
    style.label(ax, f"turns (each point from {playouts:,} playouts)", "chance of winning")
    return style.heading(ax, "Who was winning?", key)


def turn_ends(match: Match[Any]) -> Iterator[tuple[Any, Sequence[Any]]]:
    """The state when play begins and after each turn, with what happened in that turn."""
    turns, events = -1, list[Any]()
    for done in range(len(match.steps) + 1):
        state = match.state_at(done)
        events += match.steps[done - 1].events if done else ()
        if not state.setting_up and state.turns > turns:
            yield state, events
            turns, events = state.turns, []

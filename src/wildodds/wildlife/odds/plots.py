"""Pictures of a match of Wild Life."""

from typing import Any

from matplotlib.axes import Axes

from wildodds.core.match import Match
from wildodds.odds.plots import turn_ends
from wildodds.probability.plots import style


def cash(match: Match[Any], *, ax: Axes | None = None) -> Axes:
    """Each zoo's money at the end of each turn of a match."""
    rules = getattr(getattr(match, "game", None), "rule_set", None)
    if not (isinstance(match, Match) and rules and rules.has_money):
        raise ValueError(
            "Cash needs a match of Wild Life under the money or dealer rules, such as results.match(0)."
        )
    purses = [{key: zoo.cash for key, zoo in state.zoos.items()} for state, _ in turn_ends(match)]
    ax, key = style.axes(ax), {}
    for zoo, dash in zip(match.state.zoos, style.DASHES, strict=False):
        plan = match.state.game.edition.zoos[zoo]
        look: dict[str, Any] = {"color": plan.colour, "linestyle": dash, "lw": 2.5, "drawstyle": "steps-post"}
        (key[plan.name],) = ax.plot([purse[zoo] for purse in purses], **look)
    ax.set_ylim(bottom=0)
    ax.margins(x=0)
    style.count_along(ax.xaxis)
    style.count_along(ax.yaxis)
    style.label(ax, "turns", "cash")
    return style.heading(ax, "Cash, turn by turn", key)

"""Exact answers about Wild Life. Each says what it `assumes`."""

from wildodds.core.checks import whole_number
from wildodds.probability.distributions import Answer, Distribution, Wait, wait_in
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds.chains import LAP, lap_chain, panda_chain, position_chain


def position(game: WildLife, turns: int, start: str | None = None) -> Distribution:
    """Where a piece stands after so many turns, from the start or from another square.

    >>> position(WildLife("money"), 1)["Polar bear"]
    Fraction(1, 6)
    """
    chain, turns = position_chain(_wild_life(game)), whole_number("turns", turns, 0, 200)
    chances = chain.after(start or game.route.start, turns, exact=True)
    return Distribution(chances, f"square after {turns} turn{'s' * (turns != 1)}", chain.assumes)


def landings(game: WildLife) -> Distribution:
    """Each square's share of all the landings in an endless game, free rolls included."""
    chain = position_chain(_wild_life(game), "roll")
    return Distribution(chain.long_run(exact=True), "square landed on", chain.assumes)


def lands_in_a_lap(game: WildLife, square: str) -> Answer:
    """The chance of landing on a square, such as an animal's, in one lap from the start.

    >>> from fractions import Fraction
    >>> lands_in_a_lap(WildLife(), "Polar bear") == Fraction(7, 6) ** 4 / 6
    True
    """
    route = _wild_life(game).route
    if square == route.panda:
        raise ValueError(f"The {square} lies off the route, so it takes a choice. See panda_wait(game).")
    chain = lap_chain(game, "roll")
    if square == route.start:
        # The lap's last roll ends on the start or beyond it, and no square is landed on twice before that.
        last_roll = position_chain(game, "roll").graph.in_edges(square, data=True)
        chance = sum(chain.reaches(square, before, exact=True) * step["p"] for before, _, step in last_roll)
    else:
        chance = chain.reaches(route.start, square, exact=True)
    return Answer(chance).about(f"Chance of landing on {square} in a lap", chain.assumes)


def turns_per_lap(game: WildLife) -> Wait:
    """How many turns it takes from the start to reach or pass it again."""
    return wait_in(lap_chain(_wild_life(game)), game.route.start, LAP, "turns for a lap", exact=True)


def panda_wait(game: WildLife, start: str | None = None) -> Wait:
    """How many turns it takes to reach the panda. There is no longest wait, so the chances are floats."""
    chain = panda_chain(_wild_life(game))
    return wait_in(chain, start or game.route.start, game.route.panda, "turns to reach the panda", False)


def _wild_life(game: WildLife) -> WildLife:
    if not isinstance(game, WildLife):
        raise TypeError(f"This question is about WildLife(), not {game!r}.")
    return game

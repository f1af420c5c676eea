"""Exact answers about Wild Life. Each says what it `assumes`."""

from difflib import get_close_matches

from wildodds.core.checks import listed, whole_number
from wildodds.probability.answers import Answer
from wildodds.probability.distributions import Distribution, Wait, wait_in
from wildodds.wildlife.edition import ZOO_KEYS
from wildodds.wildlife.game import WildLife
from wildodds.wildlife.odds.chains import LAP, lap_chain, panda_chain, position_chain


def position(game: WildLife, turns: int, start: str | None = None) -> Distribution:
    """Where a piece stands after so many turns, from the start or from another square.

    >>> position(WildLife("money"), 1)["Polar bear"]
    Fraction(1, 6)
    """
    chain, turns = position_chain(_wild_life(game)), whole_number("turns", turns, 0, 200)
    chances = chain.after(_start(game, start), turns, exact=True)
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
    if _square(game, square) == route.panda:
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
    if _wild_life(game).zoos is None and game.open_zoos < len(ZOO_KEYS):
        raise ValueError(
            "With three players one zoo is closed, and the wait depends on which. Say which are open, "
            "as in WildLife(players=3, zoos=['children', 'monkeys', 'cats'])."
        )
    chain, start = panda_chain(game), game.route.start if start is None else _square(game, start)
    return wait_in(chain, start, game.route.panda, "turns to reach the panda", False)


def _start(game: WildLife, start: str | None) -> str:
    if start is None:
        return game.route.start
    if _square(game, start) == game.route.panda:
        raise ValueError(f"The {start} lies off the route. Start from {game.route.junction!r} instead.")
    return start


def _square(game: WildLife, name: str) -> str:
    """`name`, if a square has it. Several squares at once are left to the chain."""
    if not isinstance(name, str) or name in game.edition.squares:
        return name
    squares, asked = {square.casefold(): square for square in game.edition.squares}, name.strip().casefold()
    close = [key for key in squares if asked in key.split()] or get_close_matches(asked, squares, n=1)
    hint = f"Did you mean {listed([repr(squares[key]) for key in close], 'or')}?"
    raise ValueError(f"There is no square {name!r}. {hint if close else 'list(game.board) names them all.'}")


def _wild_life(game: WildLife) -> WildLife:
    if not isinstance(game, WildLife):
        raise TypeError(f"This question is about WildLife(), not {game!r}.")
    return game

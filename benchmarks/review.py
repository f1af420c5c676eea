"""The cost of win chances and of a review, and how much noise shared dice cancel.

python -m benchmarks.review
"""

import time
from random import Random

import wildodds as wo
from wildodds.core.dice import Roll
from wildodds.odds.playouts import SharedLuck
from wildodds.odds.reviewing import Review
from wildodds.odds.winning import WinChances


def careless_match(game, seed):
    """A match in which seat 0 makes about one choice in seven at random."""
    match, rng = wo.Match(game, ["human", *["default"] * 3], seed), Random(seed)
    match.run()
    while match.state.to_move is not None:
        match.play(game.bots["random" if rng.random() < 1 / 7 else "default"](match.state, rng))
        match.run()
    return match


def slices(job):
    """The CPU seconds of each slice, when slices of 10 ms are asked for."""
    times, done = [], False
    while not done:
        began = time.process_time()
        done = job.work(0.01)
        times.append(time.process_time() - began)
    return times


def winner(future, state):
    playout = future.play_out(state, [state.game.bots["default"]] * 4, state.game.turn_limit)
    try:
        while True:
            next(playout)
    except StopIteration as end:
        return end.value


def noise(match):
    """How often the playouts from just before and just after a roll have different winners."""
    rolls = [n for n, step in enumerate(match.steps) if isinstance(step.move, Roll)]
    shared = apart = 0
    for n in rolls:
        future, after = SharedLuck(f"{n}"), match.state_at(n + 1)
        first = winner(future, match.state_at(n))
        shared += first != winner(future, after)
        apart += first != winner(SharedLuck(f"other {n}"), after)
    return f"of {len(rolls)} pairs across a roll, {shared} differ with shared dice and {apart} without"


if __name__ == "__main__":
    for game, n in ((wo.WildLife(), 200), (wo.WildLife("money"), 100), (wo.AnimalUponAnimal(), 20)):
        times = slices(WinChances(wo.Match(game), games=n))
        each, longest = 1000 * sum(times) / n, 1000 * max(times)
        print(f"{game!r}, {n} playouts: {each:.0f} ms each, longest slice {longest:.0f} ms")

    match = careless_match(wo.WildLife(), 3)
    review = Review(match)
    print(f"review of {match.state.turns} turns: {sum(slices(review)):.0f} s\n{review}")

    print(noise(match))

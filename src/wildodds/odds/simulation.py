"""Play many games: of one rule book, across settings, or between strategies."""

import secrets
import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import permutations, product
from typing import Any, Final, TypeVar

from wildodds.core.checks import whole_number
from wildodds.core.game import Game
from wildodds.core.seats import Player, Seats
from wildodds.odds.plans import Measures, Plan, bots_only, named_measures
from wildodds.odds.results import Results
from wildodds.odds.sweeps import Sweep
from wildodds.odds.workers import Run, WorkerFailed
from wildodds.probability.observations import plain

MOST_GAMES: Final = 10_000_000
T = TypeVar("T")


def simulate(
    game: Game[Any],
    n: int,
    seats: Seats = None,
    seed: int | None = None,
    executor: Any = None,
    *,
    measure: Measures = None,
    workers: int | None = None,
    progress: bool = True,
) -> Results:
    """Let bots play `n` games. Game *i* depends only on the seed and *i*, whoever plays it.

    `measure` is your own function of the finished match, a list of them, or a mapping from column
    names to them. The machine's cores are used when that pays, unless `workers` says how many, or
    `executor` is a `concurrent.futures` executor or a Dask client. An interrupt keeps what is done.

    >>> from wildodds import WildLife
    >>> results = simulate(WildLife(), 5, seed=1, measure={"moves": lambda match: len(match.steps)})
    >>> results.frame.moves[3] == len(results.match(3).steps)
    np.True_
    """
    plan = Plan(game, (bots_only(game, seats),), _seed(seed), named_measures(measure))
    return _carry_out([plan], n, lambda each: each[0], executor, workers, progress)


def compare(
    game: Game[Any],
    n: int,
    players: Iterable[Player],
    seed: int | None = None,
    executor: Any = None,
    *,
    measure: Measures = None,
    workers: int | None = None,
    progress: bool = True,
) -> Results:
    """Simulate with the seats rotated, so that each of the `players` sits in every seat equally often.

    Fewer players than seats are repeated round the table; more take turns to sit out.
    """
    rivals = list(players) if isinstance(players, Iterable) and not isinstance(players, str) else []
    if len(rivals) < 2:
        raise ValueError(
            f"players must list two or more bots, such as ['default', 'random'], not {players!r}."
        )
    for rival in rivals:
        bots_only(game, rival)
    seats = range(game.players)
    rotations = [
        tuple(rivals[(seat + shift) % len(rivals)] for seat in seats) for shift in range(len(rivals))
    ]
    lineups = rotations if len(rivals) <= game.players else permutations(rivals, game.players)
    plan = Plan(game, tuple(lineups), _seed(seed), named_measures(measure))
    return _carry_out([plan], n, lambda each: each[0], executor, workers, progress)


def sweep(
    game: Game[Any],
    n: int,
    seats: Seats = None,
    seed: int | None = None,
    executor: Any = None,
    *,
    measure: Measures = None,
    workers: int | None = None,
    progress: bool = True,
    **settings: Iterable[Any],
) -> Sweep:
    """Simulate `n` games for each value of a setting, as in `dice=[1, 2]`, or for every mix of several.

    Each gets the very games that `simulate` would give it with this seed.
    """
    bots_only(game, None)
    if not settings:
        raise ValueError("Say which setting to sweep, and list its values, such as players=[2, 3, 4].")
    values = [_values(name, given) for name, given in settings.items()]
    mixes = [dict(zip(settings, mix, strict=True)) for mix in product(*values)]
    games = [game.replace(**mix) for mix in mixes]
    seed, measures = _seed(seed), named_measures(measure)
    plans = [Plan(one, (bots_only(one, seats),), seed, measures) for one in games]
    return _carry_out(plans, n, lambda each: Sweep(mixes, each), executor, workers, progress)


def _values(name: str, given: Iterable[Any]) -> list[Any]:
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str | dict) else []
    if not values:
        raise ValueError(f"{name} must list the values to try, such as {name}=[a, b], not {given!r}.")
    values = list(map(plain, values))
    return [value for place, value in enumerate(values) if value not in values[:place]]


def _seed(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else whole_number("seed", seed)


def _carry_out(
    plans: Sequence[Plan],
    n: int,
    gather: Callable[[list[Results]], T],
    executor: Any,
    workers: int | None,
    progress: bool,
) -> T:
    n = whole_number("n", n, 1, MOST_GAMES)
    run = Run(plans, n)

    def so_far() -> T:
        rows: list[list[Any]] = [[] for _ in plans]
        for job in sorted(run.rows):
            rows[job % len(plans)].append(run.rows[job])
        return gather([Results(plan, own, n) for plan, own in zip(plans, rows, strict=True)])

    try:
        run.play(executor, workers, progress)
    except (KeyboardInterrupt, WorkerFailed) as stop:
        if not run.rows:
            raise
        reason = str(stop) if isinstance(stop, WorkerFailed) else "Interrupted"
        warnings.warn(f"{reason}. Kept {len(run.rows):,} of {n * len(plans):,} games.", stacklevel=3)
    except Exception as error:
        if run.rows:
            vars(error)["results"] = so_far()
            error.add_note(
                f"{len(run.rows):,} games were done. In a notebook they are sys.last_value.results."
            )
        raise
    return so_far()

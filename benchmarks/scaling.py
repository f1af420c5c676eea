"""Ten times the usual size beside the usual size, in time and in memory."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import wildodds as wo
from benchmarks.measuring import Row, ms, peak_bytes, side_by_side
from tests.browser.long_board import long_edition
from wildodds.wildlife.moves import Pass, Refuse
from wildodds.wildlife.writing import write_edition

IN_PROPORTION = 12
"""Ten times the cost, and a fifth more for noise."""


def grows(work, small, large, repeats=3):
    """`small` and `large` do the same job at sizes a factor of ten apart."""
    few, many = side_by_side(small, large, repeats=repeats)
    yield Row(f"{work}: time", ms(many), f"a tenth: {ms(few)}", many / few, at_most=IN_PROPORTION)
    few, many = peak_bytes(small) / 1e6, peak_bytes(large) / 1e6
    yield Row(
        f"{work}: memory", f"{many:.1f} MB", f"a tenth: {few:.1f} MB", many / few, at_most=IN_PROPORTION
    )


def board(folder):
    wo.WildLife(edition=folder).chain().long_run()


def hermit(state, rng):
    """It never parts with a card, so the game never ends."""
    actions = state.actions()
    return next((no for no in (Pass(), Refuse()) if no in actions), actions[0])


def long_match(turns):
    match = wo.Match(wo.WildLife(), hermit, seed=1)
    match.run(turns)
    assert wo.from_json(match.to_json(), seats=match.seats).state.turns == turns


def rows():
    with TemporaryDirectory() as name:
        folder = Path(name)
        for size in (100, 1000):
            write_edition(folder / str(size), long_edition(size))
        boards = (partial(board, folder / size) for size in ("100", "1000"))
        yield from grows("1,000 squares read, and their long run", *boards)

        files = [folder / f"{seed}.json" for seed in range(300)]
        for seed, file in enumerate(files):
            wo.Experiment("total", seed=seed).run(1000).save(file, f"Learner {seed}")
        yield from grows("300 learners' files pooled", partial(wo.pool, files[:30]), partial(wo.pool, files))

    matches = (partial(long_match, turns) for turns in (500, 5000))
    yield from grows("5,000 turns played, saved and loaded", *matches)

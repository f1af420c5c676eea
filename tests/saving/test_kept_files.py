"""Files from every version of the format. They must open in every release, and are never written again."""

import json
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import wildodds as wo
from wildodds.core.games import GAMES, part_of
from wildodds.core.saving import VERSION

KEPT = sorted(Path(__file__).parent.glob("version-*/*.json"))
each_file = pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}/{path.stem}")


@cache
def stored(path):
    return json.loads(path.read_bytes())


@each_file
def test_a_kept_file_opens_whole(path):
    match, file = wo.load(path), stored(path)
    snapshot = match.state.snapshot()
    assert len(match.steps) == len(file["steps"])
    assert (match.state.turns, match.state.winner) == (file["position"]["turns"], file["position"]["winner"])
    if results := [step["result"] for step in file["steps"] if "result" in step]:
        assert snapshot["poses"] == results[-1][-1]["poses"]
    else:
        assert list(match.game.board) == [row["square"] for row in file["settings"]["edition"]["route"]]


@each_file
def test_a_kept_file_plays_on_and_saves_again(path):
    match = wo.load(path)
    match.run(turns=1)
    assert wo.from_json(match.to_json()).state.turns == stored(path)["position"]["turns"] + 1


def test_the_dice_to_come_are_those_of_the_stored_seed():
    path = Path(__file__).parent / "version-1/wild-life-money.json"
    match, file = wo.load(path), stored(path)
    match.run(turns=10)
    rolls = [step.move.total for step in match.steps[len(file["steps"]) :] if isinstance(step.move, wo.Roll)]
    numbers = islice(iter(Random(f"dice {file['seed']}").random, None), file["steps"][-1]["luck"][0], None)
    assert rolls[:5] == [int(6 * next(numbers)) + 1 for _ in range(5)]


@pytest.mark.parametrize("game", GAMES)
def test_the_kept_files_use_every_kind_of_move_and_the_present_version(game):
    files = [stored(path) for path in KEPT if stored(path)["game"] == game]
    assert {step["move"] for file in files for step in file["steps"]} == set(
        part_of(game, "save_format").moves
    )
    assert max(file["game_version"] for file in files) == part_of(game, "save_format").version


def test_the_dice_after_a_branch_with_a_new_seed_are_those_of_that_seed():
    path = Path(__file__).parent / "version-2/wild-life-branched.json"
    match, file = wo.load(path), stored(path)
    place, seed = file["luck"]["dice"]["seeds"][-1]
    match.run(turns=10)
    rolls = [step.move.total for step in match.steps if isinstance(step.move, wo.Roll)]
    numbers = Random(f"dice {file['seed']} then {seed}")
    assert rolls[place:] == [int(6 * numbers.random()) + 1 for _ in rolls[place:]]


def test_there_is_a_kept_file_of_each_version():
    assert {stored(path)["version"] for path in KEPT} == set(range(1, VERSION + 1))

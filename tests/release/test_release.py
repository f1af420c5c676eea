"""What a release's docs showed keeps working, and what it wrote keeps opening.

Each folder here was made by the release that it is named for, and is never written again.
"""

import inspect
import json
import os
import shlex
from fractions import Fraction
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

import wildodds as wo
from tests.examples import run_page
from wildodds import cli

HERE = Path(__file__).parent
SIGNATURES = [
    pytest.param(name, parameters, id=f"{path.parent.name}/{name}")
    for path in sorted(HERE.glob("*/signatures.json"))
    for name, parameters in json.loads(path.read_bytes()).items()
]
COMMANDS = [line for path in HERE.glob("*/commands.txt") for line in path.read_text("utf-8").splitlines()]

CORRECTED = [
    # The release's "95%" intervals held the truth less often than that.
    ("5.86 to 6.36", "5.86 to 6.37"),
    ("0.11 to 0.43", "0.10 to 0.44"),
    # A share that was simulated is now counted exactly.
    ("about 1.3% of samples of 12", "about 1.2% of samples of 12"),
]


def named(path):
    return str(path.relative_to(HERE))


@pytest.mark.parametrize("page", sorted(HERE.glob("*/examples/*.md")), ids=named)
def test_the_examples_run_and_show_what_they_showed(page, tmp_path):
    run_page(page, tmp_path, CORRECTED)


@pytest.mark.parametrize(("name", "shown"), SIGNATURES)
def test_a_name_takes_the_arguments_that_it_took(name, shown):
    """`a` can be given by place or by name, `a=` by name, and `**a` is any other name."""
    module, _, member = name.rpartition(":")
    thing = attrgetter(member)(import_module(f"wildodds.{module}") if module else wo)
    if not shown:
        return
    signature = inspect.signature(thing)
    by_place = [word for word in shown if word.isidentifier()]
    by_name = [word.rstrip("=") for word in shown if not word.startswith("*")]
    assert list(signature.bind_partial(*by_place).arguments) == by_place
    assert set(by_name) <= set(signature.parameters)
    takes_others = any(each.kind is each.VAR_KEYWORD for each in signature.parameters.values())
    assert takes_others or not shown[-1].startswith("**")
    signature.bind(**dict.fromkeys(by_name))


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_line_is_still_understood(line, tmp_path, monkeypatch):
    """Servers are stopped at the door, once their options have been taken; the rest run in full."""
    from jupyterlab.labapp import LabApp
    from voila.app import Voila

    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", dict(os.environ))
    for server in (LabApp, Voila):
        monkeypatch.setattr(server, "launch_instance", lambda *words, **_: started.append(words))
    cli.main(shlex.split(line)[1:])
    assert len(started) == (line.split()[1] in ("lab", "play"))
    assert line.split()[1] == "play" or any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("question", "learners"),
    [
        ("polar_bear", {"Ada": (20, Fraction(4, 20)), "=Ben": (30, Fraction(7, 30)), "Zoë": (10, 0)}),
        ("total", {"Ada": (10, Fraction(6, 10)), "Ben": (5, Fraction(2, 5))}),
        ("panda", {"Ada": (3, 4), "Ben": (4, 12)}),
    ],
)
def test_a_class_csv_opens_whole(question, learners):
    frame = wo.pool(HERE / f"0.1.0/class-csv/{question}.csv", question).frame
    assert list(frame["name"]) == list(learners)
    assert list(frame["trials"]) == [trials for trials, _ in learners.values()]
    assert list(frame["estimate"]) == pytest.approx([float(value) for _, value in learners.values()])

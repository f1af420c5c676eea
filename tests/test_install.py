"""A wheel holds everything, and works far from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[1]
HOMES = {
    "src/wildodds": "wildodds",
    "notebooks": "wildodds/notebooks",
    "seeds": "wildodds/seeds",
    "widgets": "wildodds/widgets",
}
LITTER = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info")

TRIAL = """
import sys
from pathlib import Path

# An editable install of the checkout must not supply what the wheel lacks.
sys.meta_path = [finder for finder in sys.meta_path if "editable" not in getattr(finder, "__module__", "")]

import wildodds as wo
from wildodds.cli import main
from wildodds.pages import write_pages

for name in wo.__all__:
    getattr(wo, name)
for game in (wo.WildLife("dealer", edition="short"), wo.AnimalUponAnimal()):
    match = wo.Match(game, "random", seed=1)
    match.run(turns=2)
    match.save("match.json")
    assert wo.play(wo.load("match.json")).match.state.turns == 2
wo.lab()
main(["notebooks", "work"])
write_pages(Path("work"))
for name, module in sys.modules.items():
    assert not name.startswith("wildodds") or Path(module.__file__).is_relative_to(sys.argv[1]), module
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the checkout, since building leaves files behind."""
    copy = tmp_path_factory.mktemp("source")
    for folder in HOMES:
        shutil.copytree(ROOT / folder, copy / folder, ignore=LITTER)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation"], cwd=source, check=True)
    with ZipFile(next(source.glob("dist/*.whl"))) as archive:
        yield archive


def test_the_wheel_holds_every_module_widget_seed_and_notebook(source, wheel):
    wanted = {
        f"{home}/{file.relative_to(source / folder).as_posix()}"
        for folder, home in HOMES.items()
        for file in (source / folder).rglob("*")
        if file.is_file() and not file.name.endswith(".d.ts")
    }
    assert "wildodds/notebooks/start.ipynb" in wanted
    assert wanted - set(wheel.namelist()) == set()


def test_the_wheel_runs_outside_the_checkout_with_no_node(wheel, tmp_path):
    site = tmp_path / "site"
    wheel.extractall(site)
    environment = os.environ | {"PYTHONPATH": str(site), "PATH": ""}
    subprocess.run([sys.executable, "-c", TRIAL, site], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "work/start.ipynb").is_file()

"""What the lab's released page names, and the trials that the release gave for a seed."""

import json
from pathlib import Path

import pytest

import wildodds as wo

GAMES = {
    "": None,
    "short": wo.WildLife(edition="short"),
    "stacking": wo.AnimalUponAnimal(animals=["snake"]),
    "loaded": wo.WildLife(dice=[wo.Die({6: 3, 1: 1, 4: 2}), wo.Die()]),
}
RELEASED = json.loads((Path(__file__).parent / "0.1.0/lab-trials.json").read_bytes())

SETTINGS = {
    "polar_bear": "free_rolls dice animal",
    "streak": "streak",
    "total": "dice total",
    "five_and_six": "pair",
    "panda": "rules dice start",
    "animal_in_a_lap": "animal dice",
    "lap": "dice",
    "cards": "cards zoo wanted put_back",
    "collect": "animals",
    "symbol": "symbol",
    "fall": "animal aim tremor",
    "winner": "rules dice zoo bots",
    "length": "rules dice bots",
    "mystery": "die face",
}


def test_every_question_has_the_settings_that_it_had():
    for key, names in SETTINGS.items():
        assert set(wo.question(key).settings) >= set(names.split())
    assert set(wo.question("winner", wo.AnimalUponAnimal()).options) >= {"players", "tremor", "place", "bots"}


def test_the_lab_and_its_experiments_have_the_members_that_they_had():
    lab = wo.lab("total", seed=1)
    for thing, names in [
        (lab, "guess run reveal change earlier experiment"),
        (lab.experiment, "run n counts estimate exact sample frame plot question save"),
        (lab.experiment.question, "text settings options assumes exact distribution"),
    ]:
        assert [name for name in names.split() if not hasattr(thing, name)] == []


@pytest.mark.parametrize("old", RELEASED, ids=lambda old: old["code"])
def test_a_seed_gives_the_trials_that_it_gave_and_a_run_is_of_the_same_question(old):
    experiment = wo.Experiment(old["key"], GAMES[old["game"]], seed=7, **old["settings"])
    question = experiment.question
    settings = sorted(f"{each.name}={each.plain}" for each in question.choices if each.changes != "view")
    exact = "" if question.secret or question.exact is None else f"#{float(question.exact):.9g}"
    assert " ".join(filter(None, [question.key, *settings, question.context, exact])) == old["code"]
    assert question.text == old["text"]
    # The short board has had two squares added, so whole games on it go differently.
    if old["game"] != "short":
        assert list(experiment.run(old["trials"]).sample[-12:]) == old["last"]

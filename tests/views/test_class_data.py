"""The class-data widget's Python side, driven by the messages that the page sends."""

import base64

import pytest

import wildodds as wo
from tests.views.page import Page


def run_file(name, seed, question="total", game=None, **settings):
    return f"{name}.json", wo.Experiment(question, game, seed=seed, **settings).run(100).to_json(name)


def upload(page, *files):
    encoded = [{"name": name, "data": base64.b64encode(text.encode()).decode()} for name, text in files]
    page.study("files", files=encoded)


def names(page):
    return [learner["name"] for learner in page.shown["learners"]]


def test_it_follows_the_runs_and_reads_tallies_as_of_the_same_experiment():
    page = Page(wo.class_data())
    sheet = "tallies.csv", "name,yes,no\nCy,1,9\n"
    upload(page, sheet, run_file("Ada", 1, total=8, guess=0.1), run_file("Ben", 2, total=8, guess=0.2))
    board = page.table
    assert (board._asked["text"], names(page)) == (
        "Roll 2 dice. How likely is a total of 8?",
        ["Ada", "Ben", "Cy"],
    )
    assert board._asked["menu"][board._asked["chosen"]][1] == "The total of the dice"
    assert (board.pool.estimate.n, page.shown["guess_text"], page.shown["exact"]) == (210, "15%", None)
    page.send("reveal")
    assert page.shown["exact_text"] == "5/36 ≈ 13.9%"


def test_tallies_alone_are_of_the_question_on_screen():
    page = Page(wo.class_data())
    upload(page, ("tallies.csv", "name,yes,no\nCy,1,9\n"))
    assert (names(page), "polar bear" in page.table.pool.text) == (["Cy"], True)


def test_another_experiment_waits_until_it_is_asked_for():
    page = Page(wo.class_data("total"))
    short = run_file("Ben", 2, "lap", wo.WildLife(edition="short"))
    upload(page, run_file("Ada", 1), short, ("junk.json", "{"))
    assert (names(page), len(page.shown["problems"])) == (["Ada"], 1)
    page.send("reveal")
    page.send("turn_to", code=page.shown["others"][0][0])
    assert (names(page), page.shown["exact"], page.table._asked["settings"]) == (["Ben"], None, [])
    page.send("reveal")
    assert page.shown["exact"] == float(wo.question("lap", wo.WildLife(edition="short")).exact)
    page.send("choose", number=2)
    page.send("forget_problems")
    assert (names(page), page.shown["problems"]) == (["Ada"], [])


def test_tallies_stay_when_the_teacher_asks_about_another_total():
    page = Page(wo.class_data("total", total=7))
    page.table.add({"Ada": {7: 6, 12: 1, 5: 3}, "Ben": {"yes": 2, "no": 8}})
    page.send("set", name="total", option=10)
    assert (names(page), page.shown["estimate"]["basis"]) == (["Ada"], "1 of 10 trials")
    assert "Ben" in page.shown["others"][0][1]
    page.send("turn_to", code=page.shown["others"][0][0])
    assert page.shown["estimate"]["basis"] == "8 of 20 trials"


def test_a_tally_can_be_typed_and_removed():
    page = Page(wo.class_data("panda", rules="money"))
    for name, results in [("Ada", "1, 3 2"), ("Ben", "6")]:
        page.study("tally", learner=name, results=results, counts={}, revision=page.shown["revision"])
    assert page.shown["estimate"]["value"] == 3
    page.send("remove", number=page.shown["learners"][1]["number"])
    assert (names(page), page.shown["estimate"]["value"]) == (["Ada"], 2)


@pytest.mark.parametrize(
    ("name", "counts", "message"),
    [
        (" ", {"yes": 1}, "A name must be"),
        ("Ada", {"yes": 0}, "from 1 to"),
        ("Ada", {"yes": 1.5}, "whole number"),
    ],
)
def test_a_faulty_tally_is_explained(name, counts, message):
    page = Page(wo.class_data())
    request = {"learner": name, "counts": counts, "revision": page.shown["revision"]}
    page.send("study", slot="tally", ticket=1, name="tally", request=request)
    assert (message in page.table.error, names(page)) == (True, [])


@pytest.mark.parametrize(
    "files", [7, [7], [{"name": 7, "data": ""}], [{"name": "a.csv"}], [{"name": "a.csv", "data": "%"}]]
)
def test_a_malformed_upload_changes_nothing(files):
    page = Page(wo.class_data())
    upload(page, run_file("Ada", 1))
    before = page.shown
    page.send("study", slot="files", ticket=1, name="files", request={"files": files})
    assert (bool(page.table.error), page.shown) == (True, before)


def test_a_file_whose_name_is_not_unicode_or_that_cannot_be_opened():
    page = Page(wo.class_data())
    page.study("files", files=[{"name": "Zo\udceb", "data": None}])
    assert page.shown["problems"] == ["Zo?: cannot be opened. If it is a folder, choose the files in it."]


def test_the_class_finds_the_mystery_die_together(tmp_path):
    for seed in range(8):
        wo.Experiment("mystery", die="A", seed=seed).run(40).save(
            tmp_path / f"{seed}.json", f"Learner {seed}"
        )
    page = Page(wo.class_data())
    page.table.add(tmp_path.glob("*.json"))
    assert len(wo.class_data(files=tmp_path).pool.frame) == 8
    assert "looks loaded" in page.shown["clue"]
    page.send("reveal")
    page.send("set", name="face", option=2)
    assert (len(names(page)), page.shown["exact_text"], page.shown["exact"]) == (8, "It favours 3", 2 / 7)

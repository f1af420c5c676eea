"""The class-data widget's Python side, driven by the messages that the page sends."""

import json

import pytest

import wildodds as wo
from tests.views.classroom_page import ClassPage

SHEET = "name,yes,no\nAda,4,16\nBen,2,18\n"


def run_file(name, seed, question="total", game=None, n=100, **settings):
    return f"{name}.json", wo.Experiment(question, game, seed=seed, **settings).run(n).to_json(name)


def test_it_follows_the_runs_and_reads_tallies_as_of_the_same_experiment():
    page = ClassPage()
    sheet = "tallies.csv", "name,yes,no\nCy,1,9\n"
    page.upload(sheet, run_file("Ada", 1, total=8, guess=0.1), run_file("Ben", 2, total=8, guess=0.2))
    board = page.table
    assert board._asked["text"] == "Roll 2 dice. How likely is a total of 8?"
    assert page.names == ["Ada", "Ben", "Cy"]
    assert board._asked["menu"][board._asked["chosen"]][1] == "The total of the dice"
    assert (board.pool.estimate.n, page.shown["guesses"], page.shown["exact"]) == (
        210,
        "Middle guess: 15%",
        None,
    )
    page.send("reveal")
    assert page.shown["answer"][0] == "5/36 ≈ 13.9%"


def test_tallies_alone_are_of_the_question_on_screen():
    page = ClassPage()
    page.upload(("tallies.csv", "name,yes,no\nCy,1,9\n"))
    assert (page.names, "polar bear" in page.table.pool.text) == (["Cy"], True)


def test_another_experiment_waits_until_it_is_asked_for():
    page = ClassPage("total")
    total = page.table._asked["chosen"]
    page.upload(
        run_file("Ada", 1), run_file("Ben", 2, "lap", wo.WildLife(edition="short")), ("junk.json", "{")
    )
    assert (page.names, len(page.notices)) == (["Ada"], 2)
    page.send("reveal")
    page.remedy("Show it")
    assert (page.names, page.shown["exact"], page.table._asked["settings"]) == (["Ben"], None, [])
    page.send("reveal")
    assert page.shown["exact"] == float(wo.question("lap", wo.WildLife(edition="short")).exact)
    page.send("choose", number=total)
    page.remedy("Remove it")
    assert (page.names, len(page.notices)) == (["Ada"], 1)


def test_tallies_stay_when_the_teacher_asks_about_another_total():
    page = ClassPage("total", total=7)
    page.table.add({"Ada": {7: 6, 12: 1, 5: 3}, "Ben": {"yes": 2, "no": 8}})
    page.send("set", name="total", option=10)
    assert (page.names, page.basis, "Ben" in page.notices[0]) == (["Ada"], "1 of 10 trials", True)
    page.remedy("Show it")
    assert page.basis == "8 of 20 trials"


def test_a_learner_can_be_removed_and_put_back():
    page = ClassPage("panda", rules="money")
    assert page.tally("Ada", results="1, 3 2") == "Added Ada: 2, mean of 3 trials."
    page.tally("Ben", results="6")
    assert page.shown["estimate"]["value"] == 3
    page.remove("Ben")
    assert (page.names, page.shown["estimate"]["value"]) == (["Ada"], 2)
    page.send("undo")
    assert page.names == ["Ada", "Ben"]
    page.remove("Ada")
    page = ClassPage(kept=page.shown["copy"])
    [removed] = page.shown["removed"]
    page.send("decide", ids=removed["ids"], count=None)
    assert (removed["name"], page.names) == ("Ada", ["Ada", "Ben"])


def test_a_learner_who_was_added_twice_goes_at_one_click():
    page = ClassPage("total")
    page.upload(run_file("Ada", 1), ("early.json", run_file("Ada", 1, n=10)[1]), run_file("Ben", 2))
    page.upload(("class.csv", page.study("csv")["text"]))
    page.remove("Ada")
    assert (page.names, page.table.pool.estimate.n) == (["Ben"], 100)


@pytest.mark.parametrize(
    ("results", "counts"), [("20,22", {20: 1, 22: 1}), ("3,1,4; 1", {1: 2, 3: 1, 4: 1}), ("1.250", {1250: 1})]
)
def test_a_comma_parts_results_that_can_only_be_whole(results, counts):
    page = ClassPage("panda")
    page.tally("Ada", results=results)
    assert page.table.pool.counts == counts


@pytest.mark.parametrize(
    ("question", "name", "typed", "message"),
    [
        ("polar_bear", " ", {"yes": "1", "no": "1"}, "Type a name"),
        ("polar_bear", "Ada", {"yes": "0", "no": "0"}, "Type how often"),
        ("polar_bear", "Ada", {"yes": "1.5", "no": "1"}, "whole number"),
        ("polar_bear", "Ada", {"yes": "4.000", "no": "1"}, "Do you mean 4 or 4000"),
        ("polar_bear", "Ada", {"yes": "5", "no": ""}, "5 out of how many?"),
        ("total", "Ada", {"_7": "5"}, "5 out of how many?"),
        ("mystery", "Ada", {"_2": "5"}, "5 out of how many?"),
        ("total", "Ada", {"_7": "5", "_2": "1", "trials": "30"}, "add up to 6, and not to 30"),
        ("panda", "Ada", {"results": "3 -99"}, "no trial can give -99"),
        ("panda", "Ada", {"results": "1,250"}, "Write 1250, or else 1 250"),
        (lambda rng: rng.random(), "Ada", {"results": "20,22"}, "Write 20.22, or else 20 22"),
    ],
)
def test_a_faulty_tally_is_explained(question, name, typed, message):
    page = ClassPage(question)
    assert (message in page.tally(name, **typed), page.names) == (True, [])


def test_the_trials_complete_a_count_of_yes_alone():
    bear, total = ClassPage("polar_bear"), ClassPage("total")
    bear.tally("Ada", trials="30", yes="5")
    total.tally("Ada", trials="30", _7="5")
    assert bear.basis == total.basis == "5 of 30 trials"


def test_the_teacher_decides_about_the_same_tally_typed_twice():
    page = ClassPage("polar_bear")
    for _ in range(2):
        page.tally("Ada", yes="2", no="6")
    assert page.basis == "4 of 16 trials"
    page.remedy("Count once")
    assert (page.basis, page.notices) == ("2 of 8 trials", [])
    page.send("undo")
    page.remedy("Keep all")
    assert (page.basis, page.notices) == ("4 of 16 trials", [])


def test_a_corrected_sheet_replaces_the_earlier_one_and_its_error():
    page = ClassPage("polar_bear")
    page.upload(("7b.csv", SHEET.replace("16", "l6")))
    page.upload(("7b.csv", SHEET.replace("18", "l8")))
    assert [notice[:23] for notice in page.notices] == ["Not read: 7b.csv, row 3"]
    page.upload(("7b.csv", SHEET.replace("18", "81")))
    assert (page.basis, page.notices) == ("6 of 103 trials", [])
    page.upload(("7b (1).csv", SHEET))
    assert (page.basis, "replaced" in page.notices[0]) == ("6 of 40 trials", True)
    page.send(
        "decide", ids=[file["id"] for file in page.shown["files"] if "(1)" in file["name"]], count=False
    )
    assert (page.names, [file["is_removed"] for file in page.shown["files"]]) == ([], [True] * 4)


def test_a_file_with_the_same_name_may_be_somebody_elses():
    page, tally = ClassPage("polar_bear"), ("tally.csv", "yes,no\n4,16\n")
    page.upload(tally, tally)
    assert (page.basis, page.notices) == ("8 of 40 trials", [])
    page.send("clear")
    page.upload(tally)
    page.upload(tally)
    page.remedy("Count it")
    page.upload(("7.csv", SHEET))
    page.upload(("7.csv", "name,yes,no\nCy,1,9\n"))
    assert page.basis == "15 of 90 trials"


def test_a_sheet_added_again_under_another_question_leaves_the_first_reading_alone():
    page = ClassPage("polar_bear")
    page.upload(("7b.csv", SHEET))
    page.send("choose", number=[title for _, title in page.table._asked["menu"]].index("Turns in a lap"))
    page.upload(("7b.csv", SHEET))
    page.remedy("Show it")
    assert page.basis == "6 of 40 trials"


def test_the_teacher_can_say_that_a_row_is_no_sum():
    page = ClassPage("polar_bear")
    page.upload(("7b.csv", SHEET + "Suma,6,34\n"))
    page.remedy("Count it")
    assert (page.basis, page.notices) == ("12 of 80 trials", [])


def test_the_teacher_can_say_what_the_columns_hold_and_what_a_number_means():
    page = ClassPage("polar_bear")
    page.upload(("7b.csv", "Kind;Ja;Nein\nAda;4.000;16.000\nBen;2;18\n"))
    reading = page.check("7b.csv")
    assert [(column["heading"], column["cells"]) for column in reading["columns"]][1] == (
        "Ja",
        ["4.000", "2"],
    )
    reading = page.check("7b.csv", "Name", "Count of yes", "Count of no")
    assert ("could mean 4 or 4000" in reading["result"][0], page.names) == (True, [])
    page = ClassPage(kept=page.shown["copy"])
    assert page.check("7b.csv", mark=".")["result"] == ["Read: 2 learners, 40 trials."]
    assert (page.basis, page.notices) == ("6 of 40 trials", [])


def test_a_first_row_of_counts_is_never_lost_as_headings():
    page = ClassPage("polar_bear")
    page.upload(("7b.csv", "Ada,4,16\nBen,2,18\n"))
    assert (
        "first row holds counts" in page.check("7b.csv", "Name", "Count of yes", "Count of no")["result"][0]
    )


def test_a_sheet_added_under_the_wrong_question_can_be_moved():
    page = ClassPage()
    page.upload(("waits.csv", "name,turns\nAda,30\nAda,20\n"))
    page.send("choose", number=[title for _, title in page.table._asked["menu"]].index("Turns in a lap"))
    assert not page.check("waits.csv")["is_here"]
    page.check("waits.csv", is_of_this_question=True)
    assert (page.shown["estimate"]["value"], page.notices) == (25, [])


def test_the_browsers_copy_and_the_saved_file_hold_every_question():
    page = ClassPage()
    page.upload(run_file("Ada", 1, guess=0.25), run_file("Ben", 2, "polar_bear"), run_file("Cy", 3))
    page.tally("Dee", _7="2", _3="8")
    opened = ClassPage()
    opened.upload(("class.json", page.study("save")["text"]))
    for again in opened, ClassPage(kept=page.shown["copy"]):
        again.upload(run_file("Ada", 1, guess=0.25))
        assert again.table.pool.frame.equals(page.table.pool.frame)
        again.remedy("Show it")
        assert again.names == ["Ben"]


def test_run_all_gives_the_notebooks_own_work_once_and_as_corrected(tmp_path):
    (tmp_path / "7b.csv").write_text(SHEET)
    page = ClassPage("polar_bear", files=tmp_path)
    page.table.add({"Cy": {"yes": 1, "no": 90}})
    page.tally("Dee", yes="3", no="7")
    page.remove("Ben")
    again = ClassPage("polar_bear", files=tmp_path, kept=page.shown["copy"])
    for _ in range(2):
        again.table.add({"Cy": {"yes": 1, "no": 9}})
    assert (sorted(again.names), again.basis) == (["Ada", "Cy", "Dee"], "8 of 40 trials")


@pytest.mark.parametrize(
    "files", [7, [7], [{"name": 7, "data": ""}], [{"name": "a.csv"}], [{"name": "a.csv", "data": "%"}]]
)
def test_a_malformed_upload_changes_nothing(files):
    page = ClassPage()
    page.upload(run_file("Ada", 1))
    before = page.shown
    page.send("study", slot="files", ticket=1, name="files", request={"files": files})
    assert (bool(page.table.error), page.shown) == (True, before)


def test_a_file_whose_name_is_not_unicode_or_that_cannot_be_opened():
    page = ClassPage()
    page.study("files", files=[{"name": "Zo\udceb", "data": None}])
    assert page.notices == ["Not read: Zo?: cannot be opened. If it is a folder, choose the files in it."]


def test_the_class_finds_the_mystery_die_together(tmp_path):
    for seed, guess in enumerate([3, 3, "fair", None] * 2):
        run = wo.Experiment("mystery", die="A", seed=seed, guess=guess).run(40)
        run.save(tmp_path / f"{seed}.json", f"Learner {seed}")
    page = ClassPage()
    page.table.add(tmp_path.glob("*.json"))
    assert len(wo.class_data(files=tmp_path).pool.frame) == 8
    verdict, share, _ = page.shown["pooled"]
    assert (verdict, share[:3], page.shown["guesses"]) == (
        "It looks loaded",
        "3s:",
        "Guesses: 3s (4), fair (2)",
    )
    assert ("favours" in json.dumps(page.shown), page.table._asked["watched"]) == (False, "3")
    page.send("reveal")
    assert page.shown["exact"] == 2 / 7
    page.send("set", name="face", option=0)
    assert (page.table._asked["watched"], page.shown["exact"]) == ("1", 1 / 7)
    truth, _, guessed = page.shown["answer"]
    assert (len(page.names), truth, guessed) == (8, "It favours 3", "4 of 6 guessed that.")


def test_a_mystery_die_keeps_its_secret_until_it_has_been_rolled():
    page = ClassPage("mystery")
    page.send("reveal")
    assert (page.shown["answer"], page.shown["exact"], page.shown["bars"]["exact"]) == ([], None, None)


def test_a_tally_of_a_real_die_is_told_no_mystery_dies_secret():
    page = ClassPage("mystery")
    page.tally("Ada", **{f"_{face}": "10" for face in range(1, 7)})
    page.send("reveal")
    page.send("set", name="face", option=0)
    assert (page.names, page.shown["pooled"][0], page.shown["answer"]) == (["Ada"], "It could be fair", [])
    assert "real die" in page.table._asked["text"]
    page.send("set", name="die", option=3)
    assert page.names == []
    page.remedy("They are of this die")
    assert (page.names, "die D" in page.table.pool.text) == (["Ada"], True)

"""Pooling a class's runs: what is pointed out, and the limits."""

import json
import os
import shutil
import unicodedata
from fractions import Fraction
from pathlib import Path

import pandas as pd
import pytest
from matplotlib.figure import Figure

import wildodds as wo
from wildodds.probability.estimates import mean

RUNS = Path(__file__).parent / "kept"
TOTAL = RUNS / "total-version-1.json"


def hand_in(folder, name, n, seed, question="total", game=None, file=None, **choices):
    experiment = wo.Experiment(question, game, seed=seed, **choices).run(n)
    experiment.save(folder / f"{file or name}.json", name)
    return experiment


def test_a_mystery_run_holds_no_secret_but_the_teacher_can_reveal_it(tmp_path):
    question = wo.question("mystery", die="A")
    hand_in(tmp_path, "Ada", 50, 1, question.replace(face=question.secret.right[0]))
    ben = hand_in(tmp_path, "Ben", 50, 2, question)
    assert json.loads((tmp_path / "Ada.json").read_text())["experiment"]["exact"] is None
    pool = wo.pool(tmp_path)
    assert (pool.exact, pool.notices) == (Fraction(2, 7), [])
    assert pool.frame["estimate"][1] == ben.counts[question.secret.right[0]] / 50


def test_every_trial_weighs_the_same(tmp_path):
    runs = [hand_in(tmp_path, name, n, n) for name, n in [("Ada", 10), ("Ben", 1000)]]
    pool = wo.pool(tmp_path)
    assert pool.estimate.value == sum(run.counts[7] for run in runs) / 1010
    assert list(pool.frame["estimate"]) == [run.estimate.value for run in runs]
    assert pool.counts == runs[0].counts + runs[1].counts
    assert pool.notices == []


def test_a_pooled_mean_has_the_interval_of_all_the_trials():
    waits = {"Ada": [1, 1, 4, 2, 2, 9], "Ben": [3, 1, 7, 1, 1]}
    estimate = wo.pool(waits, "panda", rules="money").estimate
    together = mean([*waits["Ada"], *waits["Ben"]], least=1)
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx(
        (32 / 11, together.low, together.high)
    )


@pytest.mark.parametrize(
    "tally",
    [
        pd.Series([3, 5, 4]),
        pd.Series([3, None, 5, 4, None], name="Ada"),
        pd.Series([3, 5, 4]).value_counts(),
        pd.Series([3, 5, 4]).to_numpy(),
        (3.0, "5", Fraction(4)),
    ],
)
def test_a_column_is_a_list_of_outcomes_unless_pandas_counted_it(tally):
    estimate = wo.pool({"Ada": tally}, "panda").estimate
    assert (estimate.value, estimate.n) == (4, 3)


def test_a_series_headed_by_outcomes_is_counts_if_it_can_be_nothing_else():
    assert wo.pool({"Ada": pd.Series({"yes": 4, "no": 16})}, "polar_bear").estimate.n == 20
    assert wo.pool({"Ada": pd.Series([10, 9, 11, 10, 8, 12], range(1, 7))}, "total", dice=1).estimate.n == 60
    with pytest.raises(ValueError, match=r"tolist\(\).*to_dict\(\)"):
        wo.pool({"Ada": pd.Series({3: 2, 5: 1})}, "panda")


def test_runs_of_two_own_mystery_dice_are_kept_apart(tmp_path):
    sixes, ones = wo.Die([1, 2, 3, 4, 6, 6]), wo.Die([1, 1, 3, 4, 5, 6])
    for seed, (name, die) in enumerate([("Ada", sixes), ("Ben", sixes), ("Cy", ones)]):
        hand_in(tmp_path, name, 30, seed, "mystery", die=die)
    pool = wo.pool(tmp_path)
    assert (list(pool.frame["name"]), "Cy" in pool.notices[0], pool.exact) == (["Ada", "Ben"], True, None)
    assert list(wo.pool(tmp_path, "mystery", die=ones).frame["name"]) == ["Cy"]


def test_a_tally_is_of_a_real_die_unless_a_mystery_die_is_named():
    rolls, run = {"Ada": [1, 3, 3, 6]}, {"Ben": wo.Experiment("mystery", seed=1).run(10)}
    real = wo.pool(rolls, "mystery")
    assert (real.estimate.n, real.exact, "real die" in real.text) == (4, None, True)
    mixed = wo.pool(rolls | run)
    assert (mixed.estimate.n, "Ada" in mixed.notices[0]) == (10, True)
    assert wo.pool(rolls | run, "mystery", die="A").estimate.n == 14


def test_two_folders_that_each_hold_the_same_tally_are_two_learners(tmp_path):
    for name in "Ada", "Ben":
        (tmp_path / name).mkdir()
        (tmp_path / name / "tally.csv").write_text("outcome,count\nyes,4\nno,16\n")
    for work in tmp_path, sorted(tmp_path.iterdir()), sorted(tmp_path.glob("*/*")):
        pool = wo.pool(work, "polar_bear")
        assert (list(pool.frame["name"]), pool.notices) == (["Ada/tally", "Ben/tally"], [])


def test_a_sheet_under_a_second_name_is_a_copy_but_two_classes_may_each_have_a_sam(tmp_path):
    (tmp_path / "7a.csv").write_text("name,yes,no\nSam,4,16\nAda,2,18\nBen,3,17\n")
    (tmp_path / "7b.csv").write_text("name,yes,no\nSam,4,16\nCy,2,18\nDee,3,17\n")
    assert wo.pool(tmp_path, "polar_bear").estimate.n == 120
    shutil.copy(tmp_path / "7b.csv", tmp_path / "copy of 7b.csv")
    pool = wo.pool(tmp_path, "polar_bear")
    assert (pool.estimate.n, "more than once" in pool.notices[0]) == (120, True)


def test_runs_and_real_dice_pool_together():
    run = wo.Experiment("total", seed=1).run(100)
    pool = wo.pool({"Ada": run, "Ben": {"yes": 3, "no": 17}, "Cy": [7, 7, 2, "12"]})
    assert (pool.estimate.successes, pool.estimate.n) == (run.counts[7] + 5, 124)
    assert pool.counts.total() == 104


def test_an_own_event_is_judged_for_outcomes_that_only_some_learners_met():
    def wait(rng):
        return rng.randint(1, 50)

    runs = {
        name: wo.Experiment(wait, event=lambda x: x > 25, seed=len(name)).run(5) for name in ("Al", "Ben")
    }
    assert wo.pool(runs).estimate.successes == sum(x > 25 for run in runs.values() for x in run.sample)


def test_a_run_handed_in_twice_is_counted_once(tmp_path):
    hand_in(tmp_path, "Ada", 100, 1)
    shutil.copy(tmp_path / "Ada.json", tmp_path / "Ada (1).json")
    hand_in(tmp_path, "ada", 40, 1, file="early")
    pool = wo.pool(tmp_path)
    assert pool.estimate.n == 100
    [notice] = pool.notices
    assert "more than once" in notice
    assert "early.json" in notice


def test_a_shared_seed_counts_only_the_longest_run(tmp_path):
    for name, n, seed in [("Ada", 50, 1), ("Ben", 200, 1), ("Cy", 30, 2)]:
        hand_in(tmp_path, name, n, seed)
    pool = wo.pool(tmp_path)
    assert list(pool.frame["name"]) == ["Ben", "Cy"]
    assert pool.notices[0].startswith("A shared seed (1) gives the same trials, so only Ben (Ben.json)")


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ({"dice": 3, "total": 7}, "Roll 3 dice"),
        ({"question": "polar_bear"}, "polar bear"),
        ({"game": wo.WildLife(dice=wo.Die([1, 2, 3, 4, 5, 6, 6]))}, "The game or its dice differ"),
    ],
)
def test_another_experiment_is_left_out(tmp_path, other, words):
    hand_in(tmp_path, "Ada", 7, 1, **other)
    hand_in(tmp_path, "Ben", 10, 2)
    hand_in(tmp_path, "Cy", 10, 3, game=wo.WildLife("money", players=2))
    pool = wo.pool(tmp_path)
    assert list(pool.frame["name"]) == ["Ben", "Cy"]
    [notice] = pool.notices
    assert "Ada (Ada.json)" in notice
    assert words in notice


def test_counts_of_every_total_answer_for_any_total(tmp_path):
    ada = hand_in(tmp_path, "Ada", 50, 1, total=12, guess=0.3)
    ben = hand_in(tmp_path, "Ben", 70, 2, total=5, guess=0.1)
    hand_in(tmp_path, "Cy", 10, 2, total=7)
    pool = wo.pool(tmp_path, "total", total=5)
    assert (pool.estimate.successes, pool.estimate.n) == (ada.counts[5] + ben.counts[5], 120)
    assert list(pool.frame["guess"].isna()) == [True, False]
    [notice] = pool.notices
    assert notice.startswith("A shared seed (2)")
    assert wo.pool(tmp_path).estimate.n == 120


def test_the_class_csv_beside_its_own_runs_counts_nothing_twice(tmp_path):
    hand_in(tmp_path, "Ada", 50, 1)
    hand_in(tmp_path, "Ben", 70, 2)
    wo.pool(tmp_path).to_csv(tmp_path / "class.csv")
    again = wo.pool(tmp_path)
    assert (again.estimate.n, "Ada (class.csv, row 2) and Ben" in again.notices[0]) == (120, True)


def test_a_run_with_decomposed_accents_is_of_the_same_experiment(tmp_path):
    question = wo.question(lambda rng: rng.choice(["café", "thé"]), event="thé", text="Café ou thé?")
    run = wo.Experiment(question, seed=1).run(40)
    text = json.dumps(json.loads(run.to_json("Zoë")), ensure_ascii=False)
    (tmp_path / "a.json").write_text(unicodedata.normalize("NFD", text), "utf-8")
    assert wo.pool(tmp_path, question).estimate.successes == run.counts["thé"]


def test_look_alikes_are_counted_but_pointed_out(tmp_path):
    rolls = {1: 9, 2: 12, 3: 8, 4: 11, 5: 10, 6: 10}
    copied = wo.pool({"Ada": rolls, "Ben": rolls}, "mystery")
    assert (copied.estimate.n, "check for a copy" in copied.notices[0]) == (120, True)
    assert wo.pool({"Ada": {"yes": 1, "no": 9}, "Ben": {"yes": 1, "no": 9}}, "polar_bear").notices == []
    hand_in(tmp_path, "Ada", 10, 1)
    hand_in(tmp_path, "Ada", 10, 2, file="again")
    twice = wo.pool(tmp_path)
    assert (twice.estimate.n, "2 different entries by Ada" in twice.notices[0]) == (20, True)


def test_folders_are_searched_but_not_their_hidden_copies(tmp_path):
    for folder in ("Ada", ".ipynb_checkpoints", "__MACOSX"):
        (tmp_path / folder).mkdir()
        hand_in(tmp_path / folder, "Ada", 10, 1)
    pool = wo.pool(tmp_path)
    assert (pool.estimate.n, pool.notices) == (10, [])


def test_whatever_else_a_folder_holds_is_named(tmp_path, monkeypatch):
    hand_in(tmp_path, "Ada", 10, 1)
    (tmp_path / "Ben.zip").write_bytes(b"PK\x03\x04")
    (tmp_path / "Cy.png").write_bytes(b"\x89PNG")
    (tmp_path / "Dee").mkdir()
    scandir = os.scandir

    def locked(path):
        if str(path).endswith("Dee"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr("os.scandir", locked)
    zipped, photo, folder = wo.pool(tmp_path).notices
    assert (
        "Ben.zip" in zipped,
        "Unpack" in zipped,
        "Cy.png" in photo,
        "Dee: cannot be opened" in folder,
    ) == (True,) * 4


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", TOTAL.read_text()[:200], "damaged or cut short"),
        ("a.json", "", "damaged or cut short"),
        ("a.json", '{"format": ' + "[" * 100_000, "damaged or cut short"),
        ("a.json", '{"format": "wildodds match"}', "this is not a run"),
        ("a.json", TOTAL.read_text().replace('"version": 1', '"version": 3'), "newer Wild Odds"),
        ("a.json", TOTAL.read_text().replace("[[2, ", "[[2, -"), "changed or damaged"),
        ("a.json", " " * 7_000_001, "larger than the limit"),
        ("a.ods", "PK", "CSV UTF-8"),
        (
            "a.csv",
            "name,outcome" + "".join(f",c{n}" for n in range(999)) + "\nAda" + ",7" * 1000,
            "1,000 columns",
        ),
        ("a.csv", "trial,outcome,estimate\n" + "1,7,1.0\n" * 10_111, "“Hand in” button"),
        ("a.csv", '"trial";"outcome";"estimate"\n' + "1;7;1,0\n" * 200_000, "“Hand in” button"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_reported_and_spoils_no_other(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    pool = wo.pool([tmp_path, TOTAL])
    [notice] = pool.notices
    assert (notice.startswith(name), message in notice, pool.estimate.n) == (True, True, 100)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_run_saved_again_by_an_editor_opens(tmp_path, encoding):
    (tmp_path / "Zoë.json.txt").write_text(TOTAL.read_text().replace("\n", "\r\n"), encoding)
    assert wo.pool(tmp_path).counts == wo.pool(TOTAL).counts


def test_limits_and_mistakes(tmp_path):
    with pytest.raises(ValueError, match="nothing to pool"):
        wo.pool(tmp_path)
    with pytest.raises(FileNotFoundError, match="no file or folder"):
        wo.pool(tmp_path / "missing")
    with pytest.raises(ValueError, match="Give the question too"):
        wo.pool({"Ada": {"yes": 1}})
    with pytest.raises(ValueError, match=r'Ada: "13" is not an outcome'):
        wo.pool({"Ada": [7, 13]}, "total")
    with pytest.raises(ValueError, match="Ada: no trial can give -99"):
        wo.pool({"Ada": [3, 5, -99, 4]}, "panda")
    with pytest.raises(ValueError, match="Ada: 5 out of how many trials"):
        wo.pool({"Ada": {"yes": 5}}, "polar_bear")
    with pytest.raises(ValueError, match="Run some trials first"):
        wo.Experiment("total").to_json("Ada")
    with pytest.raises(ValueError, match="at most 10,000 different outcomes"):
        wo.Experiment(lambda rng: rng.random()).run(10_001).to_json("Ada")
    with pytest.raises(ValueError, match="At most 2,000 files"):
        wo.pool([TOTAL] * 2001)
    with pytest.raises(ValueError, match="at most 2,000 runs and tallies"):
        wo.pool({f"Learner {n}": [7] for n in range(2001)}, "total")


@pytest.mark.parametrize(
    ("question", "tallies"),
    [
        ("total", [{7: 3, 2: 1}, {12: 2}]),
        ("total", [{7: 3, 2: 1}, {"yes": 2, "no": 5}]),
        ("lap", [{20: 3, 23: 1}, {19: 2}]),
        (lambda rng: rng.random(), [{-1.125: 3, 0.5: 1}, {2: 2}]),
    ],
)
def test_the_csv_keeps_names_as_text_and_opens_again(tmp_path, question, tallies):
    names = ["=SUM(A1:A9)", "Zoë; Total"]
    pool = wo.pool(dict(zip(names, tallies, strict=True)), question)
    pool.to_csv(tmp_path / "class.csv")
    assert (
        (tmp_path / "class.csv").read_text("utf-8-sig").splitlines()[1].lstrip('"').startswith("'=SUM(A1:A9)")
    )
    again = wo.pool(tmp_path, question)
    assert again.frame.equals(pool.frame)
    assert (again.counts, again.notices) == (pool.counts, [])
    assert "another experiment" in wo.pool(tmp_path, "polar_bear").notices[0]


@pytest.mark.parametrize("sizes", [(20, 20), (20, 500)])
def test_the_plot_has_a_dot_for_each_learner(sizes):
    pool = wo.pool(
        {f"${n}$": {"yes": n + 1, "no": size - n - 1} for n, size in enumerate(sizes)}, "polar_bear"
    )
    ax = pool.plot(ax=Figure().subplots())
    assert list(ax.collections[0].get_offsets()[:, 0]) == [1 / sizes[0], 2 / sizes[1]]
    assert [line.get_xdata()[0] for line in ax.lines] == [3 / sum(sizes), 1 / 6]
    assert len(pool.plot(exact=False, ax=Figure().subplots()).lines) == 1

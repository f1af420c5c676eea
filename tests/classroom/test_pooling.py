"""Pooling a class's runs: the file format, what is pointed out, and the limits."""

import json
import shutil
import unicodedata
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure
from scipy import stats

import wildodds as wo
from tests.garbling import garbled
from wildodds.classroom import sources as gathering
from wildodds.classroom.pooling import Pool
from wildodds.experiments.entries import subject_of
from wildodds.views.lab.class_data import ClassData

RUNS = Path(__file__).parent / "runs"
TOTAL = RUNS / "total-version-1.json"


def hand_in(folder, name, n, seed, question="total", game=None, file=None, **choices):
    experiment = wo.Experiment(question, game, seed=seed, **choices).run(n)
    experiment.save(folder / f"{file or name}.json", name)
    return experiment


def test_version_1_files_open():
    total = wo.pool(TOTAL)
    assert total.text == "Roll 2 dice. How likely is a total of 7?"
    assert total.counts == dict(json.loads(TOTAL.read_text())["counts"])
    assert (total.estimate.successes, total.estimate.n, total.exact) == (total.counts[7], 100, Fraction(1, 6))
    assert list(total.frame.loc[0, ["name", "guess"]]) == ["Zoë", 1 / 11]
    panda = wo.pool(RUNS / "panda-version-1.json")
    assert (panda.estimate.n, panda.estimate.successes, panda.exact) == (20, None, 2)


@pytest.mark.parametrize(
    ("key", "choices"), [("total", {}), ("panda", {"rules": "money"}), ("mystery", {"die": "B"})]
)
def test_version_1_files_are_of_the_same_experiments_as_todays(key, choices):
    pool = wo.pool(RUNS / f"{key}-version-1.json", key, **choices)
    assert (len(pool.frame), pool.notices) == (1, [])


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
    waits = {"Ada": [1, 1, 4, 2], "Ben": [3, 1, 7]}
    estimate = wo.pool(waits, "panda", rules="money").estimate
    interval = stats.ttest_1samp([1, 1, 4, 2, 3, 1, 7], 0).confidence_interval()
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((19 / 7, *interval))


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
    assert (again.estimate.n, len(again.notices)) == (120, 2)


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
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    pool = wo.pool(tmp_path)
    assert (pool.estimate.n, pool.notices) == (10, [])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", TOTAL.read_text()[:200], "damaged or cut short"),
        ("a.json", "", "damaged or cut short"),
        ("a.json", "[" * 100_000, "damaged or cut short"),
        ("a.json", '{"format": "wildodds match"}', "this is not a run"),
        ("a.json", TOTAL.read_text().replace('"version": 1', '"version": 2'), "newer Wild Odds"),
        ("a.json", TOTAL.read_text().replace("[[2, ", "[[2, -"), "changed or damaged"),
        ("a.json", " " * 1_000_001, "larger than the limit"),
        ("a.xlsx", "PK", "CSV UTF-8"),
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
    with pytest.raises(ValueError, match="Run some trials first"):
        wo.Experiment("total").to_json("Ada")
    with pytest.raises(ValueError, match="at most 10,000 different outcomes"):
        wo.Experiment(lambda rng: rng.random()).run(10_001).to_json("Ada")
    with pytest.raises(ValueError, match="At most 1,000 files"):
        wo.pool([TOTAL] * 1001)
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


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


ODD = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)
    | st.sampled_from(["yes", "1/0", "mystery", "\ud800", 10**400, "9" * 250]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["die", "dice", ""]), inner),
    max_leaves=3,
)  # fmt: skip


@settings(max_examples=100)
@given(st.sampled_from(sorted(RUNS.iterdir())), st.data(), ODD)
def test_a_run_with_any_part_changed_is_refused_or_can_be_shown(file, data, odd):
    inner = content = json.loads(file.read_text())
    *way, last = data.draw(st.sampled_from(list(places_in(content))[1:]))
    for key in way:
        inner = inner[key]
    inner[last] = odd
    gathered = gathering.read_files([("a.json", json.dumps(content).encode())], None)
    assert len(gathered.entries) + len(gathered.problems) == 1
    if gathered.subject:
        assert Pool(gathered.entries, gathered.subject, None).estimate.n > 0
        widget = ClassData()
        widget._take(gathered)
        widget.reveal()
        json.dumps(
            [widget._asked, widget._shown, widget.pool._csv()], allow_nan=False, ensure_ascii=False
        ).encode()
        widget.close()


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.json", TOTAL.read_bytes()), ("a.csv", "name,outcome,count\nZoë,7,12\nZoë,2,1\nBen,11,3\n".encode())],
    ids=["a run", "tallies"],
)
def test_garbled_bytes_are_reported_by_name_or_else_pooled(name, data):
    question = wo.question("total")
    subject = subject_of(question)
    for seed in range(200):
        entries, _, problems = gathering.read_files([(name, garbled(data, seed))], subject)
        pool = Pool(entries, subject, question, problems)
        assert pool.estimate.n or name in pool.notices[0], seed

"""The run file, the class file and the class's CSV: kept samples open, and so does whatever is written."""

import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wildodds as wo
from tests.garbling import garbled
from tests.views.classroom_page import ClassPage
from wildodds.classroom import class_file
from wildodds.experiments import run_file

KEPT = Path(__file__).parent / "kept"
RELEASED = Path(__file__).parents[1] / "release/0.1.0/class-csv"
CHANGED = RELEASED.with_name("changed-since")
TOTAL = KEPT / "total-version-1.json"


def test_version_1_files_open():
    total = wo.pool(TOTAL)
    assert total.text == "Roll 2 dice. How likely is a total of 7?"
    assert total.counts == dict(json.loads(TOTAL.read_text())["counts"])
    assert (total.estimate.successes, total.estimate.n, total.exact) == (total.counts[7], 100, Fraction(1, 6))
    assert list(total.frame.loc[0, ["name", "guess"]]) == ["Zoë", 1 / 11]
    panda = wo.pool(KEPT / "panda-version-1.json")
    assert (panda.estimate.n, panda.estimate.successes, panda.exact) == (20, None, 2)


@pytest.mark.parametrize(
    ("key", "choices"), [("total", {}), ("panda", {"rules": "money"}), ("mystery", {"die": "B"})]
)
def test_version_1_files_are_of_the_same_experiments_as_todays(key, choices):
    pool = wo.pool(KEPT / f"{key}-version-1.json", key, **choices)
    assert (len(pool.frame), pool.notices) == (1, [])


def hand_in(name, n, seed, *question, **choices):
    """The file that the lab gives before Reveal."""
    run = wo.Experiment(*question, seed=seed, **choices).run(n)
    return run_file.to_json(run_file.entry_of(run, name, exact=False))


@pytest.mark.parametrize(
    ("key", "choices", "n", "exact"),
    [
        ("total", {"total": 12}, 100, Fraction(1, 6)),
        ("panda", {"rules": "money"}, 20, 2),
        ("mystery", {"die": "B"}, 60, Fraction(2, 13)),
    ],
)
def test_versions_1_and_2_pool_together(tmp_path, key, choices, n, exact):
    (tmp_path / "Dee.json").write_text(hand_in("Dee", 10, 9, key, **choices))
    pool = wo.pool([KEPT / f"{key}-version-1.json", tmp_path, KEPT / f"{key}-version-2.json"])
    assert (pool.estimate.n, pool.exact, pool.notices) == (n + 10 + 30, exact, [])


def test_a_run_of_version_2_keeps_its_guess_and_when_it_was_made():
    mystery, panda = (
        run_file.from_json((KEPT / f"{key}-version-2.json").read_text("utf-8"), "")
        for key in ("mystery", "panda")
    )
    assert (mystery.guess, mystery.guessed_after, panda.guess, panda.guessed_after) == (2, 0, 2.5, 30)
    assert list(wo.pool(KEPT / "mystery-version-2.json").frame["guess"]) == [2]


def test_a_run_handed_in_before_reveal_gives_no_answer_away():
    bear = hand_in("Ada", 7, 1, "polar_bear")
    assert (json.loads(bear)["experiment"]["exact"], "1/6" in bear, "166" in bear) == (None, False, False)
    fair_dice = [json.loads(hand_in("Ada", 7, 1, "mystery", die=die))["experiment"] for die in "CGK"]
    assert len({about["identity"] for about in fair_dice}) == 3


def test_a_class_file_of_version_1_opens_whole():
    path = KEPT / "class-version-1.json"
    bears = wo.pool(path)
    assert list(bears.frame["name"]) == ["Ada", "Sam", "Sam", "Eli"]
    assert (bears.estimate.successes, bears.estimate.n) == (11, 70)
    assert [notice.kind for notice in bears.remarks] == ["other", "other", "removed", "held", "twice"]
    totals = wo.pool([path, TOTAL], "total")
    assert (totals.estimate.n, list(totals.frame["guess"])) == (100, [1 / 11])
    assert list(wo.pool(path, "mystery", die="B").frame["guess"]) == [2]


@pytest.mark.parametrize(
    ("path", "words", "exact", "learners"),
    [
        (
            RELEASED / "polar_bear.csv",
            "polar bear",
            1 / 6,
            [("Ada", 20, 4 / 20), ("=Ben", 30, 7 / 30), ("Zoë", 10, 0)],
        ),
        (RELEASED / "total.csv", "total of 7", 1 / 6, [("Ada", 10, 0.6), ("Ben", 5, 0.4)]),
        (RELEASED / "panda.csv", "giant panda", 69.381958, [("Ada", 3, 4), ("Ben", 4, 12)]),
        (RELEASED / "mystery.csv", "mystery die B", 2 / 13, [("Ada", 60, 7 / 60), ("Ben", 10, 0.1)]),
        (RELEASED / "mixed.csv", "total of 12", 1 / 36, [("Ada", 10, 0.1), ("Ben", 40, 0.05)]),
        (RELEASED / "cards.csv", "3", 1 / 64, [("Ada", 9, 1 / 9)]),
        (RELEASED / "two-sams.csv", "From Shanghai", 2, [("Sam", 3, 4), ("Sam", 2, 5)]),
        (RELEASED / "lap-with-own-die.csv", "lap", 35.6174704, [("Ada", 2, 8.5), ("Ben", 3, 9)]),
        (RELEASED / "total-with-own-die.csv", "total of 6", 1 / 9, [("Ada", 10, 0.7)]),
        (RELEASED / "own.csv", "Heads, or tails?", 0.5, [("Ada", 10, 0.3)]),
        (KEPT / "class-mixed.csv", "total of 12", 1 / 36, [("Ada", 10, 0.1), ("Ben", 40, 0.05)]),
    ],
    ids=lambda value: value.stem if isinstance(value, Path) else "",
)
def test_a_class_csv_opens_whole_on_a_fresh_page(path, words, exact, learners):
    page = ClassPage()
    page.upload((path.name, path.read_bytes()))
    for pool in page.table.pool, wo.pool(path):
        assert (words in pool.text, float(pool.exact)) == (True, pytest.approx(exact))
        assert list(pool.frame[["name", "trials", "estimate"]].itertuples(index=False)) == learners


SHORT = wo.WildLife(edition="short")


@pytest.mark.parametrize("kind", ["json", "csv"])
@pytest.mark.parametrize(
    ("name", "key", "game", "choices"),
    [
        ("flamingo", "animal_in_a_lap", None, {"animal": "Flamingo"}),
        ("short-lap", "lap", SHORT, {}),
        ("short-length", "length", SHORT, {}),
        ("winner", "winner", None, {}),
        ("winner-of-three", "winner", wo.WildLife(players=3), {}),
        ("fall", "fall", None, {}),
    ],
)
def test_released_work_on_what_has_changed_since_opens_whole_and_apart(
    tmp_path, kind, name, key, game, choices
):
    old = CHANGED / f"{name}.{kind}"
    page = ClassPage()
    page.upload((old.name, old.read_bytes()))
    assert (page.names, page.table.pool.estimate.n, page.notices) == (["Ada"], 3, [])
    wo.Experiment(key, game, seed=99, **choices).run(1).save(tmp_path / "Ben.json", "Ben")
    for at_hand in None, game:
        pool = wo.pool([old, tmp_path], game=at_hand)
        [notice] = pool.notices
        assert (pool.estimate.n, "another experiment: Ben" in notice) == (3, True)


def test_released_games_about_two_zoos_still_pool_with_each_other(tmp_path):
    pool = wo.pool([CHANGED / "winner.json", CHANGED / "winner-cats.json"])
    pool.to_csv(tmp_path / "class.csv")
    assert (pool.estimate.n, wo.pool([tmp_path, CHANGED / "winner.json"]).estimate.n) == (6, 6)


def test_games_on_two_editions_of_one_name_are_two_experiments():
    edition = SHORT.edition
    name, station = next(iter(edition.stations.items()))

    def run(extra):
        stations = {**edition.stations, name: replace(station, price=station.price + extra)}
        game = wo.WildLife("money", edition=replace(edition, stations=stations))
        return wo.Experiment("length", game, seed=extra).run(1)

    assert list(wo.pool({"Ada": run(100), "Ben": run(200)}).frame["name"]) == ["Ada"]


def test_a_game_that_was_cut_off_makes_the_mean_at_least_though_its_rule_book_is_not_at_hand(tmp_path):
    game = wo.WildLife(players=2)
    run = json.loads(hand_in("Ada", 1, 1, "length", game))
    (tmp_path / "Ada.json").write_text(json.dumps(run | {"counts": [[100, 1], [game.turn_limit, 1]]}))
    (tmp_path / "Ben.json").write_text(json.dumps(run | {"name": "Ben", "seed": "2", "counts": [[-99, 1]]}))
    pool = wo.pool(tmp_path)
    assert ("at least" in str(pool.estimate).lower(), pool.estimate.n) == (True, 2)
    assert pool.notices == ["Left out: Ben (Ben.json), since no trial can give -99."]


def test_thirty_long_runs_open_again(tmp_path):
    runs = {f"Learner {seed}": wo.Experiment("panda", seed=seed).run(10_000) for seed in range(30)}
    pool = wo.pool(runs)
    pool.to_csv(tmp_path / "class.csv")
    pool.save(tmp_path / "class.json")
    assert len((tmp_path / "class.csv").read_bytes().splitlines()) > 10_000
    for file in tmp_path.iterdir():
        again = wo.pool(file)
        assert (again.estimate.n, again.counts, len(again.frame)) == (300_000, pool.counts, 30)
    assert wo.pool(tmp_path).estimate.n == 300_000


QUESTIONS = [
    wo.question("total"),
    wo.question("polar_bear"),
    wo.question("mystery", die="D"),
    wo.question("cards"),
    wo.question("symbol"),
    wo.question("panda", rules="money"),
    wo.question(lambda rng: round(rng.gauss(0, 2), 3)),
    wo.question(lambda rng: rng.choice(["=1", "é;", "Total", "name", "no"]), event="é;"),
]
NAMES = st.sampled_from(["Total", "Sum", "Average", "name", "=1+1", "'=", "7", '"', "Иван"]) | st.text(
    st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8
)


@settings(max_examples=60)
@given(st.sampled_from(QUESTIONS), st.lists(st.tuples(NAMES, st.integers(1, 12)), min_size=1, max_size=4))
def test_whatever_is_written_opens_again(tmp_path_factory, question, learners):
    folder = tmp_path_factory.mktemp("written")
    for seed, (name, n) in enumerate(learners):
        guess = "fair" if question.secret else 1 / 3
        wo.Experiment(question, seed=seed, guess=guess).run(n).save(folder / f"{seed}.json", name)
    pool = wo.pool(folder, question)
    assert list(pool.frame["trials"]) == [n for _, n in learners]
    pool.save(folder / "class.txt")
    assert wo.pool(folder / "class.txt", question).frame.equals(pool.frame)
    assert class_file.from_json((folder / "class.txt").read_text("utf-8"), "").work == pool.work
    pool.to_csv(folder / "class.csv")
    columns = ["name", "trials", "estimate"]
    assert wo.pool(folder / "class.csv", question).frame[columns].equals(pool.frame[columns])
    assert wo.pool(folder, question).estimate.n == pool.estimate.n


def test_what_would_not_open_again_is_not_written(tmp_path, monkeypatch):
    pool = wo.pool(TOTAL)
    for module, write in ("class_file", pool.save), ("class_csv", pool.to_csv):
        monkeypatch.setattr(f"wildodds.classroom.{module}.LARGEST_FILE", 100)
        with pytest.raises(ValueError, match=r"at most 100 bytes|too large to open again"):
            write(tmp_path / "class")
    assert not any(tmp_path.iterdir())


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


@pytest.fixture(scope="module")
def page():
    return ClassPage()


@settings(max_examples=150)
@given(st.sampled_from(sorted(KEPT.glob("*.json"))), st.data(), ODD)
def test_a_file_with_any_part_changed_is_refused_or_can_be_shown(page, file, data, odd):
    inner = content = json.loads(file.read_bytes())
    *way, last = data.draw(st.sampled_from(list(places_in(content))[1:]))
    for key in way:
        inner = inner[key]
    inner[last] = odd
    page.send("clear")
    page.upload(("a.json", json.dumps(content)))
    page.table.reveal()
    assert page.shown["files"] or content["hand_ins"] == []
    json.dumps([page.table._asked, page.shown], allow_nan=False, ensure_ascii=False).encode()


@pytest.mark.parametrize("name", ["total-version-1.json", "class-version-1.json", "class-mixed.csv"])
def test_garbled_bytes_are_reported_by_name_or_else_pooled(page, name):
    for seed in range(60):
        page.send("clear")
        page.upload((name, garbled((KEPT / name).read_bytes(), seed)))
        assert page.names or name in page.notices[0], seed

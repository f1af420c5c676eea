"""What the released page about the class's data names in its prose and tables."""

from fractions import Fraction

import pytest
from matplotlib.figure import Figure

import wildodds as wo


def test_a_pool_and_the_widget_have_their_members(tmp_path):
    wo.Experiment("total", seed=1).run(10).save(tmp_path / "Ada.json", "Ada")
    board = wo.class_data("total", wo.WildLife(), files=tmp_path)
    board.add({"Ben": {7: 1, 2: 4}, "Cy": [7, 3], "Dee": wo.Experiment("total", seed=2).run(3)})
    pool = board.pool
    assert (pool.estimate.n, pool.exact, pool.counts.total(), pool.notices) == (20, Fraction(1, 6), 20, [])
    assert list(pool.frame) == ["name", "trials", "estimate", "low", "high", "guess"]
    ax = Figure().subplots()
    assert pool.plot(exact=True, ax=ax) is ax
    pool.to_csv(path=tmp_path / "class.csv")
    assert wo.pool([tmp_path / "class.csv"], "total").counts == pool.counts


def test_a_run_saved_from_python_holds_the_exact_answer(tmp_path):
    wo.Experiment(lambda rng: rng.random() < 0.3, exact=0.3, seed=1).run(10).save(tmp_path / "a.json", "Ada")
    assert wo.pool(tmp_path).exact == 0.3


@pytest.mark.parametrize(
    "text",
    [
        "name,1,2,3,4,5,6,total\nAda,1,,,2,,1,4\nTotal,1,0,0,2,0,1,4\n",
        "name,yes,no\nAda,1,3\n",
        "name,yes,trials\nAda,1,4\n",
        "name,outcome,count\nAda,6,1\nAda,2,3\n",
        "Our rolls\n\nOUTCOME;NAME\n6;Ada\n\n1;Ada\n2;Ada\n2;Ada\n",
        "outcome\n6\n1\n2\n2\n",
    ],
)
def test_each_layout_of_a_spreadsheet_is_read(tmp_path, text):
    (tmp_path / "Ada.csv").write_text(text)
    frame = wo.pool(tmp_path, "total", dice=1, total=6).frame
    assert frame[["name", "trials", "estimate"]].values.tolist() == [["Ada", 4, 0.25]]

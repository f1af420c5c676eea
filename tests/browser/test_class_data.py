"""The class's data in real JupyterLab."""

from playwright.sync_api import expect

import wildodds as wo

DROP = """(board, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.csv"));
  board.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_teacher_collects_the_class(notebook, tmp_path):
    question = wo.question("total")
    runs = [wo.Experiment(question, seed=seed).run(100) for seed in range(300)]
    for run in runs:
        run.save(tmp_path / f"{run.seed}.json", f"Learner {run.seed}")
    runs[0].save(tmp_path / "again.json", "Learner 0")
    (tmp_path / "empty.csv").touch()
    (tmp_path / "huge.csv").write_bytes(b" " * 1_000_001)
    sevens = sum(run.counts[7] for run in runs)

    nb = notebook("import wildodds as wo\nboard = wo.class_data()\nboard", size=(1100, 1300))
    view, keys = nb.output(), nb.page.keyboard
    pooled = view.get_by_role("group", name="Pooled")
    with nb.page.expect_file_chooser() as chooser:
        view.get_by_role("button", name="Add files").click()
    chooser.value.set_files(sorted(tmp_path.iterdir()))
    expect(pooled).to_contain_text(f"{sevens:,} of 30,000 trials")
    expect(view.locator(".wo-plot .lab-dot")).to_have_count(300)
    notices = view.get_by_role("list", name="Notices").get_by_role("listitem")
    expect(notices).to_contain_text(
        ["empty.csv: the file is empty", "huge.csv: larger than", "more than once"]
    )

    view.get_by_role("button", name="Type a tally").click()
    keys.type("=<i>Ada</i>")
    for outcome in (7, 7, 4):
        view.get_by_role("button", name=f"One more {outcome}", exact=True).click()
    view.get_by_label("Count of 12").fill("2")
    keys.press("Enter")
    expect(pooled).to_contain_text(f"{sevens + 2:,} of 30,005 trials")
    expect(view.get_by_label("Name")).to_be_focused()
    expect(view.get_by_role("status")).to_contain_text("301 entries")
    view.get_by_role("button", name="=<i>Ada</i> 40%").click()
    expect(view.locator(".lab-halo")).to_have_text("=<i>Ada</i>: 40%")

    view.locator(".lab").evaluate(DROP, "Name;Yes;No\nBen;1;4\n")
    expect(pooled).to_contain_text("30,010 trials")
    view.get_by_role("button", name="Remove Ben").click()
    expect(pooled).to_contain_text("30,005 trials")
    view.get_by_role("button", name="Reveal").click()
    expect(view.get_by_role("group", name="Exact")).to_contain_text("1/6")
    with nb.page.expect_download() as download:
        view.get_by_role("button", name="CSV").click()
    assert "\n'=<i>Ada</i>," in download.value.path().read_text("utf-8-sig")

    nb.audit(".lab")
    nb.reload()
    expect(pooled).to_contain_text("30,005 trials")
    assert nb.value("board.pool.estimate.n") == 30_005

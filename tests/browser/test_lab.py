"""The lab in real JupyterLab, as a teacher uses it."""

import csv
import re

from playwright.sync_api import expect

import wildodds as wo

OPEN = "import wildodds as wo\nlab = wo.lab(seed=1)\nlab"


def press(view, name):
    view.get_by_role("button", name=name, exact=True).click()


def choose(view, label, option):
    view.get_by_label(label, exact=True).select_option(option)


def expect_trials(view, n):
    expect(view.locator(".lab-says")).to_contain_text(f"Trial {n:,}:")
    expect(view.get_by_role("button", name="Run on")).to_be_visible()


def test_a_lesson_with_the_mouse(notebook):
    nb = notebook(OPEN, "lab", size=(1280, 1700))
    view, twin = nb.output(0), nb.output(1)
    view.get_by_label("Your guess, in percent").fill("30")
    press(view, "Lock in")
    expect(view.get_by_role("group", name="Guess")).to_contain_text("30%")

    press(view, "Run 1")
    expect_trials(view, 1)
    [roll] = nb.value("lab.experiment.scene['rolls']")
    expect(view.locator(".lab-landed i")).to_have_text(str(roll["faces"][0]))
    expect(view.get_by_role("status")).to_contain_text("of 1 trial")

    press(view, "Run 10,000")
    expect_trials(view, 10_001)
    caught = wo.Experiment("polar_bear", seed=1).run(10_001).counts["yes"]
    expect(twin.locator(".lab-estimate")).to_contain_text(f"{caught:,} of 10,001 trials")
    expect(view.locator("line.lab-exact")).to_have_count(0)
    press(twin, "Reveal")
    expect(view.get_by_role("group", name="Exact")).to_contain_text("1/6 ≈ 16.7%")
    expect(view.get_by_role("group", name="Guess")).to_contain_text("13.3 percentage points too high")

    with nb.page.expect_download() as download:
        press(view, "CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert (len(rows), sum(row["outcome"] == "yes" for row in rows)) == (10_001, caught)
    press(view, "Hand in")
    view.get_by_label("Your name").fill("Ada")
    with nb.page.expect_download() as download:
        press(view, "Download my run")
    assert wo.pool(download.value.path()).estimate.successes == caught

    choose(view, "Free rolls", "yes")
    expect(view.get_by_text("Free rolls: no → ")).to_be_visible()
    press(view, "Run on")
    expect(view.locator(".lab-says")).to_contain_text("Trial")
    press(view, "Stop")
    # At most the step that was on its way is still to come.
    nb.page.wait_for_timeout(300)
    stopped = nb.value("lab.experiment.n")
    nb.audit(".lab")
    nb.reload()
    expect_trials(view, stopped)
    expect(view.get_by_text("Free rolls: no → ")).to_be_visible()
    assert nb.value("lab.experiment.n") == stopped


def test_every_kind_of_trial_is_shown_by_touch_on_a_small_dark_screen(notebook):
    nb = notebook(OPEN, size=(600, 1400), touch=True, theme="dark", reduced_motion=True)
    view = nb.output()
    for number, things, least in [
        (2, ".wo-die circle", 2),
        (4, ".lab-off-route", 1),
        (7, ".lab-card img", 2),
        (8, ".lab-card:not(.lab-miss)", 12),
        (9, ".lab-zoo img:not(.lab-miss)", 12),
        (11, ".wo-die path", 1),
        (12, ".lab-outline", 2),
    ]:
        choose(view, "Question", str(number))
        expect(view.locator(".lab-says")).to_be_empty()
        view.get_by_role("button", name="Run 1", exact=True).tap()
        expect_trials(view, 1)
        assert view.locator(things).count() >= least, things
        assert view.locator(".wo").evaluate("root => root.scrollWidth <= root.clientWidth")
    nb.audit(".lab")

    choose(view, "Question", "14")
    expect(view.locator(".lab-says")).to_be_empty()
    view.get_by_role("button", name="Run 10,000").tap()
    stop = view.get_by_role("button", name="Stop")
    expect(stop).to_contain_text("left")
    stop.tap()
    expect(view.get_by_role("button", name="Run 10,000")).to_contain_text(re.compile("min|h"))
    assert 0 < nb.value("lab.experiment.n") < 100


def test_a_learners_own_trial_with_the_keyboard(notebook):
    nb = notebook("""
        import wildodds as wo
        divisor = 1
        def roll(rng):
            return rng.randint(1, 6) / divisor
        lab = wo.lab(roll, exact=3.5, text="<b>$1$</b> a pip?")
        lab
    """)
    view, keys = nb.output(), nb.page.keyboard
    expect(view.locator(".lab-question")).to_have_text("<b>$1$</b> a pip?")
    view.get_by_label("Your guess").focus()
    keys.type("3")
    keys.press("Enter")
    expect(view.get_by_role("group", name="Guess")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect_trials(view, 10)
    expect(view.get_by_role("status")).to_contain_text("mean of 10 trials")

    nb.run("divisor = 0")
    keys.press("Space")
    expect(view.get_by_role("alert")).to_contain_text("return rng.randint(1, 6) / divisor")
    press(view, "OK")
    nb.run("divisor = 1")
    expect_trials(view, 10)
    view.get_by_role("button", name="Run on").focus()
    keys.press("Enter")
    expect(view.get_by_role("button", name="Stop")).to_be_focused()
    keys.press("Escape")
    expect(view.get_by_role("button", name="Run on")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(view.get_by_role("status")).to_contain_text("Exact: 3.5")

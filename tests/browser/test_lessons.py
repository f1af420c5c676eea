"""Every lesson opens and runs in JupyterLab, spoils nothing, and marks an answer."""

import re

import pytest
from playwright.sync_api import expect

from tests.lessons.pages import NUMBERS, cells, source
from wildodds.lessons.lesson import plan
from wildodds.notebook_copies import copy_notebooks

RUN_WHOLE = (1, 8)
"""Between them these have every kind of widget. nbval runs all nine to the end."""
# JupyterLab draws only the cells that are in view.
WHOLE_PAGE = (1000, 8000)
UNDER_A_COVER = ".jp-OutputArea-child:has(.wo-cover) ~ .jp-OutputArea-child"


@pytest.mark.parametrize("number", sorted(set(NUMBERS) - set(RUN_WHOLE)))
def test_a_lesson_opens_and_asks_its_first_prediction(notebook, number):
    lesson = plan(number)
    nb = notebook(file=f"{lesson.name}.ipynb", run=False, size=(1000, 3000))
    for cell in cells(number):
        nb.command("notebook:run-cell-and-select-next")
        if "lesson.predict" in cell.source:
            break
    expect(nb.page.locator(".wo-prediction")).to_contain_text(lesson.predictions[0].question)


@pytest.mark.parametrize("number", RUN_WHOLE)
def test_run_all_shows_every_widget_and_no_result(notebook, number):
    lesson = plan(number)
    page = notebook(file=f"{lesson.name}.ipynb", size=WHOLE_PAGE).page
    expect(page.locator(".wo-ask")).to_have_count(len(lesson.predictions) + len(lesson.exercises()))
    expect(page.locator(".wo-cover")).to_have_count(source(number).count("lesson.cover"))
    expect(page.locator(".wo-table:visible")).to_have_count(source(number).count("wo.play("))
    labs = source(number).count("wo.lab(") + source(number).count("wo.class_data(")
    expect(page.locator(".lab-question", has_text="?")).to_have_count(labs)
    expect(page.locator(f"{UNDER_A_COVER}:visible")).to_have_count(0)
    page.locator(".wo-cover summary").first.click()
    expect(page.locator(UNDER_A_COVER).first).to_be_visible()


def test_a_learner_predicts_slips_and_gets_it_right(notebook):
    nb = notebook(
        "import wildodds as wo; lesson = wo.lesson(1); lesson.predict(1)",
        "lesson.cover(1); print('the result')",
        "lesson.exercise(1)",
        "lesson.exercise(3)",
    )
    page, (prediction, cover, exercise, choice) = nb.page, map(nb.output, range(4))
    guess, answer = prediction.get_by_label("Your answer"), exercise.get_by_label("Your answer")
    guess.fill("1")
    answer.fill("5/6")
    answer.press("Enter")
    expect(exercise.locator(".wo-reply")).to_contain_text("5 is the number on the face")
    assert nb.value("lesson.guesses") == {}, "Leaving the box locks nothing."

    guess.fill("15")
    guess.press("Shift+Enter")
    expect(prediction.locator(".wo-reply")).to_contain_text("You predicted: 15")
    expect(cover.locator("summary")).to_have_text("You predicted: 15. Click here to look.")
    expect(cover.get_by_text("the result")).to_be_hidden()

    answer.fill("17%")
    answer.press("Shift+Enter")
    expect(exercise.locator(".wo-reply")).to_contain_text("Right!")
    answer.press("Shift+Enter")
    expect(page.locator(".jp-Cell").nth(3)).to_have_class(re.compile("jp-mod-active"))

    choice.get_by_role("button", name="Ben").click()
    expect(choice.get_by_role("button", pressed=True)).to_have_text("Ben")
    for key in "xddab":
        page.keyboard.press(key)
    expect(page.locator(".jp-Cell")).to_have_count(4)
    nb.audit(".wo-ask")

    nb.reload()
    expect(answer).to_have_value("17%")
    expect(exercise.locator(".wo-reply")).to_contain_text("Right!")
    page.set_viewport_size({"width": 390, "height": 1400})
    nb.check_layout()


def test_run_all_on_the_start_page_ends_with_roll_in_view(notebook):
    page = notebook(file="start.ipynb", size=(1366, 768)).page
    expect(page.get_by_role("button", name="Roll", exact=True).first).to_be_in_viewport(ratio=1)


def test_a_teacher_follows_the_links_to_a_worksheet_that_opens_in_a_tab_of_its_own(notebook):
    nb = notebook("", run=False)
    copy_notebooks(nb.server.folder, teacher=True)
    nb.command("docmanager:open", path="teachers/index.md")
    page = nb.page
    page.get_by_role("link", name="notes", exact=True).first.click()
    expect(page.get_by_role("heading", name="The misconception")).to_be_visible()
    page.locator(".jp-MarkdownViewer:visible").get_by_role("link", name="Worksheet").click()
    link = page.frame_locator(".jp-HTMLViewer iframe").get_by_role("link", name="this link")
    with nb.context.expect_page() as opened:
        link.click(modifiers=["ControlOrMeta"])
    expect(opened.value.get_by_role("heading", name="Predict")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", opened.value.pdf(format="A4"))) == 2

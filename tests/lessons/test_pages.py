"""The notebooks, teachers' pages and worksheets agree, and reach a teacher who has only the package."""

import re

import nbformat
import pytest

from tests.lessons.pages import NOTEBOOKS, NUMBERS, TEACHERS, cells, notes, source
from wildodds.lessons.lesson import plan
from wildodds.lessons.teachers_pages import refreshed_pages
from wildodds.notebook_copies import copy_notebooks


def test_the_worksheets_and_worked_answers_are_up_to_date():
    stale = [page.name for page, text in refreshed_pages(TEACHERS).items() if page.read_text("utf-8") != text]
    assert not stale, "Run tools/refresh_lessons.py --pages"


@pytest.mark.parametrize("number", NUMBERS)
def test_a_notebook_asks_all_that_its_worksheet_does_in_order(number):
    lesson, text = plan(number), source(number)
    for call, asked in (("predict", lesson.predictions), ("exercise", lesson.exercises())):
        assert re.findall(rf"lesson\.{call}\((\d)\)", text) == [str(n + 1) for n in range(len(asked))]
    assert f"wo.lesson({number})" in text
    assert f"# {number}. {lesson.title}" in text
    assert lesson.last_word in text


@pytest.mark.parametrize("number", NUMBERS)
def test_a_cover_comes_after_its_prediction_and_before_what_it_hides(number):
    text = source(number)
    for cover in re.finditer(r"lesson\.cover\((\d)\)", text):
        assert text.index(f"lesson.predict({cover[1]})") < cover.start()
    for cell in cells(number):
        if "lesson.cover" in cell.source:
            assert "wo-cover" in cell.outputs[0].data["text/html"]


@pytest.mark.parametrize("number", NUMBERS)
def test_every_cell_has_been_run_so_that_nbval_compares_it(number):
    assert all(cell.execution_count for cell in cells(number) if cell.cell_type == "code")


@pytest.mark.parametrize("number", NUMBERS)
def test_the_timing_fills_45_minutes(number):
    assert sum(map(int, re.findall(r"^\| (\d+) \|", notes(number), re.MULTILINE))) == 45


@pytest.mark.parametrize("teacher", [False, True])
def test_every_link_works_in_a_copy_and_only_a_teachers_leads_to_the_answers(tmp_path, teacher):
    copy_notebooks(tmp_path, teacher)
    texts = [
        (tmp_path, cell.source) for file in tmp_path.glob("*.ipynb") for cell in nbformat.read(file, 4).cells
    ]
    texts += [(page.parent, page.read_text("utf-8")) for page in tmp_path.glob("teachers/*.md")]
    links = {(folder / link).resolve() for folder, text in texts for link in re.findall(r"\]\((.+?)\)", text)}
    assert {link for link in links if not link.is_file()} == set()
    pages = {page.name for page in NOTEBOOKS.glob("teachers/*")}
    assert {link.name for link in links} & pages == (pages if teacher else set())


def test_a_teachers_own_notes_are_kept(tmp_path):
    copy_notebooks(tmp_path, teacher=True)
    (tmp_path / "teachers/3-waiting.md").write_text("Bring 30 dice.")
    assert copy_notebooks(tmp_path) == ["teachers/3-waiting.md"]
    assert (tmp_path / "teachers/3-waiting.md").read_text() == "Bring 30 dice."

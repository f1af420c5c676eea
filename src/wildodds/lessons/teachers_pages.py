"""The worksheets, and the answers on the teachers' pages, from the very exercises that the notebooks ask."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Final

from wildodds.lessons.exercises import ChoiceExercise, Exercise, LessonPlan, PlayRecord
from wildodds.lessons.lesson import PLANS, plan
from wildodds.lessons.marking import written

ANSWERS: Final = "## Worked answers\n"
"""A teacher's page ends with this section, which is written for it."""

STYLE: Final = """
body { max-width: 18cm; margin: 1em auto; font: 11.5pt/1.35 sans-serif; color: #000; background: #fff; }
h1 { font-size: 17pt; margin: 0.4em 0; }
h2 { font-size: 13pt; margin: 1em 0 0.3em; border-bottom: 2px solid; break-after: avoid; }
ol { margin: 0; padding-left: 1.5em; }
li, table { break-inside: avoid; }
p { margin: 0.4em 0; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
th, td { border: 1px solid; padding: 0.2em 0.4em; }
td { height: 1.1cm; min-width: 0.6cm; }
tr th:first-child { width: 7em; }
tbody th { text-align: left; font-weight: normal; }
.option { display: inline-block; margin-right: 1.5em; }
.blank { display: inline-block; width: 11em; height: 1.6em; border-bottom: 1px solid; }
.working { margin: 1.5cm 0 0.8em; text-align: right; }
.line { height: 0.9cm; border-bottom: 1px solid; }
.work { break-before: page; }
.tip { padding: 0.5em; background: #eee; }
@page { margin: 1.5cm; }
@media print { .tip { display: none; } body { margin: 0 auto; } }
"""
BLANK: Final = '<span class="blank"></span>'


def refreshed_pages(folder: Path) -> dict[Path, str]:
    """What each teacher's page and worksheet in the folder should say."""
    pages = {}
    for number in range(1, len(PLANS) + 1):
        lesson = plan(number)
        page, exercises = folder / f"{lesson.name}.md", lesson.exercises()
        notes = page.read_text(encoding="utf-8").partition(ANSWERS)[0]
        answers = [_worked(n, exercise) for n, exercise in enumerate(exercises, start=1)]
        pages[page] = "\n".join([notes + ANSWERS, *answers])
        pages[folder / f"{lesson.name}-worksheet.html"] = worksheet(number, lesson, exercises)
    return pages


def worksheet(number: int, lesson: LessonPlan, exercises: Sequence[Exercise]) -> str:
    """Two sides of paper: predict and play on the front, work and explain on the back."""
    title = escape(f"{number}. {lesson.title}")
    predictions = [_item(each.question, each.options, f"<p>{BLANK}</p>") for each in lesson.predictions]
    room = f'<p class="working">Answer: {BLANK}</p>'
    work = [_item(each.question, list(getattr(each, "options", ())), room) for each in exercises]
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        f"<title>{title}</title>\n<style>{STYLE}</style>",
        # JupyterLab prints no HTML file, and lets one open no window or dialog by itself.
        '<p class="tip">To print from JupyterLab, hold Ctrl (⌘ on a Mac) and click <a href="">this link</a>. '
        "Then print the new tab.</p>",
        f"<p>Name: {BLANK} Date: {BLANK}</p>\n<h1>{title}</h1>",
        *["<h2>Predict</h2>\n<ol>", *predictions, "</ol>"],
        *["<h2>Play</h2>", *_table(lesson.record)],
        *["<p>Which prediction turned out furthest off? What happened instead?</p>", _lines(2)],
        *['<h2 class="work">Work it out</h2>\n<ol>', *work, "</ol>"],
        *[f"<h2>Explain</h2>\n<p>{escape(lesson.last_word)}</p>", _lines(3), "</html>\n"],
    ]
    return "\n".join(lines)


def _worked(number: int, exercise: Exercise) -> str:
    if isinstance(exercise, ChoiceExercise):
        slips = {option: hint for option, hint in exercise.options.items() if option != exercise.answer}
    else:
        slips = {written(slip, exercise.is_chance): hint for slip, hint in exercise.slips.items()}
    hints = "".join(f"- If they say *{slip}*: {hint}\n" for slip, hint in slips.items())
    return f"**Exercise {number}.** {exercise.question}\n\n> {exercise.solution}\n\n{hints}"


def _item(question: str, options: Sequence[str], otherwise: str) -> str:
    boxes = " ".join(f'<span class="option">☐ {escape(option)}</span>' for option in options)
    return f"<li><p>{escape(question)}</p>{f'<p>{boxes}</p>' if options else otherwise}</li>"


def _table(record: PlayRecord) -> list[str]:
    head = "".join(f"<th>{escape(column)}</th>" for column in record.columns)
    rows = [
        f"<tr><th>{escape(row)}</th>{'<td></td>' * (len(record.columns) - 1)}</tr>" for row in record.rows
    ]
    return [
        f"<p>{escape(record.instruction)}</p>",
        f"<table><thead><tr>{head}</tr></thead>",
        *rows,
        "</table>",
    ]


def _lines(count: int) -> str:
    return '<div class="line"></div>' * count

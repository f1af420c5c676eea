"""The lab's page lists every question and setting."""

import re
from pathlib import Path

import wildodds as wo
from wildodds.experiments.menu import menu

DOCS = Path(__file__).parents[2] / "docs"


def test_the_table_has_every_question_and_setting():
    rows = dict(
        re.findall(r"^\| `(\w+)` \|.*?\|(.*)\| (?:yes|no) \|$", (DOCS / "lab.md").read_text("utf-8"), re.M)
    )
    assert list(rows.keys() - wo.questions().keys()) == []
    for _, question in menu():
        listed = rows["winner" if question.key == "length" else question.key]
        assert set(question.settings) <= set(re.findall(r"`(\w+)`", listed))

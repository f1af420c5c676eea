"""The manual matches the code."""

import inspect
import re
from pathlib import Path

import pytest

import wildodds as wo

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("name", wo.__all__)
def test_the_reference_lists_each_public_name_with_its_real_parameters(name):
    entries = list(
        re.finditer(rf"`{name}(?:\((.*?)\))?`", (ROOT / "docs/api.md").read_text(encoding="utf-8"))
    )
    entry = entries[-1]
    if entry[1]:
        listed = [parameter.strip("*= ") for parameter in entry[1].split(",")]
        assert listed == list(inspect.signature(getattr(wo, name)).parameters)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_links_every_page_of_the_manual():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


@pytest.mark.parametrize("page", sorted((ROOT / "docs/guide").glob("*.md")), ids=lambda page: page.name)
def test_the_teachers_guide_needs_no_code(page):
    assert "```python" not in page.read_text(encoding="utf-8")

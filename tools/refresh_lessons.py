"""Runs notebooks and stores the outputs that nbval compares, and brings the teachers' pages up to date.

    python tools/refresh_lessons.py                            everything
    python tools/refresh_lessons.py notebooks/3-waiting.ipynb  one notebook, and the pages
    python tools/refresh_lessons.py --pages                    only the pages

Read the diff afterwards: a changed output may make a sentence beside it untrue.
"""

import argparse
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from wildodds.lessons.teachers_pages import refreshed_pages

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
UNCOMPARED = ("image/png", "application/vnd.jupyter.widget-view+json")
"""nbval looks at neither. Pictures would swell the repository, and a stored widget shows as broken."""


def refresh(path: Path) -> None:
    """Run a notebook, and keep the text of its outputs."""
    notebook = nbformat.read(path, as_version=4)
    metadata = dict(notebook.metadata)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True)
    client.execute(cwd=path.parent)
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.data = {kind: data for kind, data in output.data.items() if kind not in UNCOMPARED}
                output.metadata = {}
    nbformat.write(notebook, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("notebooks", nargs="*", type=Path, default=sorted(NOTEBOOKS.glob("*.ipynb")))
    parser.add_argument("--pages", action="store_true", help="run no notebooks")
    arguments = parser.parse_args()
    for page, text in refreshed_pages(NOTEBOOKS / "teachers").items():
        page.write_text(text, encoding="utf-8", newline="\n")
    for path in [] if arguments.pages else arguments.notebooks:
        print(path.name, flush=True)
        refresh(path)


if __name__ == "__main__":
    main()

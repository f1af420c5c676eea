"""The notebooks in someone's working folder, kept up to date and never copied over their work."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Final

import nbformat

from wildodds.core.files import write_whole

TEACHERS: Final = "teachers"
RECORD: Final = ".wildodds-copies"
"""Has a fingerprint of all that was copied, to tell a page that nobody has touched from one with work in it.
It also has the word `TEACHERS`, once a teacher has asked for their pages."""


def copy_notebooks(folder: Path, teacher: bool = False) -> list[str]:
    """Copy what is missing from `folder` or untouched there. Returns the names of the rest.

    The teachers' pages give the answers, so only a teacher's folder has them.
    """
    if folder.is_file():
        raise NotADirectoryError(f"{folder} is a file. Name a folder for the notebooks.")
    folder.mkdir(parents=True, exist_ok=True)
    copies = _recorded(folder) | ({TEACHERS} if teacher else set())
    edited = []
    for name, text in _shipped():
        target = folder / name
        found = set(_fingerprints(target, text)) if target.exists() else set()
        if name.startswith(f"{TEACHERS}/") and TEACHERS not in copies:
            # Only what we copied ourselves, before a teacher had to ask, is ours to take away.
            if found & copies:
                target.unlink()
            continue
        copies.add(_fingerprint(text.encode()))
        if found and not found & copies:
            edited.append(name)
        else:
            target.parent.mkdir(exist_ok=True)
            write_whole(target, text)
    with suppress(OSError):
        (folder / TEACHERS).rmdir()
    write_whole(folder / RECORD, "\n".join(sorted(copies)))
    return sorted(edited)


def is_a_teachers(folder: Path) -> bool:
    """Whether a teacher has asked for their pages in this folder."""
    return TEACHERS in _recorded(folder)


def _recorded(folder: Path) -> set[str]:
    record = folder / RECORD
    return set(record.read_text("ascii", "replace").split()) if record.exists() else set()


def _shipped() -> Iterator[tuple[str, str]]:
    """Each notebook, teacher's page and worksheet, with the text that a copy of it should have."""
    for source in files("wildodds.notebooks").iterdir():
        if source.name.endswith(".ipynb"):
            yield source.name, unrun(source.read_text(encoding="utf-8"))
        elif source.name == TEACHERS:
            for page in source.iterdir():
                if page.name.endswith((".md", ".html")):
                    yield f"{TEACHERS}/{page.name}", page.read_text(encoding="utf-8")


def unrun(text: str) -> str:
    """A notebook without its outputs, which would give answers away and show widgets as broken."""
    notebook = nbformat.reads(text, as_version=4)
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    return f"{nbformat.writes(notebook)}\n"


def _fingerprints(copy: Path, shipped: str) -> Iterator[str]:
    """Of a file as it is, and as it was before JupyterLab opened it and noted its Python's version."""
    content = copy.read_bytes()
    yield _fingerprint(content)
    with suppress(ValueError, TypeError, AttributeError, nbformat.ValidationError):
        notebook = nbformat.reads(content.decode(), as_version=4)
        notebook.metadata = nbformat.reads(shipped, as_version=4).metadata
        yield _fingerprint(f"{nbformat.writes(notebook)}\n".encode())


def _fingerprint(content: bytes) -> str:
    return sha256(content).hexdigest()

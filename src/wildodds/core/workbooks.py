"""An .xlsx workbook as the CSV text of its tabs, so that both kinds of file are read in one way."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, Final

WORKBOOKS: Final = (".xlsx", ".xls", ".ods", ".numbers")
"""How spreadsheets name their own files. Only the first can be read."""
LARGEST_UNPACKED: Final = 20_000_000
MOST_CELLS: Final = 2_000_000
"""In all the tabs together, with the empty ones above and to the left of any that is used."""


class _TooLarge(ValueError):
    pass


def is_workbook(data: bytes) -> bool:
    """Whether a file is meant as a workbook, which is a zip archive, whatever it is called."""
    return data.startswith(b"PK\x03\x04")


def tabs_as_text(data: bytes) -> dict[str, str]:
    """Each tab that has anything in it, by its name. A formula gives the value that was saved with it."""
    texts: dict[str, io.StringIO] = {}
    try:
        with warnings.catch_warnings():
            # openpyxl warns of each style and extension that it would lose if it saved the file.
            warnings.simplefilter("ignore")
            for tab, cells in _lines(data):
                csv.writer(texts.setdefault(tab, io.StringIO()), delimiter="\t").writerow(cells)
    except _TooLarge:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise ValueError(
            'it is damaged, or is no .xlsx workbook. In the spreadsheet, save it as .xlsx or as "CSV UTF-8".'
        ) from error
    return {tab: text.getvalue() for tab, text in texts.items() if text.getvalue().strip()}


def _lines(data: bytes) -> Iterator[tuple[str, list[str]]]:
    from openpyxl import load_workbook

    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > LARGEST_UNPACKED:
        raise _TooLarge(f"unpacked, it is larger than the limit of {LARGEST_UNPACKED:,} bytes.")
    # openpyxl gives a cell's value or its formula, but not both.
    books: list[Any] = [
        load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    ]
    room = MOST_CELLS
    for values, formulas in zip(*(book.worksheets for book in books), strict=True):
        # Some programs state a size that leaves out most of the tab.
        values.reset_dimensions()
        formulas.reset_dimensions()
        for row, typed in zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True):
            if (room := room - max(len(row), 1)) < 0:
                raise _TooLarge(f"more than the limit of {MOST_CELLS:,} cells. Copy the table to a new file.")
            cells = list(map(_cell_text, row, typed))
            while cells and not cells[-1]:
                cells.pop()
            yield values.title, cells


def _cell_text(cell: Any, typed: object) -> str:
    if cell.value is None:
        # A formula that was never worked out must not pass for an empty cell, which may count as 0.
        return str(typed) if typed is not None and cell.data_type == "n" else ""
    if isinstance(cell.value, float):
        # A fourth decimal keeps 1.234 from being taken for thousands.
        return re.sub(r"(\.[0-9]{3})$", r"\g<1>0", f"{cell.value:.15g}")
    return str(cell.value)

"""Workbooks for tests."""

import io

from openpyxl import Workbook


def workbook(**tabs):
    """The bytes of an .xlsx file with these rows on each tab."""
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(file)
    return file.getvalue()

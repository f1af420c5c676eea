"""An .xlsx workbook gives the same rows as its CSV would."""

import datetime
import io
import zipfile

import pytest

from tests.garbling import garbled
from tests.workbooks import workbook
from wildodds.core.numbers import readings
from wildodds.core.tables import BadTable, read_sheets

ZOO = [["Our animals; 2nd try"], [], [None, "Animal", "Cost"], [None, "Łoś, or elk", 3], [None, "Lion", 4.0]]


def rows(data):
    [sheet] = read_sheets(data, "zoo.xlsx")
    return sheet.rows(["animal", "cost"])


def edited(data, old, new):
    """The workbook with its first tab's XML changed, as another program might write it."""
    before, file = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    assert old in before.read("xl/worksheets/sheet1.xml")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after:
        for name in before.namelist():
            part = before.read(name)
            after.writestr(name, part.replace(old, new) if name.endswith("sheet1.xml") else part)
    return file.getvalue()


def test_rows_have_the_numbers_and_cells_that_the_spreadsheet_shows():
    assert [(row.place, row["animal"], row["cost"]) for row in rows(workbook(Zoo=ZOO, Empty=[]))] == [
        ("zoo.xlsx, row 4", "Łoś, or elk", "3"),
        ("zoo.xlsx, row 5", "Lion", "4"),
    ]


def test_each_tab_is_a_sheet():
    sheets = read_sheets(workbook(Zoo=ZOO, Notes=[["Feed them"]]), "zoo.xlsx")
    assert [(sheet.name, sheet.tab, sheet.caution) for sheet in sheets] == [
        ('zoo.xlsx, tab "Zoo"', "Zoo", ""),
        ('zoo.xlsx, tab "Notes"', "Notes", ""),
    ]


@pytest.mark.parametrize("number", [1.234, 80.125, -0.5, 1234, 1e-7, 2.5e20])
def test_a_number_is_never_ambiguous(number):
    [row] = rows(workbook(Zoo=[["animal", "cost"], ["Lion", number]]))
    assert {float(each) for each in readings(row["cost"]).values()} == {number}


def test_a_date_does_not_pass_for_a_number():
    [row] = rows(workbook(Zoo=[["animal", "cost"], ["Lion", datetime.date(2025, 1, 6)]]))
    assert row["cost"].startswith("2025-01-06")


def test_a_formula_gives_its_saved_value_and_never_passes_for_an_empty_cell():
    unworked = workbook(Zoo=[["animal", "cost"], ["Lion", "=3+4"]])
    assert rows(unworked)[0]["cost"] == "=3+4"
    assert rows(edited(unworked, b"</f>", b"</f><v>7</v>"))[0]["cost"] == "7"
    assert rows(edited(unworked, b'r="B2"', b'r="B2" t="str"'))[0]["cost"] == ""


def test_a_tab_that_understates_its_size_is_read_whole():
    assert len(rows(edited(workbook(Zoo=ZOO), b'ref="A1:C5"', b'ref="A1:A1"'))) == 2


def test_a_csv_that_the_spreadsheet_opened_as_one_column_is_still_read():
    [row] = rows(workbook(Zoo=[["animal;cost"], ["Lion;1,5"]]))
    assert (row["animal"], row["cost"]) == ("Lion", "1,5")


def test_what_is_empty_damaged_or_past_a_limit_is_refused(monkeypatch):
    zoo = workbook(Zoo=ZOO)
    for data, message in [
        (workbook(Zoo=[]), "the file is empty"),
        (zoo[:500], "it is damaged"),
        (edited(zoo, b"<sheetData>", b"<sheetData>" + b" " * 20_000_000), "unpacked, it is larger"),
    ]:
        with pytest.raises(BadTable, match=f"zoo.xlsx: {message}"):
            rows(data)
    monkeypatch.setattr("wildodds.core.workbooks.MOST_CELLS", 5)
    with pytest.raises(BadTable, match="limit of 5 cells"):
        rows(zoo)


def test_garbled_bytes_are_read_or_refused_by_name():
    zoo = workbook(Zoo=ZOO)
    for seed in range(40):
        try:
            said = rows(garbled(zoo, seed))[0].place
        except BadTable as error:
            said = str(error)
        assert said.startswith("zoo.xlsx"), seed

"""Tables and numbers as spreadsheets save them."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wildodds.core.numbers import read_whole, readings
from wildodds.core.tables import BadTable, Sheet, read_bytes, read_sheets, write_table

CLEAN = "animal,cost\nÑandú,3\nLion\N{RIGHT SINGLE QUOTATION MARK}s cub,4\n"
MEANT = [("Ñandú", "3"), ("Lion\N{RIGHT SINGLE QUOTATION MARK}s cub", "4")]


def read(source, **limits):
    [sheet] = read_sheets(source if isinstance(source, bytes) else source.encode(), "zoo.csv")
    rows = sheet.rows(["animal", "cost"], **limits)
    return [(row["animal"], row["cost"]) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", ", "])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_separators_and_line_ends_make_no_difference(encoding, separator, newline):
    assert read(CLEAN.replace(",", separator).replace("\n", newline).encode(encoding)) == MEANT


@pytest.mark.parametrize("name", ["Лев", "ライオン", "🦁", "Żółw"])
def test_one_foreign_word_in_a_utf8_file_is_never_taken_for_windows_text(name):
    assert read(f"animal,cost\n{name},1\n".encode()) == [(name, "1")]


@pytest.mark.parametrize(
    ("name", "encoding", "read_as"),
    [
        ("Łucja", "cp1250", "£ucja"),
        ("Иван", "cp1251", "Èâàí"),
        ("Ayşe", "cp1254", "Ayþe"),
        ("Zoë", "cp1252", "Zoë"),
    ],
)
def test_bytes_that_are_not_unicode_come_with_how_they_were_read_and_how_to_save_them(
    name, encoding, read_as
):
    [sheet] = read_sheets(f"animal,cost\n{name},1\n".encode(encoding), "zoo.csv")
    assert sheet.rows(["animal"])[0]["animal"] == read_as
    assert all(words in sheet.caution for words in ("zoo.csv", "Western", f'"{read_as}"', "CSV UTF-8"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_caution(encoding):
    assert read_sheets(CLEAN.encode(encoding), "zoo.csv")[0].caution == ""


@pytest.mark.parametrize(
    "text",
    [
        "Class 7b; our animals, 2nd try\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("animal,cost", " ANIMAL , Cost "),
        CLEAN.replace("\n", "\n,\n\n"),
        CLEAN.replace("\n", ",,\n"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("Ñ", "N\N{COMBINING TILDE}"),
        CLEAN + "animal,cost\n",
        CLEAN + '\N{BYTE ORDER MARK}"Animal",Cost,\n',
        CLEAN.rstrip(),
        CLEAN.replace("Ñandú,3", '"""Ñandú"",3"'),
    ],
)
def test_titles_letter_case_and_empty_rows_and_columns_make_no_difference(text):
    assert read(text) == MEANT


def test_columns_may_come_in_any_order_and_others_are_kept():
    (row,) = Sheet("zoo.csv", "Notes;Cost;Animal\nbig, loud;1,5;Lion\n").rows(["animal", "cost"], ["zoo"])
    assert (row["animal"], row["cost"], row["notes"], row["zoo"]) == ("Lion", "1,5", "big, loud", "")


def test_a_quoted_decimal_comma_in_a_table_of_one_column_stays_one_cell():
    assert [row["cost"] for row in Sheet("zoo.csv", 'cost\n"1,5"\n').rows(["cost"])] == ["1,5"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    rows = Sheet("zoo.csv", 'Title\n\nanimal,cost\n"Two\nlines",1\n\nLion,80,000\n').rows(["animal", "cost"])
    assert [(row.place, row.beyond) for row in rows] == [("zoo.csv, row 4", ()), ("zoo.csv, row 6", ("000",))]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "zoo.csv: the file is empty"),
        (b"Lion,3\n", "zoo.csv: there is no row of headings"),
        (b"\nanimal;price\n", "zoo.csv, row 2: no column is headed cost"),
        (b"animal,cost,Cost\n", "row 1: more than one column is headed cost"),
        (b'animal,cost\nLion,1\n"Puma,2\nZebra,3', "row 3: a quotation mark .* never closed"),
        (b"\xd0\xcf\x11\xe0\x00\x00", "not a text file"),
        (b"animal,cost\n" + b"Lion,1\n" * 4, "more than the limit of 3 rows"),
        (b"animal,cost\n" + b"x" * 200_000, "zoo.csv, row 2: field larger"),
        (b"animal,cost" + b"," * 20_000, "row 1: more than the limit of 16,384 columns"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_refused_with_its_place_and_cause(source, message):
    with pytest.raises(BadTable, match=message):
        read(source, most_rows=3)


def test_a_file_past_the_limit_or_not_there_is_refused(tmp_path):
    (tmp_path / "big.csv").write_bytes(b"x" * 11)
    with pytest.raises(BadTable, match="limit of 10 bytes"):
        read_bytes(tmp_path / "big.csv", largest=10)
    with pytest.raises(BadTable, match="cannot be opened"):
        read_bytes(tmp_path / "none.csv")


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " =1"])
def test_text_that_a_spreadsheet_would_run_is_written_as_text(cell):
    assert list(csv.reader(io.StringIO(write_table(["a", "b"], [[cell, -1]]))))[1] == [f"'{cell}", "-1"]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text("=+-@'\",;\t\n é1", min_size=1, max_size=6).filter(lambda text: text == text.strip()))
def test_what_is_written_reads_back_the_same(text):
    assert read(write_table(["animal", "cost"], [[text, -2.5]])) == [(text, "-2.5")]
    assert read(write_table(["animal", "cost"], [[text, -2.5]], decimal_comma=True)) == [(text, "-2,5")]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "80000",
            "80.000",
            "80,000",
            "80 000",
            "80\xa0000",
            "80\u202f000",
            "80'000",
            "80\u2019000",
            "+80000",
        ),
        *(
            "80,000.00",
            "80.000,00",
            "80000,0",
            "80000.000",
            "8E+04",
            "8.000E+04",
            "\uff18\uff10000",
            "8,00E+04",
            "$80,000",
            "80.000 €",
            "R$ 80.000,00",
            "CHF 80'000.00",
            "80.000 kr.",
            "80 000,00 zł",
            "\u200f80,000 ₪",
        ),
    ],
)
def test_every_usual_way_to_write_eighty_thousand(text):
    assert read_whole(text) == 80_000


def test_millions_lakhs_and_minus_signs():
    assert [read_whole(text) for text in ("1.250.000", "12,50,000", "\u22121,000")] == [
        1_250_000,
        1_250_000,
        -1000,
    ]


@pytest.mark.parametrize(
    "text", ["", "ten", "2,5", "0.500", "80,00,0", "1.2.3", "1,000 000", "1e999", "nan", "80k", "9" * 99]
)
def test_what_is_not_a_whole_number_is_refused(text):
    with pytest.raises(ValueError, match="is not a"):
        read_whole(text)


@pytest.mark.parametrize(
    ("text", "number"), [("-46,8", -46.8), (".5", 0.5), ("0,125", 0.125), ("1.234,5", 1234.5)]
)
def test_a_decimal_comma_is_a_decimal_point(text, number):
    assert {float(each) for each in readings(text).values()} == {number}


def test_three_digits_after_one_mark_have_two_meanings():
    assert {mark: float(each) for mark, each in readings("1,234").items()} == {".": 1234, ",": 1.234}

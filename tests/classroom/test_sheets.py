"""Tallies as people type them and spreadsheets save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wildodds as wo
from wildodds.classroom.sheets import read_sheet
from wildodds.experiments.entries import subject_of

DIE = subject_of(wo.question("total", dice=1, total=6))
BEAR = subject_of(wo.question("polar_bear"))
WAIT = subject_of(wo.question("panda", rules="money"))
SYMBOL = subject_of(wo.question("symbol"))
CLASS = {"Zoë": {1: 3, 2: 1200, 6: 4}, "Ben": {3: 5, 6: 1}}
CLEAN = "name,1,2,3,4,5,6\nZoë,3,1200,0,0,0,4\nBen,0,0,5,0,0,1\n"


def read(text, subject=DIE, encoding="utf-8"):
    return {entry.name: entry.counts for entry in read_sheet(text.encode(encoding), "Ada.csv", subject)}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("1200", "1.200").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("1200", "1,200"),
        CLEAN.replace(",0", ",").replace("name", " Student "),
        "Class 7B: our dice,,,\n\n" + CLEAN + "\n,,,,,,\nAbsent,,,,,,\nTotal,3,1200,5,0,0,5\n",
        "Name,6,5,4,3,2,1,Total,Notes\nZoë,4,0,0,0,1200.0,3,1207,red die\nBen,1,0,0,5,0,0,6,\n",
        "name,outcome,count\nZoë,1,3\nBen,3,5\nzoë,2,1200\nBen,6,1\nZoë,6,4\n",
        "Pupil;Total;Frequency\nZoë;1;3\nZoë;2;1 200\nZoë;6;1\nZoë;6,0;3\nBen;3;5\nBen;6;1\nBen;Total;6\n",
    ],
)
def test_these_all_say_the_same(text):
    assert read(text) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    assert read(CLEAN, encoding=encoding) == CLASS


def test_a_table_with_no_names_is_named_after_its_file():
    assert read("outcome,count\n1,3\n6,2\n") == {"Ada": {1: 3, 6: 2}}
    assert read("Name,Ada\n\noutcome,count\n1,3\n") == {"Ada": {1: 3}}
    assert read("trial,turns\n1,3\n2,1\n3,1\n", WAIT) == {"Ada": {3: 1, 1: 2}}


def test_yes_and_no_are_enough_for_any_chance():
    assert read("name,Yes,No\nAda,4,16\n") == {"Ada": {"yes": 4, "no": 16}}
    assert read("name,trials,yes\nAda,20,4\n", BEAR) == {"Ada": {"yes": 4, "no": 16}}


def test_words_in_any_case():
    assert read("name,symbol\nAda,One Dot\nAda,HAND\nAda,one-dot\n", SYMBOL) == {
        "Ada": {"one dot": 2, "hand": 1}
    }


def test_a_decimal_mark_is_taken_from_the_column():
    assert read("name;outcome\nAda;1,250\nAda;2,5\n", WAIT) == {"Ada": {1.25: 1, 2.5: 1}}


@pytest.mark.parametrize(
    ("text", "subject", "message"),
    [
        ("", DIE, "empty"),
        ("a,b\n1,2\n", DIE, "Head the columns name, 1, 2, 3, 4, 5, 6; or else name, outcome, count"),
        ("name,1,2,3,4,5,6\n", DIE, "no tallies"),
        ("name,6\nAda,4\n", DIE, "no column is headed 1, 2, 3, 4 or 5"),
        ("name,yes\nAda,4\n", BEAR, "no column is headed no"),
        ("name,yes,trials\nAda,4,\n", BEAR, "row 2: the number of trials is missing"),
        ("name,yes,trials\nAda,4,3\n", BEAR, 'add up to 4, but "trials" says 3'),
        ("name,yes,no,total\nAda,4,3,8\n", BEAR, 'add up to 7, but "total" says 8'),
        ("name,yes,no,Yes\nAda,4,3,1\n", BEAR, "more than one column"),
        ("name,1,2,3,4,5,6,7\nAda,1,1,1,1,1,1,1\n", DIE, 'column "7" is no outcome'),
        (CLEAN.replace("1200", "1,200"), DIE, "row 2: there are more cells than headings"),
        (CLEAN.replace("1200", "-2"), DIE, 'row 2, column "2"'),
        (CLEAN.replace("1200", "2.5"), DIE, "not a whole number"),
        (CLEAN.replace("1200", "lots"), DIE, '"lots" is not a number'),
        (CLEAN.replace("Ben", ""), DIE, "row 3: the name is missing"),
        ("name,outcome,count\nAda,7,1\n", DIE, 'row 2: "7" is not an outcome here. Use 1, 2'),
        ("name,outcome,count\nAda,yes,1\nAda,2,5\n", DIE, "not both"),
        ("outcome,Ada,Ben\n1,4,2\n2,3,3\n", DIE, 'head the column "ada" count'),
        ("who,yes,total\nAda,1,9\nBen,2,8\n", BEAR, "no row of headings"),
        ("who,yes,total\nAda,1,9\nBen,2,8\n", DIE, 'no column is headed "name"'),
        ("who,outcome,count\nAda,1,9\nBen,2,8\n", DIE, 'head the column "who" name'),
        ("name;outcome\nAda;1,250\n", WAIT, "could mean 1.25 or 1250"),
        ("trial,outcome,estimate\n1,3,0\n", DIE, "Hand in"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, subject, message):
    with pytest.raises(ValueError, match=message) as caught:
        read(text, subject)
    assert "Ada.csv" in str(caught.value)


CELLS = st.sampled_from(
    [
        *"123456",
        "name",
        "outcome",
        "count",
        "trials",
        "total",
        "turns",
        "yes",
        "no",
        "",
        '"',
        "Ada",
        "-1",
        "1e99",
        "2.5",
    ]
)
TABLES = st.lists(st.lists(CELLS, min_size=1, max_size=4).map(",".join), max_size=4).map("\n".join)


@settings(max_examples=250)
@given(
    st.sampled_from(["", "name,yes,no\n", "name,outcome,count\n", "name,yes,trials\n", "outcome\n"]),
    TABLES.map(str.encode) | st.binary(max_size=30),
    st.sampled_from([DIE, BEAR, WAIT]),
)
def test_any_bytes_give_sound_tallies_or_a_message_naming_the_file(heading, data, subject):
    try:
        entries, message = read_sheet(heading.encode() + data, "Ada.csv", subject), "Ada.csv"
    except ValueError as error:
        entries, message = [], str(error)
    assert "Ada.csv" in message
    for entry in entries:
        assert entry.name
        assert entry.estimate(subject).n == entry.n > 0

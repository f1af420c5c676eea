"""Tallies as people type them and spreadsheets save them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wildodds as wo
from tests.workbooks import workbook
from wildodds.classroom.classwork import Classwork
from wildodds.classroom.folders import File
from wildodds.classroom.hand_ins import Delivery
from wildodds.classroom.pool import Pool
from wildodds.classroom.subjects import Asked, Catalogue
from wildodds.experiments.entries import subject_of

DIE = wo.question("total", dice=1, total=6)
BEAR = wo.question("polar_bear")
WAIT = wo.question("panda", rules="money")
SYMBOL = wo.question("symbol")
ANY_NUMBER = wo.question(lambda rng: rng.random())
CLASS = {"Zoë": {1: 3, 2: 1200, 6: 4}, "Ben": {3: 5, 6: 1}}
CLEAN = "name,1,2,3,4,5,6\nZoë,3,1200,0,0,0,4\nBen,0,0,5,0,0,1\n"
THREE = "name,yes,no\nAda,4,16\nBen,2,18\nCy,5,15\n"


def pooled(data, question=DIE, file="Ada.csv"):
    asked = Asked(subject_of(question), question)
    delivery = Delivery(Catalogue()).take_files(
        [File(file, data.encode() if isinstance(data, str) else data)]
    )
    return Pool(delivery.added_to(Classwork(), asked), asked)


def read(text, question=DIE, encoding="utf-8"):
    return {entry.name: entry.counts for entry in pooled(text.encode(encoding), question).entries}


def share(pool):
    return pool.estimate.successes, pool.estimate.n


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


def test_trials_in_thousands_are_known_by_the_counts_in_them():
    assert share(pooled('name,yes,trials\nAda,167,"1,000"\n', BEAR)) == (167, 1000)
    assert share(pooled("name;yes;no;total\nAda;167;833;1.000\n", BEAR)) == (167, 1000)


def test_a_result_that_cannot_come_may_have_a_count_of_none():
    assert read("turns,count\n0,0\n1,5\n2,3\n", WAIT) == {"Ada": {1: 5, 2: 3}}
    assert wo.pool({"Ada": {0: 0, 1: 5, 2: 3}}, WAIT).counts == {1: 5, 2: 3}


def test_a_decimal_mark_is_taken_from_the_column():
    assert read("name;outcome\nAda;1,250\nAda;2,5\n", ANY_NUMBER) == {"Ada": {1.25: 1, 2.5: 1}}
    assert read("name;yes;no\nAda;4.000;1.200\n", BEAR) == {"Ada": {"yes": 4000, "no": 1200}}
    assert read("name;outcome\nAda;1,250\n", WAIT) == {"Ada": {1250: 1}}


@pytest.mark.parametrize("label", ["Grand Total", "All", "Summe", "Sum", "合計", "7B", ""])
def test_a_sum_row_is_known_by_its_numbers(label):
    heading, *rows = THREE.splitlines()
    for lines in [heading, *rows, f"{label},11,49"], [heading, f"{label},11,49", *rows]:
        pool = pooled("\n".join(lines), BEAR)
        [notice] = pool.notices
        assert (share(pool), "row" in notice, label in notice) == ((11, 60), True, True)


def test_subtotals_and_sums_in_the_other_layouts():
    tables = THREE + "Table 1,11,49\nDee,1,9\nEli,3,7\nTable 2,4,16\nEveryone,15,65\n"
    assert share(pooled(tables, BEAR)) == (15, 80)
    long = "name,outcome,count\nAda,yes,4\nAda,no,16\nBen,yes,2\nBen,no,18\nAlle,yes,6\nAlle,no,34\n"
    assert share(pooled(long, BEAR)) == (6, 40)
    assert share(pooled("outcome,count\nyes,4\nno,16\nSumme,20\n", BEAR)) == (4, 20)
    assert pooled("name,turns\nAda,3\nBen,5\nCy,4\nSumme,12\n", WAIT).estimate.value == 4
    assert pooled("trial,turns\n1,3\n2,5\n3,1\nMean,3\nSumme,9\n", WAIT).estimate.n == 3


def test_a_sum_that_was_added_up_wrongly_is_no_learner_either():
    assert (
        share(pooled(THREE + "Sum,11,50\n", BEAR)) == share(pooled(THREE + "Total,1,5\n", BEAR)) == (11, 60)
    )


def test_a_few_trials_that_happen_to_add_up_are_all_counted():
    assert share(pooled("name,outcome\nAda,yes\nBen,no\nCy,no\nCy,yes\n", BEAR)) == (2, 4)
    assert pooled("name,turns\nAda,1\nBen,1\nCy,1\nDee,3\n", WAIT).estimate.n == 4


@pytest.mark.parametrize(
    ("text", "question", "trials"),
    [
        ("name,yes,no\nAda,1,9\nBen,2,8\nCy,3,17\n", BEAR, 40),
        ("name,yes,no\nCy,3,17\nAda,1,9\nBen,2,8\n", BEAR, 40),
        ("name,yes,no\nAda,1,9\nBen,2,8\nCy,3,17\nDee,4,16\nEli,0,10\n", BEAR, 70),
        ("name,yes,no\nAda,1,9\nBen,2,8\nDee,2,8\nCy,5,25\nEli,4,16\n", BEAR, 80),
        ("name,turns\nAda,3\nBen,5\nDee,4\nCy,12\n", WAIT, 4),
    ],
)
def test_a_learner_whose_numbers_happen_to_add_up_others_is_counted_and_named(text, question, trials):
    pool = pooled(text, question)
    [notice] = pool.notices
    assert (pool.estimate.n, "read as a learner's" in notice, '"Cy"' in notice) == (trials, True, True)


def test_a_sum_beside_such_a_learner_or_above_a_latecomer_is_still_left_out():
    assert share(pooled("name,yes,no\nAda,1,9\nBen,2,8\nCy,3,17\n7B,6,34\n", BEAR)) == (6, 40)
    assert share(pooled("name,yes,no\nAda,1,9\nBen,2,8\nBoth,3,17\n", BEAR)) == (3, 20)
    assert share(pooled(THREE + "7B,11,49\nDee,1,19\n", BEAR)) == (12, 80)
    waits = "".join(f"Learner {n},{n}\n" for n in range(1, 9))
    assert pooled(f"name,turns\n{waits}7B,36\n", WAIT).estimate.value == 4.5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (THREE + "Sum,8,22\n", (19, 90)),
        ("Method,Name,Yes,No\nexact,Ada,4,16\nestimate,Ben,2,18\n", (6, 40)),
        ("#,Name,Yes,No\n1,Ada,4,16\n2,Ben,2,18\nnew,Cy,5,15\n", (11, 60)),
        ("name,yes,no\nAda,1,\nBen,,1\nCy,1,\n", (2, 3)),
        ("name,outcome,count\nAda,yes,2\nBen,yes,1\nBen,no,1\n", (3, 4)),
    ],
)
def test_no_named_learner_is_left_out_for_a_likeness_to_something_else(text, expected):
    assert share(pooled(text, BEAR)) == expected


def test_every_trial_may_be_a_yes():
    assert share(wo.pool({"Ada": {"yes": 2}, "Ben": {"yes": 1, "no": 1}}, BEAR)) == (3, 4)
    assert share(wo.pool({"Ada": {1: 3, 2: 5, 3: 2}}, "cards", cards=8)) == (10, 10)


def test_an_absent_learner_whose_trials_were_filled_in_beforehand_has_none():
    assert share(pooled("name,yes,no,trials\nAda,4,16,20\nJo,,,20\n", BEAR)) == (4, 20)
    assert share(pooled("name,1,2,3,4,5,6,total\nAda,1,1,1,1,1,1,6\nJo,,,,,,,6\n")) == (1, 6)


def test_rows_about_the_class_are_no_learners_but_a_learner_called_sum_is_one():
    pool = pooled(THREE + "Sum,3,17\nExpected,3.33,16.67\nAverage:,3.5,16.5\n", BEAR)
    assert [entry.name for entry in pool.entries] == ["Ada", "Ben", "Cy", "Sum"]
    assert pool.notices == ['Ada.csv: left out, as no learner\'s: row 6 ("Expected") and row 7 ("Average:").']


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("First name,Last name,yes,no\nSam,Hill,4,16\nSam,Lee,4,16\n", ["Sam Hill", "Sam Lee"]),
        ("Group,Student name,yes,no\nRed,Ada,4,16\nRed,Ben,4,16\n", ["Ada", "Ben"]),
        ("Group,Student name,yes,no\nRed,Sam,4,16\nBlue,Sam,4,16\n", ["Red Sam", "Blue Sam"]),
        ("name,yes,no\nSam,4,16\nSam,4,16\n", ["Sam", "Sam"]),
        ("yes,no\n4,16\n4,16\n", ["Ada 2", "Ada 3"]),
    ],
)
def test_two_rows_are_two_learners(text, names):
    pool = pooled(text, BEAR)
    assert ([entry.name for entry in pool.entries], share(pool)) == (names, (8, 40))


@pytest.mark.parametrize("strokes", [("IIII", "||| |||"), ("1111", "111111"), ("卌", "卌 |")])
def test_strokes_beside_a_frequency_are_left_out(strokes):
    pool = pooled("Outcome,Tally,Frequency\nyes,{},4\nno,{},6\n".format(*strokes), BEAR)
    assert (share(pool), pool.notices) == ((4, 10), ['Ada.csv: left out: column "Tally".'])


def test_an_empty_count_beside_the_trials_is_none_of_them():
    pool = pooled("Name,Yes,Rolls\nGus,5,30\nHal,,30\nIvy,4,30\nJo,,\n", BEAR)
    assert (share(pool), pool.notices) == ((9, 90), ['Ada.csv: left out, with no trials: row 5 ("Jo").'])


@pytest.mark.parametrize(
    "text", ["name,yes,no\nAda,4,16\nBen,5,\n", "name,outcome,count\nAda,yes,4\nAda,no,16\nBen,yes,5\n"]
)
def test_a_count_of_yes_alone_is_not_taken_for_every_trial(text):
    pool = pooled(text, BEAR)
    [notice] = pool.notices
    assert (share(pool), "Ben" in notice, "out of how many" in notice) == ((4, 20), True, True)


def test_two_sheets_joined_into_one():
    assert share(pooled(f"\ufeff{THREE}\ufeffName,Yes,No\nDee,1,9\n", BEAR)) == (12, 70)


def test_each_column_of_outcomes_is_read():
    assert read("name,outcome,outcome_2,outcome_3\nAda,yes,no,no\nBen,no,,no\n", BEAR) == {
        "Ada": {"yes": 1, "no": 2},
        "Ben": {"no": 2},
    }


@pytest.mark.parametrize("heading", ["Roll", "Number", "No", "#", ""])
def test_a_column_that_numbers_the_trials_is_no_count(heading):
    assert share(pooled(f"{heading},,Outcome\n1,,yes\n2,,no\n3,,no\n4,,no\n", BEAR)) == (1, 4)


def test_each_learner_may_number_their_own_trials_or_columns():
    assert share(pooled("name,number,outcome\nAda,1,yes\nBen,1,no\nAda,2,no\n", BEAR)) == (1, 3)
    assert read("Your name,Turns 1,Turns 2\nAda,3,5\n", WAIT) == {"Ada": {3: 1, 5: 1}}


def test_whatever_is_not_counted_is_named():
    pool = pooled("Class 7B\n\nname,seat,yes,no,,notes\nAda,12,4,16,x,red die\nBen\n", BEAR)
    assert pool.notices == [
        'Ada.csv: left out, above the headings: row 1 ("Class 7B").',
        'Ada.csv: left out, with no trials: row 5 ("Ben").',
        'Ada.csv: left out: column "seat", column E and column "notes".',
    ]


@pytest.mark.parametrize(("name", "encoding"), [("Łucja", "cp1250"), ("Иван", "cp1251"), ("Ayşe", "cp1254")])
def test_the_teacher_is_told_how_bytes_that_are_not_unicode_were_read(name, encoding):
    pool = pooled(f"name,yes,no\n{name},4,16\n".encode(encoding), BEAR)
    [notice] = pool.notices
    assert (share(pool), f'"{pool.entries[0].name}"' in notice, "CSV UTF-8" in notice) == (
        (4, 20),
        True,
        True,
    )


def test_each_tab_of_a_workbook_is_counted_or_named():
    book = workbook(
        Morning=[["Name", "Yes", "No"], ["Łucja", 4, 16], ["Ben", 2, 18], ["All", 6, 34]],
        Ayşe=[["Outcome", "Count"], ["yes", 1], ["no", 9]],
        Plan=[["Roll 20 times"]],
    )
    pool = pooled(book, BEAR, "7b.xlsx")
    assert ([entry.name for entry in pool.entries], share(pool)) == (["Łucja", "Ben", "Ayşe"], (7, 50))
    assert [('tab "Plan"' in each, "All" in each) for each in pool.notices] == [(True, False), (False, True)]


@pytest.mark.parametrize(
    ("text", "subject", "message"),
    [
        ("", DIE, "empty"),
        (
            "a,b\n1,2\n",
            DIE,
            "Head the columns name, 1, 2, 3, 4, 5, 6; or else name, yes, no; or else name, outcome, count",
        ),
        ("name,1,2,3,4,5,6\n", DIE, "no tallies"),
        ("name,6\nAda,4\n", DIE, "no column is headed 1, 2, 3, 4 or 5"),
        ("name,yes\nAda,4\n", BEAR, "no column is headed no"),
        ("name,yes,trials\nAda,4,\n", BEAR, "row 2: the number of trials is missing"),
        ("name,yes,trials\nAda,4,3\n", BEAR, 'add up to 4, but "trials" says 3'),
        ("name,yes,no,total\nAda,4,3,8\n", BEAR, 'add up to 7, but "total" says 8'),
        ("name,yes,no,Yes\nAda,4,3,1\n", BEAR, "more than one column counts"),
        ("name,1,2,3,4,5,6,7\nAda,1,1,1,1,1,1,1\n", DIE, 'column "7" is no outcome'),
        (CLEAN.replace("1200", "1,200"), DIE, "row 2: there are more cells than headings"),
        (CLEAN.replace("1200", "-2"), DIE, 'row 2, column "2"'),
        (CLEAN.replace("1200", "2.5"), DIE, "must be a whole number"),
        (CLEAN.replace("1200", "lots"), DIE, '"lots" is not a number'),
        (CLEAN.replace("Ben", ""), DIE, "row 3: the name is missing"),
        ("name,outcome,count\nAda,7,1\n", DIE, 'row 2: "7" is not an outcome here. Use 1, 2'),
        ("name,outcome,count\nAda,yes,1\nAda,2,5\n", DIE, "not both"),
        ("outcome,Ada,Ben\n1,4,2\n2,3,3\n", DIE, 'what the column "Ada" holds'),
        ("who,yes,total\nAda,1,9\nBen,2,8\n", BEAR, 'head it "name"'),
        ("who,outcome,count\nAda,1,9\nBen,2,8\n", DIE, 'column "who" holds. If it is names'),
        ("name;outcome\nAda;1,250\n", ANY_NUMBER, "could mean 1.25 or 1250"),
        ("name,yes,no\nAda,4.000,16.000\n", BEAR, '"4.000" could mean 4 or 4000'),
        ("name,turns\nAda,3\nAda,5\nAda,-99\nAda,4\n", WAIT, "row 4: no trial can give -99"),
        ("name,turns\nAda,2.5\n", WAIT, "must be a whole number, 1 or more"),
        ("name,,outcome\nAda,4,yes\nAda,16,no\n", BEAR, "what the column B holds"),
        ("outcome,number\nyes,4\nno,16\n", BEAR, 'what the column "number" holds'),
        ("name,outcome,again\nAda,yes,no\n", BEAR, 'what the column "again" holds'),
        ("name,outcome,count,count 2\nAda,no,4,5\n", BEAR, "more than one column holds"),
        ("trial,outcome,estimate\n1,3,0\n", DIE, "Hand in"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, subject, message):
    pool = pooled(text, subject)
    [notice] = pool.notices
    assert (pool.entries, notice.startswith("Ada.csv")) == ([], True)
    assert re.search(message, notice)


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
    pool = pooled(heading.encode() + data, subject)
    assert pool.entries or "Ada.csv" in pool.notices[0]
    assert all(notice.startswith(("Ada.csv", "Left out", "There are")) for notice in pool.notices)
    for entry, estimate in zip(pool.entries, pool.estimates, strict=True):
        assert entry.name
        assert estimate.n == entry.n > 0

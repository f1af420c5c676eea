"""Numbers as people type them into a box."""

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wildodds.core.numbers import WANTED, Ambiguous, BadNumber, OutOfRange, read_typed, typed_readings

CHANCES = {
    Fraction(1, 6): [
        *("1/6", " 2 / 12 ", "⅙", "1÷6", "16 2/3%", "16⅔ %", "16 2/3", "100/6%", "1/6 = 17%", "17% = 1/6"),
        *("one in six", "1 out of 6", "a 1 in 6 chance", "one chance in six", "a sixth", "One sixth."),
        *("p = 6/36 = 1/6 ≈ 0.167", "1 - 5/6", "1/6 × 100%", "1 over 6", "6⁻¹"),
    ],
    Fraction(1, 2): ["50/50", "50-50", "a 50:50 chance", "fifty fifty", "1 of 2", "1 in 2 rolls", "50/100"],
    Fraction(1, 1000): ["50/50 000"],
    Fraction(1, 36): ["1/6 x 1/6", "1/6 of 1/6", "(1/6)(1/6)", "(1/6)²", "1/6^2", "one in thirty-six"],
    Fraction(15625, 117649): ["(5/7)^6", "(5/7)**6"],
    Fraction(9, 100): ["±9%", "+/-0.09", "+-9", "9 per cent", "0,09", ".09", "nine in a hundred", "9e-2"],
    Fraction(1, 4): ["50% × 50%", "1 - 75%", "about 25", "a quarter", "√(1/16)", "twenty five percent"],
    Fraction(8333, 100_000): ["8,333", "8.333%"],
    1: ["100%", "1.0", "certain", "6/6", 1, 1.0],
    0: ["0", "impossible", 0],
}
AMOUNTS = {
    Fraction(25, 3): ["8 1/3", "8⅓", "8 and 1/3 draws", "eight and a third", "4/4 + 4/3 + 4/2 + 4/1"],
    2: ["2 more turns", "two", "2 turns on average", "5% of 40", "2cm", "2.", np.uint8(2), Decimal("2.0")],
    -286: ["- 286", "\N{MINUS SIGN}286", "minus 286", "-£286", "1714 - 2000"],
    7000: ["7000", "7 000", "7k", "seven thousand", "7.000,00 €", "14 000/2", "2√(12250000)"],
    Fraction(-5, 2): ["-2 1/2", "-2,5", -2.5, np.float32(-2.5)],
}


@pytest.mark.parametrize(("kind", "ways"), [("chance", CHANCES), ("amount", AMOUNTS)])
def test_the_ways_that_people_write_a_number(kind, ways):
    meant = [(typed, number) for number, forms in ways.items() for typed in forms]
    assert [(typed, read_typed(typed, kind).value) for typed, _ in meant] == meant


@pytest.mark.parametrize(
    ("typed", "kind", "both"),
    [
        ("1", "chance", "100% or 1%"),
        ("7.000", "amount", "7 or 7000"),
        ("8,333", "amount", "8333 or 8.3330"),
        ("4.000", "count", "4 or 4000"),
    ],
)
def test_two_meanings_are_asked_about_in_words_that_have_one(typed, kind, both):
    with pytest.raises(Ambiguous, match=f"Do you mean {both}") as asked:
        read_typed(typed, kind)
    for reading in asked.value.readings:
        assert read_typed(reading.text, kind).value == reading.value


def test_what_is_wanted_settles_the_meaning():
    assert [read_typed(text, "money").value for text in ("2.500", "2,500", "£2 500", "01500")] == [
        *(2500, 2500, 2500, 1500)
    ]
    assert read_typed(8.333, "amount").value == Fraction(8333, 1000)
    assert read_typed("7.000", "money").value == 7000
    assert read_typed("2.500", "count").value == 2500
    assert read_typed("8,333", "amount", most=100).value == Fraction(8333, 1000)


@pytest.mark.parametrize(
    ("typed", "kind", "why"),
    [
        *[(text, "chance", "Type a chance") for text in ("17 people", "£17", "1:6", "1/0", "", "1//6")],
        *[(text, "amount", "Type a number") for text in ("banana", "50%", "2 or 3", "20 22", "6 m", "√-1")],
        *[(value, "amount", "Type a number") for value in (None, True, [1], float("nan"), float("inf"))],
        *[(text, "count", "Type a whole number") for text in ("20,22", "10/10", "10 out of 10", "5 of 30")],
        ("2.5", "money", "whole sum"),
        ("2-3 turns", "amount", "is a range"),
        ("1/6 = 60%", "chance", "1/6 and 60% are not equal"),
        ("print(1)", "amount", "cannot be read"),
        *[(text, "amount", "cannot be read") for text in ("1e999999999", "9" * 999, Decimal("1e999999999"))],
        *[(text, "amount", "too many digits") for text in ("9^9^9", "(9^99)^99", "1e99", "0.5^99999")],
        pytest.param(10**5000, "amount", "too many digits", id="huge"),
    ],
)
def test_what_is_not_one_number_is_refused_with_the_reason(typed, kind, why):
    with pytest.raises(BadNumber, match=why):
        read_typed(typed, kind)


def test_an_impossible_number_is_told_the_range():
    with pytest.raises(OutOfRange, match=r"-3 is not possible here\. It must be 1 or more"):
        read_typed("-3 draws", "amount", least=1)
    for typed in ("7/6", "600%", "-1/6", 25):
        with pytest.raises(OutOfRange, match="from 0% to 100%"):
            read_typed(typed, "chance")


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.lists(st.sampled_from([*"0123456789.,/%^()-+x=√⅓² e", "000", "999", " in ", "two", "half"])),
    st.sampled_from(list(WANTED)),
)
def test_any_text_is_refused_or_shown_in_words_that_read_the_same_again(keys, kind):
    found = []
    with suppress(BadNumber):
        found = typed_readings("".join(keys), kind)
    for reading in found:
        assert float(read_typed(reading.text, kind).value) == pytest.approx(float(reading.value), rel=1e-5)

"""The deal panel's side in Python."""

import pytest

from tests.views.wildlife.screen import page_of
from tests.wildlife.table import Table
from wildodds.wildlife.moves import Offer


@pytest.fixture
def page():
    table = Table("money")
    table.give("children", "Gorilla", "Lion")
    table.give("cats", "Zebra")
    table.visit("cats")
    return page_of(table)


def picks(cash):
    return [{"cards": [], "cash": cash}, {"cards": ["Zebra"], "cash": ""}]


@pytest.mark.parametrize("typed", ["2500", "2.500", "2,500", "2 500", " 02500 ", "2500,00", "€2.500"])
def test_cash_is_read_as_people_write_it_and_said_back(page, typed):
    assert page.study("offer", picks=picks(typed))["text"] == "You give 2,500. You get the Zebra."
    page.send("answer", answer={"picks": picks(typed)})
    assert page.table.match.state.task.on_table == Offer(take="Zebra", give_cash=2500)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("2.5", "whole sum"), ("lots", "cannot be read"), ("-5", "0 or more"), ("80001", "only 80,000")],
)
def test_cash_that_cannot_be_paid_is_neither_rounded_nor_offered(page, typed, why):
    found = page.study("offer", picks=picks(typed))
    assert not found["allowed"]
    assert why in found["text"]
    page.send("answer", answer={"picks": picks(typed)})
    assert why in page.table.error
    assert not page.table.match.steps


def test_the_cards_that_the_other_side_needs_come_first(page):
    assert page.shown["prompt"]["panel"]["sides"][0]["cards"] == ["Lion", "Gorilla"]


def test_an_offer_has_no_main_answer_and_a_counter_offer_has_its_own_question(page):
    page.send("answer", answer={"picks": picks("1000")})
    prompt = page.shown["prompt"]
    assert not any(button["primary"] for button in prompt["buttons"])
    assert prompt["panel"]["countering"] == "Di, what do you offer Ann instead? (3 offers left)"
    assert prompt["panel"]["picks"] == [{"cards": ("Zebra",), "cash": ""}, {"cards": (), "cash": "1,000"}]


def test_a_host_who_is_asked_out_of_turn_has_no_main_button(page):
    page.press("No deal")
    assert not page.shown["prompt"]["panel"]["in_turn"]
    page.press("No deal")
    buttons = page.shown["prompt"]["buttons"]
    assert (buttons[-1]["label"], buttons[-1]["detail"].endswith("You need it!")) == ("Lion", True)
    assert not any(button["primary"] for button in buttons)

"""A lesson's boxes, from the messages that the page sends."""

import wildodds as wo
from tests.views.page import Page


def answered(box, *answers):
    page = Page(box)
    for answer in answers:
        page.post({"type": "answer", "answer": answer})
    return page


def test_the_solution_is_offered_after_two_different_wrong_answers_and_is_not_sent_before():
    page = answered(wo.lesson(1).exercise(1), "5/6", "5/6", "dunno")
    page.post({"type": "help"})
    assert not page.shown["stuck"]
    page.post({"type": "answer", "answer": "1/5"})
    assert page.shown["stuck"]
    assert "1/6" not in str([page.updates, page.table._asked])
    page.post({"type": "help"})
    assert "The answer is 1/6" in page.shown["reply"]


def test_a_choice_shows_what_was_picked():
    page = answered(wo.lesson(1).exercise(3), "Ben")
    assert (page.shown["answer"], page.shown["right"]) == ("Ben", False)


def test_the_first_prediction_stands_and_stays_text(capsys):
    lesson = wo.lesson(1)
    twin = lesson.predict(1)
    answered(lesson.predict(1), " ", "<b>5", "6")
    assert lesson.guesses == {1: "<b>5"}
    assert answered(twin, "7").shown["answer"] == answered(lesson.predict(1)).shown["answer"] == "<b>5"
    lesson.cover(1)
    assert "&lt;b&gt;5.</summary>" in capsys.readouterr().out

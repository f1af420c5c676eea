"""Messages that a working page never sends change nothing, and the widget goes on."""

import math

import pytest

import wildodds as wo
from tests.views.page import Page
from tests.views.stacking_tumble import tumble

JUNK = [None, "junk", math.nan, math.inf, 10**400, [], [[]], {}]
AIM = {"animal": "sheep", "x": 0, "angle": 0, "flip": False}


def spoilt(message):
    """The message with each part left out, and with junk in its place."""
    for key in message:
        rest = {name: value for name, value in message.items() if name != key}
        yield rest
        yield from ({**rest, key: junk} for junk in JUNK)


def after_rolling(face):
    match = wo.Match(wo.AnimalUponAnimal(players=3, first=0, tremor=0), "human", rolls=[face])
    match.step()
    return match


def is_refused(page, kind, **details):
    page.send("dismiss")
    page.send(kind, **details)
    return bool(page.table.error)


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (lambda: after_rolling("one dot"), AIM),
        (lambda: after_rolling("crocodile"), {"animal": "sheep", "side": "left", "angle": 0, "flip": False}),
        (lambda: after_rolling("hand"), {"animal": "sheep", "to": 2}),
        (lambda: after_rolling("question mark"), {"animal": "sheep"}),
        (tumble, {"animals": ["a", "b"]}),
    ],
    ids=["stack", "stand", "give", "vote", "take"],
)
def test_a_spoilt_answer_is_refused_and_the_right_one_is_then_taken(start, answer):
    match = start()
    page, before = Page(wo.play(match)), match.state.snapshot()
    for wrong in [*spoilt(answer), *JUNK]:
        assert is_refused(page, "answer", answer=wrong), wrong
        assert match.state.snapshot() == before
    assert not is_refused(page, "answer", answer=answer)
    assert match.state.snapshot() != before


def test_a_spoilt_request_for_the_risk_or_a_replay_leaves_no_work_behind():
    page = Page(wo.play(tumble()))
    assert is_refused(page, "study", slot="risk", ticket=1, name="risk", request=AIM)
    for request in ({"of": "fall"}, {"of": "fall", "step": -1}, {"of": "junk", "step": 6}):
        assert is_refused(page, "study", slot="replay", ticket=1, name="replay", request=request)
    page.table.match = after_rolling("one dot")
    for request in spoilt(AIM):
        assert is_refused(page, "study", slot="risk", ticket=1, name="risk", request=request) or is_refused(
            page, "more", slot="risk", ticket=1
        )
    assert not page.table._studies


@pytest.mark.parametrize(
    ("kind", "message"),
    [("place", AIM), ("lift", {"piece": 0}), ("friction", {"value": 1}), ("tilt", {"value": 5})],
)
def test_a_spoilt_message_leaves_the_sandbox_as_it_was(kind, message):
    box = wo.sandbox()
    box.place(wo.Shape.block(8, 1), 0)
    page, before = Page(box), box._shown
    for wrong in spoilt(message):
        assert is_refused(page, kind, **wrong), wrong
        assert box._shown == before
    assert not is_refused(page, kind, **message)
    assert box._shown["revision"] == before["revision"] + 1


def test_a_spoilt_stroke_is_not_drawn_and_the_sketchpad_goes_on():
    page = Page(wo.sketchpad())
    stroke = {"points": [(0, 0), (4, 0), (4, 2), (0, 2), (0, 0)], "paint": "Red"}
    for wrong in [*spoilt(stroke), *({**stroke, "points": [(1, junk)]} for junk in JUNK)]:
        assert is_refused(page, "stroke", **wrong), wrong
    assert not is_refused(page, "stroke", **stroke)
    assert (page.table.shape.width, page.table.shape.height) == pytest.approx((4, 2), abs=0.05)

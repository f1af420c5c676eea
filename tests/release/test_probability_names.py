"""The members that the released pages on probability and chains name in their prose and tables."""

import inspect
from operator import attrgetter

import pytest

import wildodds as wo

SAMPLE = wo.dice().simulate(20, seed=1)
NAMED = [
    (wo.Distribution([1, 2]), "chance(event,given) given(event) map mean variance sd frame"),
    (wo.dice(2).total, "simulate(n,seed) draw(rng) plot(guess)"),
    (wo.dice(2), "total count(event) tree(event) grid(event,show) table"),
    (wo.cards([1, 2], 2), "total count(event) tree(event) grid(event,show) table"),
    (SAMPLE, "chance(event,given,level) mean(given,level) fit plot(title) counts"),
    (SAMPLE.chance(6), "value low high n plot(guess)"),
    (SAMPLE.fit(), "statistic p_value observed expected verdict"),
    (
        wo.Chain.from_rows({0: {1: 1}}),
        "from_rows(rows) random_walk(graph) after(start,n,exact) long_run(start,exact) "
        "reaches(start,target,exact) expected_steps(start,target,exact) expected_return(state,exact) "
        "steps_until(start,target,most,exact) walk(start,rng) states graph closed_classes period(state)",
    ),
]


@pytest.mark.parametrize(("thing", "members"), NAMED, ids=[type(thing).__name__ for thing, _ in NAMED])
def test_a_member_is_there_and_takes_its_arguments_in_order(thing, members):
    for member in members.split():
        name, _, shown = member.rstrip(")").partition("(")
        found = attrgetter(name)(thing)
        if shown:
            names = shown.split(",")
            assert [each for each in inspect.signature(found).parameters if each in names] == names

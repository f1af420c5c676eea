"""What the Wild Life widget says and draws."""

import itertools
import math
from dataclasses import replace
from random import Random

import pytest

import wildodds as wo
from tests.views.page import Page
from tests.wildlife.table import ZOOS, Table
from wildodds.views.wildlife.layout import HEIGHT, WIDTH, layout
from wildodds.views.wildlife.narration import narrate
from wildodds.views.wildlife.odds import odds_table
from wildodds.views.wildlife.prompts import ask
from wildodds.views.wildlife.words import Words
from wildodds.wildlife import events
from wildodds.wildlife.moves import Offer
from wildodds.wildlife.rules.meetings import Meeting
from wildodds.wildlife.tasks import Decision


def odds(table):
    return [(row["square"], row["rolls"], row["chance"], row["note"]) for row in odds_table(table.state)]


def test_the_odds_of_the_first_roll():
    assert odds(Table())[:5] == [
        ("Le Havre", "1", "1/6", ""),
        ("North Atlantic", "2", "1/6", ""),
        ("Iceland", "3", "1/6", ""),
        ("Harp seal", "4", "1/6", ""),
        ("Polar bear", "5", "1/6", ""),
    ]


def test_a_forced_stop_collects_every_higher_roll():
    table = Table(dice=2)
    stop = table.stop_of("monkeys")
    table.put(table.before(stop, 4))
    assert [row[1:] for row in odds(table)] == [
        ("2", "1/36", ""),
        ("3", "2/36", ""),
        ("4 to 12", "33/36", "must stop"),
    ]
    assert odds(table)[-1][0] == stop


def test_the_panda_is_shown_as_a_choice():
    table = Table()
    table.put("Tokyo")
    assert ("Giant panda", "2", "1/6", "by choice") in odds(table)


def test_the_odds_of_leaving_the_panda_under_the_money_rules():
    table = Table("money")
    table.put("Giant panda")
    assert odds(table)[0] == ("Giant panda", "1, 3 or 5", "3/6", "")


def test_the_odds_follow_a_loaded_die():
    assert [row[2] for row in odds(Table(dice=wo.Die({1: 1, 2: 3})))] == ["1/4", "3/4"]


def test_roll_again_shows_its_odds_and_throws_with_one_click():
    page = Page(wo.play(wo.Match(wo.WildLife(zoos=ZOOS), "human", rolls=[1, 4])))
    page.press("Roll")
    assert page.shown["picture"]["odds"][3]["square"] == "Polar bear"
    page.press("Roll again")
    assert page.shown["picture"]["zoos"]["children"]["carried"] == ("Polar bear",)


def test_a_hint_names_the_rolls_that_catch_a_needed_animal():
    page = Page(wo.play(wo.Match(wo.WildLife(zoos=ZOOS), "human")))
    assert "4 for the Harp seal" in page.study("hint")["text"]


def test_the_ledger_adds_up_to_the_purses():
    match = wo.Match(wo.WildLife("money", zoos=ZOOS), seed=2)
    match.run(turns=30)
    lines = Page(wo.play(match)).study("ledger", step=len(match.steps))["lines"]
    assert len(lines) == sum(isinstance(event, events.Paid) for event in match.events) > 10
    for column, key in enumerate(ZOOS):
        cash = match.game.capital[key]
        for change, left in filter(None, (line["cells"][column] for line in reversed(lines))):
            cash += int(change.replace(",", ""))
            assert left == f"{cash:,}"
        assert cash == match.state.zoos[key].cash


def subclasses(kind):
    return {kind, *(found for own in kind.__subclasses__() for found in subclasses(own))}


def shown_in_a_game(game, rng):
    """Plays a game, checking each question's buttons. Yields each kind of question asked and event told."""
    state = game.start()
    words = Words(state, list("ABCD"))
    while state.to_move is not None and state.turns < 300:
        if isinstance(state.task, Decision):
            yield type(state.task)
            legal = {action for action in state.actions() if not isinstance(action, Offer)}
            assert {button.move for button in ask(state.task, words).buttons} == legal
            assert len(legal) > 1 or isinstance(state.task, Meeting)
            move = game.bots[rng.choice(["default", "random"])](state, rng)
        else:
            move = state.sample(rng)
        yield from (type(event) for event in state.apply(move) if narrate([event], words))


def test_every_question_and_event_of_every_rule_set_can_be_shown():
    questions = {
        kind for kind in subclasses(Decision) if "answer" in vars(kind) and hasattr(kind, "__struct_fields__")
    }
    happenings = {
        kind for kind in vars(events).values() if getattr(kind, "__module__", "") == events.__name__
    }
    unseen = {kind.__name__ for kind in questions | happenings} - {"TurnEnded"}
    set_ups = itertools.cycle(itertools.product(["children", "dealer"], [2, 3, 4], [25_000, 60_000]))
    for seed, (rules, players, capital) in enumerate(itertools.islice(set_ups, 200)):
        game = wo.WildLife(rules, players=players, play_on=True, capital=capital)
        unseen -= {kind.__name__ for kind in shown_in_a_game(game, Random(seed))}
        if not unseen:
            break
    assert len(questions) > 15
    assert not unseen


def assert_apart(plan):
    discs = list(zip(plan.centres.tolist(), plan.radii, strict=True))
    for (one, radius), (other, other_radius) in itertools.combinations(discs, 2):
        assert math.dist(one, other) > radius + other_radius
    assert all(r <= x <= WIDTH - r and r <= y <= HEIGHT - r for (x, y), r in discs)


@pytest.mark.parametrize("edition", ["default", "short"])
def test_no_two_squares_overlap(edition):
    assert_apart(layout(list(wo.WildLife(edition=edition).edition.squares.values())))


def test_squares_typed_at_the_same_place_are_moved_apart():
    squares = wo.WildLife().edition.squares.values()
    assert_apart(layout([replace(square, lon=8, lat=47) for square in squares]))


def test_a_route_of_a_thousand_squares_fits():
    rng, squares = Random(1), list(wo.WildLife().edition.squares.values())
    scattered = [
        replace(rng.choice(squares), lon=rng.gauss(0, 60), lat=rng.gauss(0, 25)) for _ in range(1000)
    ]
    assert_apart(layout(scattered))


def test_at_shanghai_the_money_rules_show_both_ways():
    table = Table("money")
    table.put("Shanghai")
    assert odds(table)[0][1:3] == ("1", "1/6")
    assert odds(table)[-1] == ("Giant panda", "1, 3 or 5", "3/6", "by choice")

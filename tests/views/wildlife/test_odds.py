"""The odds and the hints, against hand calculations and against playing every roll."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import wildodds as wo
from tests.views.page import Page
from tests.views.wildlife.screen import page_of
from tests.wildlife.table import ZOOS, Table
from wildodds.core.game import CHANCE
from wildodds.views.wildlife.hints import hint
from wildodds.views.wildlife.picture import moment
from wildodds.views.wildlife.prompts import ask
from wildodds.views.wildlife.words import Words
from wildodds.wildlife import events as e
from wildodds.wildlife.moves import Offer, Pass, VisitPanda

NO_HOPE = "This roll cannot catch an animal that you need."


def tables(state):
    return {table["button"]: table["rows"] for table in moment(Words(state, "ABCD"), [])["odds"]}


def odds(table, button=""):
    return [(row["square"], row["rolls"], row["chance"], row["note"]) for row in tables(table.state)[button]]


def advice(table, move=None):
    return hint(move, Words(table.state, "ABCD"))["text"]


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
    assert odds(table)[0] == ("Giant panda", "1, 3 or 5", "3/6", "stay")


def test_the_odds_follow_a_loaded_die():
    assert [row[2] for row in odds(Table(dice=wo.Die({1: 1, 2: 3})))] == ["1/4", "3/4"]


def test_roll_again_shows_its_odds_and_throws_with_one_click():
    page = Page(wo.play(wo.Match(wo.WildLife(zoos=ZOOS), "human", rolls=[1, 4])))
    page.press("Roll")
    assert page.shown["picture"]["odds"][0]["rows"][3]["square"] == "Polar bear"
    page.press("Roll again")
    assert page.shown["picture"]["zoos"]["children"]["carried"] == ("Polar bear",)


def test_a_hint_names_the_rolls_that_catch_a_needed_animal():
    page = Page(wo.play(wo.Match(wo.WildLife(zoos=ZOOS), "human")))
    assert "4 for the Harp seal" in page.study("hint")["text"]


def test_shanghai_in_reach_can_be_landed_on_or_stopped_at():
    table = Table("money")
    table.put(table.before("Shanghai", 3))
    assert [row[1:] for row in odds(table) if row[0] == "Shanghai"] == [
        ("3", "1/6", ""),
        ("4 to 6", "3/6", "by choice"),
    ]


def test_on_shanghai_each_button_has_its_own_table():
    table = Table("money", dice=2)
    table.put("Shanghai")
    assert odds(table, "Roll to go on") == [("Children's zoo", "2 to 12", "36/36", "must stop")]
    assert odds(table, "Roll for it") == [
        ("Shanghai", "2, 4, 6, 8, 10 or 12", "18/36", "stay"),
        ("Giant panda", "3, 5, 7, 9 or 11", "18/36", ""),
    ]


def test_a_rare_roll_is_not_shown_as_impossible():
    rare, usual = tables(Table(dice=wo.Die({1: 1, 2: 99_999})).state)[""]
    assert (rare["chance"], rare["percent"][0], usual["percent"][0]) == ("", "<", ">")


def test_only_the_try_can_bring_the_panda():
    table = Table("money")
    table.house("cats", *table.animals("cats"))
    table.turn_of("cats")
    table.put("Shanghai")
    assert advice(table, VisitPanda()).endswith("Hope for 1, 3 or 5 for the Giant panda.")
    assert advice(table, Pass()) == f"Hint: press “Roll to go on”. {NO_HOPE}"


def test_staying_on_the_panda_does_not_catch_it():
    table = Table("money")
    table.house("cats", *table.animals("cats"))
    table.turn_of("cats")
    table.put("Giant panda")
    assert advice(table).endswith(NO_HOPE)


def test_a_hope_needs_the_money_which_the_start_may_give():
    table = Table("money")
    cost = table.game.edition.animals["Harp seal"].cost
    table["children"].cash = cost - 1
    assert advice(table).endswith(NO_HOPE)
    table.put("Hedgehog")
    assert advice(table).endswith("Hope for 5 for the Harp seal.")


def test_no_hope_lies_under_a_token_that_sends_one_to_mauritius():
    table = Table()
    table.lay("cats", "Harp seal")
    assert advice(table).endswith(NO_HOPE)
    table.give("children", "Lion")
    assert advice(table).endswith("Hope for 4 for the Harp seal.")


def test_a_button_that_does_not_throw_is_not_called_roll():
    table = Table("money")
    table["children"].cards = (
        next(t for t, c in table.game.edition.cards.items() if c.effect == "move" and c.keep),
    )
    table.put("Tokyo")
    assert page_of(table).labels[-1] == "Roll"
    table.put("Shanghai")
    assert page_of(table).labels[-1] == "No"


def position(rules, rng):
    """The beginning of a turn near somewhere awkward, with a thin purse, tokens and cards about."""
    die = wo.Die({1: 1, 2: 2, 7: 3})
    table = Table(rules, dice=rng.choice([1, 1, 2, die]), edition=rng.choice(["default", "short"]))
    route, zoo, edition = table.route, rng.choice([*ZOOS, "cats"]), table.game.edition
    on_route = [animal for animal in edition.animals if animal != route.panda]
    for animal in rng.sample(on_route, 4):
        table.give(rng.choice(ZOOS), animal)
    for animal in rng.sample(on_route, len(on_route) // 3):
        table.lay(rng.choice(ZOOS), animal)
    if table.game.rule_set.has_money:
        table[zoo].cash = rng.choice([0, 1500, 2500, 3500, 4500, 20_000])
        table[zoo].cards = tuple(
            rng.sample([t for t, card in edition.cards.items() if card.keep], rng.randrange(2))
        )
    goal = rng.choice([route.junction, route.junction, route.start, *rng.sample(route.loop, 2)])
    table[zoo].square = route.panda if rng.random() < 0.1 else table.before(goal, rng.randrange(5))
    table.turn_of(zoo)
    return table.state


def playings(state, move, story=(), passive=True):
    """Every way in which a roll can go on, up to the next roll, card, deal or turn."""
    state = state.copy()
    story = (*story, *state.apply(move))
    moves = [*state.chances(), *state.actions()]
    over = any(isinstance(event, e.TurnEnded | e.DrewCard) for event in story)
    if over or state.dice or any(isinstance(one, Offer) for one in moves):
        yield story, passive
        return
    arrived = any(isinstance(event, e.Landed) for event in story)
    for one in moves:
        yield from playings(
            state, one, story, passive and (arrived or state.to_move is CHANCE or one == Pass())
        )


def numbers(words):
    found = [int(number) for number in re.findall(r"\d+", words)]
    return set(range(found[0], found[1] + 1) if " to " in words else found)


def check_button(state, button, throw, rows):
    zoo, die = state.zoo_to_move, state.game.agreed_dice[0].chances()
    totals, chances, hopes = defaultdict(set), defaultdict(Fraction), defaultdict(set)
    for faces in product(die, repeat=state.game.dice):
        ends = defaultdict(set)
        for story, passive in playings(throw, wo.Roll(faces)):
            ends[passive].add(next((one.square for one in story if isinstance(one, e.Landed)), zoo.square))
            for caught in (one.animal for one in story if isinstance(one, e.Caught)):
                if caught in zoo.missing:
                    hopes[caught].add(sum(faces))
        (usual,) = ends[True]
        for square in ends[True] | ends[False]:
            totals[square, square != usual].add(sum(faces))
            chances[square, square != usual] += die[faces[0]] * (die[faces[1]] if faces[1:] else 1)
    assert {(row["square"], row["by_choice"]): numbers(row["rolls"]) for row in rows} == totals
    assert {(row["square"], row["by_choice"]): Fraction(row["chance"]) for row in rows} == chances
    assert sum(Fraction(row["chance"]) for row in rows if not row["by_choice"]) == 1
    text = hint(button.move, Words(state, "ABCD"))["text"]
    said = re.findall(r"(\d[\d, tor]*) for the (.+?)(?=, \d| or \d|\.$)", text)
    assert {animal: numbers(rolls) for rolls, animal in said} == hopes
    return bool(hopes), any(by_choice for _, by_choice in totals)


@pytest.mark.parametrize("rules", ["children", "money", "dealer"])
def test_odds_and_hints_agree_with_playing_every_roll(rules):
    rng, seen = Random(1), set()
    for _ in range(80):
        state = position(rules, rng)
        shown = tables(state)
        for button in ask(state.task, Words(state, "ABCD")).buttons:
            throw = state.copy()
            if (button.move is None or not throw.apply(button.move)) and throw.dice:
                seen.add(check_button(state, button, throw, shown.pop(button.label, None) or shown.pop("")))
        assert not shown
    assert len(seen) == 4

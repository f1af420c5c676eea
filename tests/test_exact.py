"""The games' exact answers against hand calculations, icepool, and games played by the rule engine."""

import math
from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest

import wildodds as wo
from wildodds.probability.fitting import fit
from wildodds.stacking.events import Fell
from wildodds.stacking.moves import Stack
from wildodds.wildlife.events import Landed, Moved, TurnEnded
from wildodds.wildlife.moves import BreakJourney, Pass, RollAgain, VisitPanda
from wildodds.wildlife.rules.chance_cards import DrawCard

ZOOS = ["children", "pachyderms", "monkeys", "cats"]


def journeys(game, seeds, liked, turns):
    """Each piece's turns, as lists of its events, when players take the `liked` actions and else pass."""

    def traveller(state, rng):
        actions = state.actions()
        return next((action for action in (*liked, Pass()) if action in actions), actions[-1])

    for seed in range(seeds):
        match = wo.Match(game, traveller, seed)
        match.run(turns * game.open_zoos)
        events = {key: [[]] for key in match.state.zoos}
        for event in match.events:
            if isinstance(event, Landed | Moved):
                events[event.zoo][-1].append(event)
            elif isinstance(event, TurnEnded):
                events[event.zoo].append([])
        yield from (own[:turns] for own in events.values())


def landed(turn):
    return [event.square for event in turn if isinstance(event, Landed)]


def test_the_first_turn_by_hand():
    # Le Havre and the ship after it give another roll; Iceland is three pips out.
    chain = wo.WildLife().chain()
    assert chain.after("Switzerland", 1, exact=True)["Iceland"] == Fraction(1, 6) + 2 * Fraction(
        1, 36
    ) + Fraction(1, 216)
    assert chain.after("Switzerland", 1)["Le Havre"] == 0
    assert wo.exact.position(wo.WildLife("money", dice=2), 1)["Polar bear"] == Fraction(4, 36)
    assert wo.exact.lands_in_a_lap(wo.WildLife(dice=2), "Harp seal") == Fraction(3, 36) + Fraction(1, 36) ** 2


def test_any_of_several_squares_can_be_asked_about():
    game = wo.WildLife(dice=wo.Die([4, 5]))
    assert wo.exact.lands_in_a_lap(game, ["Harp seal", "Polar bear"]) == 1


def test_a_loaded_die_changes_the_chain():
    game = wo.WildLife(dice=wo.Die({4: 1, 5: 3}))
    assert wo.exact.position(game, 1) == {"Harp seal": Fraction(1, 4), "Polar bear": Fraction(3, 4)}


def test_landings_are_in_proportion_to_the_chance_in_a_lap():
    # Every lap stops at each zoo once, and the squares after the first zoo do not know how the lap began.
    game = wo.WildLife()
    landings, zoo = wo.exact.landings(game), game.route.zoo_squares["cats"]
    assert wo.exact.lands_in_a_lap(game, zoo) == 1
    for square in ("Kangaroo", "Switzerland"):
        assert landings[square] / landings[zoo] == wo.exact.lands_in_a_lap(game, square)


@pytest.mark.parametrize("settings", [{"zoos": ZOOS}, {"dice": 2, "players": 3, "zoos": ZOOS[1:]}])
def test_the_engines_own_games_follow_the_exact_answers(settings):
    game = wo.WildLife(**settings)
    lap = wo.exact.turns_per_lap(game)
    places, laps, kangaroos = [], [], 0
    for turns in journeys(game, 120, [RollAgain()], max(lap)):
        places.append(landed(turns[2])[-1])
        home = [any("Switzerland" in getattr(event, "path", ()) for event in turn) for turn in turns]
        laps.append(home.index(True) + 1)
        kangaroos += any("Kangaroo" in landed(turn) for turn in turns[: laps[-1]])
    assert fit(places, wo.exact.position(game, 3)).p_value > 0.001
    assert fit(laps, lap).p_value > 0.001
    assert lap.mean in wo.Sample(laps).mean(level=0.999)
    assert wo.exact.lands_in_a_lap(game, "Kangaroo") in wo.proportion(kangaroos, len(laps), 0.999)
    assert sum(lap.values()) == 1


@pytest.mark.parametrize("rules", ["children", "money"])
def test_the_engines_own_pieces_wait_as_long_for_the_panda(rules, monkeypatch):
    monkeypatch.setattr(DrawCard, "cards", lambda self, state: [])
    game, waits = wo.WildLife(rules, dice=2, zoos=ZOOS), []
    for turns in journeys(game, 100, [RollAgain(), VisitPanda(), BreakJourney()], 20):
        waits.append(next((n for n, turn in enumerate(turns, 1) if "Giant panda" in landed(turn)), 21))
    assert fit(waits, wo.exact.panda_wait(game).map(lambda wait: min(wait, 21))).p_value > 0.001


def test_the_panda_by_hand():
    assert wo.exact.panda_wait(wo.WildLife("money"), "Shanghai").mean == 2
    assert wo.exact.panda_wait(wo.WildLife("money"), "Tokyo").mean == 3
    # From Tokyo: a 2, or a 1 to Shanghai's harbour and then another 1.
    assert wo.exact.panda_wait(wo.WildLife(), "Tokyo")[1] == pytest.approx(1 / 6 + 1 / 36)


def test_the_panda_of_a_closed_zoo_never_comes():
    home = wo.WildLife().edition.animals["Giant panda"].zoo
    wait = wo.exact.panda_wait(wo.WildLife(players=3, zoos=[key for key in ZOOS if key != home]))
    assert (wait.mean, wait) == (math.inf, {math.inf: 1})
    assert "never" in repr(wait)
    assert f"{home!r} zoo is closed" in wait.assumes


@pytest.mark.parametrize(("rules", "players", "animals"), [("standard", 2, 7), ("expert", 3, 9)])
def test_turns_to_shed_match_icepool(rules, players, animals):
    step = icepool.Die([1, 1, 2, 1, 1, 1])
    done_by = [0, *((turns @ step).probability(">=", animals) for turns in range(1, animals + 1))]
    oracle = {turns: done_by[turns] - done_by[turns - 1] for turns in range(1, animals + 1)}
    shed = wo.exact.turns_to_shed(wo.AnimalUponAnimal(rules, players=players))
    assert shed == {turns: chance for turns, chance in oracle.items() if chance}
    assert shed.mean == sum(turns * chance for turns, chance in oracle.items())


def test_with_nothing_falling_the_engine_sheds_as_the_chain_says(monkeypatch):
    from wildodds.stacking.tabletop import Tabletop

    for placing in ("stack", "stand"):
        monkeypatch.setattr(Tabletop, placing, lambda self, move: None)
    game = wo.AnimalUponAnimal(tremor=0, first=0)
    frame = wo.simulate(game, 150, "random", seed=1, workers=1).frame
    # The game lasts as many rounds as the quicker of two independent players needs.
    shed = wo.exact.turns_to_shed(game)
    assert fit(((frame.turns + 1) // 2).tolist(), wo.dice(2, shed).map(min)).p_value > 0.001


def test_the_chance_of_a_fall_is_what_trembling_hands_meet():
    state, rng = wo.AnimalUponAnimal("solo", tremor=3).start(), Random(1)
    edge = state.pile.span[1]
    aims = (Stack("sheep", edge - inward / 2) for inward in range(12))
    aim, chance = next((aim, p) for aim in aims if 0 < (p := wo.exact.fall(state, aim)) < 0.9)
    state.apply(aim)
    tremors = Counter(state.sample(rng) for _ in range(3000))
    falls = sum(n for tremor, n in tremors.items() if Fell in map(type, state.copy().apply(tremor)))
    assert chance in wo.proportion(falls, 3000, 0.999)


def test_every_answer_says_what_it_assumes():
    game = wo.WildLife()
    for answer in (game.chain(), wo.exact.landings(game), wo.exact.lands_in_a_lap(game, "Kangaroo")):
        assert "takes every free roll; the panda's detour, tokens and cards are left out" in repr(answer)
    assert "Nothing ever falls" in repr(wo.exact.turns_to_shed(wo.AnimalUponAnimal()).mean)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: wo.exact.lands_in_a_lap(wo.WildLife(), "kangaroo"), "Did you mean 'Kangaroo'"),
        (lambda: wo.exact.lands_in_a_lap(wo.WildLife(), "Giant panda"), "panda_wait"),
        (lambda: wo.exact.lands_in_a_lap(wo.WildLife(), "panda"), "Did you mean 'Giant panda'"),
        (lambda: wo.exact.position(wo.WildLife(), 1, "Tokio"), "no square 'Tokio'. Did you mean 'Tokyo'"),
        (lambda: wo.exact.position(wo.WildLife(), 1, "Giant panda"), "Start from 'Shanghai'"),
        (lambda: wo.exact.panda_wait(wo.WildLife(), "Oz"), r"no square 'Oz'. list\(game.board\)"),
        (lambda: wo.exact.panda_wait(wo.WildLife(players=3)), r"depends on which.*zoos=\["),
        (lambda: wo.exact.landings(wo.AnimalUponAnimal()), "about WildLife"),
        (lambda: wo.exact.turns_to_shed(wo.WildLife()), "about AnimalUponAnimal"),
        (lambda: wo.WildLife().chain("lap"), "'turn' or 'roll'"),
    ],
)
def test_bad_input_is_named(ask, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ask()

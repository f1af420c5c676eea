import copy
import pickle
from collections import Counter
from itertools import count, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.pig import Again, Hold, Pig
from tests.interrupts import interrupted
from tests.random_play import check_random_play
from wildodds import CHANCE, IllegalAction, Match, Roll, WildLife
from wildodds.wildlife.events import Rolled


def finished(seats=None, seed=1, game=None):
    match = Match(game or Pig(), seats, seed)
    match.run()
    return match


def moves(match):
    return [step.move for step in match.steps]


def faces(match):
    return [move.total for move in moves(match) if isinstance(move, Roll)]


def test_a_third_game_passes_random_play():
    assert check_random_play(Pig(), seed=1).winner is not None


# Seeds.


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    assert moves(finished("random", 7)) == moves(finished("random", 7)) != moves(finished("random", 8))


def test_a_match_without_a_seed_tells_the_one_it_drew():
    match = finished("random", None)
    assert moves(finished("random", match.seed)) == moves(match)


def test_a_bots_random_numbers_do_not_shift_the_dice():
    def fidget(state, rng):
        rng.shuffle(list(range(20)))
        return Hold()

    assert faces(finished(fidget)) == faces(finished(lambda state, rng: Hold()))


def test_first_rolls_are_fair_across_neighbouring_seeds():
    counts = Counter()
    for seed in range(1200):
        match = Match(Pig(), seed=seed)
        match.step()
        counts.update(faces(match))
    # The 99.9th percentile of chi-squared with five degrees of freedom.
    assert sum((counts[face] - 200) ** 2 / 200 for face in range(1, 7)) < 20.52


def test_rolls_fixes_the_first_faces_and_then_the_seed_takes_over():
    match = Match(Pig(), seed=1, rolls=[6, 6, 1])
    match.run()
    assert faces(match)[:8] == [6, 6, 1, *faces(finished())[:5]]


def test_rolls_waits_until_set_up_is_over_and_feeds_two_dice_in_pairs():
    match = Match(WildLife(dice=2), seed=1, rolls=[2, 3, 1])
    match.run(turns=2)
    first, second, *_ = [event.faces for event in match.events if isinstance(event, Rolled)]
    assert (first, second[0]) == ((2, 3), 1)


def test_a_fixed_face_that_the_die_lacks_is_named():
    with pytest.raises(ValueError, match="no face 7"):
        Match(Pig(), rolls=[7]).run()
    with pytest.raises(ValueError, match="no face 7"):
        Match(WildLife(), rolls=[5, 7])


# Running.


def test_run_stops_when_a_human_must_choose():
    match = Match(Pig(), ["default", "human"], rolls=[1, 4])
    match.run()
    assert (match.state.to_move, match.state.pot, match.waits_for_human) == (1, 4, True)
    with pytest.raises(IllegalAction, match="Player 2 must choose"):
        match.step()


def test_run_stops_after_so_many_more_turns():
    match = Match(Pig(), seed=1)
    for turns, total in ((2, 2), (0, 2), (1, 3)):
        match.run(turns=turns)
        assert match.state.turns == total


def test_run_gives_up_on_bots_that_never_finish():
    assert finished(lambda state, rng: Again()).state.turns == Pig.turn_limit


def test_nothing_moves_after_the_end():
    with pytest.raises(IllegalAction, match="over"):
        finished().step()


def test_an_illegal_move_changes_nothing():
    match = Match(Pig(), "human")
    with pytest.raises(IllegalAction):
        match.play(Hold())
    assert (moves(match), match.state.to_move, match.can_undo) == ([], CHANCE, False)


def test_a_move_applied_to_the_state_is_in_the_history_but_one_on_a_copy_is_not():
    match = Match(Pig(), "human")
    match.state.apply(Roll((4,)))
    match.state.copy().apply(Hold())
    assert match.events == moves(match) == [Roll((4,))]


def test_a_watcher_hears_once_of_each_change_until_it_stops():
    match, heard = Match(Pig(), ["default", "human"], rolls=[1, 4]), []
    stop = match.watch(lambda: heard.append(len(match.steps)))
    match.run()
    match.play(Hold())
    match.undo()
    stop()
    match.play(Hold())
    assert heard == [2, 3, 2]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_duplicate_goes_on_as_the_original_would_without_touching_it(duplicate):
    match = Match(Pig(), "random", seed=3)
    match.run(turns=2)
    twin = duplicate(match)
    twin.run()
    assert match.state.turns == 2
    assert moves(twin) == moves(finished("random", 3))


# Going back.


def test_undo_returns_to_the_last_human_choice_and_the_same_luck_comes_again():
    match = Match(Pig(), ["human", "random"], seed=5, rolls=[4])
    match.run()
    before = match.state.snapshot()
    match.play(Hold())
    match.run()
    first_time = moves(match)
    match.undo()
    assert match.state.snapshot() == before
    match.play(Hold())
    match.run()
    assert moves(match) == first_time


def test_undoing_a_throw_does_not_change_it():
    match = Match(Pig(), "human", seed=2)
    seen = set()
    for _ in range(10):
        match.step()
        seen.update(faces(match))
        match.undo()
    assert (len(seen), moves(match)) == (1, [])


def test_there_is_nothing_to_undo_among_bots():
    with pytest.raises(IllegalAction, match="nothing to undo"):
        finished().undo()


def test_a_branch_keeps_the_past_and_rolls_afresh_every_time():
    match = finished()
    past, futures = moves(match)[:5], {tuple(faces(match))}
    for _ in range(5):
        match.branch(5)
        assert moves(match) == past
        match.run()
        futures.add(tuple(faces(match)))
    assert len(futures) == 6


def test_state_at_gives_every_moment_as_it_was():
    match = Match(Pig(), seed=1)
    moments = [match.state.snapshot()]
    match.watch(lambda: moments.append(match.state.snapshot()))
    while match.state.to_move is not None:
        match.step()
    assert [match.state_at(step).snapshot() for step in range(len(moments))] == moments
    with pytest.raises(ValueError, match="step must be"):
        match.state_at(len(moments))


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["step", "run", "hold", "again", "undo"]) | st.integers(0, 30), max_size=30))
def test_whatever_is_done_the_state_is_what_the_history_leads_to(deeds):
    match = Match(Pig(), ["human", "random"], seed=1)
    for deed in deeds:
        try:
            if isinstance(deed, int):
                match.branch(min(deed, len(match.steps)))
            elif deed in ("hold", "again"):
                match.play(Hold() if deed == "hold" else Again())
            else:
                getattr(match, deed)()
        except IllegalAction:
            pass
        replay = Pig().start()
        for move in moves(match):
            replay.apply(move)
        assert replay.snapshot() == match.state.snapshot() == match.state_at(len(match.steps)).snapshot()
        assert match.can_undo == any(step.by_hand for step in match.steps)


def test_copies_of_a_match_branch_each_its_own_way_and_a_seeded_match_repeats_its_branches():
    def after_a_branch(match):
        match.branch(1)
        match.run()
        return tuple(faces(match))

    match = finished()
    assert len({after_a_branch(copy.deepcopy(match)) for _ in range(5)}) == 5
    assert after_a_branch(finished()) == after_a_branch(finished())


# Interrupts.


def gambler(state, rng):
    return Again() if rng.gauss(0, 1) + rng.getrandbits(1) > 0.5 else Hold()


def at_every_instant(make_match, deed):
    """A new match for each instant at which the deed can be interrupted, just after it has been."""
    for instant in count():
        match = make_match()
        if not interrupted(lambda match=match: deed(match), instant):
            assert instant > 10
            return
        yield match


def test_an_interrupted_run_goes_on_to_the_game_of_its_seed():
    unbroken = finished(gambler)
    for match in at_every_instant(lambda: Match(Pig(), gambler, 1), lambda match: match.run(turns=2)):
        match.run()
        assert match.steps == unbroken.steps


@pytest.mark.parametrize(
    "deed",
    [lambda match: match.play(Hold()), Match.undo, lambda match: match.branch(2)],
    ids=["play", "undo", "branch"],
)
def test_an_interrupted_change_is_made_whole_or_not_at_all(deed):
    def in_the_third_turn():
        match = Match(Pig(), ["human", "random"], seed=1, rolls=[4, 1, 5])
        match.run()
        match.play(Hold())
        match.run()
        return match

    def future(match):
        heard = []
        match.watch(lambda: heard.append(len(match.steps)))
        match.reseat("random")
        match.play(Roll((2,)) if match.state.dice else Again())
        match.run()
        return match.steps, match.state.snapshot(), heard

    changed = in_the_third_turn()
    deed(changed)
    futures = future(changed), future(in_the_third_turn())
    assert all(future(match) in futures for match in at_every_instant(in_the_third_turn, deed))


def test_running_pauses_after_each_move_of_the_same_game():
    match = Match(Pig(), "random", seed=1)
    assert [len(match.steps) for _ in match.running()] == list(range(1, len(finished("random").steps) + 1))
    assert match.steps == finished("random").steps


def test_running_ends_if_the_match_is_taken_back():
    match = Match(Pig(), seed=1)
    for _ in match.running():
        match.branch(0)
    assert moves(match) == []


# Learners' bots.


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_a_bot_that_raises_leaves_the_game_and_its_luck_as_they_were(error):
    failures = [error]

    def flaky(state, rng):
        action = rng.choice(state.actions())
        if state.turns >= 3 and failures:
            raise failures.pop()
        return action

    match = Match(Pig(), flaky, seed=1)
    with pytest.raises(error):
        match.run()
    match.run()
    assert moves(match) == moves(finished("random"))


@pytest.mark.parametrize("answer", [None, "hold", Hold, Roll((6,))])
def test_a_bot_that_returns_no_legal_action_is_named(answer):
    def muddled(state, rng):
        return answer

    match = Match(Pig(), muddled, rolls=[4])
    with pytest.raises(IllegalAction, match=r"'muddled' must return a move.* such as Again\(\)") as caught:
        match.run()
    assert caught.value.__notes__ == ["The bot 'muddled' was choosing for Bot 1 (seat 0)."]
    assert moves(match) == [Roll((4,))]


def test_a_bot_whose_next_finds_nothing_is_shown_its_own_line():
    def choosy(state, rng):
        return next(action for action in state.actions() if action == "stick")

    with pytest.raises(LookupError, match="found nothing") as caught:
        Match(Pig(), choosy, rolls=[4]).run()
    assert caught.traceback[-1].name == "choosy"


def test_a_bot_cannot_cheat_by_changing_its_state():
    def cheat(state, rng):
        state.pot, state.banked = 100, (29, 29)
        state.apply(Again())
        state.apply(Roll((6,)))
        return Hold()

    honest = finished(lambda state, rng: Hold())
    assert finished(cheat).state.snapshot() == honest.state.snapshot()


def test_a_bot_that_reseeds_its_generator_gets_the_numbers_of_that_seed():
    drawn = set()

    def reseeding(state, rng):
        rng.seed(1)
        drawn.add(rng.random())
        return Hold()

    assert faces(finished(reseeding)) == faces(finished(lambda state, rng: Hold()))
    assert len(drawn) == 1


# What people pass in.


def test_blank_names_become_player_or_bot():
    assert Match(Pig(), ["human", "random"]).names == ("Player 1", "Bot 2")
    assert Match(Pig(), names=[" Zoë ", " "]).names == ("Zoë", "Bot 2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seats": ["human"]}, "2 seats, but seats lists 1"),
        ({"seats": ["human", "clever"]}, "'clever' cannot take a seat. Use 'human', 'random', 'default' or"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"rolls": 5}, r"rolls must list die faces, such as \[5, 2\]"),
        ({"rolls": repeat(6)}, "at most 2,000,000 faces"),
        ({"names": ["Ann"]}, "names must be 2 pieces of text"),
        ({"names": 3}, "names must be 2 pieces of text"),
        ({"names": ["Ann", "x" * 41]}, "at most 40"),
    ],
)
def test_a_bad_argument_says_what_to_use(arguments, message):
    with pytest.raises(ValueError, match=message):
        Match(Pig(), **arguments)


def test_a_rule_book_without_its_brackets_is_pointed_out():
    with pytest.raises(TypeError, match="with its brackets"):
        Match(WildLife)

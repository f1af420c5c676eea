"""An experiment from Python, and a learner's own trial function."""

import math
import sys
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import count

import pytest
from matplotlib.figure import Figure
from scipy import stats

import wildodds as wo


def best_of_two(rng):
    return max(rng.randint(1, 6), rng.randint(1, 6))


def a_double(rng):
    return rng.randint(1, 6) == rng.randint(1, 6)


@pytest.mark.parametrize("question", ["total", "streak", "lap", best_of_two])
def test_the_trials_do_not_depend_on_how_many_are_run_at_a_time(question):
    whole = wo.Experiment(question, seed=4).run(17_000)
    parts = wo.Experiment(question, seed=4).run(1).run(0).run(9).run(16_380).run(610)
    assert parts.sample == whole.sample
    assert repr(parts) == repr(whole)
    assert wo.Experiment(question, seed=5).run(100).sample != whole.sample[:100]


def test_counts_frame_and_estimate_tell_the_same_story():
    experiment = wo.Experiment("total", total=8, seed=1).run(500)
    outcomes, frame = list(experiment.sample), experiment.frame
    eights = outcomes.count(8)
    assert experiment.counts == Counter(outcomes)
    assert list(experiment.counts) == sorted(experiment.counts)
    assert list(frame["trial"]) == list(range(1, 501))
    assert list(frame["outcome"]) == outcomes
    assert frame["estimate"][99] == outcomes[:100].count(8) / 100
    interval = stats.binomtest(eights, 500).proportion_ci(method="wilson")
    assert (experiment.estimate.low, experiment.estimate.high) == pytest.approx(interval)


def test_a_mean_of_many_trials_has_close_to_students_interval():
    experiment = wo.Experiment("lap", seed=1).run(3000)
    low, high = stats.ttest_1samp(list(experiment.sample), 0).confidence_interval()
    estimate = experiment.estimate
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=(high - low) / 10)


@pytest.mark.parametrize("question", ["polar_bear", "lap"])
def test_before_any_trial(question):
    experiment = wo.Experiment(question)
    assert repr(experiment).endswith("Estimate: unknown (no trials)")
    assert (len(experiment.frame), experiment.counts) == (0, {})


def test_the_plot_shows_the_guess_and_only_shows_the_answer_if_asked():
    experiment = wo.Experiment("total", seed=1, guess="1 in 11").run(200)

    def levels(**options):
        ax = experiment.plot(ax=Figure().subplots(), **options)
        return {line.get_ydata()[0] for line in ax.lines if len(line.get_ydata()) == 2}

    assert {1 / 11, 1 / 6} <= levels()
    assert 1 / 6 not in levels(exact=False)


@pytest.mark.parametrize(
    "guess", [0.25, Fraction(1, 4), "25%", " 25 % ", "25", "1/4", "1 in 4", "2 out of 8", "0,25", ".25"]
)
def test_a_guess_as_people_write_it(guess):
    assert wo.Experiment("total", guess=guess).guess == Fraction(1, 4)


@pytest.mark.parametrize("guess", ["", "maybe", "101%", "-1", "1/0", "5/4", 25, math.nan, True, "1e99"])
def test_a_guess_that_is_no_chance_is_refused(guess):
    with pytest.raises(ValueError, match=r"from 0% to 100%|Type a chance|Type a shorter"):
        wo.Experiment("total", guess=guess)


def test_a_mean_is_guessed_as_a_number_and_a_mystery_die_as_a_face():
    assert wo.Experiment("lap", guess="22,5").guess == Fraction(45, 2)
    assert wo.Experiment("mystery", guess="fair").guess == "fair"
    refused = [("lap", "20%"), ("collect", -3), ("collect", "-3"), ("collect", "banana"), ("mystery", 7)]
    for question, guess in refused:
        with pytest.raises(ValueError, match=str(guess)):
            wo.Experiment(question, guess=guess)


def test_too_many_trials_are_refused_at_once():
    experiment = wo.Experiment("total").run(5)
    with pytest.raises(ValueError, match="at most 10,000,000 trials"):
        experiment.run(10_000_000)
    assert experiment.n == 5


def test_a_time_limit_pauses_in_the_middle_of_a_game():
    game = wo.WildLife(edition="short")
    paused = wo.Experiment("length", game, seed=1).run(1, seconds=0)
    assert paused.n == 0
    assert paused.run(1).sample == wo.Experiment("length", game, seed=1).run(1).sample


def test_an_own_trial_gives_the_same_sample_as_repeat():
    assert wo.Experiment(best_of_two, seed=7).run(300).sample == wo.repeat(best_of_two, 300, seed=7)


@pytest.mark.parametrize(
    ("trial", "settings", "text", "answer"),
    [
        (a_double, {}, "A double: how likely is it?", 1 / 6),
        (best_of_two, {}, "Best of two: what is the average?", 161 / 36),
        (best_of_two, {"event": 6}, "Best of two: how likely is 6?", 11 / 36),
        (best_of_two, {"event": lambda best: best < 3, "text": "Low?"}, "Low?", 4 / 36),
        (
            lambda rng: rng.choice(["heads", "heads", "edge"]),
            {"event": "edge"},
            "Your trial: how likely is edge?",
            1 / 3,
        ),
        (lambda rng: [rng.randint(1, 2), 0], {"event": (2, 0)}, "Your trial: how likely is 2, 0?", 1 / 2),
    ],
)
def test_what_an_own_trial_asks(trial, settings, text, answer):
    experiment = wo.Experiment(trial, seed=1, **settings).run(4000)
    assert experiment.question.text == text
    assert abs(experiment.estimate.value - answer) < 2 * experiment.estimate.margin
    assert experiment.exact is None


def test_an_event_that_is_a_function_is_quoted_and_its_runs_are_known_as_they_were():
    def on_the_token(best):
        return best == 4

    question = wo.question(best_of_two, event=on_the_token)
    assert question.text == "Best of two: how likely is “on the token”?"
    assert question.context == "Best of two: how likely is on the token?"


@pytest.mark.parametrize(
    ("common", "rare"),
    [(["no jackpot"], "jackpot"), (["decba", "abcde"], "edcba"), (["small prize", "none"], "big prize")],
)
def test_a_rare_word_is_no_slip_for_a_common_one(common, rare):
    results = iter([*common * 150, *[rare] * 1000])
    experiment = wo.Experiment(lambda rng: next(results), event=rare).run(120)
    assert (experiment.estimate.successes, experiment.run(400).estimate.value > 0.3) == (0, True)


def test_an_own_exact_answer_is_a_number_or_a_distribution():
    assert wo.Experiment(a_double, exact=Fraction(1, 6)).exact == Fraction(1, 6)
    assert wo.Experiment(best_of_two, event=6, exact=wo.dice(2).map(max)).exact == Fraction(11, 36)


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_the_trials_before_an_error_are_kept(error):
    calls = []

    def trial(rng):
        calls.append(len(calls))
        if len(calls) == 6:
            raise error
        return calls[-1]

    experiment = wo.Experiment(trial)
    with pytest.raises(error):
        experiment.run(10)
    assert list(experiment.sample) == [1, 2, 3, 4]
    assert list(experiment.run(2).sample) == [1, 2, 3, 4, 6, 7]


@pytest.mark.parametrize(
    ("trial", "settings", "message"),
    [
        (lambda rng: None, {}, "gave back nothing"),
        (lambda: 3, {}, r"def trial\(rng\)"),
        (lambda rng: math.nan, {}, "nan"),
        (lambda rng: math.inf, {}, "cannot be averaged"),
        (lambda rng: {"a": 1}, {}, "An outcome must be"),
        (lambda rng: 1 if rng.random() > 0.5 else "low", {}, "'low', which cannot be averaged"),
        (a_double, {"exact": 2}, "a chance from 0 to 1"),
        (a_double, {"dice": 2}, "'event', 'exact' or 'text'"),
    ],
)
def test_a_faulty_trial_says_what_to_do(trial, settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        wo.Experiment(trial, seed=1, **settings).run(50)


def interrupted(work, line):
    """Do some work, with Ctrl+C pressed just before that many lines of the experiments' code have run."""
    lines = count()

    def trace(frame, event, _):
        if "experiments" not in frame.f_code.co_filename and "questions" not in frame.f_code.co_filename:
            return None
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


def two_rolls(rng):
    first = rng.randint(1, 6)
    return 10 * first + rng.randint(1, 6)


@pytest.mark.parametrize(
    ("asked", "game", "n", "stride"),
    [
        ("streak", None, 7000, 1),
        ("collect", None, 2049, 101),
        (two_rolls, None, 4, 1),
        ("length", wo.AnimalUponAnimal(animals=["snake"]), 2, 5),
    ],
)
def test_an_interrupt_at_any_moment_changes_no_trial(asked, game, n, stride):
    question = wo.question(asked, game)
    unbroken = list(wo.Experiment(question, seed=3).run(n).sample)
    for line in count(0, stride):
        experiment = wo.Experiment(question, seed=3)
        if not interrupted(partial(experiment.run, n), line):
            break
        assert list(experiment.run(n - experiment.n).sample) == unbroken, line
    assert line > 20


def test_the_same_trials_answer_another_event_and_go_on_as_they_would_have():
    sevens = wo.Experiment("total", total=7, seed=1).run(100)
    twelves = sevens.asking(sevens.question.replace(total=12)).run(20_000)
    assert repr(twelves) == repr(wo.Experiment("total", total=12, seed=1).run(20_100))
    assert sevens.n == 100
    with pytest.raises(ValueError, match="other trials"):
        sevens.asking(sevens.question.replace(dice=3))


def test_a_guess_remembers_how_many_trials_came_before_it():
    experiment = wo.Experiment("total", guess="1/6").run(10)
    assert experiment.guessed_after == 0
    experiment.guess = "20%"
    assert experiment.guessed_after == 10


@pytest.mark.parametrize(
    ("trial", "event", "message"),
    [
        (lambda rng: rng.choice(["heads", "tails"]), "head", "Did you mean 'heads'"),
        (best_of_two, "6", "Did you mean 6"),
        (best_of_two, lambda best: best == 5 or 6, "never says no"),
    ],
)
def test_a_slip_in_an_own_event_is_refused_but_an_impossible_event_is_not(trial, event, message):
    with pytest.raises(ValueError, match=message):
        wo.Experiment(trial, event=event, seed=1).run(100)
    assert wo.Experiment(best_of_two, event=7, seed=1).run(100).estimate.value == 0

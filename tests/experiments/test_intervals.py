"""What the lab says is as sure as it claims to be."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

import wildodds as wo

CHANCES = [
    *((key, {}) for key in ("polar_bear", "streak", "total", "five_and_six", "animal_in_a_lap", "symbol")),
    ("polar_bear", {"free_rolls": True}),
    ("five_and_six", {"pair": "6 and 6"}),
    ("total", {"dice": 3, "total": 18}),
    ("cards", {}),
    ("cards", {"cards": 8, "wanted": "all"}),
    ("fall", {}),
]
MEANS = [
    ("panda", {}),
    ("panda", {"start": "Shanghai"}),
    ("panda", {"start": "Shanghai", "dice": 2}),
    ("panda", {"rules": "money"}),
    ("panda", {"rules": "money", "start": "Switzerland"}),
    ("lap", {}),
    ("lap", {"dice": 2}),
    ("collect", {}),
    ("collect", {"animals": 2}),
]
SIZES = [*range(1, 61), 100, 200, 500]


@pytest.mark.parametrize(("key", "settings"), CHANCES, ids=str)
def test_the_interval_of_a_chance_holds_it_at_least_93_times_in_100(key, settings):
    question = wo.question(key, **settings)
    yes = question.event[0] if isinstance(question.event, list) else question.event
    no = next(outcome for outcome in question.outcomes if outcome != yes)
    chance = float(question.exact)
    for n in SIZES:
        likelihoods = stats.binom.pmf(range(n + 1), n, chance)
        likely = np.flatnonzero(likelihoods > 1e-4).tolist()
        estimates = {k: question.estimate({yes: k, no: n - k}) for k in likely}
        assert all(0 <= each.low <= each.high <= 1 for each in estimates.values())
        assert sum(likelihoods[k] for k, each in estimates.items() if chance in each) >= 0.93, n


@pytest.mark.parametrize(("key", "settings"), MEANS, ids=str)
def test_the_interval_of_a_mean_holds_it_at_least_93_times_in_100_and_is_possible(key, settings):
    question, runs = wo.question(key, **settings), 600
    waits, chances = zip(*question.distribution.items(), strict=True)
    chances, mean = np.array(chances, float), float(question.exact)
    rng = np.random.default_rng(1)
    for n in (5, 10, 12, 20, 40, 150):
        samples = rng.choice(waits, (runs, n), p=chances / chances.sum()).tolist()
        estimates = [question.estimate(Counter(sample)) for sample in samples]
        shown = [each for each in estimates if not each.why_no_interval]
        assert len(shown) >= 0.99 * runs or (n, shown) == (5, [])
        assert all(each.low >= question.least for each in shown)
        assert sum(mean in each for each in shown) >= 0.93 * len(shown), n


def test_the_interval_of_a_share_of_wins_holds_whatever_that_share_is():
    question = wo.question("winner")
    for n in (1, 2, 5, 10, 20, 50, 100):
        estimates = [question.estimate({question.event: k, "unfinished": n - k}) for k in range(n + 1)]
        for chance in np.linspace(0.01, 0.99, 99):
            assert stats.binom.pmf(range(n + 1), n, chance) @ [chance in each for each in estimates] >= 0.93


def test_the_interval_of_a_games_length_holds_the_mean_of_the_games_that_it_is_drawn_from():
    question = wo.question("length", wo.WildLife(edition="short"))
    lengths = wo.Experiment(question, seed=1).run(100).frame["outcome"]
    rng, mean = np.random.default_rng(1), lengths.mean()
    for n in (10, 20, 150):
        samples = rng.choice(lengths, (300, n)).tolist()
        assert sum(mean in question.estimate(Counter(sample)) for sample in samples) >= 0.93 * 300, n


def test_a_fair_mystery_die_is_seldom_accused_however_long_it_is_watched():
    evidence = wo.question("mystery", die="C").secret.evidence
    tallies = np.random.default_rng(1).multinomial(10, [1 / 6] * 6, (150, 30)).cumsum(axis=1).tolist()
    accused = sum(any("looks loaded" in evidence(dict(enumerate(t, 1))) for t in die) for die in tallies)
    assert accused <= 0.05 * len(tallies)
    assert "looks loaded: 3" in evidence(wo.Experiment("mystery", die="A", seed=1).run(300).counts)

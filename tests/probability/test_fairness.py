"""The test of a die that may be watched roll by roll."""

import math
from itertools import product

import numpy as np
import pytest

from wildodds.probability.fairness import fairness


def ever_accused(weights, dice, looks):
    chances = np.array(weights) / sum(weights)
    tallies = np.random.default_rng(1).multinomial(10, chances, (dice, looks)).cumsum(axis=1)
    return np.mean([any(fairness(dict(enumerate(t, 1))).surprising for t in die) for die in tallies.tolist()])


def test_the_ratio_of_a_fair_die_is_1_on_average_which_is_what_bounds_false_alarms():
    assert np.mean(
        [fairness(rolls, [1, 2, 3]).ratio for rolls in product([1, 2, 3], repeat=4)]
    ) == pytest.approx(1)


def test_a_fair_die_watched_by_tens_to_300_rolls_is_seldom_accused():
    assert ever_accused([1] * 6, 60, 30) <= 0.05


def test_a_die_with_a_double_face_is_mostly_caught_by_300_rolls():
    assert ever_accused([1, 1, 2, 1, 1, 1], 40, 30) > 0.75


def test_the_verdict_names_the_face():
    assert "5 has come too seldom" in fairness([1, 2, 3, 4, 6] * 20).verdict
    assert (fairness([1, 7]).ratio, fairness([1, 7]).suspect) == (math.inf, 7)
    assert fairness({6: 10**7}).surprising
    assert not fairness([]).surprising

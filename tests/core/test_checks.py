"""Checks on arguments."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from wildodds.core.checks import whole_number


@pytest.mark.parametrize("million", [1e6, np.float32(1e6), np.int32(10**6), Fraction(10**6), Decimal("1e6")])
def test_a_whole_number_may_be_written_in_any_way(million):
    number = whole_number("n", million)
    assert (number, type(number)) == (1_000_000, int)


@pytest.mark.parametrize("value", [2.5, True, "3", None, math.inf, math.nan, -1.0, Decimal("1e999999999")])
def test_anything_else_is_refused(value):
    with pytest.raises(ValueError, match="n must be a whole number of 0 or more"):
        whole_number("n", value)

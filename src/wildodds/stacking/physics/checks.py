"""Checks on the lengths, angles and switches that people pass in."""

from collections.abc import Iterable
from numbers import Real
from typing import TypeVar

import numpy as np

T = TypeVar("T")


def measure(name: str, value: object, least: float, most: float, unit: str = "") -> float:
    """`value` as a float, if it is a number in range."""
    if isinstance(value, Real) and not isinstance(value, bool) and least <= value <= most:  # type: ignore[operator]
        return float(value)
    raise ValueError(
        f"{name} must be a number from {least:g} to {most:g}{unit and ' '}{unit}, not {value!r}."
    )


def several(name: str, values: Iterable[T], example: str) -> list[T]:
    """`values` as a list, if it is one or is like one."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    raise ValueError(f"{name} must be a list, such as {example}, not {values!r}.")


def yes_or_no(name: str, value: object) -> bool:
    """`value` as a bool, if it is one, or 0 or 1."""
    if isinstance(value, int | np.bool_ | np.integer) and value in (0, 1):
        return bool(value)
    raise ValueError(f"{name} must be True or False, not {value!r}.")

"""Checks on what people pass in, with errors that say what to write instead."""

import math
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, TypeVar

T = TypeVar("T")


def listed(words: Iterable[object], joint: str = "and") -> str:
    """Words as a person would list them.

    >>> listed(["red", "green", "blue"], "or")
    'red, green or blue'
    """
    *most, last = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def whole_number(name: str, value: object, least: int = 0, most: int | None = None) -> int:
    """`value` as an int, if it is a whole number in range, however it is written.

    >>> whole_number("n", 1e6)
    1000000
    """
    number = _as_int(value)
    if number is not None and least <= number and (most is None or number <= most):
        return number
    span = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise ValueError(f"{name} must be a whole number {span}, not {value!r}.")


def _as_int(value: object) -> int | None:
    if isinstance(value, Integral):
        return None if isinstance(value, bool) else int(value)
    if not (isinstance(value, Real | Decimal) and math.isfinite(value)):
        return None
    # Through its text, since the float 1e23 is not quite 10 ** 23.
    return int(Fraction(str(value))) if value == math.floor(value) else None


def real_number(name: str, value: object, least: float, most: float, unit: str = "") -> float:
    """`value` as a float, if it is a number in range."""
    if isinstance(value, Real) and not isinstance(value, bool) and least <= value <= most:  # type: ignore[operator]
        return float(value)
    span = f"from {least:g} to {most:g} {unit}".rstrip()
    raise ValueError(f"{name} must be a number {span}, not {value!r}.")


def several(name: str, values: Iterable[T], example: str) -> list[T]:
    """`values` as a list, if it is one or is like one."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    raise ValueError(f"{name} must be a list, such as {example}, not {values!r}.")


def yes_or_no(name: str, value: object) -> bool:
    """`value` as a bool, if it is one, or 0 or 1."""
    if isinstance(plain(value), int) and value in (0, 1):
        return bool(value)
    raise ValueError(f"{name} must be True or False, not {value!r}.")


def plain(value: Any) -> Any:
    """An array or a Series as a list, and NumPy's numbers as Python's."""
    if str(getattr(value, "dtype", "")) in ("float16", "float32"):
        value = value.astype(str).astype(float)  # So that their 0.1 stays 0.1.
    return value.tolist() if hasattr(value, "tolist") else value


def one_of(name: str, value: object, allowed: Iterable[str]) -> str:
    """`value`, if it is one of the allowed words."""
    words = list(allowed)
    if isinstance(value, str) and value in words:
        return value
    raise ValueError(f"{name} must be {listed(map(repr, words), 'or')}, not {value!r}.")


def composed(text: str) -> str:
    """Each accented letter as one character, and "?" for half a surrogate pair, which no page can be sent."""
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())

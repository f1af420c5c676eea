"""What can be asked of each game of a simulation, and how to work it out and word it."""

import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, Final, TypeAlias

import pandas as pd

from wildodds.core.checks import listed
from wildodds.probability.events import check_meant, name_of

Query: TypeAlias = "str | Callable[[Any], Any] | pd.Series[Any]"
"""A column, an expression of columns such as "turns < 150", a function of a row, or a Series."""

COMPARISONS: Final = {
    ">=": "is at least",
    "<=": "is at most",
    "==": "is",
    "!=": "is not",
    ">": "is over",
    "<": "is under",
}


def values_of(query: Query, frame: pd.DataFrame) -> "pd.Series[Any]":
    """The answer for each game."""
    if isinstance(query, pd.Series):
        return query.reindex(frame.index)
    if callable(query):
        rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
        return pd.Series(
            [query(_Game(**{str(name): x for name, x in row.items()})) for row in rows], frame.index
        )
    if not isinstance(query, str):
        raise TypeError(
            'Ask with text such as "turns < 150", a function of a row, or a Series made from the frame, '
            f"not a {type(query).__name__}."
        )
    if query in frame:
        return frame[query]
    # What is given to a method such as str.contains need be only part of a name.
    if quoted := re.findall("""['"](.*?)['"]""", re.sub(r"\.str\.\w+\(.*?\)", "", query)):
        check_meant(quoted, _names_in(frame, query))
    try:
        # Blanks as NaN, so that a game nobody won has `winner != 0`, as it would in plain Python.
        values = frame.astype({"winner": float}).eval(query, engine="python")
    except Exception as error:
        raise ValueError(
            f"Cannot work out {query!r}: {error}. The columns are {listed(frame.columns)}."
        ) from None
    if not isinstance(values, pd.Series):
        hint = " To compare, write ==." * bool(re.search("[^=!<>]=[^=]", query))
        raise ValueError(f"{query!r} gives no value for each game.{hint}")
    return values


def is_event(values: "pd.Series[Any]") -> bool:
    """Whether each is true or false, blanks aside."""
    return pd.api.types.infer_dtype(values) == "boolean"


def truths_of(event: Query, frame: pd.DataFrame) -> "pd.Series[bool]":
    """Whether the event happened in each game."""
    values = values_of(event, frame)
    if values.notna().any() and not is_event(values):
        raise ValueError(
            f'An event is true or false of each game, such as "turns < 150", but {words(event, "this")} '
            f"gives values like {values.dropna().tolist()[0]!r}."
        )
    return values.astype("boolean").fillna(False).astype(bool)


def words(query: Query, unnamed: str) -> str:
    """What to call a query in a title."""
    if isinstance(query, str) and query.isidentifier():
        return query.replace("_", " ")
    return unnamed if isinstance(query, pd.Series) else name_of(query, unnamed)


def clause(event: Query) -> str | None:
    """A plain comparison, as it would be read aloud.

    >>> clause("station_profit >= 0"), clause("winner_zoo == 'cats'"), clause("100 < turns < 150")
    ('station profit is at least 0', 'winner zoo is cats', None)
    """
    simple = rf"""\s*([A-Za-z]\w*)\s*({"|".join(COMPARISONS)})\s*['"]?([\w.-]+)['"]?\s*"""
    if isinstance(event, str) and (parts := re.fullmatch(simple, event)):
        return f"{parts[1]} {COMPARISONS[parts[2]]} {parts[3]}".replace("_", " ")
    return None


def _names_in(frame: pd.DataFrame, query: str) -> set[Any]:
    """What a query's quoted text could be meant for: the values of its columns, and of those like them."""
    kinds = set(map(_kind, re.findall(r"\w+", query)))
    columns = (frame[name].dropna().tolist() for name in frame.columns if _kind(str(name)) in kinds)
    values = {value for column in columns for value in column if isinstance(value, str | int)}
    return {*values, *(zoo for value in values if isinstance(value, str) for zoo in value.split("+"))}


def _kind(column: str) -> str:
    """`winner_zoo` and `zoo_0` are both about a "zoo"."""
    return re.sub(r"^winner_|_\d$", "", column)


class _Game(SimpleNamespace):
    """A game's row, read as `row.turns` or as `row["turns"]`."""

    def __getitem__(self, column: str) -> Any:
        return vars(self)[column]

"""Events: the outcomes that count as a yes."""

import re
from collections.abc import Callable, Collection, Iterable, Set
from typing import Any, TypeAlias

from wildodds.core.checks import listed
from wildodds.probability.observations import plain
from wildodds.probability.wording import is_number, outcome_text

Event: TypeAlias = Any
"""One outcome; a list, set or range of them; or a function that says yes or no to an outcome."""


def as_function(event: Event, outcomes: Collection[Any] = ()) -> Callable[[Any], bool]:
    """The event as a function. Given the `outcomes` that it is meant for, common slips are caught."""
    if callable(event):
        return lambda outcome: bool(event(outcome))
    event = plain(event)
    check_meant(
        event[:1] if isinstance(event, range) else event if isinstance(event, list | Set) else [event],
        outcomes,
    )
    if isinstance(event, list | Set | range):
        return lambda outcome: outcome in event
    return lambda outcome: bool(outcome == event)


def check_meant(wanted: Iterable[Any], outcomes: Collection[Any]) -> None:
    """Refuse the slips that would silently give a chance of 0."""
    for one in wanted if len(outcomes) else ():
        if isinstance(one, tuple) and all(is_number(x) or isinstance(x, str) for x in outcomes):
            raise ValueError(
                f"An outcome here is a single thing, like {next(iter(outcomes))!r}, so it is never {one!r}. "
                f"For any one of these, write a list: {list(one)!r}."
            )
        if not isinstance(one, tuple) and all(isinstance(x, tuple) for x in outcomes):
            raise ValueError(
                f"An outcome here has several parts, like {next(iter(outcomes))!r}, so it is never {one!r}. "
                "Ask about .map(sum), or use a function such as lambda roll: 6 in roll."
            )
        if isinstance(one, str | int) and one not in outcomes:
            for known in outcomes:
                if str(known).strip().casefold() == str(one).strip().casefold():
                    raise ValueError(f"There is no outcome {one!r}. Did you mean {known!r}?")
        if isinstance(one, str) and re.search(r"[\d<>=]", one) and all(map(is_number, outcomes)):
            raise ValueError(
                f"The outcomes are numbers, and {one!r} is text. "
                "Use a number, a list of them, or a function such as lambda total: total > 7."
            )


def name_of(event: Event, unnamed: str = "the event") -> str:
    """What to call an event in a title.

    >>> def a_double(roll):
    ...     return roll[0] == roll[1]
    >>> name_of(a_double), name_of({6, 5}), name_of(lambda roll: True)
    ('a double', '5 or 6', 'the event')
    """
    if callable(event):
        name = getattr(event, "__name__", "<")
        return unnamed if name.startswith("<") else name.replace("_", " ").strip()
    event = plain(event)
    if isinstance(event, range) and event.step == 1 and len(event) > 2:
        return f"{event[0]} to {event[-1]}"
    if isinstance(event, list | Set | range):
        shown = sorted(event, key=str) if isinstance(event, Set) else event
        return listed(map(outcome_text, in_order(shown)), "or") if 0 < len(event) <= 6 else unnamed
    return outcome_text(event)


def chance_label(event: Event, given: Event = None) -> str:
    """The question in words."""
    condition = "" if given is None else f", given {name_of(given, 'the condition')}"
    return f"Chance of {name_of(event)}{condition}"


def in_order(outcomes: Iterable[Any]) -> list[Any]:
    """Numbers from small to large; anything else as it came, since squares and faces have their own order."""
    every = list(outcomes)
    try:
        return sorted(every, key=lambda outcome: outcome + 0)
    except TypeError:
        return every

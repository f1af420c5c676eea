"""Events: the outcomes that count as a yes. A slip is refused; what merely cannot happen has chance 0."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Set
from decimal import Decimal
from functools import cached_property, wraps
from numbers import Number, Real
from typing import Any, Final, NoReturn, ParamSpec, TypeAlias, TypeVar

from wildodds.core.checks import listed, plain
from wildodds.core.values import countable, one_by_one
from wildodds.probability.spelling import folded, misspelt
from wildodds.probability.wording import outcome_text

P = ParamSpec("P")
T = TypeVar("T")

EventLike: TypeAlias = Any
"""One outcome; a list, set or range of them; or a function that says yes or no to an outcome."""
Event: TypeAlias = EventLike

SEVERAL_IN_WORDS: Final = r" or | and |^not |, ?"
WRITE_A_FUNCTION: Final = "Write the outcome itself, or a function such as lambda x: x >= 5."


class Comparison:
    """What `die == 6` and `die != 6` give: false and true, as ever, but known for a slip when asked about."""

    def __init__(self, holds: bool) -> None:
        self._holds = holds

    def __bool__(self) -> bool:
        return self._holds

    def __repr__(self) -> str:
        return repr(self._holds)


class Uncompared:
    """Something with many outcomes, which a learner may take for one: `die.chance(die > 3)`."""

    def __eq__(self, other: object) -> Any:
        return Comparison(False) if isinstance(other, Number | str | tuple) else self._equals(other)

    def __ne__(self, other: object) -> Any:
        same = self == other
        return Comparison(True) if isinstance(same, Comparison) else not same

    def __lt__(self, other: object) -> NoReturn:
        raise TypeError(f"This has many outcomes, so it is neither more nor less. {WRITE_A_FUNCTION}")

    __le__ = __gt__ = __ge__ = __lt__

    def _equals(self, other: object) -> Any:
        raise NotImplementedError


class Known:
    """The outcomes that an event is about, against which a slip shows."""

    def __init__(self, outcomes: Iterable[Any]) -> None:
        self._outcomes = dict.fromkeys(outcomes)
        self._examples = {_kind(x): x for x in reversed(self._outcomes) if x is not None}

    def named_by(self, event: EventLike) -> list[Any]:
        """The outcomes that an event lists, or the one that it is."""
        event = plain(event)
        if isinstance(event, Comparison):
            raise ValueError(f"== and != compare the whole, and not each outcome. {WRITE_A_FUNCTION}")
        if isinstance(event, Mapping):
            raise TypeError("An event is an outcome, a list of outcomes or a function, not a mapping.")
        is_one_set = isinstance(event, Set) and set(self._examples) == {"set"}
        if not _is_several(event) or (is_one_set and "set" not in map(_kind, event)):
            event = [event]
        wanted = list(map(countable, one_by_one(event)))
        if len(wanted) > 2 and all(isinstance(one, bool) for one in wanted):
            raise ValueError(f"This event is a True or False for each row. {WRITE_A_FUNCTION}")
        for one in wanted:
            self.check(one)
        return wanted

    def check(self, one: Any) -> None:
        """Refuse an outcome that would have chance 0 only because of how it is written."""
        if one is None or not self._examples:
            return
        if isinstance(one, bool) and "truth" not in self._examples and not self._outcomes.keys() <= {0, 1}:
            raise ValueError(f"The event is just {one}: it was worked out too soon. {WRITE_A_FUNCTION}")
        if one in self._outcomes:
            return
        if (meant := self.meant_by(one)) is not None:
            raise ValueError(
                f"There is no outcome {one!r}. Did you mean {meant!r}? If not, write lambda x: x == {one!r}."
            )
        if isinstance(one, str) and any(x in self._outcomes for x in re.split(SEVERAL_IN_WORDS, one)):
            raise ValueError(f"{one!r} is no outcome. Write a list of outcomes, or a function.")
        kind = _kind(one)
        if kind not in self._examples and not {kind, *self._examples} <= {"number", "truth"}:
            raise ValueError(_wrong_kind(one, next(iter(self._examples.values()))))
        if kind == "tuple" and self._parts:
            if len(one) != len(self._parts):
                raise ValueError(
                    f"An outcome here has {len(self._parts)} parts, like {self._examples[kind]!r}, "
                    f"so it is never {one!r}. Use .count(event), or a function of the whole outcome."
                )
            for part, known in zip(one, self._parts, strict=True):
                known.check(part)

    def meant_by(self, one: Any, *, shortened: bool = True) -> Any:
        """The outcome of which this is a near miss; `None` if there is none."""
        if isinstance(one, str) or "text" in self._examples:
            if folded(one) in self._by_text:
                return self._by_text[folded(one)]
            if isinstance(one, str):
                return misspelt(one, self._outcomes, shortened=shortened)
        return None

    @cached_property
    def _by_text(self) -> dict[str, Any]:
        # In "Aa" and "aa", capitals are what tells one outcome from another.
        texts = {folded(x): x for x in self._outcomes if isinstance(x, str | Real)}
        return texts if len(texts) == sum(isinstance(x, str | Real) for x in self._outcomes) else {}

    @cached_property
    def _parts(self) -> list["Known"]:
        """What each place of a tuple can hold, if all the tuples are equally long."""
        tuples = [x for x in self._outcomes if isinstance(x, tuple)]
        return [Known(part) for part in zip(*tuples, strict=True)] if len(set(map(len, tuples))) == 1 else []


def _kind(outcome: Any) -> str:
    for types, kind in _KINDS:
        if isinstance(outcome, types):
            return kind
    return "other"


_KINDS: Final[Any] = ((bool, "truth"), (str, "text"), (tuple, "tuple"), (Number, "number"), (Set, "set"))


def _wrong_kind(one: Any, example: Any) -> str:
    if isinstance(example, tuple):
        return (
            f"An outcome here has several parts, like {example!r}, so it is never {one!r}. Write one outcome "
            "in round brackets, ask about .map(sum), or use a function such as lambda roll: 6 in roll."
        )
    if isinstance(one, tuple):
        advice = (
            "Write a set" if isinstance(example, Set) else f"For any one of these, write a list: {[*one]!r}"
        )
        return f"An outcome here is a single thing, like {example!r}, so it is never {one!r}. {advice}."
    if isinstance(one, str) and isinstance(example, Number):
        return (
            f"The outcomes are like {example!r}, and {one!r} is text. "
            "Use an outcome, a list of them, or a function such as lambda total: total > 7."
        )
    return (
        f"An outcome here is like {example!r}, so it is never {one!r}. "
        "Use an outcome, a list of them, or a function that says yes or no to one."
    )


def is_function(event: EventLike) -> bool:
    """Whether the event is a function. A mean can be called too, but is a number."""
    return callable(event) and not isinstance(event, Number)


def _is_several(event: EventLike) -> bool:
    return isinstance(event, Iterable) and not isinstance(event, str | bytes | tuple)


def settled(event: EventLike) -> EventLike:
    """The event in a form that can be asked more than once, which a generator cannot."""
    event = plain(event)
    return one_by_one(event) if _is_several(event) and not isinstance(event, Collection) else event


def as_function(event: EventLike, outcomes: Iterable[Any] | Known = ()) -> Callable[[Any], Any]:
    """The event as a function. Given the `outcomes` that it is meant for, slips are refused."""
    if is_function(event):
        return event  # type: ignore[no-any-return]
    known = outcomes if isinstance(outcomes, Known) else Known(outcomes)
    if isinstance(event, range):
        known.named_by(event[:1])
        # `in` would count through the whole range for anything but an int.
        return lambda x: isinstance(x, Real | Decimal) and x == _whole(x) and _whole(x) in event
    wanted = set(known.named_by(event))
    if near := {_roughly(one) for one in wanted if _has_decimals(one)}:
        return lambda outcome: outcome in wanted or _roughly(outcome) in near
    return wanted.__contains__


def _whole(number: Any) -> int:
    return int(number) if abs(number) < float("inf") else 0


def _has_decimals(outcome: Any) -> bool:
    if isinstance(outcome, tuple):
        return any(map(_has_decimals, outcome))
    return isinstance(outcome, Real | Decimal) and outcome != _whole(outcome)


def _roughly(outcome: Any) -> Any:
    """The same for 0.1, Decimal("0.1") and Fraction(1, 10), and for 5 / 6 and 1 / 6 * 5."""
    if isinstance(outcome, tuple):
        return tuple(map(_roughly, outcome))
    return float(f"{float(outcome):.14g}") if _has_decimals(outcome) else outcome


def yes_and_no(event: EventLike, outcomes: Iterable[Any], known: Iterable[Any] | Known) -> list[bool]:
    """Whether the event happens with each of these outcomes, unless it is a function that is no event."""
    answers = list(map(as_function(event, known), outcomes))
    if is_function(event) and answers:
        name = name_of(event, "your function")
        # One that says only `if ...: return True` gives None for no.
        constants = getattr(getattr(event, "__code__", None), "co_consts", [True])
        if all(answer is None for answer in answers) and not any(value is True for value in constants):
            raise ValueError(f"The event, {name}, always gives None. Does it end with return?")
        if all(answers) and not are_yes_or_no(answers):
            odd = next(answer for answer in answers if not are_yes_or_no([answer]))
            raise ValueError(
                f"An event says True or False, but {name} gives {odd!r}, and never says no. "
                "Compare with each value, as in lambda x: x == 7 or x == 11; to measure, use .map()."
            )
    return list(map(bool, answers))


def are_yes_or_no(answers: Iterable[Any]) -> bool:
    """Whether a function that gave these answers is an event, and not a measure."""
    return all(answer in (True, False, None) for answer in answers)


def check_meant(wanted: Iterable[Any], outcomes: Iterable[Any]) -> None:
    """Refuse the slips that would silently give a chance of 0."""
    known = Known(outcomes)
    for one in wanted:
        known.check(one)


def name_of(event: EventLike, unnamed: str = "the event") -> str:
    """What to call an event in a title.

    >>> def a_double(roll):
    ...     return roll[0] == roll[1]
    >>> name_of(a_double), name_of({6, 5}), name_of(lambda roll: True)
    ('a double', '5 or 6', 'the event')
    """
    if is_function(event):
        name = getattr(event, "__name__", "<")
        return unnamed if name.startswith("<") else name.replace("_", " ").strip()
    event = plain(event)
    if isinstance(event, range) and event.step == 1 and event[2:]:
        return f"{event[0]} to {event[-1]}"
    if isinstance(event, list | Set | range):
        shown = sorted(event, key=str) if isinstance(event, Set) else event
        return listed(map(outcome_text, in_order(shown)), "or") if shown and not shown[6:] else unnamed
    return unnamed if _is_several(event) else outcome_text(event)


def one_event(chance: Callable[P, T]) -> Callable[P, T]:
    """Make a `chance` method refuse `chance(7, 11)`, which would be the chance of 7 given 11."""

    @wraps(chance)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        events = [plain(event) for event in args[1:]]
        if len(events) > 1 and not any(x is None or is_function(x) or _is_several(x) for x in events):
            raise ValueError(
                f"For any one of several outcomes, write a list: {events!r}. "
                f"For a condition, write given={events[1]!r}."
            )
        return chance(*args, **kwargs)

    return checked


def condition_text(given: EventLike) -> str:
    """The end of a question that has a condition."""
    return "" if given is None else f", given {name_of(given, 'the condition')}"


def in_order(outcomes: Iterable[Any]) -> list[Any]:
    """Numbers from small to large; anything else as it came, since names may have an order of their own."""
    every = list(outcomes)
    try:
        return sorted(every, key=lambda outcome: outcome + 0)
    except TypeError:
        return every

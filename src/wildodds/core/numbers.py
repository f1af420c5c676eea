"""Numbers as spreadsheets write them, in any usual locale, and as people type them into a box."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational
from typing import Final, Literal, TypeAlias

from wildodds.core.checks import listed
from wildodds.core.sums import in_signs, worked_out

LONGEST_NUMBER: Final = 40
LONGEST_TYPED: Final = 100
LARGEST_TYPED: Final = 10**15

Kind: TypeAlias = Literal["chance", "amount", "count", "money"]
WANTED: Final[Mapping[Kind, str]] = {
    "chance": "a chance, such as 3/5, 0.6 or 60%",
    "amount": "a number, such as 12 or 2.5",
    "count": "a whole number, such as 12",
    "money": "a whole sum of money, such as 2500",
}

_CURRENCY = r"(?:[A-Z]{0,2}\$|[£¥\u20a0-\u20c0]|kr\.?|zł|Kč|Ft|lei|CHF|EUR|GBP|USD)"
_NUMBER = re.compile(
    rf"{_CURRENCY}? ?(?P<sign>[-+]?){_CURRENCY}?(?P<digits>[0-9.,' ]*[0-9][.,]?)"
    rf"(?:[eE](?P<exponent>[-+]?[0-9]{{1,2}}))? ?{_CURRENCY}?"
)
# Groups of two before the last three are how India writes 1,00,000.
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., '])(?:(?:[0-9]{3}\1)*|(?:[0-9]{2}\1)*)[0-9]{3}")
_PLAIN = str.maketrans(
    "\N{MINUS SIGN}\N{RIGHT SINGLE QUOTATION MARK}", "-'", "\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}"
)


def readings(text: str) -> dict[str, Fraction]:
    """What `text` means with a decimal "." and with a decimal ",", wherever it makes sense.

    >>> readings("1.234,5")
    {',': Fraction(2469, 2)}
    >>> readings("80.000")
    {'.': Fraction(80, 1), ',': Fraction(80000, 1)}
    """
    plain = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())
    if len(plain) > LONGEST_NUMBER or not (parts := _NUMBER.fullmatch(plain)):
        return {}
    scale = Fraction(10) ** int(parts["exponent"] or 0) * (-1 if parts["sign"] == "-" else 1)
    found = {}
    for mark in ".,":
        whole, _, decimals = parts["digits"].partition(mark)
        grouped = not parts["exponent"] and _GROUPED.fullmatch(whole)
        if re.fullmatch("[0-9]*", decimals if grouped else whole + decimals):
            digits = re.sub("[^0-9]", "", whole) + decimals
            found[mark] = Fraction(int(digits), 10 ** len(decimals)) * scale
    return found


def read_whole(text: str) -> int:
    """A count or a sum of money. Nobody writes one with three decimals, so those are thousands.

    >>> [read_whole(text) for text in ("80.000", "80,000", "80 000", "80000,00")]
    [80000, 80000, 80000, 80000]
    """
    number = max(readings(text).values(), key=abs, default=None)
    if number is None or number.denominator != 1:
        raise ValueError(f'"{text[:LONGEST_NUMBER]}" is not a whole number.')
    return int(number)


@dataclass(frozen=True)
class Reading:
    """One meaning of what somebody typed."""

    value: Fraction
    text: str
    """The value in words to show, which have no second meaning if they are typed again."""
    is_worked: bool = False
    """Whether it was typed as a fraction or a sum, and so is no rounding."""


class BadNumber(ValueError):
    """What was typed is not one number of the kind wanted. The text says why, and what to type."""


class OutOfRange(BadNumber):
    """What was typed is a number, but not a possible one."""


class Ambiguous(BadNumber):
    """What was typed has two meanings. A screen can offer the text of each of its `readings`."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        super().__init__(readings)
        self.readings = tuple(readings)

    def __str__(self) -> str:
        return f"Do you mean {listed((each.text for each in self.readings), 'or')}? Type one of those."


def read_typed(typed: object, kind: Kind, least: float = -math.inf, most: float = math.inf) -> Reading:
    """The one number that was typed, from `least` to `most`. It may be a sum, a fraction or words.

    >>> {read_typed(text, "chance").value for text in ("25%", "25", "0,25", "one in four", "1/2 x 1/2")}
    {Fraction(1, 4)}
    >>> read_typed("2.500", "money").text, read_typed("2.500 turns", "amount", most=100).text
    ('2500', '2.5')
    """
    found = typed_readings(typed, kind, least, most)
    if len(found) > 1:
        raise Ambiguous(found)
    return found[0]


def typed_readings(
    typed: object, kind: Kind, least: float = -math.inf, most: float = math.inf
) -> list[Reading]:
    """The one or two things that it can mean, the likelier first. A number from Python means itself.

    >>> [each.text for each in typed_readings("7.000", "amount") + typed_readings("1", "chance")]
    ['7', '7000', '100%', '1%']
    """
    try:
        found = _meanings(typed, kind)
    except OverflowError:
        raise BadNumber("That number has too many digits to work with. Type a shorter one.") from None
    if kind == "money":
        found = sorted(found, key=lambda each: abs(each.value))[-1:]
    if kind in ("count", "money"):
        found = [each for each in found if each.value.denominator == 1]
    if not found:
        raise BadNumber(f"{_quoted(typed)} cannot be read. Type {WANTED[kind]}.")
    if kind == "chance":
        least, most = max(least, 0), min(most, 1)
    if possible := [each for each in found if least <= each.value <= most]:
        return possible
    low, high = (f"{end:.0%}" if kind == "chance" else f"{end:.15g}" for end in (least, most))
    span = f"from {low} to {high}"
    if math.isinf(least) or math.isinf(most):
        span = f"{high} or less" if math.isinf(least) else f"{low} or more"
    raise OutOfRange(f"{found[0].text} is not possible here. It must be {span}.")


def decimal_places(number: Fraction, most: int = 12) -> int | None:
    """How many places it takes to write the number exactly, unless that is more than `most`."""
    return next((places for places in range(most + 1) if round(number, places) == number), None)


_HEDGE = re.compile(
    r"^(?:(?:about|around|roughly|approx(?:imately|\.)?|[=≈~±]|\+/?-|[pen] ?=|an?(?= [0-9])) ?)+"
)
_EVENS = re.compile(r"^(?:50|fifty) ?[-/: ] ?(?:50|fifty)$")
_AFTER_A_CHANCE = re.compile(r" (?:chance|of the time)$")
_AFTER_AN_AMOUNT = re.compile(
    r" ?(?:more )?(?:cm|dice|people|tries|tosses|(?:turn|draw|time|game|roll|throw|total|bear|animal|card"
    r"|point|square|piece|lap|move|landing|win)s?)?(?:,? on average)?$"
)
_TERM = re.compile(
    r"""(?: (?P<whole>[0-9]+) \ (?:and\ )? (?P<part>[1-9][0-9]?\ ?/[0-9]+) (?![0-9.,])  # 8 1/3
          | (?P<share>[0-9]+/[0-9]+) (?=\ ?%)                                          # 100/6%
          | (?P<digits>[.,]?[0-9] (?:[0-9.,'\ ]*[0-9])? (?:e[-+]?[0-9]+)?)
        ) (?P<percent>\ ?%)?""",
    re.VERBOSE,
)


def _meanings(typed: object, kind: Kind) -> list[Reading]:
    """Every reading, possible or not."""
    if isinstance(typed, Rational) and not isinstance(typed, bool):
        return [_reading(Fraction(int(typed.numerator), int(typed.denominator)), kind, is_worked=True)]
    text = str(typed)
    if len(text) > LONGEST_TYPED:
        return []
    found: dict[Fraction, Reading] = {}
    sides = _as_sums(text, kind).split("=")
    bare_is_percent = kind == "chance" and isinstance(typed, str)
    for mark in ".," if isinstance(typed, str) else ".":
        try:
            equals = [_side(side.strip(), mark, kind, bare_is_percent) for side in sides]
        except (SyntaxError, KeyError, ZeroDivisionError):
            continue
        exactest = max(equals, key=lambda each: (each.is_worked, each.value.denominator))
        if all(_rounds_to(exactest.value, each.value) for each in equals):
            found.setdefault(exactest.value, exactest)
        elif mark == "," and not found:
            raise BadNumber(f"{listed(each.text for each in equals)} are not equal. Type only your answer.")
    if bare_is_percent and sides == ["1"]:
        return [*found.values(), _reading(Fraction(1, 100), kind)]
    return list(found.values())


def _as_sums(typed: str, kind: Kind) -> str:
    """The text in digits and signs, without the words round it."""
    # NFKC alone would make 81/3 of 8⅓, and 62 of 6².
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", typed))
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    text = text if kind == "chance" else re.sub(_CURRENCY, "", text)
    text = _HEDGE.sub("", " ".join(text.casefold().split()).strip("\"'").rstrip(".!?"))
    if kind == "chance":
        text = _EVENS.sub("1/2", _AFTER_A_CHANCE.sub("", text))
    # "1 in 6 people" is a chance, but "17 people" is not.
    if kind != "chance" or re.search(" in | of |/", text):
        text = _AFTER_AN_AMOUNT.sub("", text, count=1)
    if (ends := re.fullmatch("([0-9]+)[-\N{EN DASH}]([0-9]+) ?%?", text)) and int(ends[1]) < int(ends[2]):
        raise BadNumber(f"{_quoted(typed)} is a range. Type one number.")
    return in_signs(text)


def _side(text: str, mark: str, kind: Kind, bare_is_percent: bool) -> Reading:
    """One side of an equals sign, where `mark` is the decimal mark of any number that could have either."""
    terms: dict[str, Fraction] = {}

    def named(term: re.Match[str]) -> str:
        if term["digits"]:
            either = readings(term["digits"])
            number = either[mark if mark in either else ".,".replace(mark, "")]
        else:
            number = int(term["whole"] or 0) + Fraction((term["part"] or term["share"]).replace(" ", ""))
        terms[name := f"N{len(terms)}"] = number / 100 if term["percent"] else number
        return f" {name} "

    value = worked_out(_TERM.sub(named, text), terms)
    is_worked = len(terms) > 1 or "/" in text
    if kind != "chance" and "%" in text and len(terms) == 1:
        raise SyntaxError(text)
    # A tally of 10/10 is not 1.
    if kind == "count" and re.search("[/|]", text):
        raise SyntaxError(text)
    # No chance is above 1, so a bare 25 is a percentage.
    is_percent = bare_is_percent and abs(value) > 1 and len(terms) == 1 and "%" not in text
    return _reading(value / 100 if is_percent else value, kind, is_worked)


def _rounds_to(exact: Fraction, short: Fraction) -> bool:
    places = decimal_places(short)
    last_digit = 0 if places is None else Fraction(1, 10**places)
    return abs(exact - short) <= min(last_digit, abs(exact) / 4)


def _reading(value: Fraction, kind: Kind, is_worked: bool = False) -> Reading:
    if abs(value) > LARGEST_TYPED:
        raise OverflowError
    shown, sign = (100 * value, "%") if kind == "chance" else (value, "")
    places = decimal_places(shown)
    if 1 < value.denominator < 10**6 and (places is None or (is_worked and kind == "chance")):
        return Reading(value, str(value), is_worked)
    if places is None:
        return Reading(value, f"about {float(shown):.6g}{sign}", is_worked)
    digits = f"{Decimal(shown.numerator) / shown.denominator:.{places}f}"
    # A fourth place tells 8.333 from eight thousand.
    could_be_thousands = kind != "chance" and len(set(readings(digits).values())) > 1
    return Reading(value, digits + "0" * could_be_thousands + sign, is_worked)


def _quoted(typed: object) -> str:
    text = " ".join(str(typed)[:LONGEST_NUMBER].split())
    return f'"{text}"' if text else "An empty box"

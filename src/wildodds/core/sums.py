"""A sum as people write it, in words and signs, worked out exactly and without running any code."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Final

MOST_BITS: Final = 5000
"""Of any fraction in a typed sum: enough for (364/365)^253, and not for 9^9^9."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SCALES = {"a": "1", "an": "1", "hundred": "*100", "thousand": "*1000", "k": "*1000", "million": "*1000000"}
# "In" becomes "|", which binds less tightly than "/", and a root becomes Python's one spare prefix, "~".
_SPELT_SIGNS = {"x": "*", "of": "*", "over": "/", "in": "|", "minus": "-", "sqrt": "~"}
_WORDS: Final = {
    **{word: str(number) for number, word in enumerate(_SMALL.split())},
    **{word: str(10 * number) for number, word in enumerate(_TENS.split(), start=2)},
    **{word + s: f"/{number}" for number, word in enumerate(_PARTS.split(), start=2) for s in ("", "s")},
    **_SCALES,
    **_SPELT_SIGNS,
    "impossible": "0%",
    "certain": "100%",
}
_SIGNS: Final = str.maketrans(
    {
        "×": "*",
        "·": "*",
        "÷": "/",
        "\N{FRACTION SLASH}": "/",
        "\N{EN DASH}": "-",
        "^": "**",
        "√": "~",
        "≈": "=",
    }
)


def in_signs(text: str) -> str:
    """Lower-case text with digits for its number words, and Python's signs for its own.

    >>> in_signs("one in thirty-six"), in_signs("(1/6)(5/6)^2")
    ('1 | 36', '(1/6)*(5/6)**2')
    """
    text = re.sub("per ?cent", "%", re.sub("out of|chances? in|in every", "in", text))
    # "1 of 6" is a share, and "1/6 of 6" a product.
    text = re.sub(r"^([0-9]+|one) of\b", r"\1 in", text)
    text = re.sub(r"\b([a-z]+ty)[- ]([a-z]+)", _tens_and_units, re.sub("^half$", "a half", text))
    text = re.sub("[a-z]+", lambda word: _WORDS.get(word[0], word[0]), text).translate(_SIGNS)
    return re.sub(r"(?<=\)) ?(?=\()|(?<=[0-9]) ?(?=~)", "*", text)


def worked_out(formula: str, terms: Mapping[str, Fraction]) -> Fraction:
    """The value of a formula in those signs, whose numbers are the `terms` N0, N1...

    Anything but arithmetic is a `SyntaxError`, and a number that grows too long an `OverflowError`.

    >>> worked_out("N0 | N1 * N1", {"N0": Fraction(1), "N1": Fraction(6)})
    Fraction(1, 36)
    """
    if not re.fullmatch(r"(?:N[0-9]+|[-+*/|~() ])+", formula):
        raise SyntaxError(formula)
    return _value(ast.parse(formula.strip(), mode="eval").body, terms)


def _tens_and_units(words: re.Match[str]) -> str:
    tens, units = (_WORDS.get(word, "") for word in words.groups())
    return tens[0] + units if tens and re.fullmatch("[1-9]", units) else words[0]


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if _bits(base) * abs(exponent) > MOST_BITS or (exponent.denominator > 1 and _bits(base) > 1000):
        raise OverflowError
    if exponent.denominator == 1:
        return base ** int(exponent)
    if base < 0 or abs(exponent) > 1:
        raise SyntaxError("not a root")
    return Fraction(f"{float(base) ** float(exponent):.15g}")


_OPERATIONS: Final[Mapping[type, Callable[..., Fraction]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.BitOr: operator.truediv,
    ast.Pow: _power,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Invert: lambda square: _power(square, Fraction(1, 2)),
}


def _value(sum_: ast.expr, terms: Mapping[str, Fraction]) -> Fraction:
    """Python only parses the sum. The arithmetic is done here, a limited step at a time."""
    match sum_:
        case ast.Name(name):
            return _limited(terms[name])
        case ast.UnaryOp(sign, operand):
            return _OPERATIONS[type(sign)](_value(operand, terms))
        case ast.BinOp(left, sign, right):
            return _limited(_OPERATIONS[type(sign)](_value(left, terms), _value(right, terms)))
    raise SyntaxError("not arithmetic")


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _limited(number: Fraction) -> Fraction:
    if _bits(number) > MOST_BITS:
        raise OverflowError
    return number

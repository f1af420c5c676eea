"""Numbers and tables as a learner should read them."""

import math
from collections.abc import Iterable, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context
from fractions import Fraction
from html import escape
from numbers import Real
from typing import Any, Final, SupportsFloat, TypeVar

T = TypeVar("T")

LONGEST_DENOMINATOR: Final = 10**7
MOST_ROWS: Final = 40


def is_number(value: object) -> bool:
    """Whether this is a quantity; True and False are not."""
    return isinstance(value, Real) and not isinstance(value, bool)


def chance_text(chance: Fraction | float) -> str:
    """A probability as a fraction where that is short enough to read, or else as a decimal.

    >>> chance_text(Fraction(1, 6)), chance_text(Fraction(5, 6) ** 20)
    ('1/6', '0.02608')
    """
    if isinstance(chance, Fraction) and chance.denominator < LONGEST_DENOMINATOR and abs(chance) < 10**15:
        return str(Fraction(chance))
    if isinstance(chance, Fraction) and chance and not 1e-300 < abs(chance) < 1e300:
        return f"{Context(4, Emin=MIN_EMIN, Emax=MAX_EMAX).divide(chance.numerator, chance.denominator):g}"
    text = rounded(chance)
    return "over 0.9999" if text == "1" and chance < 1 else text


def share_text(chance: Any, whole: int) -> str:
    """A chance as a learner counts it, out of a `whole` that is not too large: 2/36, and not 1/18."""
    return f"{chance * whole}/{whole}" if 1 < whole < 10_000 else chance_text(chance)


def percent(chance: SupportsFloat, decimals: int = 0) -> str:
    """A probability as a percentage. Only the certain is 100%, and only the impossible 0%.

    >>> percent(Fraction(1, 8)), percent(1 / 6, 1), percent(1), percent(0.999), percent(1 / 46656, 2)
    ('13%', '16.7%', '100%', '>99%', '<0.01%')
    """
    if not math.isfinite(chance):
        return "?"
    exact = chance if isinstance(chance, Fraction) else Fraction(repr(float(chance)))
    whole = 100 * 10**decimals
    units, sign = math.floor(exact * whole + Fraction(1, 2)), ""
    if 0 < exact < 1 and units in (0, whole):
        units, sign = (1, "<") if units == 0 else (whole - 1, ">")
    return f"{sign}{units / 10**decimals:,.{decimals}f}%"


def rounded(number: SupportsFloat, digits: int = 4) -> str:
    """A number to so many significant digits, but with all of its whole part.

    >>> rounded(2 / 3), rounded(1234567.8), rounded(4.0)
    ('0.6667', '1,234,568', '4')
    """
    value = float(number)
    return f"{value:,.0f}" if 10 ** (digits - 1) <= abs(value) < 1e15 else f"{value:.{digits}g}"


def outcome_text(outcome: Any) -> str:
    """An outcome without Python's quotes and brackets."""
    if isinstance(outcome, tuple):
        return ", ".join(map(outcome_text, outcome))
    if isinstance(outcome, frozenset):
        return f"{{{', '.join(sorted(map(outcome_text, outcome), key=lambda text: (len(text), text)))}}}"
    if isinstance(outcome, float):
        return (
            "never"
            if outcome == math.inf
            else f"{outcome:.0f}"
            if 1e6 <= abs(outcome) < 1e15
            else f"{outcome:.6g}"
        )
    return str(outcome)


def text_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]], note: str = "") -> str:
    """Columns of plain text, for a terminal."""
    lines = [header, *_shortened(rows, len(header))]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    body = ["  ".join(map(str.rjust, line, widths)) for line in lines]
    return "\n".join(filter(None, [title, *body, note]))


def html_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]], note: str = "") -> str:
    """The same columns, for a notebook."""
    head = "".join(f"<th>{escape(cell)}</th>" for cell in header)
    cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in _shortened(rows, len(header)))
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    # The two classes keep MathJax from reading a learner's dollar signs.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><b>{escape(title)}</b>'
        f'<table style="margin-left:0"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
        f"<small>{escape(note)}</small></div>"
    )


def shown_part(items: Iterable[T]) -> list[T]:
    """As many of the first and last items as a table can need, to spare putting the rest into words."""
    every = list(items)
    return every[:MOST_ROWS] + every[MOST_ROWS:][-3:]


def _shortened(rows: Iterable[Sequence[str]], width: int) -> list[Sequence[str]]:
    every = list(rows)
    return every if len(every) <= MOST_ROWS else [*every[: MOST_ROWS - 10], ["..."] * width, *every[-3:]]


class Tabular:
    """Something that shows itself as a table, in a terminal and in a notebook."""

    def _table(self) -> tuple[str, Sequence[str], Iterable[Sequence[str]], str]:
        """Its title, header, rows and footnote."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return text_table(*self._table())

    def _repr_html_(self) -> str:
        return html_table(*self._table())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

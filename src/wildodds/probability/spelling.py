"""Telling a slip of the keyboard from another word: "gray" is meant for "grey", but "green" is not."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, Final

VOWELS: Final = frozenset("aeiou")


def folded(outcome: Any) -> str:
    """What is left of an outcome's text without its capitals, accents and spacing.

    >>> folded(" Café_Noir") == folded("cafe noir"), folded("6") == folded(6.0)
    (True, True)
    """
    text = f"{outcome:.12g}" if isinstance(outcome, float) else str(outcome)
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.sub(r"_|(?<=[^\W\d])-(?=[^\W\d])", " ", bare).casefold().split())


def is_genotype(outcome: Any) -> bool:
    """Whether capitals carry the meaning, as in "Aa" and "AAbb"."""
    is_mixed = isinstance(outcome, str) and not (outcome.isupper() or outcome.islower())
    return is_mixed and bool(re.fullmatch(r"(?:([a-z])\1)+", outcome.casefold()))


def misspelt(word: str, known: Iterable[Any], *, shortened: bool = True) -> str | None:
    """The known word that this one was probably meant for: one letter out, or with `shortened` cut short.

    >>> [misspelt(word, ["grey", "dark red", "AB"]) for word in ("gray", "red", "green", "A")]
    ['grey', 'dark red', None, None]
    """
    typed = folded(word)
    for other in known:
        if isinstance(other, str) and not _is_code(max(word, other, key=len)):
            short, long = sorted((typed, folded(other)), key=len)
            is_cut_short = short == long[:1] or f" {typed} " in f" {folded(other)} "
            if _one_letter_out(short, long) or (shortened and is_cut_short):
                return other
    return None


def _is_code(text: str) -> bool:
    """Whether every character counts, as in "HHTH", "AaBb" and "card 11"."""
    return any(map(str.isdigit, text)) or text.isupper() or is_genotype(text) or len(set(folded(text))) <= 2


def _one_letter_out(short: str, long: str) -> bool:
    if len(long) < 4:
        return False
    if len(short) < len(long):
        return long == f"{short}es" or any(long[:i] + long[i + 1 :] == short for i in range(len(long)))
    differences = [{a, b} for a, b in zip(short, long, strict=True) if a != b]
    if len(differences) == 1:
        return differences[0] <= VOWELS
    return any(long[:i] + long[i + 1] + long[i] + long[i + 2 :] == short for i in range(len(long) - 1))

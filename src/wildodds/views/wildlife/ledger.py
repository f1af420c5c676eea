"""The last payments of a match, each with the purses that it left."""

from collections.abc import Sequence
from itertools import islice
from typing import Final

from wildodds.core.history import Step
from wildodds.views.surface import Json
from wildodds.views.wildlife.narration import purpose
from wildodds.views.wildlife.words import Words
from wildodds.wildlife.events import Paid

MOST_LINES: Final = 100


def ledger(steps: Sequence[Step], until: int, words: Words) -> Json:
    """The payments in the first `until` steps, the latest first. `words.state` is as those steps left it."""
    purses = {key: zoo.cash for key, zoo in words.state.zoos.items()}
    events = (event for step in reversed(range(until)) for event in reversed(steps[step].events))
    lines = []
    for paid in islice((event for event in events if isinstance(event, Paid)), MOST_LINES):
        changes = {paid.payer: -paid.amount, paid.payee: paid.amount}
        text = f"{words.who(paid.payer)} to {words.who(paid.payee)}, {purpose(paid)}"
        cells = [
            [f"{changes[key]:+,}" if key in changes else "", f"{cash:,}"] for key, cash in purses.items()
        ]
        lines.append(
            {"text": text[0].upper() + text[1:] if paid.payer not in purses else text, "cells": cells}
        )
        purses = {key: cash - changes.get(key, 0) for key, cash in purses.items()}
    return {"zoos": [[key, words.player(key)] for key in purses], "lines": lines}

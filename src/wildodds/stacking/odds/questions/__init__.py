"""The lab's questions about Animal Upon Animal."""

from typing import Final

from wildodds.stacking.odds.questions import die, fall, matches

QUESTIONS: Final = (die.symbol, fall.will_it_fall, matches.winner, matches.length)
